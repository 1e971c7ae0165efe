/* A join that looks at each solution, and counts only one of each class under rotation and
 * reflection. It is much slower than Burnside's lemma, but that needs the whole count of an empty
 * board: it cannot respect given queens, nor give a whole number for a shard. */
#ifndef LIB_QUEENS_COUNT_SIEVE_H
#define LIB_QUEENS_COUNT_SIEVE_H

#include "lib/queens/count/lister.h"

/* False if no two solutions that keep a board's queens can be of one class. */
bool pz_sieve_is_needed(const puzzles_board *board);

struct pz_traced_list {
    const uint64_t *keys;
    const struct pz_trail *trails;
    size_t count;
};

struct pz_sieve {
    const struct pz_kernel *kernel;
    uint32_t bits; /* in a key */
    const struct pz_plan *plan;
    const struct pz_task *task;
    struct pz_index *index;

    struct pz_traced_list table, probes; /* of the lower and the upper half */
    size_t block, probe;                 /* the next to meet */
};

/* The kernel, bits, plan, task and index must be set. The table needs room for a block past its
 * end. */
void pz_sieve_start(struct pz_sieve *sieve, struct pz_traced_list table,
                    struct pz_traced_list probes);

static inline bool pz_sieve_done(const struct pz_sieve *sieve) {
    return sieve->block >= sieve->table.count || sieve->probes.count == 0;
}

/* Returns the classes found in this step, and adds to `work` as pz_lister_next does. */
uint64_t pz_sieve_step(struct pz_sieve *sieve, uint64_t *work);

#endif
