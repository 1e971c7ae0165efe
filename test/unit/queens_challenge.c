/* Challenges: one completion, no queen to spare, and the same for ever. */
#include "support/check.h"
#include "support/queens.h"

static puzzles_board *challenge_of(int32_t size, uint64_t seed) {
    puzzles_board *board;
    require(puzzles_queens_challenge(size, seed, &board) == PUZZLES_OK);
    return board;
}

static void expect_fair(const puzzles_board *board) {
    const size_t count = puzzles_board_count(board);
    const puzzles_square *queens = puzzles_board_squares(board);
    assert_int_equal(queens_brute_count(board), 1);
    for (size_t i = 0; i < count; i++) {
        assert_true(i == 0 || queens[i - 1].row < queens[i].row);
        puzzles_board *fewer;
        require(puzzles_board_copy(board, count, &fewer) == PUZZLES_OK);
        assert_int_equal(puzzles_board_remove(fewer, queens[i]), PUZZLES_OK);
        assert_true(queens_brute_count(fewer) > 1);
        puzzles_board_free(fewer);
    }
}

static void challenges_are_unique_and_minimal(void **state) {
    (void)state;
    for (int32_t size = PUZZLES_MIN_CHALLENGE; size <= PUZZLES_MAX_CHALLENGE; size++) {
        for (uint64_t seed = 0; seed < (size <= 12 ? 30U : size <= 16 ? 5U : 1U); seed++) {
            puzzles_board *board = challenge_of(size, seed);
            expect_fair(board);
            puzzles_board_free(board);
        }
    }
}

/* People keep IDs. If this test fails, the code is wrong: never change the samples. */
static void challenges_never_change(void **state) {
    (void)state;
    static const struct {
        int32_t size;
        uint64_t seed;
        const char *queens;
    } samples[] = {
        {4, 0, "d2"},
        {5, 1, "c5 b3"},
        {8, 1, "c4 b1"},
        {8, 4821, "a7 h6 f5"},
        {12, 7, "h11 f8 i6 k1"},
        {16, UINT64_MAX, "o16 m9 e7 a6 f3 d2 i1"},
        {26, 2026, "d26 m24 r23 o21 f20 s19 c18 j17 u8 x7 q5 h4 l2"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        puzzles_board *made = challenge_of(samples[i].size, samples[i].seed);
        puzzles_board *kept = queens_board(samples[i].size, samples[i].queens);
        assert_int_equal(puzzles_board_count(made), puzzles_board_count(kept));
        assert_memory_equal(puzzles_board_squares(made), puzzles_board_squares(kept),
                            puzzles_board_count(kept) * sizeof(puzzles_square));
        puzzles_board_free(made);
        puzzles_board_free(kept);
    }
}

static void other_sizes_are_refused(void **state) {
    (void)state;
    puzzles_board *board = NULL;
    assert_int_equal(puzzles_queens_challenge(3, 1, &board), PUZZLES_BAD_ARGUMENT);
    assert_int_equal(puzzles_queens_challenge(27, 1, &board), PUZZLES_TOO_LARGE);
    assert_null(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(challenges_are_unique_and_minimal),
        cmocka_unit_test(challenges_never_change),
        cmocka_unit_test(other_sizes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
