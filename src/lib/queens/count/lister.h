/* Lists the ways to fill half a board, as keys, a batch at a time.
 *
 * A key is seen from one row. Its bit c is the falling diagonal through column c of that row, and
 * its bit 2N-1-c the rising one, so that a step down the board shifts both to the left. Listed keys
 * are seen from the row where the halves meet. */
#ifndef LIB_QUEENS_COUNT_LISTER_H
#define LIB_QUEENS_COUNT_LISTER_H

#include "lib/queens/count/kernel.h"
#include "lib/queens/count/plan.h"

enum {
    PZ_BATCH_ROWS = 9,    /* the most rows that are filled in one go */
    PZ_BATCH = 48 * 1024, /* the most keys that they may give; eight rows always fit */
};

/* Where the queens of a half stand, in the order of its rows. */
struct pz_trail {
    uint8_t columns[PZ_MAX_HALF];
};

/* Working space, which listers may share: it holds nothing between calls. */
struct pz_lister_space {
    struct pz_span {
        uint32_t first, count;
    } spans[1 << PZ_BATCH_ROWS];
    uint64_t keys[2][PZ_BATCH + PZ_SLACK];
};

/* The outer rows are filled by backtracking, and each way of doing so begins a batch. */
struct pz_lister {
    const struct pz_kernel *kernel;
    struct pz_lister_space *space;
    const struct pz_half *half;
    int size;
    int batch_rows;
    struct pz_shift shifts[PZ_MAX_HALF]; /* from each row to the next */

    int depth; /* how many outer rows are filled, or -1 at the end */
    struct pz_trail trail;
    struct pz_level {
        uint64_t key;
        uint32_t unused, safe, untried; /* columns */
    } levels[PZ_MAX_HALF + 1];
};

/* Starts at the beginning of a half. The kernel, space and size must be set. */
void pz_lister_start(struct pz_lister *lister, const struct pz_half *half, int batch_rows);

static inline bool pz_lister_done(const struct pz_lister *lister) {
    return lister->depth < 0;
}

/* Stores the next batch, which may be empty, and returns its length. `keys` needs room for
 * PZ_BATCH and the slack. With no batch rows it needs room for one, whose queens are then in
 * `trail`. Adds the time taken, roughly in nanoseconds, to `work`. */
size_t pz_lister_next(struct pz_lister *lister, uint64_t *keys, uint64_t *work);

/* Roughly what share of the keys has been listed. */
double pz_lister_progress(const struct pz_lister *lister);

#endif
