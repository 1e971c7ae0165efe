/* The counter's inner loops, once for each instruction set. They work on keys: a key has a bit for
 * each diagonal that some queens hold, so two keys fit together if they share no bit. */
#ifndef LIB_QUEENS_COUNT_KERNEL_H
#define LIB_QUEENS_COUNT_KERNEL_H

#include "lib/queens/count/index.h"

enum {
    PZ_SLACK = 8, /* keys that a kernel may read or overwrite past the end of a list */
    PZ_SPLITS = 6 /* ways to choose two of four */
};

struct pz_keys {
    const uint64_t *keys;
    size_t count;
};

/* Two columns can be filled in two orders, x and y, in each of two pairs of rows. Set out like
 * this, the front of one couple and the back of another meet in all four ways. */
struct pz_couple {
    uint64_t front[4]; /* x x y y, in the first pair of rows */
    uint64_t back[4];  /* x y x y, in the second */
};

/* Those that store keys return how many. */
struct pz_kernel {
    /* For each i, stores the unions of those keys that fit, side by side, in the front of couple
     * chosen[i] and the back of couple chosen[PZ_SPLITS - 1 - i]. */
    size_t (*zip)(const struct pz_couple *couples, const uint8_t chosen[PZ_SPLITS], uint64_t *out);

    /* Stores the union of each two keys from the lists that fit, less the bits outside `keep`. */
    size_t (*cross)(struct pz_keys first, struct pz_keys second, uint64_t keep, uint64_t *out);

    /* Stores the keys that have one bit, or those that lack it. `out` may be the list itself. */
    size_t (*select)(struct pz_keys list, uint64_t bit, bool having, uint64_t *out);

    /* pz_index_build, compiled for the instruction set. */
    void (*build)(struct pz_index *index, uint32_t bits, const uint64_t *keys, size_t count);

    /* Counts the pairs of an indexed key and a probe that fit. */
    uint64_t (*match)(const struct pz_index *index, struct pz_keys probes);
};

/* Each returns NULL if the processor cannot run it. */
const struct pz_kernel *pz_portable_kernel(void);
const struct pz_kernel *pz_avx2_kernel(void);
const struct pz_kernel *pz_avx512_kernel(void);

#endif
