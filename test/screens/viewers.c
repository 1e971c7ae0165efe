/* Browsing solutions and watching the search. */
#include "support/check.h"
#include "support/queens.h"
#include "support/session.h"

static struct phrase columns_line(const int32_t *columns, int32_t size) {
    struct phrase line = phrase_of("Columns:");
    for (int32_t row = 0; row < size; row++) phrase_add(&line, " %d", (int)columns[row] + 1);
    return line;
}

static void check_browsing(const char *opening_keys, bool distinct, size_t total) {
    struct session s = session_on(PUZZLES_QUEENS, "8");
    const struct queens_solutions all = queens_brute_force(session_board(&s), distinct);
    assert_int_equal(all.count, total);
    session_type(&s, opening_keys);
    uint64_t seed = 6;
    for (size_t round = 0, at = 0; round < 400; round++) {
        session_expect(&s, "", phrase_of("%zu of %zu", at + 1, total).text);
        session_expect(&s, "", columns_line(all.columns[at], 8).text);
        /* First through them all, and then to and fro. */
        const uint32_t choice = round < total ? 0 : pz_random_below(&seed, 3);
        if (choice == 0) at += at + 1 < total;
        if (choice == 1) at -= at > 0;
        if (choice == 2) at = pz_random_below(&seed, (uint32_t)total);
        session_type(&s, choice == 0   ? " "
                         : choice == 1 ? "<left>"
                                       : phrase_of("g%zu\n", at + 1).text);
    }
    free(all.columns);
    session_free(&s);
}

static void the_browser_shows_92_solutions_and_12_distinct(void **state) {
    (void)state;
    check_browsing("s", false, 92);
    check_browsing("sd", true, 12);
}

static void the_browser_can_keep_the_players_queens(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_QUEENS, "8");
    session_expect(&s, "<@b4><@d5>sy", "5 1 8 4 2 7 3 6");
    session_expect(&s, " ", "5 7 1 4 2 8 6 3");
    session_expect(&s, " ", "2 of 2");
    session_expect(&s, "<esc>", "2 of 8 placed");
    session_expect_status(&s, "<@b1>sy", "None keeps your queens: b4 attacks b1");
    session_expect(&s, " <end>pg<left>y", "1 of 92");
    session_expect(&s, "dyy", "1 of 12");
    session_free(&s);
}

static void an_uncounted_board_is_browsed_from_both_ends(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_QUEENS, "21");
    session_press(&s, 's');
    app_advance(s.app, 3);
    session_expect(&s, " ", "solution 2\n");
    session_expect(&s, "", "too many to count");
    session_expect(&s, "<end>", "the last solution");
    session_expect(&s, "<left><left>", "2 before the last");
    session_expect(&s, "<home>", "solution 1\n");
    session_type(&s, "g999999999");
    session_press(&s, INPUT_ENTER);
    assert_contains(session_status(&s).text, "Searching");
    session_press(&s, INPUT_ESCAPE);
    assert_true(play_idle_seconds(app_play(s.app)) < 0);
    session_free(&s);
}

static void the_far_end_gets_its_number_when_the_count_comes(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_QUEENS, "15");
    session_press(&s, 's');
    session_press(&s, INPUT_END);
    session_press(&s, INPUT_LEFT);
    while (play_idle_seconds(app_play(s.app)) == 0) app_advance(s.app, 0);
    session_expect(&s, "", "2,279,183 of 2,279,184");
    session_expect(&s, " ", "2,279,184 of 2,279,184");
    session_free(&s);
}

static void watching_queens_goes_both_ways(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_QUEENS, "8");
    session_expect(&s, "w<end>", "step 218, depth 8");
    session_expect(&s, "", "Placed: 113");
    session_expect(&s, "", "Backtracks: 105");
    session_expect_status(&s, "", "Solved");
    session_expect_status(&s, " ", "take back d1");
    session_expect_status(&s, "<left>", "Solved");
    session_expect_status(&s, "g6\n", "Row 3 has no safe square: take back d4");
    session_expect_status(&s, "g99999\n", "the search is over");
    session_expect(&s, "", "Placed: 2,056");
    session_expect(&s, "<left>", "step 4,111, depth 1");
    session_expect(&s, "<esc>", "0 of 8 placed");
    session_free(&s);
}

static void the_two_orders_can_be_compared(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_KNIGHT, "8");
    session_expect(&s, "\nw++++++++++p", "full speed");
    app_advance(s.app, 0.04);
    session_expect(&s, "", "step 6,484,065,");
    assert_int_equal(play_take_cue(app_play(s.app)), CUE_WON);
    session_expect(&s, "o<end>", "step 63,");
    session_expect(&s, "", "full speed");
    session_free(&s);
}

static void watching_a_closed_tour_passes_the_open_ones(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_KNIGHT, "3x4");
    session_expect_status(&s, "\nw<end>", "Solved");
    session_expect_status(&s, "<esc>Cw<end>", "the search is over");
    session_free(&s);
}

static void playing_stands_still_under_the_menu(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_QUEENS, "8");
    session_type(&s, "wpm");
    app_advance(s.app, 1);
    session_expect(&s, "<esc>", "step 0,");
    app_advance(s.app, 1);
    session_expect(&s, "", "step 4,");
    session_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_browser_shows_92_solutions_and_12_distinct),
        cmocka_unit_test(the_browser_can_keep_the_players_queens),
        cmocka_unit_test(an_uncounted_board_is_browsed_from_both_ends),
        cmocka_unit_test(the_far_end_gets_its_number_when_the_count_comes),
        cmocka_unit_test(watching_queens_goes_both_ways),
        cmocka_unit_test(the_two_orders_can_be_compared),
        cmocka_unit_test(watching_a_closed_tour_passes_the_open_ones),
        cmocka_unit_test(playing_stands_still_under_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
