/* Lists all the ways to fill up to eight rows with as many columns, without backtracking. Rows are
 * paired, pairs are joined into two strips of four rows, and the strips are joined, for each way of
 * dealing the columns to them. */
#ifndef LIB_QUEENS_COUNT_BATCH_H
#define LIB_QUEENS_COUNT_BATCH_H

#include "lib/queens/count/kernel.h"

enum {
    PZ_BATCH_ROWS = 8,
    PZ_LEAST_BATCH_ROWS = 4,
    PZ_BATCH = 40320, /* orders of eight columns */
    PZ_COUPLES = 28,  /* ways to choose two of them */
    PZ_DEALS = 70,    /* and four */
    PZ_STRIP = 24     /* orders of four */
};

/* The key of a square or of some queens that cannot be used. It fits no key but 0. */
#define PZ_CLOSED UINT64_MAX

struct pz_batch {
    _Alignas(64) struct pz_couple couples[PZ_COUPLES];

    /* The caller's question: `height` rows, as many columns, and no key 0. */
    uint64_t squares[PZ_BATCH_ROWS][PZ_BATCH_ROWS];
    uint64_t base; /* added to every key; it must fit every open square */
    uint64_t keep; /* the bits that are wanted in the end */
    int height;

    uint8_t deals[PZ_DEALS][PZ_SPLITS]; /* the couples within each four columns */
    const struct pz_kernel *kernel;
    struct pz_keys strips[2][PZ_DEALS];
    uint64_t keys[2][PZ_DEALS * PZ_STRIP + PZ_SLACK];
};

void pz_batch_init(struct pz_batch *batch, const struct pz_kernel *kernel);

/* Returns how many keys it has stored. `out` needs room for PZ_BATCH and the slack. */
size_t pz_batch_fill(struct pz_batch *batch, uint64_t *out);

#endif
