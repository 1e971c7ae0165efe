/* Slow links, and terminals that answer late or never. */
#include "support/check.h"
#include "support/command.h"
#include "support/terminal.h"
#include "term/pace.h"

#include <signal.h>

enum { SLOW = 960 }; /* bytes a second, which is 9600 baud */

static bool has_read(struct terminal *terminal, const void *bytes) {
    return terminal_state(terminal).bytes >= *(const size_t *)bytes;
}

/* It counts bytes and not seconds, so a busy machine cannot fail it. */
static void a_key_does_not_wait_behind_frames(void **state) {
    (void)state;
    struct terminal *terminal = terminal_start("puzzles knight");
    terminal_set_link(terminal, (struct link){.bytes_a_second = SLOW});
    terminal_expect(terminal, "quit");
    terminal_type(terminal, ENTER "w+++++++++p");
    const size_t playing = terminal_state(terminal).bytes + (size_t)4 * SLOW;
    terminal_await(terminal, "the search to play", has_read, &playing);
    terminal_type(terminal, "?");
    terminal_expect(terminal, "This is backtracking");
    assert_in_range(terminal_state(terminal).bytes - playing, 0, 2 * SLOW);
    terminal_free(terminal);
}

static void a_terminal_that_never_answers_gets_every_frame(void **state) {
    (void)state;
    struct terminal *terminal = terminal_start("puzzles queens");
    terminal_set_link(terminal, (struct link){.mute = true});
    terminal_expect(terminal, "0 of 8");
    for (int round = 0; round < 20; round++) {
        terminal_type(terminal, "\f" ENTER);
        terminal_settle(terminal);
        assert_contains(terminal_text(terminal), round % 2 ? "0 of 8" : "1 of 8");
    }
    terminal_quit(terminal);
}

/* Each redrawing is left unanswered, until the window is full and nothing more is sent. */
static void fill_the_window(struct terminal *terminal) {
    terminal_expect(terminal, "0 of 8");
    terminal_settle(terminal);
    terminal_set_link(terminal, (struct link){.mute = true});
    for (size_t before = 0, tries = 0; before != terminal_state(terminal).bytes; tries++) {
        assert_true(tries < 1000);
        before = terminal_state(terminal).bytes;
        terminal_type(terminal, "\f");
        terminal_settle(terminal);
    }
}

static void a_move_is_saved_while_frames_are_held(void **state) {
    (void)state;
    struct terminal *terminal = terminal_start("puzzles queens");
    fill_the_window(terminal);
    terminal_type(terminal, ENTER);
    terminal_settle(terminal);
    terminal_signal(terminal, SIGKILL);
    terminal_free(terminal);
    terminal = terminal_start("puzzles queens");
    terminal_expect(terminal, "1 of 8");
    terminal_quit(terminal);
}

static void drawing_goes_on_when_answers_stop(void **state) {
    (void)state;
    struct terminal *terminal = terminal_start("puzzles queens");
    fill_the_window(terminal);
    terminal_type(terminal, ENTER);
    terminal_expect(terminal, "1 of 8");
    terminal_quit(terminal);
}

static void no_answer_reaches_the_shell(void **state) {
    (void)state;
    static const char *const ways_out[] = {"q", "\003", "\032"};
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        struct terminal *terminal = terminal_start("PS1=prompt: sh -i");
        terminal_expect(terminal, "prompt:");
        terminal_type(terminal, "puzzles queens" ENTER);
        fill_the_window(terminal);
        terminal_type(terminal, ways_out[i]);
        terminal_settle(terminal);
        terminal_set_link(terminal, (struct link){0});
        terminal_expect(terminal, "prompt:");
        terminal_settle(terminal);
        terminal_type(terminal, "echo $((6 * 7))" ENTER);
        terminal_expect(terminal, "\n42\n");
        assert_lacks(terminal_text(terminal), "[0n");
        terminal_free(terminal);
    }
}

/* The room after a first frame of 6,000 bytes, on a link with a simulated clock. */
static size_t room_on(double bytes_a_second, double round_trip) {
    struct pace pace = {0};
    assert_true(pace_sent(&pace, 1, 0) && pace_sent(&pace, 6000, 0));
    pace_answered(&pace, round_trip);
    const double arrival = round_trip + 6000 / bytes_a_second;
    assert_int_equal(pace_room(&pace, arrival), 0);
    pace_answered(&pace, arrival);
    return pace_room(&pace, arrival);
}

static void a_far_terminal_is_not_taken_for_a_slow_one(void **state) {
    (void)state;
    assert_in_range(room_on(SLOW, 0.01), SLOW / 4, SLOW / 2);
    assert_true(room_on(1e6, 0.8) >= 6000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_far_terminal_is_not_taken_for_a_slow_one),
        cmocka_unit_test_setup_teardown(a_key_does_not_wait_behind_frames, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(a_terminal_that_never_answers_gets_every_frame,
                                        enter_scratch, leave_scratch),
        cmocka_unit_test_setup_teardown(a_move_is_saved_while_frames_are_held, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(drawing_goes_on_when_answers_stop, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(no_answer_reaches_the_shell, enter_scratch, leave_scratch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
