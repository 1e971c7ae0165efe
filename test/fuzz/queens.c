/* Fuzzes the reading of queens. */
#include "boards.h"
#include "promise.h"

static bool is_legal(const puzzles_board *board) {
    const puzzles_square *queens = puzzles_board_squares(board);
    for (size_t i = 0; i < puzzles_board_count(board); i++) {
        for (size_t j = 0; j < i; j++) {
            const int down = abs(queens[i].row - queens[j].row);
            const int across = abs(queens[i].col - queens[j].col);
            if (down == 0 || across == 0 || down == across) return false;
        }
    }
    return true;
}

static bool is_solved(const puzzles_board *board) {
    return puzzles_board_count(board) == (size_t)puzzles_board_rows(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    fuzz_boards(&(struct referee){PUZZLES_QUEENS, is_solved, is_legal}, bytes, length);
    return 0;
}
