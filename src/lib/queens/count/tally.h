/* A sum that may pass 64 bits, so that overflow is seen, and so that the classes can be counted
 * where only the solutions are too many. */
#ifndef LIB_QUEENS_COUNT_TALLY_H
#define LIB_QUEENS_COUNT_TALLY_H

#include <puzzles.h>

struct pz_tally {
    uint64_t high, low;
};

static inline void pz_tally_add(struct pz_tally *tally, uint64_t amount) {
    tally->low += amount;
    tally->high += tally->low < amount;
}

static inline struct pz_tally pz_tally_eighth(struct pz_tally tally) {
    return (struct pz_tally){tally.high >> 3, tally.high << 61 | tally.low >> 3};
}

static inline puzzles_status pz_tally_read(struct pz_tally tally, uint64_t *count) {
    if (tally.high > 0) return PUZZLES_TOO_LARGE;
    *count = tally.low;
    return PUZZLES_OK;
}

#endif
