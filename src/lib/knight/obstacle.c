/* Reasons that a person can see why there is no tour. Those drawn from the size and the start are
 * exact: where none applies, a tour exists. Those drawn from the path are only sound. */
#include "lib/board.h"

static puzzles_obstacle obstacle_at(puzzles_reason reason, puzzles_square square) {
    return (puzzles_obstacle){.reason = reason, .first = square};
}

/* ---- The size and the start ---- */

/* What rules out every start. The closed half is Schwenk's theorem (1991). */
static puzzles_reason size_reason(int32_t rows, int32_t cols, bool closed) {
    const int32_t width = rows < cols ? rows : cols, length = rows < cols ? cols : rows;
    if (length == 1) return closed ? PUZZLES_ODD_SQUARES : PUZZLES_NO_REASON;
    if (width <= 2 || length == 3) return PUZZLES_TOO_NARROW;
    if (closed && width % 2 == 1 && length % 2 == 1) return PUZZLES_ODD_SQUARES;
    if (closed && (width == 4 || length == 4)) return PUZZLES_FOUR_LINES;
    if (width == 3 && (length == 5 || length == 6 || (closed && length == 8)))
        return PUZZLES_SMALL_BOARD;
    return width == 4 && length == 4 ? PUZZLES_SMALL_BOARD : PUZZLES_NO_REASON;
}

/* What rules out a start for the sake of one side, on which it has the coordinate `across`. */
static puzzles_reason line_reason(int32_t width, int32_t length, int32_t across, int32_t along) {
    if (width == 4 && (across == 1 || across == 2)) return PUZZLES_MIDDLE_LINES;
    if (width != 3 || across != 1) return PUZZLES_NO_REASON;
    const bool barred = (length == 7 && along == 3) || (length == 8 && (along == 2 || along == 5));
    return barred ? PUZZLES_SMALL_START : PUZZLES_NO_REASON;
}

static puzzles_reason start_reason(int32_t rows, int32_t cols, puzzles_square start) {
    if (rows % 2 == 1 && cols % 2 == 1 && (start.row + start.col) % 2 == 1)
        return PUZZLES_WRONG_COLOUR;
    const puzzles_reason reason = line_reason(rows, cols, start.row, start.col);
    return reason != PUZZLES_NO_REASON ? reason : line_reason(cols, rows, start.col, start.row);
}

static puzzles_obstacle start_obstacle(int32_t rows, int32_t cols, puzzles_square start,
                                       bool closed) {
    const puzzles_reason everywhere = size_reason(rows, cols, closed);
    if (everywhere != PUZZLES_NO_REASON) return (puzzles_obstacle){.reason = everywhere};
    const puzzles_reason here = start_reason(rows, cols, start);
    return here != PUZZLES_NO_REASON ? obstacle_at(here, start) : (puzzles_obstacle){0};
}

puzzles_status puzzles_tour_obstacle(int32_t rows, int32_t cols, puzzles_square start,
                                     uint32_t flags, puzzles_obstacle *obstacle) {
    if (rows < 1 || cols < 1 || (flags != 0 && flags != PUZZLES_CLOSED))
        return PUZZLES_BAD_ARGUMENT;
    if ((int64_t)rows * cols > PUZZLES_MAX_TOUR) return PUZZLES_TOO_LARGE;
    if (!pz_on_board(rows, cols, start)) return PUZZLES_OFF_BOARD;
    *obstacle = start_obstacle(rows, cols, start, flags != 0);
    return PUZZLES_OK;
}

/* ---- The path so far ---- */

static puzzles_square square_at(const puzzles_board *board, size_t index) {
    return (puzzles_square){(int32_t)index / board->cols, (int32_t)index % board->cols};
}

static puzzles_square knight_of(const puzzles_board *board) {
    return board->squares[board->count - 1];
}

/* Floods the unvisited squares from the knight, and names one that stays dry. */
static puzzles_obstacle unreachable_square(const puzzles_board *board) {
    bool reached[PUZZLES_MAX_KNIGHT_BOARD] = {false};
    uint16_t queue[PUZZLES_MAX_KNIGHT_BOARD];
    size_t queued = 0;
    queue[queued++] = (uint16_t)(knight_of(board).row * board->cols + knight_of(board).col);
    for (size_t done = 0; done < queued; done++) {
        const puzzles_square from = square_at(board, queue[done]);
        for (uint32_t direction = 0; direction < PUZZLES_KNIGHT_DIRECTIONS; direction++) {
            const puzzles_square to = puzzles_knight_jump(from, direction);
            if (!pz_on_board(board->rows, board->cols, to)) continue;
            const int32_t index = to.row * board->cols + to.col;
            if (reached[index] || board->numbers[index]) continue;
            reached[index] = true;
            queue[queued++] = (uint16_t)index;
        }
    }
    puzzles_obstacle found = {0};
    for (size_t index = 0; index < pz_area(board); index++) {
        if (reached[index] || board->numbers[index]) continue;
        const puzzles_obstacle dry = obstacle_at(PUZZLES_UNREACHABLE, square_at(board, index));
        /* A square walled in alone is easier to see than a whole region. */
        if (puzzles_knight_exits(board, dry.first) == 0) return dry;
        if (found.reason == PUZZLES_NO_REASON) found = dry;
    }
    return found;
}

/* How many squares could still come just before or just after an unvisited one. */
static size_t ways_through(const puzzles_board *board, puzzles_square square, bool closed) {
    const bool from_knight = puzzles_knight_is_jump(knight_of(board), square);
    const bool to_home =
        closed && board->count > 1 && puzzles_knight_is_jump(square, board->squares[0]);
    return puzzles_knight_exits(board, square) + from_knight + to_home;
}

/* A square with one way in has no way out. An open tour can afford one, and a closed tour none. */
static puzzles_obstacle blind_alleys(const puzzles_board *board, bool closed) {
    puzzles_obstacle ends = {0};
    for (size_t index = 0; index < pz_area(board); index++) {
        const puzzles_square square = square_at(board, index);
        if (board->numbers[index] || ways_through(board, square, closed) > 1) continue;
        if (closed) return obstacle_at(PUZZLES_NO_WAY_OUT, square);
        if (ends.reason == PUZZLES_TWO_ENDS) {
            ends.second = square;
            return ends;
        }
        ends = obstacle_at(PUZZLES_TWO_ENDS, square);
    }
    return (puzzles_obstacle){0};
}

static puzzles_obstacle path_obstacle(const puzzles_board *board, bool closed) {
    const puzzles_square home = board->squares[0], knight = knight_of(board);
    if (board->count == board->goal) {
        const bool astray = closed && !puzzles_knight_is_jump(knight, home);
        return astray ? obstacle_at(PUZZLES_NO_WAY_HOME, home) : (puzzles_obstacle){0};
    }
    if (puzzles_knight_exits(board, knight) == 0) return obstacle_at(PUZZLES_DEAD_END, knight);
    if (closed && puzzles_knight_exits(board, home) == 0)
        return obstacle_at(PUZZLES_NO_WAY_HOME, home);
    const puzzles_obstacle unreachable = unreachable_square(board);
    return unreachable.reason != PUZZLES_NO_REASON ? unreachable : blind_alleys(board, closed);
}

puzzles_obstacle pz_knight_obstacle(const puzzles_board *board, bool closed) {
    /* A full board has the reason of its last square, whatever its size. */
    if (board->count == board->goal && board->goal > 1) return path_obstacle(board, closed);
    if (board->count == 0)
        return (puzzles_obstacle){.reason = size_reason(board->rows, board->cols, closed)};
    const puzzles_obstacle obstacle =
        start_obstacle(board->rows, board->cols, board->squares[0], closed);
    return obstacle.reason != PUZZLES_NO_REASON ? obstacle : path_obstacle(board, closed);
}
