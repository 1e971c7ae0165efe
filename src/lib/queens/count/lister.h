/* Lists the ways to fill half a board, as keys, a few at a time. It backtracks through the outer
 * rows, and leaves the inner ones to a batch wherever there is enough choice for that to pay.
 *
 * A listed key has only the bits that the two halves share. */
#ifndef LIB_QUEENS_COUNT_LISTER_H
#define LIB_QUEENS_COUNT_LISTER_H

#include "lib/queens/count/batch.h"
#include "lib/queens/count/code.h"

enum { PZ_LISTER_ROOM = PZ_BATCH + PZ_SLACK };

/* Where the queens of a half stand, in the order of its rows. */
struct pz_trail {
    uint8_t columns[PZ_MAX_HALF];
};

struct pz_lister {
    struct pz_batch *batch; /* working space, which listers may share */
    struct pz_code code;
    int distances[PZ_MAX_HALF + 1]; /* of each row from the first */

    const struct pz_half *half;
    int depth; /* how many rows are filled, or -1 at the end */
    struct pz_trail trail;
    struct pz_level {
        uint64_t key;
        uint32_t unused, leftward, rightward; /* columns, and the attacks on this row */
        uint32_t safe, untried;
    } levels[PZ_MAX_HALF + 1];
};

void pz_lister_init(struct pz_lister *lister, const struct pz_plan *plan, enum pz_side side,
                    struct pz_batch *batch);

/* Starts on that side's half of a task, which must last until it is done. */
void pz_lister_start(struct pz_lister *lister, const struct pz_half *half);

static inline bool pz_lister_done(const struct pz_lister *lister) {
    return lister->depth < 0;
}

/* Stores some more keys, perhaps none, and returns how many. `keys` needs PZ_LISTER_ROOM. With a
 * `trail` to fill in too, it is slower, and stores one key at most. Adds the time taken, roughly in
 * nanoseconds, to `work`. */
size_t pz_lister_next(struct pz_lister *lister, uint64_t *keys, struct pz_trail *trail,
                      uint64_t *work);

/* Roughly what share of the keys has been listed. */
double pz_lister_progress(const struct pz_lister *lister);

#endif
