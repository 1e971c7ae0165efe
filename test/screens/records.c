/* Choosing a challenge, and what is remembered of playing it. */
#include "play/records/records.h"

#include "os/date.h"
#include "support/check.h"
#include "support/command.h"
#include "support/session.h"

#include <time.h>

/* These take the place of the system's clock and calendar. */
static time_t seconds_passed;

int clock_gettime(clockid_t clock_id, struct timespec *tp) {
    (void)clock_id;
    *tp = (struct timespec){.tv_sec = seconds_passed};
    return 0;
}

uint32_t os_today(void) {
    return 20240301;
}

static struct session resumed(void) {
    return session_launch((struct launch){0}, "game.txt");
}

/* The keys that win the challenge 8-4821. */
static struct phrase winning_keys(void) {
    struct session s = session_on(PUZZLES_QUEENS, "8");
    struct phrase keys = {""};
    session_type(&s, "N8-4821\n");
    while (puzzles_board_count(session_board(&s)) < 8) {
        session_type(&s, "ii");
        phrase_add(&keys, "<@%s>", square_name(session_cursor(&s), 8).text);
    }
    session_free(&s);
    return keys;
}

static void time_runs_only_on_the_board_and_survives_a_restart(void **state) {
    (void)state;
    struct session s = resumed();
    session_type(&s, "N8-4821\n");
    seconds_passed += 60;
    assert_true(play_idle_seconds(app_play(s.app)) < 0);
    session_type(&s, "<tab>");
    seconds_passed += 1000;
    session_type(&s, "<tab><esc>");
    seconds_passed += 1000;
    session_type(&s, "\n");
    seconds_passed += 30;
    session_free(&s);
    s = resumed();
    seconds_passed += 1000;
    session_type(&s, "\n");
    seconds_passed += 5;
    session_expect_status(&s, winning_keys().text, "You took 1:35, unaided.");
    session_type(&s, "u");
    seconds_passed += 1000;
    session_expect_status(&s, "iU", "You took 1:35, unaided.");
    session_free(&s);
}

static void starting_again_launders_no_help(void **state) {
    (void)state;
    struct session s = resumed();
    session_type(&s, "N8-4821\niics<esc>rr");
    session_free(&s);
    s = resumed();
    session_type(&s, "N8-4821\n");
    session_expect_status(&s, winning_keys().text, "with 2 hints and a look at the answer.");
    session_free(&s);
}

static void only_unaided_solutions_are_finds(void **state) {
    (void)state;
    static const char seven[] = "<@a8><@e7><@h6><@f5><@c4><@g3><@b2>";
    struct session s = session_on(PUZZLES_QUEENS, "8");
    session_type(&s, phrase_of("%siiu<@d1>ruu<@d1>uuuuuuuuUUUUUUUU", seven).text);
    session_expect_status(&s, "", "Solved");
    assert_int_equal(records_count_found(app_play(s.app)), 0);
    session_expect_status(&s, phrase_of("r%s<@d1>", seven).text, "you have 1 of the 92");
    assert_true(records_has_found(app_play(s.app), 1));
    session_free(&s);
}

static void the_page_adds_up_wins_and_days(void **state) {
    (void)state;
    put_file("game.txt", "puzzles save 2\n"
                         "note challenge q8-easy-1 ms 95000 hints 0 looked 0 won 20240228\n"
                         "note challenge q8-easy-1 ms 1000 hints 0 looked 0 won 20240227\n"
                         "note challenge q8-easy-2 ms 2000 hints 1 looked 0 won 20240229\n"
                         "note challenge q8-easy-3 ms 1000 hints 0 looked 0 won 0\n"
                         "note challenge q8-easy-4 ms nonsense\nnote found 93\nnote found 2\n"
                         "note challenge k6-medium-20240301 ms 1 hints 0 looked 1 won 20240301\n");
    struct session s = resumed();
    session_expect(&s, "", "knight done");
    session_expect(&s, "jjjj\n", "Run of days: 3");
    session_expect(&s, "", "8x8      2  1:35         .         .");
    session_expect(&s, "", "6x6            .   1  -:--         .");
    session_expect(&s, "", "1 of 92");
    session_expect(&s, "<esc>k\n", "q8-medium-20240301");
    session_expect(&s, "", "Done in 0:00, with a look");
    session_free(&s);
}

static void the_chooser_works_by_mouse_in_a_small_window(void **state) {
    (void)state;
    struct session s = resumed();
    session_resize(&s, 40, 12);
    session_expect(&s, "", "Quit");
    session_click(&s, "Challenges");
    session_click(&s, "Knight");
    session_click(&s, "5x5");
    session_click(&s, "Hard");
    session_expect(&s, "", "[5x5]");
    session_expect(&s, "", "[Hard]");
    session_expect(&s, "q5-easy-1\n", "from 6 to 16");
    session_expect(&s, "<esc>N8-1", "8-1");
    session_click(&s, "[ Start ]");
    assert_int_not_equal(puzzles_board_count(session_board(&s)), 0);
    session_free(&s);
}

static void an_id_can_be_pasted_into_the_chooser(void **state) {
    (void)state;
    struct session s = resumed();
    session_click(&s, "Challenges");
    for (const char *c = " k5-easy-3\n"; *c; c++)
        app_input(s.app, (struct input){.key = INPUT_PASTE, .pasted = (uint32_t)*c});
    session_expect(&s, "", "Choose a challenge");
    session_expect(&s, "\n", "k5-easy-3");
    assert_int_equal(puzzles_board_rows(session_board(&s)), 5);
    session_free(&s);
}

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

static void todays_pair_is_won_and_marked_done(void **state) {
    (void)state;
    struct session s = resumed();
    session_type(&s, "jjj\n");
    for (int puzzle = 0; puzzle < 2; puzzle++) {
        session_expect(&s, "\n", "-medium-20240301");
        for (int i = 0; i < 200 && !strstr(session_status(&s).text, "You took"); i++)
            session_type(&s, "ii");
        session_expect_status(&s, "", " hints.");
        session_expect(&s, "<esc>", puzzle == 0 ? "queens done" : "both done");
        session_click(&s, "Today's pair");
    }
    assert_int_equal(records_count_solved(app_play(s.app)), 2);
    session_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(todays_pair_is_won_and_marked_done),
        IN_SCRATCH(time_runs_only_on_the_board_and_survives_a_restart),
        IN_SCRATCH(starting_again_launders_no_help),
        IN_SCRATCH(only_unaided_solutions_are_finds),
        IN_SCRATCH(the_page_adds_up_wins_and_days),
        IN_SCRATCH(the_chooser_works_by_mouse_in_a_small_window),
        IN_SCRATCH(an_id_can_be_pasted_into_the_chooser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
