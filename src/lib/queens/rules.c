/* Which queens attack which squares, and what can be seen to be wrong with a position. */
#include "lib/board.h"

#include <stdlib.h>

puzzles_line puzzles_queens_line(puzzles_square a, puzzles_square b) {
    const int64_t down = llabs((int64_t)a.row - b.row);
    const int64_t across = llabs((int64_t)a.col - b.col);
    if (down == 0) return across == 0 ? PUZZLES_NO_LINE : PUZZLES_ROW;
    if (across == 0) return PUZZLES_COLUMN;
    return down == across ? PUZZLES_DIAGONAL : PUZZLES_NO_LINE;
}

bool puzzles_queens_is_safe(const puzzles_board *board, puzzles_square square) {
    for (size_t i = 0; i < board->count; i++)
        if (puzzles_queens_line(board->squares[i], square) != PUZZLES_NO_LINE) return false;
    return pz_on_board(board->rows, board->cols, square) &&
           !board->blocked[pz_index(board, square)];
}

size_t puzzles_queens_conflicts(const puzzles_board *board, puzzles_conflict *conflicts,
                                size_t capacity) {
    size_t count = 0;
    for (size_t later = 1; later < board->count; later++) {
        for (size_t earlier = 0; earlier < later; earlier++) {
            const puzzles_square first = board->squares[earlier], second = board->squares[later];
            const puzzles_line line = puzzles_queens_line(first, second);
            if (line == PUZZLES_NO_LINE) continue;
            if (count < capacity) conflicts[count] = (puzzles_conflict){first, second, line};
            count++;
        }
    }
    return count;
}

/* Which lines hold a queen. */
struct taken {
    bool rows[PUZZLES_MAX_QUEENS_BOARD], cols[PUZZLES_MAX_QUEENS_BOARD];
    bool rising[2 * PUZZLES_MAX_QUEENS_BOARD], falling[2 * PUZZLES_MAX_QUEENS_BOARD];
};

static bool has_room(const struct taken *taken, const puzzles_board *board, puzzles_square from,
                     puzzles_line line) {
    const int32_t size = board->rows;
    for (int32_t i = 0; i < size; i++) {
        const int32_t row = line == PUZZLES_ROW ? from.row : i;
        const int32_t col = line == PUZZLES_ROW ? i : from.col;
        if (!taken->rows[row] && !taken->cols[col] && !taken->rising[row + col] &&
            !taken->falling[size + row - col] && !board->blocked[row * size + col])
            return true;
    }
    return false;
}

static puzzles_obstacle find_blocked_line(const puzzles_board *board) {
    const int32_t size = board->rows;
    struct taken taken = {0};
    for (size_t i = 0; i < board->count; i++) {
        const puzzles_square queen = board->squares[i];
        taken.rows[queen.row] = taken.cols[queen.col] = true;
        taken.rising[queen.row + queen.col] = taken.falling[size + queen.row - queen.col] = true;
    }
    for (puzzles_square edge = {0, 0}; edge.row < size; edge.row++)
        if (!taken.rows[edge.row] && !has_room(&taken, board, edge, PUZZLES_ROW))
            return (puzzles_obstacle){.reason = PUZZLES_BLOCKED_ROW, .first = edge};
    for (puzzles_square edge = {0, 0}; edge.col < size; edge.col++)
        if (!taken.cols[edge.col] && !has_room(&taken, board, edge, PUZZLES_COLUMN))
            return (puzzles_obstacle){.reason = PUZZLES_BLOCKED_COLUMN, .first = edge};
    return (puzzles_obstacle){.reason = PUZZLES_NO_REASON};
}

puzzles_obstacle pz_queens_obstacle(const puzzles_board *board) {
    if (board->rows == 2 || board->rows == 3)
        return (puzzles_obstacle){.reason = PUZZLES_TOO_SMALL};
    puzzles_conflict conflict;
    if (puzzles_queens_conflicts(board, &conflict, 1) > 0)
        return (puzzles_obstacle){PUZZLES_ATTACK, conflict.first, conflict.second};
    return find_blocked_line(board);
}
