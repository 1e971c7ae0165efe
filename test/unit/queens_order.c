/* The searches that list solutions in order, forwards and backwards, against brute force. */
#include "support/check.h"
#include "support/queens.h"

typedef puzzles_status runner(puzzles_search *search, uint64_t budget);

static puzzles_search *search_of(const puzzles_board *board, puzzles_method method,
                                 uint32_t flags) {
    puzzles_search *search;
    require(puzzles_search_new(board, method, flags, &search) == PUZZLES_OK);
    return search;
}

static puzzles_status finish(runner *run, puzzles_search *search, uint64_t budget) {
    puzzles_status status = PUZZLES_PAUSED;
    while (status == PUZZLES_PAUSED) status = run(search, budget);
    return status;
}

static void expect_next(runner *run, puzzles_search *search, uint64_t budget,
                        const int32_t *columns, int32_t size) {
    assert_int_equal(finish(run, search, budget), PUZZLES_FOUND);
    puzzles_square queens[BRUTE_MAX_SIDE];
    assert_int_equal(puzzles_search_squares(search, queens, COUNT_OF(queens)), size);
    for (int32_t row = 0; row < size; row++) {
        assert_int_equal(queens[row].row, row);
        assert_int_equal(queens[row].col, columns[row]);
    }
}

/* To the end, back to the start, and to the end again. */
static void expect_list(const puzzles_board *board, puzzles_method method, uint32_t flags,
                        uint64_t budget) {
    const int32_t size = puzzles_board_rows(board);
    const struct queens_solutions all = queens_brute_force(board, flags != 0);
    puzzles_search *search = search_of(board, method, flags);
    assert_int_equal(puzzles_search_run_back(search, budget), PUZZLES_EXHAUSTED);
    for (int pass = 0; pass < 3; pass++) {
        runner *run = pass == 1 ? puzzles_search_run_back : puzzles_search_run;
        for (size_t i = 0; i < all.count; i++)
            expect_next(run, search, budget, all.columns[pass == 1 ? all.count - 1 - i : i], size);
        assert_int_equal(finish(run, search, budget), PUZZLES_EXHAUSTED);
        assert_int_equal(run(search, budget), PUZZLES_EXHAUSTED);
    }
    puzzles_search_free(search);
    free(all.columns);
}

static void expect_all_lists(puzzles_board *board, uint64_t budget) {
    expect_list(board, PUZZLES_PLAIN, 0, budget);
    expect_list(board, PUZZLES_IN_ORDER, 0, budget);
    expect_list(board, PUZZLES_IN_ORDER, PUZZLES_DISTINCT, budget);
    puzzles_board_free(board);
}

static void empty_boards_list_every_solution(void **state) {
    (void)state;
    for (int32_t size = 1; size <= 11; size++)
        expect_all_lists(queens_board(size, ""), size % 2 ? UINT64_MAX : 1);
}

static void random_positions_list_their_completions(void **state) {
    (void)state;
    uint64_t random = 1;
    for (int round = 0; round < 500; round++) {
        const uint32_t size = 4 + pz_random_below(&random, 7);
        const size_t count = 1 + pz_random_below(&random, size / 2);
        puzzles_board *board = queens_random_board((int32_t)size, count, &random);
        expect_all_lists(board, 1 + pz_random_below(&random, 40));
    }
}

static void awkward_positions_list_their_completions(void **state) {
    (void)state;
    expect_all_lists(queens_board(9, "e5"), 7); /* every symmetry keeps the queen */
    expect_all_lists(queens_board(10, "a1"), 7);
    expect_all_lists(queens_board(10, "b1,i10"), 7);
    expect_all_lists(queens_board(1, "a1"), 1);
    expect_all_lists(queens_board(4, "b4,d3,a2,c1"), 1);
    expect_all_lists(queens_board(4, "c4,a3,d2,b1"), 1);
    expect_all_lists(queens_board(4, "a1,b2,c3,d4"), 1);
    expect_all_lists(queens_board(8, "a1,c1"), 1);
    expect_all_lists(queens_board(8, "a1,a8"), 1);
}

static void nauck_has_two_completions(void **state) {
    (void)state;
    puzzles_board *board = queens_board(8, "b4,d5");
    puzzles_search *search = search_of(board, PUZZLES_IN_ORDER, 0);
    expect_next(puzzles_search_run, search, 1, (int32_t[]){4, 0, 7, 3, 1, 6, 2, 5}, 8);
    expect_next(puzzles_search_run, search, 1, (int32_t[]){4, 6, 0, 3, 1, 7, 5, 2}, 8);
    assert_int_equal(puzzles_search_run(search, UINT64_MAX), PUZZLES_EXHAUSTED);
    puzzles_search_free(search);
    puzzles_board_free(board);
}

static void skipping_to_the_end_leads_to_the_last(void **state) {
    (void)state;
    for (int32_t size = 4; size <= 9; size++) {
        puzzles_board *board = queens_board(size, "");
        for (uint32_t flags = 0; flags <= PUZZLES_DISTINCT; flags += PUZZLES_DISTINCT) {
            const struct queens_solutions all = queens_brute_force(board, flags != 0);
            puzzles_search *search = search_of(board, PUZZLES_IN_ORDER, flags);
            puzzles_search_run(search, 3);
            assert_int_equal(puzzles_search_skip_to_end(search), PUZZLES_OK);
            assert_int_equal(puzzles_search_run(search, 1), PUZZLES_EXHAUSTED);
            expect_next(puzzles_search_run_back, search, 5, all.columns[all.count - 1], size);
            puzzles_search_free(search);
            free(all.columns);
        }
        puzzles_board_free(board);
    }
}

/* Without its cuts for symmetry, the search would have to list nearly everything first. */
static void the_last_distinct_solution_is_within_reach(void **state) {
    (void)state;
    for (int32_t size = 12; size <= 26; size++) {
        puzzles_board *board = queens_board(size, "");
        puzzles_search *search = search_of(board, PUZZLES_IN_ORDER, PUZZLES_DISTINCT);
        assert_int_equal(puzzles_search_skip_to_end(search), PUZZLES_OK);
        assert_int_equal(puzzles_search_run_back(search, 1000000), PUZZLES_FOUND);
        puzzles_square queens[26];
        puzzles_search_squares(search, queens, COUNT_OF(queens));
        assert_true(queens_complete(board, queens));
        puzzles_search_free(search);
        puzzles_board_free(board);
    }
}

static void the_widest_board_is_listed(void **state) {
    (void)state;
    uint64_t random = 32;
    for (int round = 0; round < 8; round++)
        expect_all_lists(queens_random_board(PUZZLES_MAX_QUEENS_LISTED, 18, &random), 1000);
}

struct snapshot {
    puzzles_steps steps;
    size_t count;
    puzzles_square queens[8];
};

static struct snapshot snapshot_of(const puzzles_search *search) {
    struct snapshot snapshot = {.steps = puzzles_search_steps(search)};
    snapshot.count = puzzles_search_squares(search, snapshot.queens, COUNT_OF(snapshot.queens));
    return snapshot;
}

static void expect_snapshot(const puzzles_search *search, const struct snapshot *expected) {
    const struct snapshot now = snapshot_of(search);
    assert_int_equal(now.steps.placed, expected->steps.placed);
    assert_int_equal(now.steps.removed, expected->steps.removed);
    assert_int_equal(now.steps.action, expected->steps.action);
    assert_memory_equal(&now.steps.square, &expected->steps.square, sizeof now.steps.square);
    assert_int_equal(now.count, expected->count);
    assert_memory_equal(now.queens, expected->queens, sizeof now.queens);
}

/* The board follows the steps, so each one must be a legal change. */
static void replay(puzzles_board *board, const struct snapshot *after) {
    if (after->steps.action == PUZZLES_PLACE) {
        assert_true(puzzles_queens_is_safe(board, after->steps.square));
        assert_int_equal(puzzles_board_place(board, after->steps.square), PUZZLES_OK);
    } else {
        assert_int_equal(puzzles_board_remove(board, after->steps.square), PUZZLES_OK);
    }
    assert_int_equal(after->count, puzzles_board_count(board));
    for (size_t i = 0; i < after->count; i++)
        assert_int_not_equal(puzzles_board_number(board, after->queens[i]), 0);
}

static void expect_reversible(const char *given) {
    static struct snapshot history[5000];
    puzzles_board *board = queens_board(8, given);
    puzzles_search *search = search_of(board, PUZZLES_PLAIN, 0);
    size_t steps = 0;
    history[0] = snapshot_of(search);
    while (puzzles_search_run(search, 1) != PUZZLES_EXHAUSTED) {
        require(++steps < COUNT_OF(history));
        history[steps] = snapshot_of(search);
        assert_int_equal(history[steps].steps.placed + history[steps].steps.removed, steps);
        replay(board, &history[steps]);
    }
    assert_true(steps > 0);
    while (steps > 0) {
        const bool solved = history[--steps].count == 8;
        assert_int_equal(puzzles_search_run_back(search, 1),
                         solved ? PUZZLES_FOUND : PUZZLES_PAUSED);
        expect_snapshot(search, &history[steps]);
    }
    assert_int_equal(puzzles_search_run_back(search, 1), PUZZLES_EXHAUSTED);
    puzzles_search_free(search);
    puzzles_board_free(board);
}

static void every_plain_step_can_be_undone(void **state) {
    (void)state;
    expect_reversible("");
    expect_reversible("b4,d5");
    expect_reversible("a8,h2");
}

static void the_plain_search_takes_the_textbook_steps(void **state) {
    (void)state;
    puzzles_board *board = queens_board(8, "");
    puzzles_search *search = search_of(board, PUZZLES_PLAIN, 0);
    assert_int_equal(puzzles_search_run(search, 217), PUZZLES_PAUSED);
    assert_int_equal(puzzles_search_run(search, 1), PUZZLES_FOUND);
    assert_int_equal(puzzles_search_steps(search).placed, 113);
    assert_int_equal(puzzles_search_steps(search).removed, 105);
    puzzles_square two[2];
    assert_int_equal(puzzles_search_squares(search, two, COUNT_OF(two)), 8);
    assert_int_equal(two[1].col, 4);
    assert_int_equal(puzzles_search_squares(search, NULL, 0), 8);
    puzzles_search_free(search);
    puzzles_board_free(board);
}

static void unsuitable_searches_are_refused(void **state) {
    (void)state;
    static const struct {
        int32_t size;
        puzzles_method method;
        uint32_t flags;
        puzzles_status status;
    } cases[] = {
        {8, PUZZLES_WARNSDORFF, 0, PUZZLES_UNSUPPORTED},
        {8, (puzzles_method)99, 0, PUZZLES_BAD_ARGUMENT},
        {8, PUZZLES_IN_ORDER, PUZZLES_CLOSED, PUZZLES_BAD_ARGUMENT},
        {8, PUZZLES_PLAIN, PUZZLES_DISTINCT, PUZZLES_BAD_ARGUMENT},
        {8, PUZZLES_QUICKEST, PUZZLES_DISTINCT, PUZZLES_BAD_ARGUMENT},
        {33, PUZZLES_PLAIN, 0, PUZZLES_TOO_LARGE},
        {33, PUZZLES_IN_ORDER, 0, PUZZLES_TOO_LARGE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        puzzles_board *board = queens_board(cases[i].size, "");
        puzzles_search *search = NULL;
        assert_int_equal(puzzles_search_new(board, cases[i].method, cases[i].flags, &search),
                         cases[i].status);
        assert_null(search);
        puzzles_board_free(board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_boards_list_every_solution),
        cmocka_unit_test(random_positions_list_their_completions),
        cmocka_unit_test(awkward_positions_list_their_completions),
        cmocka_unit_test(nauck_has_two_completions),
        cmocka_unit_test(skipping_to_the_end_leads_to_the_last),
        cmocka_unit_test(the_last_distinct_solution_is_within_reach),
        cmocka_unit_test(the_widest_board_is_listed),
        cmocka_unit_test(every_plain_step_can_be_undone),
        cmocka_unit_test(the_plain_search_takes_the_textbook_steps),
        cmocka_unit_test(unsuitable_searches_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
