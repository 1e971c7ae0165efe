/* The streaming verifier, against the rules written out in the plainest way. */
#include "support/check.h"

#include <puzzles.h>

enum { LONGEST_SIDE = 7, TRIES = 300 };

static puzzles_status rule(puzzles_kind kind, const puzzles_square *pieces, size_t count,
                           puzzles_square next) {
    for (size_t i = count; i-- > 0;) {
        const int down = abs(pieces[i].row - next.row), across = abs(pieces[i].col - next.col);
        if (kind == PUZZLES_QUEENS && (down == 0 || across == 0 || down == across))
            return PUZZLES_ATTACKED;
        if (kind == PUZZLES_KNIGHT && i + 1 == count && down * across != 2)
            return PUZZLES_NOT_A_JUMP;
        if (down + across == 0) return PUZZLES_OCCUPIED;
    }
    return PUZZLES_OK;
}

/* Offers random squares, some off the board, and returns whether they came to a solution. */
static bool play(puzzles_kind kind, int32_t rows, int32_t cols, uint64_t *random) {
    puzzles_square pieces[LONGEST_SIDE * LONGEST_SIDE];
    const size_t goal = (size_t)rows * (kind == PUZZLES_QUEENS ? 1 : (size_t)cols);
    size_t count = 0;
    puzzles_verifier *verifier = NULL;
    require(puzzles_verifier_new(kind, rows, cols, &verifier) == PUZZLES_OK);
    for (int i = 0; i < TRIES; i++) {
        const puzzles_square next = {(int32_t)pz_random_below(random, (uint32_t)rows + 2) - 1,
                                     (int32_t)pz_random_below(random, (uint32_t)cols + 2) - 1};
        const bool is_off = next.row < 0 || next.row == rows || next.col < 0 || next.col == cols;
        const puzzles_status expected =
            is_off ? PUZZLES_OFF_BOARD : rule(kind, pieces, count, next);
        assert_int_equal(puzzles_verifier_add(verifier, next), expected);
        if (expected == PUZZLES_OK) pieces[count++] = next;
        assert_int_equal(puzzles_verifier_is_solved(verifier), count == goal);
    }
    puzzles_verifier_free(verifier);
    return count == goal;
}

static void each_piece_is_judged_by_the_rules(void **state) {
    (void)state;
    uint64_t random = 1;
    int solutions = 0, tours = 0;
    for (int32_t round = 0; round < 2000; round++) {
        const int32_t side = 1 + round % LONGEST_SIDE;
        solutions += play(PUZZLES_QUEENS, side, side, &random) && side > 1;
        tours += play(PUZZLES_KNIGHT, 3, 4, &random);
        play(PUZZLES_KNIGHT, side, 1 + round % 5, &random);
    }
    assert_true(solutions > 0 && tours > 0);
}

static void bad_sizes_are_refused(void **state) {
    (void)state;
    puzzles_verifier *none = NULL;
    const int32_t past = PUZZLES_MAX_QUEENS_BUILT + 1;
    assert_int_equal(puzzles_verifier_new(PUZZLES_QUEENS, 4, 5, &none), PUZZLES_BAD_ARGUMENT);
    assert_int_equal(puzzles_verifier_new(PUZZLES_KNIGHT, 0, 5, &none), PUZZLES_BAD_ARGUMENT);
    assert_int_equal(puzzles_verifier_new(PUZZLES_QUEENS, past, past, &none), PUZZLES_TOO_LARGE);
    assert_int_equal(puzzles_verifier_new(PUZZLES_KNIGHT, 10001, 10000, &none), PUZZLES_TOO_LARGE);
    assert_null(none);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_is_judged_by_the_rules),
        cmocka_unit_test(bad_sizes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
