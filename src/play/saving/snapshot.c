#include "play/saving/snapshot.h"

static void add(struct snapshot *snapshot, puzzles_action action, puzzles_square square,
                uint64_t label) {
    snapshot->moves[snapshot->count++] = (puzzles_move){action, .square = square, .label = label};
}

/* The squares are blocked first, since they settle which move is the last. */
void snapshot_puzzle(struct snapshot *snapshot, const puzzles_board *board, uint64_t label) {
    const struct size size = size_of_board(board);
    snapshot->moves[0] =
        (puzzles_move){PUZZLES_CLEAR, .rows = size.rows, .cols = size.cols, .label = label};
    snapshot->count = 1;
    for (puzzles_square at = {0, 0}; at.row < size.rows; at.row++)
        for (at.col = 0; at.col < size.cols; at.col++)
            if (puzzles_board_is_blocked(board, at)) add(snapshot, PUZZLES_BLOCK, at, 0);
    for (puzzles_square at = {0, 0}; at.row < size.rows; at.row++) {
        for (at.col = 0; at.col < size.cols; at.col++) {
            const size_t clue = puzzles_board_clue(board, at);
            if (clue)
                add(snapshot, PUZZLES_CLUE, at,
                    clue == puzzles_board_goal(board) ? PUZZLES_LAST_MOVE : clue);
        }
    }
}

void snapshot_add_pieces(struct snapshot *snapshot, const puzzles_square *pieces, size_t count,
                         size_t locked) {
    for (size_t i = 0; i < count; i++)
        add(snapshot, i < locked ? PUZZLES_GIVE : PUZZLES_PLACE, pieces[i], 0);
}

bool same_puzzle(const puzzles_board *a, const puzzles_board *b) {
    const struct size size = size_of_board(a);
    bool same = size.rows == puzzles_board_rows(b) && size.cols == puzzles_board_cols(b);
    for (puzzles_square at = {0, 0}; same && at.row < size.rows; at.row++)
        for (at.col = 0; same && at.col < size.cols; at.col++)
            same = puzzles_board_is_blocked(a, at) == puzzles_board_is_blocked(b, at) &&
                   puzzles_board_clue(a, at) == puzzles_board_clue(b, at);
    return same;
}
