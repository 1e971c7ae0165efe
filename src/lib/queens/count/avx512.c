/* The kernel for AVX-512: a vector holds eight keys, or a whole set. */
#include "lib/queens/count/kernel.h"
#include "lib/queens/count/x86.h"

#ifdef PZ_X86

#define AVX512 __attribute__((target("avx512f,avx512bw,avx512dq,bmi2,popcnt")))

enum { LANES = 8 };

/* Truth tables for _mm512_ternarylogic_epi64. */
enum { ODD = 0x96, MAJORITY = 0xE8, FIRST_CHOOSES = 0xCA };

AVX512 static __m512i broadcast(uint64_t value) {
    return _mm512_set1_epi64((long long)value);
}

AVX512 static __mmask8 first_lanes(size_t count) {
    return (__mmask8)_bzhi_u32(UINT8_MAX, (uint32_t)(count < LANES ? count : LANES));
}

AVX512 static uint64_t *append(uint64_t *out, __mmask8 chosen, __m512i keys) {
    _mm512_storeu_si512(out, _mm512_mask_compress_epi64(keys, chosen, keys));
    return out + _mm_popcnt_u32(chosen);
}

AVX512 static size_t extend(const struct pz_source *sources, size_t count, struct pz_shift shift,
                            uint64_t *out) {
    const __m512i turn = broadcast((shift.left - shift.right) % 64), keep = broadcast(shift.keep);
    uint64_t *end = out;
    for (size_t s = 0; s < count; s++) {
        const struct pz_source source = sources[s];
        const __m512i queen = broadcast(source.queen);
        for (size_t i = 0; i < source.count; i += LANES) {
            const __m512i keys = _mm512_loadu_si512(source.keys + i);
            const __mmask8 safe =
                _mm512_mask_testn_epi64_mask(first_lanes(source.count - i), keys, queen);
            end = append(end, safe, _mm512_rolv_epi64(keys | queen, turn) & keep);
        }
    }
    return (size_t)(end - out);
}

AVX512 static size_t select_keys(const uint64_t *keys, size_t count, uint64_t mask, uint64_t wanted,
                                 uint64_t *out) {
    uint64_t *end = out;
    for (size_t i = 0; i < count; i += LANES) {
        const __m512i some = _mm512_loadu_si512(keys + i);
        end = append(end,
                     _mm512_mask_cmpeq_epi64_mask(first_lanes(count - i), some & broadcast(mask),
                                                  broadcast(wanted)),
                     some);
    }
    return (size_t)(end - out);
}

AVX512 static void transpose(const uint64_t keys[PZ_BLOCK], uint32_t bits, struct pz_set *sets) {
    pz_portable_kernel()->transpose(keys, bits, sets);
}

AVX512 static __m512i look_up(const struct pz_index *index, uint64_t probe) {
    __m512i fitting = _mm512_load_si512(pz_fitting(index, 0, probe));
    for (uint32_t digit = 1; digit < index->digits; digit++)
        fitting &= _mm512_load_si512(pz_fitting(index, digit, probe));
    return fitting;
}

/* The number of bits in each lane. */
AVX512 static __m512i population(__m512i set) {
    const __m512i of_nibble =
        _mm512_broadcast_i32x4(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m512i nibble = _mm512_set1_epi8(0x0F);
    const __m512i low = _mm512_shuffle_epi8(of_nibble, set & nibble);
    const __m512i high = _mm512_shuffle_epi8(of_nibble, _mm512_srli_epi64(set, 4) & nibble);
    return _mm512_sad_epu8(_mm512_add_epi8(low, high), _mm512_setzero_si512());
}

AVX512 static uint64_t match(const struct pz_index *index, const uint64_t *probes, size_t count) {
    __m512i pairs = _mm512_setzero_si512();
    for (size_t i = 0; i < count; i++) pairs += population(look_up(index, probes[i]));
    return (uint64_t)_mm512_reduce_add_epi64(pairs);
}

#endif

const struct pz_kernel *pz_avx512_kernel(void) {
#ifdef PZ_X86
    static const struct pz_kernel kernel = {extend, select_keys, transpose, match};
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("bmi2"))
        return &kernel;
#endif
    return NULL;
}
