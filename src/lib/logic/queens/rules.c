#include "lib/logic/logic.h"

puzzles_status pz_queens_deduce(const puzzles_board *board, puzzles_level level,
                                puzzles_deduction *deduction) {
    (void)board, (void)level, (void)deduction;
    return PUZZLES_UNSUPPORTED;
}

puzzles_maker *pz_queens_maker_new(int32_t side, puzzles_level level, uint64_t seed) {
    (void)side, (void)level, (void)seed;
    return NULL;
}
