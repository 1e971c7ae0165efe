/* Choosing which move of a known solution to suggest. A forced move comes first, because the player
 * can check it, and so learns something. */
#include "lib/board.h"

static bool keeps_pieces(const puzzles_board *board, const puzzles_square *solution) {
    size_t kept = 0;
    for (size_t i = 0; i < board->goal; i++) {
        if (!pz_on_board(board->rows, board->cols, solution[i])) return false;
        const size_t index = pz_index(board, solution[i]), clue = pz_clue_at(board, index);
        if (board->blocked[index] || (clue && clue != i + 1)) return false;
        const size_t number = puzzles_board_number(board, solution[i]);
        kept += board->kind == PUZZLES_KNIGHT ? number == i + 1 : number > 0;
    }
    return kept == board->count;
}

static int32_t safe_squares_along(const puzzles_board *board, puzzles_square through,
                                  puzzles_line line) {
    int32_t count = 0;
    for (int32_t i = 0; i < board->rows && count < 2; i++)
        count +=
            puzzles_queens_is_safe(board, line == PUZZLES_ROW ? (puzzles_square){through.row, i}
                                                              : (puzzles_square){i, through.col});
    return count;
}

static puzzles_ground ground_for_queen(const puzzles_board *board, puzzles_square queen) {
    if (safe_squares_along(board, queen, PUZZLES_ROW) == 1) return PUZZLES_ONLY_IN_ROW;
    if (safe_squares_along(board, queen, PUZZLES_COLUMN) == 1) return PUZZLES_ONLY_IN_COLUMN;
    return PUZZLES_NO_GROUND;
}

/* The top queen that is forced, or else the top one that is missing. */
static puzzles_hint queens_hint(const puzzles_board *board, const puzzles_square *solution) {
    puzzles_hint hint = {.ground = PUZZLES_NO_GROUND};
    for (size_t row = board->goal; row-- > 0;) {
        if (puzzles_board_number(board, solution[row])) continue;
        const puzzles_ground ground = ground_for_queen(board, solution[row]);
        if (ground != PUZZLES_NO_GROUND || hint.ground == PUZZLES_NO_GROUND)
            hint = (puzzles_hint){solution[row], ground};
    }
    return hint;
}

static size_t allowed_jumps(const puzzles_board *board, puzzles_square knight) {
    size_t count = 0;
    for (uint32_t direction = 0; direction < PUZZLES_KNIGHT_DIRECTIONS; direction++)
        count += pz_refusal(board, puzzles_knight_jump(knight, direction)) == PUZZLES_OK;
    return count;
}

static puzzles_hint knight_hint(const puzzles_board *board, const puzzles_square *solution) {
    puzzles_hint hint = {solution[board->count], PUZZLES_NO_GROUND};
    if (board->count == 0) return hint;
    if (allowed_jumps(board, solution[board->count - 1]) == 1)
        hint.ground = PUZZLES_ONLY_JUMP;
    else if (puzzles_knight_exits(board, hint.square) == 1)
        hint.ground = PUZZLES_NOW_OR_LAST;
    return hint;
}

puzzles_status puzzles_board_hint(const puzzles_board *board, const puzzles_square *solution,
                                  puzzles_hint *hint) {
    if (board->count == board->goal) return PUZZLES_FULL;
    if (!keeps_pieces(board, solution)) return PUZZLES_BAD_ARGUMENT;
    *hint = (board->kind == PUZZLES_KNIGHT ? knight_hint : queens_hint)(board, solution);
    return PUZZLES_OK;
}
