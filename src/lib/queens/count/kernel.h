/* The counter's inner loops, once for each instruction set. They work on keys: a key has a bit for
 * each diagonal that the queens of half a board hold, so two halves fit if they share no bit. */
#ifndef LIB_QUEENS_COUNT_KERNEL_H
#define LIB_QUEENS_COUNT_KERNEL_H

#include <puzzles.h>

enum {
    PZ_SLACK = 16,  /* keys that a kernel may read or overwrite past the end of a list */
    PZ_BLOCK = 512, /* keys in an index */
    PZ_BLOCK_WORDS = PZ_BLOCK / 64,
    PZ_DIGIT_BITS = 6, /* the most for which an index stays in the first-level cache */
    PZ_DIGIT_VALUES = 1 << PZ_DIGIT_BITS,
    PZ_MAX_DIGITS = (64 + PZ_DIGIT_BITS - 1) / PZ_DIGIT_BITS
};

/* Takes keys from one row to another. One of the shifts is 0. */
struct pz_shift {
    uint32_t left, right;
    uint64_t keep; /* the diagonals that are still on the board afterwards */
};

static inline uint64_t pz_shifted(uint64_t key, struct pz_shift shift) {
    return key << shift.left >> shift.right & shift.keep;
}

/* A list of keys, and a queen to add to those that do not attack her. */
struct pz_source {
    const uint64_t *keys;
    size_t count;
    uint64_t queen;
};

/* A bit for each key of a block. */
struct pz_set {
    _Alignas(64) uint64_t words[PZ_BLOCK_WORDS];
};

/* For each digit of a key and each value that it can have, the keys of a block that share no bit
 * with that value. The keys that fit a whole probe are then the intersection of a few sets. */
struct pz_index {
    struct pz_set fitting[PZ_MAX_DIGITS][PZ_DIGIT_VALUES];
    struct pz_set having[64]; /* for each bit, the keys that have it */
    uint32_t digits;
};

static inline const struct pz_set *pz_fitting(const struct pz_index *index, uint32_t digit,
                                              uint64_t probe) {
    return &index->fitting[digit][probe >> digit * PZ_DIGIT_BITS & (PZ_DIGIT_VALUES - 1)];
}

static inline void pz_look_up(const struct pz_index *index, uint64_t probe,
                              struct pz_set *restrict fitting) {
    *fitting = *pz_fitting(index, 0, probe);
    for (uint32_t digit = 1; digit < index->digits; digit++)
        for (int w = 0; w < PZ_BLOCK_WORDS; w++)
            fitting->words[w] &= pz_fitting(index, digit, probe)->words[w];
}

struct pz_kernel {
    /* Stores the keys of every source that leave room for its queen, with her added and then
     * shifted. Returns how many they are. */
    size_t (*extend)(const struct pz_source *sources, size_t count, struct pz_shift shift,
                     uint64_t *out);

    /* Stores the keys whose bits under `mask` are `wanted`, and returns how many they are. `out`
     * may be `keys`. */
    size_t (*select)(const uint64_t *keys, size_t count, uint64_t mask, uint64_t wanted,
                     uint64_t *out);

    /* For each of the first `bits` bits, stores the set of a block's keys that have it: key i is
     * bit i / 8 of word i % 8. `sets` has room for 64, and the rest may be overwritten. */
    void (*transpose)(const uint64_t keys[PZ_BLOCK], uint32_t bits, struct pz_set *sets);

    /* Counts the pairs of an indexed key and a probe that fit. */
    uint64_t (*match)(const struct pz_index *index, const uint64_t *probes, size_t count);
};

/* Each returns NULL if the processor cannot run it. */
const struct pz_kernel *pz_portable_kernel(void);
const struct pz_kernel *pz_avx2_kernel(void);
const struct pz_kernel *pz_avx512_kernel(void);

#endif
