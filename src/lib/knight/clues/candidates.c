#include "lib/knight/clues/candidates.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TRAIL = 1 << 20 };

bool pz_candidates_init(struct pz_candidates *candidates, const struct pz_ring *ring) {
    const size_t vertices = (size_t)ring->graph.vertex_count;
    const size_t bits = vertices / 2, words = (bits + 63) / 64;
    size_t trail = 1;
    while (trail < vertices * vertices && trail < LONGEST_TRAIL) trail *= 2;
    *candidates = (struct pz_candidates){
        .bits = (int32_t)bits,
        .words = (int32_t)words,
        .last_mask = UINT64_MAX >> (64 * words - bits),
        .sets = malloc(vertices * words * sizeof(uint64_t)),
        .sizes = calloc(vertices, sizeof(uint64_t)),
        .owned = {calloc(words, sizeof(uint64_t)), calloc(words, sizeof(uint64_t))},
        .trail = malloc(trail * sizeof(struct pz_change)),
        .trail_mask = trail - 1};
    return candidates->sets && candidates->sizes && candidates->owned[0] && candidates->owned[1] &&
           candidates->trail;
}

void pz_candidates_release(struct pz_candidates *candidates) {
    free(candidates->sets);
    free(candidates->sizes);
    free(candidates->owned[0]);
    free(candidates->owned[1]);
    free(candidates->trail);
}

void pz_candidates_reset(struct pz_candidates *candidates, const struct pz_ring *ring) {
    const size_t bytes = (size_t)candidates->words * sizeof(uint64_t);
    memset(candidates->owned[0], 0, bytes);
    memset(candidates->owned[1], 0, bytes);
    for (int32_t v = 0; v < ring->graph.vertex_count; v++) {
        const int32_t place = ring->places[v];
        uint64_t *set = pz_candidates_of(candidates, v);
        memset(set, place == PZ_NONE ? 0xFF : 0, bytes);
        set[candidates->words - 1] &= candidates->last_mask;
        candidates->sizes[v] = place == PZ_NONE ? (uint64_t)candidates->bits : 1;
        if (place == PZ_NONE) continue;
        const int32_t bit = place / 2;
        set[bit / 64] = UINT64_C(1) << bit % 64;
        candidates->owned[place % 2][bit / 64] |= set[bit / 64];
    }
    candidates->oldest_kept = ++candidates->changes;
}

static void change(struct pz_candidates *candidates, uint64_t *word, uint64_t value) {
    if (*word == value) return;
    if (candidates->changes - candidates->oldest_kept > candidates->trail_mask)
        candidates->oldest_kept++;
    candidates->trail[candidates->changes++ & candidates->trail_mask] =
        (struct pz_change){word, *word};
    *word = value;
}

/* Adds up the bits in pairs, then fours, then bytes. */
static uint64_t count_bits(uint64_t word) {
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    return ((word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f)) * UINT64_C(0x0101010101010101) >>
           56;
}

void pz_candidates_narrow(struct pz_candidates *candidates, int32_t v, bool dark,
                          const uint64_t *set) {
    uint64_t *old = pz_candidates_of(candidates, v), size = 0;
    for (int32_t w = 0; w < candidates->words; w++) {
        change(candidates, &old[w], set[w]);
        size += count_bits(set[w]);
    }
    change(candidates, &candidates->sizes[v], size);
    for (int32_t w = 0; size == 1 && w < candidates->words; w++)
        change(candidates, &candidates->owned[dark][w], candidates->owned[dark][w] | set[w]);
}

bool pz_candidates_undo(struct pz_candidates *candidates, uint64_t changes) {
    if (changes < candidates->oldest_kept) return false;
    while (candidates->changes > changes) {
        const struct pz_change *last =
            &candidates->trail[--candidates->changes & candidates->trail_mask];
        *last->word = last->was;
    }
    return true;
}
