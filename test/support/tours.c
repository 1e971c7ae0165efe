#include "support/tours.h"

#include "support/check.h"

static const puzzles_square jumps[8] = {{1, -2}, {2, -1}, {2, 1},   {1, 2},
                                        {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}};

static bool a_jump_apart(puzzles_square a, puzzles_square b) {
    const int64_t down = a.row - b.row, across = a.col - b.col;
    return down * down + across * across == 5;
}

static bool inside(int32_t rows, int32_t cols, puzzles_square square) {
    return square.row >= 0 && square.row < rows && square.col >= 0 && square.col < cols;
}

static size_t area_of(const puzzles_board *board) {
    return (size_t)puzzles_board_rows(board) * (size_t)puzzles_board_cols(board);
}

/* ---- Verifying ---- */

/* Whether `length` squares are a knight's path that visits none twice. */
static bool is_path(int32_t rows, int32_t cols, const puzzles_square *path, size_t length,
                    bool closed) {
    bool *seen = calloc((size_t)rows * (size_t)cols, sizeof *seen);
    require(seen);
    size_t good = 0;
    for (; good < length && inside(rows, cols, path[good]); good++) {
        const int32_t index = path[good].row * cols + path[good].col;
        if (seen[index] || (good > 0 && !a_jump_apart(path[good - 1], path[good]))) break;
        seen[index] = true;
    }
    free(seen);
    return good == length && (!closed || a_jump_apart(path[length - 1], path[0]));
}

bool is_tour(int32_t rows, int32_t cols, const puzzles_square *path, bool closed) {
    return is_path(rows, cols, path, (size_t)rows * (size_t)cols, closed);
}

static bool heeds_puzzle(const puzzles_board *board, const puzzles_square *path) {
    for (size_t i = 0; i < puzzles_board_goal(board); i++) {
        const size_t clue = puzzles_board_clue(board, path[i]);
        if (puzzles_board_is_blocked(board, path[i]) || (clue != 0 && clue != i + 1)) return false;
    }
    return true;
}

bool stands_on_tour(const puzzles_search *search, const puzzles_board *board, bool closed) {
    const size_t goal = puzzles_board_goal(board);
    puzzles_square *path = calloc(goal, sizeof *path);
    require(path);
    const bool good =
        puzzles_search_squares(search, path, goal) == goal &&
        is_path(puzzles_board_rows(board), puzzles_board_cols(board), path, goal, closed) &&
        heeds_puzzle(board, path) &&
        memcmp(path, puzzles_board_squares(board), puzzles_board_count(board) * sizeof *path) == 0;
    free(path);
    return good;
}

/* ---- Brute force ---- */

struct brute {
    int32_t cols, area;
    int32_t targets[64][8]; /* by square and direction; -1 off the board */
    uint64_t neighbours[64];
    uint64_t vacant;
    int32_t path[64], tried[64], count;
    uint64_t *met; /* if it prunes: by the knight's square, sets of vacant squares already met */
};

enum { MEMORY_BITS = 14 };

static uint64_t bit(int32_t square) {
    return UINT64_C(1) << square;
}

static void brute_push(struct brute *brute, int32_t square) {
    brute->vacant &= ~bit(square);
    brute->tried[brute->count] = 0;
    brute->path[brute->count++] = square;
}

static void brute_init(struct brute *brute, const puzzles_board *board) {
    const int32_t rows = puzzles_board_rows(board), cols = puzzles_board_cols(board);
    require(rows * cols <= 64);
    *brute = (struct brute){.cols = cols, .area = rows * cols};
    for (int32_t square = 0; square < brute->area; square++) {
        brute->vacant |= bit(square);
        for (int i = 0; i < 8; i++) {
            const puzzles_square to = {square / cols + jumps[i].row, square % cols + jumps[i].col};
            brute->targets[square][i] = inside(rows, cols, to) ? to.row * cols + to.col : -1;
            if (inside(rows, cols, to)) brute->neighbours[square] |= bit(to.row * cols + to.col);
        }
    }
    const puzzles_square *given = puzzles_board_squares(board);
    for (size_t i = 0; i < puzzles_board_count(board); i++)
        brute_push(brute, given[i].row * cols + given[i].col);
}

/* Every vacant square needs a way in, and all but the last a way out. */
static bool brute_is_hopeless(const struct brute *brute, bool closed) {
    const uint64_t home = bit(brute->path[0]);
    if (closed && brute->vacant && !(brute->neighbours[brute->path[0]] & brute->vacant))
        return true;
    const uint64_t usable =
        brute->vacant | bit(brute->path[brute->count - 1]) | (closed ? home : 0);
    int ends = closed;
    for (uint64_t left = brute->vacant; left && ends <= 1; left &= left - 1) {
        const uint64_t ways = brute->neighbours[__builtin_ctzll(left)] & usable;
        ends += (ways == 0) + ((ways & (ways - 1)) == 0);
    }
    return ends > 1;
}

/* The search ends at its first tour, so a position that comes up again had none. */
static bool brute_met_before(struct brute *brute) {
    const uint64_t hash = brute->vacant * UINT64_C(0x9e3779b97f4a7c15) >> (64 - MEMORY_BITS);
    uint64_t *slot = &brute->met[(uint64_t)brute->path[brute->count - 1] << MEMORY_BITS | hash];
    const bool met = *slot == brute->vacant;
    *slot = brute->vacant;
    return met;
}

static bool brute_on_tour(const struct brute *brute, bool closed) {
    return brute->count == brute->area &&
           (!closed || brute->neighbours[brute->path[0]] & bit(brute->path[brute->count - 1]));
}

static uint64_t brute_walk(struct brute *brute, bool closed, uint64_t limit) {
    const int32_t given = brute->count;
    uint64_t tours = brute_on_tour(brute, closed);
    while (tours < limit && brute->count >= given) {
        const int32_t top = brute->count - 1;
        if (brute->tried[top] == 8) {
            brute->vacant |= bit(brute->path[--brute->count]);
            continue;
        }
        const int32_t to = brute->targets[brute->path[top]][brute->tried[top]++];
        if (to < 0 || !(brute->vacant & bit(to))) continue;
        brute_push(brute, to);
        tours += brute_on_tour(brute, closed);
        if (brute->met && (brute_is_hopeless(brute, closed) || brute_met_before(brute)))
            brute->tried[top + 1] = 8;
    }
    return tours;
}

uint64_t brute_tours(const puzzles_board *board, bool closed, uint64_t limit,
                     puzzles_square *last) {
    struct brute brute;
    brute_init(&brute, board);
    const uint64_t tours = brute_walk(&brute, closed, limit);
    for (int32_t i = 0; last && tours == limit && i < brute.area; i++)
        last[i] = (puzzles_square){brute.path[i] / brute.cols, brute.path[i] % brute.cols};
    return tours;
}

bool brute_has_tour(const puzzles_board *board, bool closed) {
    struct brute brute;
    brute_init(&brute, board);
    brute.met = calloc((size_t)brute.area << MEMORY_BITS, sizeof *brute.met);
    require(brute.met);
    const bool found = brute_walk(&brute, closed, 1) == 1;
    free(brute.met);
    return found;
}

/* ---- Positions ---- */

puzzles_search *search_of(const puzzles_board *board, puzzles_method method, uint32_t flags) {
    puzzles_search *search = NULL;
    require(puzzles_search_new(board, method, flags, &search) == PUZZLES_OK);
    return search;
}

puzzles_board *started_board(int32_t rows, int32_t cols, puzzles_square start) {
    puzzles_board *board = NULL;
    require(puzzles_board_new(PUZZLES_KNIGHT, rows, cols, &board) == PUZZLES_OK);
    require(puzzles_board_place(board, start) == PUZZLES_OK);
    return board;
}

static bool visibly_lost(const puzzles_board *board, uint32_t flags) {
    puzzles_obstacle obstacle;
    require(puzzles_board_obstacle(board, flags, &obstacle) == PUZZLES_OK);
    return obstacle.reason != PUZZLES_NO_REASON;
}

static bool jump_at_random(puzzles_board *board, bool prudent, uint32_t flags, uint64_t *seed) {
    const puzzles_square from = puzzles_board_squares(board)[puzzles_board_count(board) - 1];
    const uint32_t first = pz_random_below(seed, 8), stride = 1 + 2 * pz_random_below(seed, 4);
    for (uint32_t i = 0; i < 8; i++) {
        const puzzles_square to = puzzles_knight_jump(from, first + i * stride);
        if (puzzles_board_place(board, to) != PUZZLES_OK) continue;
        if (!prudent || !visibly_lost(board, flags)) return true;
        require(puzzles_board_remove(board, to) == PUZZLES_OK);
    }
    return false;
}

static void follow_a_tour(puzzles_board *board, uint32_t flags, size_t moves) {
    puzzles_search *search = search_of(board, PUZZLES_QUICKEST, flags);
    puzzles_square *path = calloc(area_of(board), sizeof *path);
    require(path);
    require(puzzles_search_run(search, UINT64_MAX) == PUZZLES_FOUND);
    puzzles_search_squares(search, path, area_of(board));
    for (size_t i = 1; i <= moves; i++) require(puzzles_board_place(board, path[i]) == PUZZLES_OK);
    puzzles_search_free(search);
    free(path);
}

puzzles_board *random_position(int32_t rows, int32_t cols, bool closed, enum play play,
                               uint64_t *seed) {
    const uint32_t flags = closed ? PUZZLES_CLOSED : 0;
    puzzles_board *board = NULL;
    do {
        puzzles_board_free(board);
        const int32_t start = (int32_t)pz_random_below(seed, (uint32_t)(rows * cols));
        board = started_board(rows, cols, (puzzles_square){start / cols, start % cols});
    } while (visibly_lost(board, flags));
    uint32_t moves = pz_random_below(seed, play == OPENING ? 13 : (uint32_t)(rows * cols));
    if (play == STRAY) {
        follow_a_tour(board, flags, moves);
        moves = pz_random_below(seed, 4);
    }
    while (moves > 0 && jump_at_random(board, play == PRUDENT, flags, seed)) moves--;
    return board;
}

puzzles_board *strip_position(int32_t width, int32_t length, const puzzles_square *path,
                              size_t count, int orientation) {
    const bool upright = orientation & 4;
    puzzles_board *board = NULL;
    const int32_t rows = upright ? length : width, cols = upright ? width : length;
    require(puzzles_board_new(PUZZLES_KNIGHT, rows, cols, &board) == PUZZLES_OK);
    for (size_t i = 0; i < count; i++) {
        const int32_t across = orientation & 1 ? width - 1 - path[i].row : path[i].row;
        const int32_t along = orientation & 2 ? length - 1 - path[i].col : path[i].col;
        const puzzles_square square =
            upright ? (puzzles_square){along, across} : (puzzles_square){across, along};
        require(puzzles_board_place(board, square) == PUZZLES_OK);
    }
    return board;
}
