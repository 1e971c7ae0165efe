/* Counts the solutions of an empty board that a symmetry leaves as they are. By Burnside's lemma,
 * the classes are an eighth of the sum over all eight symmetries. Above size 1 no reflection fixes
 * a solution, and whatever a quarter turn fixes, a half turn fixes too; so this is a search for
 * those, placing queens in opposite pairs. It is tiny beside the count itself. */
#ifndef LIB_QUEENS_COUNT_TURNS_H
#define LIB_QUEENS_COUNT_TURNS_H

#include "lib/queens/count/plan.h"

struct pz_turns {
    int size;
    int row;                /* -1 at the end */
    uint32_t shard, shards; /* the branches at one depth are dealt to the shards, from 0, in turn */
    uint32_t branches;
    struct pz_turns_level {
        uint64_t falling, rising;
        uint32_t used, untried; /* columns */
    } levels[PZ_MAX_HALF + 1];
    uint8_t columns[PZ_MAX_SIZE];
    uint64_t fixed; /* the sum over the seven symmetries that move something */
};

void pz_turns_start(struct pz_turns *turns, int size, uint32_t shard, uint32_t shards);

/* Returns whether the search has ended. */
bool pz_turns_run(struct pz_turns *turns, uint64_t budget);

#endif
