#include "lib/queens/count/index.h"

static void fill_with_first(struct pz_set *set, size_t count) {
    for (size_t w = 0; w < PZ_BLOCK_WORDS; w++) {
        const size_t bits = (count + PZ_BLOCK_WORDS - 1 - w) / PZ_BLOCK_WORDS;
        set->words[w] = bits == 64 ? UINT64_MAX : (UINT64_C(1) << bits) - 1;
    }
}

static void subtract(const struct pz_set *restrict sets, size_t count,
                     const struct pz_set *restrict removed, struct pz_set *restrict out) {
    for (size_t i = 0; i < count; i++)
        for (int w = 0; w < PZ_BLOCK_WORDS; w++)
            out[i].words[w] = sets[i].words[w] & ~removed->words[w];
}

void pz_index_build(struct pz_index *index, const struct pz_kernel *kernel, int size,
                    const uint64_t *keys, size_t count) {
    const uint32_t bits = 2 * (uint32_t)size;
    kernel->transpose(keys, bits, index->having);
    index->digits = (bits + PZ_DIGIT_BITS - 1) / PZ_DIGIT_BITS;
    for (uint32_t bit = 0; bit < bits; bit++) {
        struct pz_set *fitting = index->fitting[bit / PZ_DIGIT_BITS];
        const size_t value = (size_t)1 << bit % PZ_DIGIT_BITS;
        if (value == 1) fill_with_first(fitting, count);
        subtract(fitting, value, &index->having[bit], fitting + value);
    }
}
