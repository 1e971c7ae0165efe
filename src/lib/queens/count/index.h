/* Building the index of a block of keys. */
#ifndef LIB_QUEENS_COUNT_INDEX_H
#define LIB_QUEENS_COUNT_INDEX_H

#include "lib/queens/count/kernel.h"

/* Indexes up to PZ_BLOCK keys of a board of that size. It reads a whole block even so. */
void pz_index_build(struct pz_index *index, const struct pz_kernel *kernel, int size,
                    const uint64_t *keys, size_t count);

/* The place in its block of the key that a bit of a set stands for. */
static inline size_t pz_index_place(int word, int bit) {
    return (size_t)bit * PZ_BLOCK_WORDS + (size_t)word;
}

#endif
