/* Every way out gives the terminal back, and none loses the game. */
#include "support/check.h"
#include "support/command.h"
#include "support/terminal.h"

#include <signal.h>

static void assert_taken(struct terminal *terminal) {
    terminal_settle(terminal);
    const struct terminal_state state = terminal_state(terminal);
    assert_true(state.alternate_screen && state.mouse_on);
    assert_false(state.line_mode);
}

static void assert_given_back(struct terminal *terminal) {
    const struct terminal_state state = terminal_state(terminal);
    assert_true(state.line_mode && state.cursor_shown);
    assert_false(state.alternate_screen || state.mouse_on);
}

/* Leaves three queens with a fourth undone, and three squares of a knight's path. */
static struct terminal *start_mid_game(const char *command) {
    assert_int_equal(shell("rm -rf state").status, 0);
    struct terminal *terminal = terminal_start(command);
    terminal_expect(terminal, "0 of 8");
    terminal_type(terminal, "\t" ENTER "jll" ENTER "jll" ENTER);
    terminal_expect(terminal, "move 3 of 64");
    terminal_type(terminal, "\t" ENTER "jll" ENTER "jll" ENTER "jll" ENTER);
    terminal_expect(terminal, "4 of 8");
    terminal_type(terminal, "u");
    terminal_expect(terminal, "3 of 8");
    assert_taken(terminal);
    return terminal;
}

static void assert_resumes_mid_game(void) {
    static const char *const steps[][2] = {
        {"", "Resumed"},        {"", "3 of 8"},        {"U", "4 of 8"},
        {"uu", "2 of 8"},       {"u", "1 of 8"},       {"u", "0 of 8"},
        {"\t", "move 3 of 64"}, {"u", "move 2 of 64"}, {"u", "move 1 of 64"},
    };
    struct terminal *terminal = terminal_start("puzzles queens");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        terminal_type(terminal, steps[i][0]);
        terminal_expect(terminal, steps[i][1]);
    }
    terminal_quit(terminal);
}

static void keys_that_end_it(void **state) {
    (void)state;
    static const struct {
        const char *key;
        int status;
    } cases[] = {{"q", 0}, {"x", 0}, {"\003", 128 + SIGINT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct terminal *terminal = start_mid_game("puzzles queens");
        terminal_type(terminal, cases[i].key);
        assert_int_equal(terminal_wait_for_exit(terminal), cases[i].status);
        assert_given_back(terminal);
        terminal_free(terminal);
        assert_resumes_mid_game();
    }
}

static void signals_that_end_it(void **state) {
    (void)state;
    static const int signals[] = {SIGHUP, SIGTERM, SIGQUIT, SIGABRT, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        /* A sanitizer that took SIGABRT would report it as a fault. */
        struct terminal *terminal =
            start_mid_game("ASAN_OPTIONS=handle_abort=0 sh -c 'ulimit -c 0; exec puzzles queens'");
        terminal_signal(terminal, signals[i]);
        assert_int_equal(terminal_wait_for_exit(terminal), 128 + signals[i]);
        if (signals[i] != SIGKILL) assert_given_back(terminal);
        terminal_free(terminal);
        assert_resumes_mid_game();
    }
}

static void a_closed_terminal_ends_it_even_under_nohup(void **state) {
    (void)state;
    struct terminal *terminal = start_mid_game("sh -c 'trap \"\" HUP; exec puzzles queens'");
    terminal_hang_up(terminal);
    assert_int_equal(terminal_wait_for_exit(terminal), 2); /* as for any failed write */
    terminal_free(terminal);
    assert_resumes_mid_game();
}

static struct terminal *start_and_suspend(void) {
    struct terminal *terminal = terminal_start("PS1=prompt: sh -i");
    terminal_expect(terminal, "prompt:");
    terminal_type(terminal, "puzzles queens" ENTER);
    terminal_expect(terminal, "0 of 8");
    terminal_type(terminal, ENTER);
    terminal_expect(terminal, "1 of 8");
    terminal_type(terminal, "\032");
    terminal_expect(terminal, "Stopped");
    terminal_settle(terminal);
    /* The modes are not checked, as a shell that edits lines sets its own. */
    assert_false(terminal_state(terminal).alternate_screen || terminal_state(terminal).mouse_on);
    return terminal;
}

static void ctrl_z_and_fg(void **state) {
    (void)state;
    struct terminal *terminal = start_and_suspend();
    terminal_resize(terminal, 40, 12);
    terminal_type(terminal, "bg" ENTER);
    terminal_settle(terminal);
    terminal_type(terminal, "fg; echo status $?" ENTER);
    terminal_expect(terminal, "1 of 8");
    assert_taken(terminal);
    terminal_type(terminal, RIGHT ENTER);
    terminal_expect(terminal, "a8 attacks b8");
    terminal_type(terminal, "q");
    terminal_expect(terminal, "status 0");
    terminal_free(terminal);
}

static void it_can_be_ended_while_suspended(void **state) {
    (void)state;
    struct terminal *terminal = start_and_suspend();
    terminal_type(terminal, "kill %1; fg; echo status $?" ENTER);
    terminal_expect(terminal, phrase_of("status %d", 128 + SIGTERM).text);
    assert_false(terminal_state(terminal).alternate_screen);
    terminal_free(terminal);
}

/* As under `ssh -t host puzzles`. */
static void ctrl_z_with_no_shell_to_return_to(void **state) {
    (void)state;
    struct terminal *terminal = start_mid_game("puzzles queens");
    terminal_type(terminal, "\032");
    terminal_settle(terminal);
    terminal_type(terminal, "u");
    terminal_expect(terminal, "2 of 8");
    assert_taken(terminal);
    terminal_quit(terminal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(keys_that_end_it, enter_scratch, leave_scratch),
        cmocka_unit_test_setup_teardown(signals_that_end_it, enter_scratch, leave_scratch),
        cmocka_unit_test_setup_teardown(a_closed_terminal_ends_it_even_under_nohup, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(ctrl_z_and_fg, enter_scratch, leave_scratch),
        cmocka_unit_test_setup_teardown(it_can_be_ended_while_suspended, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(ctrl_z_with_no_shell_to_return_to, enter_scratch,
                                        leave_scratch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
