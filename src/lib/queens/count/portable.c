/* The kernel in plain C. Its loops over sets are written for compilers to vectorise. */
#include "lib/queens/count/bits.h"
#include "lib/queens/count/kernel.h"

#include <string.h>

/* Here and in select_keys, every key is stored and only some are kept, because a branch would be
 * mispredicted half of the time. */
static size_t extend(const struct pz_source *sources, size_t count, struct pz_shift shift,
                     uint64_t *out) {
    size_t kept = 0;
    for (size_t s = 0; s < count; s++) {
        const struct pz_source source = sources[s];
        for (size_t i = 0; i < source.count; i++) {
            const uint64_t key = source.keys[i];
            out[kept] = key | source.queen;
            kept += (key & source.queen) == 0;
        }
    }
    for (size_t i = 0; i < kept; i++) out[i] = pz_shifted(out[i], shift);
    return kept;
}

static size_t select_keys(const uint64_t *keys, size_t count, uint64_t mask, uint64_t wanted,
                          uint64_t *out) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t key = keys[i];
        out[kept] = key;
        kept += (key & mask) == wanted;
    }
    return kept;
}

/* Exchanges the bits of `low` that lie `width` above the mask with those of `high` under it. */
static void exchange(struct pz_set *restrict low, struct pz_set *restrict high, uint32_t width,
                     uint64_t mask) {
    for (int w = 0; w < PZ_BLOCK_WORDS; w++) {
        const uint64_t change = (low->words[w] >> width ^ high->words[w]) & mask;
        low->words[w] ^= change << width;
        high->words[w] ^= change;
    }
}

/* Transposes eight 64x64 matrices side by side, by exchanging ever smaller quarters. */
static void transpose(const uint64_t keys[PZ_BLOCK], uint32_t bits, struct pz_set *sets) {
    memcpy(sets, keys, PZ_BLOCK * sizeof *keys);
    uint64_t mask = UINT32_MAX;
    for (uint32_t width = 32; width > 0; width /= 2, mask ^= mask << width)
        for (uint32_t first = 0; first < bits; first += 2 * width)
            for (uint32_t i = first; i < first + width; i++)
                exchange(&sets[i], &sets[i + width], width, mask);
}

static uint64_t match(const struct pz_index *index, const uint64_t *probes, size_t count) {
    uint64_t pairs = 0;
    for (size_t i = 0; i < count; i++) {
        struct pz_set fitting;
        pz_look_up(index, probes[i], &fitting);
        for (int w = 0; w < PZ_BLOCK_WORDS; w++) pairs += (uint64_t)pz_population(fitting.words[w]);
    }
    return pairs;
}

const struct pz_kernel *pz_portable_kernel(void) {
    static const struct pz_kernel kernel = {extend, select_keys, transpose, match};
    return &kernel;
}
