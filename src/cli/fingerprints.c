#include "cli/fingerprints.h"

#include <stdlib.h>

/* The most takes 256 MiB, and holds all 14,772,512 solutions of 16 queens. */
enum { FEWEST_SLOTS = 64, MOST_SLOTS = 1 << 25 };

/* Linear probing. Fingerprints are well mixed, so their low bits serve as the hash. */
static uint64_t *slot_for(uint64_t *slots, size_t capacity, uint64_t fingerprint) {
    size_t index = (size_t)fingerprint & (capacity - 1);
    while (slots[index] && slots[index] != fingerprint) index = (index + 1) & (capacity - 1);
    return &slots[index];
}

static bool grow(struct fingerprints *set) {
    const size_t capacity = set->capacity ? 2 * set->capacity : FEWEST_SLOTS;
    uint64_t *slots = capacity <= MOST_SLOTS ? calloc(capacity, sizeof *slots) : NULL;
    if (!slots) return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i]) *slot_for(slots, capacity, set->slots[i]) = set->slots[i];
    free(set->slots);
    set->slots = slots;
    set->capacity = capacity;
    return true;
}

bool fingerprints_add(struct fingerprints *set, uint64_t fingerprint) {
    if (fingerprint == 0) fingerprint = 1;
    if (set->count >= set->capacity / 4 * 3 && !set->overflowed) set->overflowed = !grow(set);
    if (!set->slots) return false;
    uint64_t *slot = slot_for(set->slots, set->capacity, fingerprint);
    if (*slot) return true;
    if (set->overflowed) return false;
    *slot = fingerprint;
    set->count++;
    return false;
}

void fingerprints_free(struct fingerprints *set) {
    free(set->slots);
}
