#include "lib/logic/logic.h"

puzzles_status pz_knight_deduce(const puzzles_board *board, puzzles_level level,
                                puzzles_deduction *deduction) {
    (void)board, (void)level, (void)deduction;
    return PUZZLES_UNSUPPORTED;
}

puzzles_maker *pz_knight_maker_new(int32_t rows, int32_t cols, puzzles_level level, uint64_t seed) {
    (void)rows, (void)cols, (void)level, (void)seed;
    return NULL;
}
