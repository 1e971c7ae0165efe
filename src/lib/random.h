/* A seeded generator (SplitMix64). Challenges are made from it, so its output must never change. */
#ifndef LIB_RANDOM_H
#define LIB_RANDOM_H

#include <stdint.h>

static inline uint64_t pz_random(uint64_t *state) {
    uint64_t mixed = *state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* A number from 0 to bound - 1. */
static inline uint32_t pz_random_below(uint64_t *state, uint32_t bound) {
    return (uint32_t)(((pz_random(state) >> 32) * bound) >> 32);
}

#endif
