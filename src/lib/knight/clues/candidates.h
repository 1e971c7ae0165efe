/* The places on the ring that each vertex could still have, as bit sets that can be undone.
 *
 * A vertex can only have places of its own parity, so bit i means place 2i for a light vertex and
 * place 2i + 1 for a dark one. A board of up to 126 squares needs one word for each set. */
#ifndef LIB_KNIGHT_CLUES_CANDIDATES_H
#define LIB_KNIGHT_CLUES_CANDIDATES_H

#include "lib/knight/clues/ring.h"

#include <stddef.h>

enum { PZ_MOST_WORDS = (PUZZLES_MAX_KNIGHT_BOARD / 2 + 1) / 64 + 1 };

struct pz_change {
    uint64_t *word, was;
};

struct pz_candidates {
    int32_t bits, words; /* in a set */
    uint64_t last_mask;  /* the bits of a set's last word that are in use */
    uint64_t *sets;      /* one for each vertex */
    uint64_t *sizes;     /* how many candidates each vertex has */
    uint64_t *owned[2];  /* by colour: the places that are some vertex's only candidate */

    /* The trail is a circular buffer, since a large board could make more changes than memory
     * would hold. `changes` is its length if nothing were overwritten. */
    struct pz_change *trail;
    uint64_t trail_mask, changes, oldest_kept;
};

/* Whether or not pz_candidates_init succeeds, pz_candidates_release must follow. */
bool pz_candidates_init(struct pz_candidates *candidates, const struct pz_ring *ring);
void pz_candidates_release(struct pz_candidates *candidates);

/* Forgets all that was deduced: a vertex has its given place, or else any. */
void pz_candidates_reset(struct pz_candidates *candidates, const struct pz_ring *ring);

/* Replaces a vertex's set with a part of it, which is not empty. */
void pz_candidates_narrow(struct pz_candidates *candidates, int32_t v, bool dark,
                          const uint64_t *set);

/* Goes back to an earlier value of `changes`, or returns false if that is too long ago. */
bool pz_candidates_undo(struct pz_candidates *candidates, uint64_t changes);

static inline uint64_t *pz_candidates_of(const struct pz_candidates *candidates, int32_t v) {
    return candidates->sets + (size_t)v * (size_t)candidates->words;
}

/* One word of the set of all places. */
static inline uint64_t pz_all_places(const struct pz_candidates *candidates, int32_t word) {
    return word == candidates->words - 1 ? candidates->last_mask : UINT64_MAX;
}

#endif
