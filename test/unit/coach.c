/* Verdicts, hints and heat maps against brute force. */
#include "play/coach.h"
#include "play/tally.h"
#include "support/check.h"
#include "support/queens.h"
#include "support/tours.h"

static void consult(struct coach *coach, const puzzles_board *board, uint32_t flags) {
    coach_start(coach, board, flags);
    while (!coach_work(coach)) continue;
}

static bool brute_wins(const puzzles_board *board, size_t moves, uint32_t flags) {
    puzzles_board *part = NULL;
    require(puzzles_board_copy(board, moves, &part) == PUZZLES_OK);
    const bool wins = puzzles_board_kind(board) == PUZZLES_QUEENS
                          ? queens_brute_count(part) > 0
                          : brute_has_tour(part, flags != 0);
    puzzles_board_free(part);
    return wins;
}

static void follow_hints(struct coach *coach, puzzles_board *board, uint32_t flags, bool afresh) {
    const struct size size = size_of_board(board);
    while (puzzles_board_count(board) < pieces_to_win(puzzles_board_kind(board), size)) {
        if (afresh) coach_free(coach);
        consult(coach, board, flags);
        assert_int_equal(coach->outlook, OUTLOOK_WINNABLE);
        assert_int_equal(puzzles_board_place(board, coach_hint(coach).move.square), PUZZLES_OK);
    }
    if (puzzles_board_kind(board) == PUZZLES_QUEENS)
        assert_int_equal(queens_brute_count(board), 1);
    else
        assert_true(is_tour(size.rows, size.cols, puzzles_board_squares(board), flags != 0));
}

/* Takes over the board, and returns whether it could be won. */
static bool check_verdict(struct coach *coach, puzzles_board *board, uint32_t flags, bool afresh) {
    consult(coach, board, flags);
    const bool wins = brute_wins(board, puzzles_board_count(board), flags);
    assert_int_equal(coach->outlook, wins ? OUTLOOK_WINNABLE : OUTLOOK_LOST);
    if (wins) {
        assert_int_equal(coach->obstacle.reason, PUZZLES_NO_REASON);
        follow_hints(coach, board, flags, afresh);
    } else {
        const size_t move = coach->latest_loss;
        assert_int_equal(coach->earliest_loss, move);
        assert_false(brute_wins(board, move, flags));
        if (move > 1) assert_true(brute_wins(board, move - 1, flags));
    }
    puzzles_board_free(board);
    return wins;
}

static void queens_verdicts_and_hints_are_right(void **state) {
    (void)state;
    struct coach coach = {0};
    uint64_t seed = 3;
    int wins = 0;
    for (int round = 0; round < 400; round++) {
        const uint32_t size = 5 + pz_random_below(&seed, 4),
                       count = pz_random_below(&seed, size - 2);
        wins +=
            check_verdict(&coach, queens_random_board((int32_t)size, count, &seed), 0, round % 2);
    }
    assert_in_range(wins, 50, 350);
    coach_free(&coach);
}

static void knight_verdicts_and_hints_are_right(void **state) {
    (void)state;
    static const struct size sizes[] = {{5, 5}, {4, 5}, {3, 7}, {3, 10}};
    struct coach coach = {0};
    uint64_t seed = 4;
    int wins = 0;
    for (uint32_t round = 0; round < 200; round++) {
        const struct size size = sizes[round % COUNT_OF(sizes)];
        const bool closed = size.cols == 10;
        const enum play play = (enum play)pz_random_below(&seed, PLAY_KINDS);
        wins += check_verdict(&coach, random_position(size.rows, size.cols, closed, play, &seed),
                              closed ? PUZZLES_CLOSED : 0, round % 3 == 0);
    }
    assert_in_range(wins, 20, 180);
    coach_free(&coach);
}

static void a_hint_starts_the_knight_where_a_tour_exists(void **state) {
    (void)state;
    struct coach coach = {0};
    for (int32_t rows = 3; rows <= 7; rows++) {
        for (int32_t cols = 7; cols <= 9; cols++) {
            puzzles_board *board = NULL;
            require(puzzles_board_new(PUZZLES_KNIGHT, rows, cols, &board) == PUZZLES_OK);
            follow_hints(&coach, board, 0, false);
            puzzles_board_free(board);
        }
    }
    coach_free(&coach);
}

static void check_heat_map(const puzzles_board *board) {
    static struct survey survey;
    survey_start(&survey, board, NULL);
    while (survey.search) survey_work(&survey, 0);
    const struct queens_solutions all = queens_brute_force(board, false);
    assert_true(survey.known);
    assert_int_equal(survey.total, all.count);
    for (int32_t row = 0; row < puzzles_board_rows(board); row++) {
        for (int32_t col = 0; col < puzzles_board_rows(board); col++) {
            uint64_t through = 0;
            for (size_t i = 0; i < all.count; i++) through += all.columns[i][row] == col;
            assert_int_equal(survey.through[row][col], through);
        }
    }
    free(all.columns);
}

static void heat_maps_are_right(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (uint32_t round = 0; round < 100; round++) {
        puzzles_board *board = queens_random_board((int32_t)(5 + round % 5), round % 3, &seed);
        check_heat_map(board);
        puzzles_board_free(board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queens_verdicts_and_hints_are_right),
        cmocka_unit_test(knight_verdicts_and_hints_are_right),
        cmocka_unit_test(a_hint_starts_the_knight_where_a_tour_exists),
        cmocka_unit_test(heat_maps_are_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
