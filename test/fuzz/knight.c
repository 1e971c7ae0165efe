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
    size_t free_squares = 0;
    for (puzzles_square at = {0, 0}; at.row < puzzles_board_rows(board); at.row++)
        for (at.col = 0; at.col < puzzles_board_cols(board); at.col++)
            free_squares += !puzzles_board_is_blocked(board, at);
    return puzzles_board_count(board) == free_squares;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    fuzz_boards(&(struct referee){PUZZLES_KNIGHT, is_solved, is_legal}, bytes, length);
    return 0;
}
