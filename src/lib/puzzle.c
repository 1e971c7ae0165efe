/* What makes a board a puzzle: blocked squares and the knight's clues. No change is allowed that
 * would contradict the pieces or another clue, so whatever takes a board can rely on those
 * agreeing.
 */
#include "lib/board.h"

bool pz_clue_is_elsewhere(const puzzles_board *board, size_t number, size_t index) {
    for (size_t other = 0; board->clue_count > 0 && other < pz_area(board); other++)
        if (other != index && pz_clue_at(board, other) == number) return true;
    return false;
}

/* Whether the clues would still hold on a tour of another length. The last move's clue goes with
 * the length, so it must not have been reached, nor meet another clue or the path. */
static bool clues_suit(const puzzles_board *board, size_t goal) {
    size_t highest = board->count;
    bool has_end = false;
    for (size_t index = 0; board->clue_count > 0 && index < pz_area(board); index++) {
        const size_t clue = board->clues[index];
        has_end = has_end || clue == PUZZLES_LAST_MOVE;
        if (clue != PUZZLES_LAST_MOVE && clue > highest) highest = clue;
    }
    return highest + has_end <= goal && !(has_end && board->count == board->goal);
}

puzzles_status puzzles_board_block(puzzles_board *board, puzzles_square square, bool blocked) {
    if (!pz_on_board(board->rows, board->cols, square)) return PUZZLES_OFF_BOARD;
    const size_t index = pz_index(board, square);
    if (board->blocked[index] == blocked) return PUZZLES_OK;
    if (board->numbers[index] || pz_clue_at(board, index)) return PUZZLES_OCCUPIED;
    const size_t blocked_count = blocked ? board->blocked_count + 1 : board->blocked_count - 1;
    if (board->kind == PUZZLES_KNIGHT) {
        const size_t goal = pz_area(board) - blocked_count;
        if (goal == 0) return PUZZLES_FULL;
        if (!clues_suit(board, goal)) return PUZZLES_AGAINST_CLUE;
        board->goal = goal;
    }
    board->blocked[index] = blocked;
    board->blocked_count = blocked_count;
    return PUZZLES_OK;
}

bool puzzles_board_is_blocked(const puzzles_board *board, puzzles_square square) {
    return pz_on_board(board->rows, board->cols, square) && board->blocked[pz_index(board, square)];
}

size_t puzzles_board_goal(const puzzles_board *board) {
    return board->goal;
}

static puzzles_status check_clue(const puzzles_board *board, size_t index, size_t number) {
    if (board->blocked[index]) return PUZZLES_BLOCKED;
    if (number > board->goal) return PUZZLES_BAD_ARGUMENT;
    const size_t visit = board->numbers[index];
    const bool against_path = visit ? visit != number : number <= board->count;
    return against_path || pz_clue_is_elsewhere(board, number, index) ? PUZZLES_AGAINST_CLUE
                                                                      : PUZZLES_OK;
}

puzzles_status puzzles_board_set_clue(puzzles_board *board, puzzles_square square, size_t number) {
    if (board->kind != PUZZLES_KNIGHT) return PUZZLES_BAD_ARGUMENT;
    if (!pz_on_board(board->rows, board->cols, square)) return PUZZLES_OFF_BOARD;
    const size_t index = pz_index(board, square);
    const puzzles_status status =
        number ? check_clue(board, index, number == PUZZLES_LAST_MOVE ? board->goal : number)
               : PUZZLES_OK;
    if (status != PUZZLES_OK) return status;
    board->clue_count -= board->clues[index] != 0;
    board->clue_count += number != 0;
    board->clues[index] = (uint16_t)number;
    return PUZZLES_OK;
}

size_t puzzles_board_clue(const puzzles_board *board, puzzles_square square) {
    if (!pz_on_board(board->rows, board->cols, square)) return 0;
    return pz_clue_at(board, pz_index(board, square));
}
