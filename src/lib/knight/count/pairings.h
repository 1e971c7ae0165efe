/* The second pass: from the first step to the last, how many ways lead to each state. */
#ifndef LIB_KNIGHT_COUNT_PAIRINGS_H
#define LIB_KNIGHT_COUNT_PAIRINGS_H

#include "plan.h"
#include "store.h"

/* A count is a row of limbs, lowest first, of this many decimal digits each. */
enum { PZ_LIMB_DIGITS = 18 };

/* The states between two steps, grouped by pattern. */
typedef struct pz_states {
    pz_words groups;  /* in rising order, a pattern and then where its records end */
    pz_words records; /* a pairing and then its count */
    size_t limbs;
    bool nearly_full; /* the next step could overflow that many limbs */
} pz_states;

typedef struct pz_pairings {
    pz_states before, after;
    const pz_step *step;
    pz_choice choices[PZ_MOST_CHOICES];
    size_t cursors[PZ_MOST_CHOICES]; /* in before.groups */
    size_t choice_count;
    uint32_t *table; /* a hash table of the group being made: a record's place in it from 1, or 0 */
    size_t table_room;
} pz_pairings;

/* Makes `after` the one state before any step, with that count. */
void pz_pairings_start(pz_pairings *pairings, pz_allowance *allowance, uint64_t count);

/* Begins a step: `after` becomes `before`. */
void pz_pairings_begin(pz_pairings *pairings, pz_allowance *allowance, const pz_step *step);

/* Adds a pattern's states to `after`, and their cost to `work`. Patterns must rise. */
void pz_pairings_gather(pz_pairings *pairings, pz_allowance *allowance, uint64_t pattern,
                        uint64_t *work);

void pz_pairings_clear(pz_pairings *pairings, pz_allowance *allowance);

#endif
