/* The visible reasons why there is no tour: the right one is named, and none is ever false. */
#include "support/check.h"
#include "support/tours.h"

static puzzles_obstacle obstacle_of(const puzzles_board *board, uint32_t flags) {
    puzzles_obstacle obstacle;
    require(puzzles_board_obstacle(board, flags, &obstacle) == PUZZLES_OK);
    return obstacle;
}

static bool same_square(puzzles_square a, puzzles_square b) {
    return a.row == b.row && a.col == b.col;
}

static void reasons_of_size_and_start(void **state) {
    (void)state;
    static const struct {
        int32_t rows, cols;
        puzzles_square start;
        uint32_t flags;
        puzzles_reason reason;
        bool of_start;
    } cases[] = {
        {1, 1, {0, 0}, 0, PUZZLES_NO_REASON, false},
        {1, 1, {0, 0}, PUZZLES_CLOSED, PUZZLES_ODD_SQUARES, false},
        {1, 9, {0, 1}, 0, PUZZLES_TOO_NARROW, false},
        {9, 2, {1, 1}, PUZZLES_CLOSED, PUZZLES_TOO_NARROW, false},
        {3, 3, {0, 1}, 0, PUZZLES_TOO_NARROW, false},
        {7, 7, {0, 1}, PUZZLES_CLOSED, PUZZLES_ODD_SQUARES, false},
        {4, 20, {1, 1}, PUZZLES_CLOSED, PUZZLES_FOUR_LINES, false},
        {3, 4, {1, 0}, PUZZLES_CLOSED, PUZZLES_FOUR_LINES, false},
        {4, 4, {1, 1}, 0, PUZZLES_SMALL_BOARD, false},
        {5, 3, {0, 1}, 0, PUZZLES_SMALL_BOARD, false},
        {3, 8, {1, 2}, PUZZLES_CLOSED, PUZZLES_SMALL_BOARD, false},
        {5, 5, {0, 1}, 0, PUZZLES_WRONG_COLOUR, true},
        {9, 4, {0, 2}, 0, PUZZLES_MIDDLE_LINES, true},
        {7, 3, {3, 1}, 0, PUZZLES_SMALL_START, true},
        {3, 8, {1, 5}, 0, PUZZLES_SMALL_START, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const puzzles_obstacle expected = {.reason = cases[i].reason,
                                           .first = cases[i].of_start ? cases[i].start
                                                                      : (puzzles_square){0, 0}};
        puzzles_board *board = started_board(cases[i].rows, cases[i].cols, cases[i].start);
        puzzles_obstacle found = obstacle_of(board, cases[i].flags);
        assert_memory_equal(&found, &expected, sizeof found);
        require(puzzles_tour_obstacle(cases[i].rows, cases[i].cols, cases[i].start, cases[i].flags,
                                      &found) == PUZZLES_OK);
        assert_memory_equal(&found, &expected, sizeof found);
        require(puzzles_board_remove(board, cases[i].start) == PUZZLES_OK);
        assert_int_equal(obstacle_of(board, cases[i].flags).reason,
                         cases[i].of_start ? PUZZLES_NO_REASON : cases[i].reason);
        puzzles_board_free(board);
    }
}

/* Whether a square is unvisited, and has one way in at most. */
static bool is_blind_alley(const puzzles_board *board, puzzles_square square,
                           puzzles_square knight) {
    return puzzles_board_number(board, square) == 0 &&
           puzzles_knight_exits(board, square) + puzzles_knight_is_jump(knight, square) <= 1;
}

/* Whether the squares named are as the reason says. */
static bool is_as_described(const puzzles_board *board, puzzles_obstacle obstacle, bool closed) {
    const puzzles_square *path = puzzles_board_squares(board), first = obstacle.first;
    const puzzles_square knight = path[puzzles_board_count(board) - 1];
    switch (obstacle.reason) {
    case PUZZLES_DEAD_END: return same_square(first, knight) && !puzzles_knight_exits(board, first);
    case PUZZLES_UNREACHABLE:
        return !puzzles_board_number(board, first) && !puzzles_knight_is_jump(knight, first);
    case PUZZLES_TWO_ENDS:
        return !closed && !same_square(first, obstacle.second) &&
               is_blind_alley(board, first, knight) &&
               is_blind_alley(board, obstacle.second, knight);
    case PUZZLES_NO_WAY_OUT: return closed && is_blind_alley(board, first, knight);
    case PUZZLES_NO_WAY_HOME:
        return closed && same_square(first, path[0]) && !puzzles_knight_exits(board, first);
    default: return false;
    }
}

static void reasons_of_the_path_are_true(void **state) {
    (void)state;
    int met[PUZZLES_NO_WAY_HOME + 1] = {0};
    uint64_t seed = 1;
    for (int i = 0; i < 3000; i++) {
        const bool closed = i % 2;
        puzzles_board *board = random_position(i % 3 ? 5 : 3, i % 3 ? 6 : 10, closed,
                                               i % 4 < 2 ? WANDER : STRAY, &seed);
        const puzzles_obstacle obstacle = obstacle_of(board, closed ? PUZZLES_CLOSED : 0);
        met[obstacle.reason]++;
        if (obstacle.reason != PUZZLES_NO_REASON) {
            assert_true(is_as_described(board, obstacle, closed));
            if (puzzles_board_count(board) >= 10)
                assert_int_equal(brute_tours(board, closed, 1, NULL), 0);
            else
                assert_false(brute_has_tour(board, closed));
        }
        puzzles_board_free(board);
    }
    for (int reason = PUZZLES_DEAD_END; reason <= PUZZLES_NO_WAY_HOME; reason++)
        assert_true(met[reason] > 10);
}

static void a_full_board_lacks_only_a_way_home(void **state) {
    (void)state;
    puzzles_board *board = started_board(3, 4, (puzzles_square){1, 0});
    puzzles_square path[12];
    require(brute_tours(board, false, 1, path) == 1);
    for (size_t i = 1; i < 12; i++) {
        assert_int_equal(obstacle_of(board, 0).reason, PUZZLES_NO_REASON);
        require(puzzles_board_place(board, path[i]) == PUZZLES_OK);
    }
    assert_int_equal(obstacle_of(board, 0).reason, PUZZLES_NO_REASON);
    assert_int_equal(obstacle_of(board, PUZZLES_CLOSED).reason, PUZZLES_NO_WAY_HOME);
    assert_true(same_square(obstacle_of(board, PUZZLES_CLOSED).first, path[0]));
    puzzles_board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reasons_of_size_and_start),
        cmocka_unit_test(reasons_of_the_path_are_true),
        cmocka_unit_test(a_full_board_lacks_only_a_way_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
