/* Which bit of a key stands for which diagonal.
 *
 * The low bits go to the diagonals that have open squares in both halves of the board; they are all
 * that a join needs. The rest serve each half for its own diagonals, from the middle row outwards,
 * for as long as they last. */
#ifndef LIB_QUEENS_COUNT_CODE_H
#define LIB_QUEENS_COUNT_CODE_H

#include "lib/queens/count/plan.h"

struct pz_code {
    uint32_t shared_bits;
    uint64_t squares[PZ_MAX_HALF][PZ_MAX_SIZE]; /* the key of each open square of one half */
    int first_whole_row;                        /* from which each of them has both its bits */
};

void pz_code_init(struct pz_code *code, const struct pz_plan *plan, enum pz_side side);

#endif
