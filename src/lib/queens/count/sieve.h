/* Looks at each solution that a join finds, and counts only one of each class under rotation and
 * reflection. It is much slower than Burnside's lemma, but that cannot respect given queens
 * or blocked squares. */
#ifndef LIB_QUEENS_COUNT_SIEVE_H
#define LIB_QUEENS_COUNT_SIEVE_H

#include "lib/queens/count/join.h"
#include "lib/queens/count/lister.h"

/* False if no two solutions that keep a board's queens can be of one class. */
bool pz_sieve_is_needed(const puzzles_board *board);

/* Above the bits that matter, each key must carry the place of its trail. */
struct pz_sieve {
    const struct pz_plan *plan;
    const struct pz_task *task;
    const struct pz_trail *trails[2];
};

/* Counts the classes among upper halves that probe a join's block of lower ones. Adds to `work` as
 * pz_lister_next does. */
uint64_t pz_sift(const struct pz_sieve *sieve, const struct pz_join *join, struct pz_keys probes,
                 uint64_t *work);

#endif
