/* Fuzzes the reading of tours. */
#include "boards.h"
#include "promise.h"

static bool is_legal(const puzzles_board *board) {
    const puzzles_square *path = puzzles_board_squares(board);
    for (size_t i = 1; i < puzzles_board_count(board); i++) {
        if (abs((path[i].row - path[i - 1].row) * (path[i].col - path[i - 1].col)) != 2)
            return false;
        for (size_t earlier = 0; earlier < i; earlier++)
            if (same_square(path[earlier], path[i])) return false;
    }
    return true;
}

static bool is_solved(const puzzles_board *board) {
    return puzzles_board_count(board) ==
           (size_t)puzzles_board_rows(board) * (size_t)puzzles_board_cols(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    fuzz_boards(&(struct referee){PUZZLES_KNIGHT, is_solved, is_legal}, bytes, length);
    return 0;
}
