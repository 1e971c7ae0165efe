/* Saved games that reach MAX_SAVE_BYTES. */
#include "saving/stores.h"

#include <stdio.h>

/* Writes `head`, as many of `lines` as leave the file just under the limit, and `tail`. Returns how
 * many that was. */
static size_t put_full_save(const char *head, const char *lines, const char *tail) {
    put_save(head);
    FILE *file = fopen(SAVE_PATH, "ab");
    require(file);
    const size_t count = (MAX_SAVE_BYTES - strlen(head) - strlen(tail)) / strlen(lines);
    for (size_t i = 0; i < count; i++) fputs(lines, file);
    fputs(tail, file);
    assert_int_equal(fclose(file), 0);
    return count;
}

static const char head[] = "puzzles save 2\nnote best 95\nknight place a1\nknight place b3\n"
                           "queens place h8\nqueens clear 9x9 seed 7 give a9\n";
static const char two_turns[] = "queens place i1\nqueens remove i1\n";

static size_t position_of(const struct store *store) {
    return puzzles_game_position(store_game(store, PUZZLES_QUEENS));
}

static void assert_trimmed(void) {
    assert_in_range(save_size(), MAX_SAVE_BYTES / 4, MAX_SAVE_BYTES / 2);
}

static void the_oldest_history_goes_and_the_boards_stay(void **state) {
    (void)state;
    put_full_save(head, two_turns, "");
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "c8 e7 g6 b5");
    assert_null(store_trouble(store));
    assert_trimmed();
    assert_int_equal(shell("grep -x 'note best 95' " SAVE_PATH).status, 0);

    /* The copy that trimmed goes on as before, with a line for each change. */
    const size_t size = save_size();
    store_undo(store, PUZZLES_QUEENS, 5);
    store_keep(store);
    assert_in_range(save_size() - size, 1, 30);
    struct store *next = open_store();
    assert_board(next, PUZZLES_KNIGHT, "8x8 a1 b3");
    assert_board(next, PUZZLES_QUEENS, "9x9 #7 a9! i1");
    assert_int_equal(store_redo(next, PUZZLES_QUEENS, 5), PUZZLES_OK);
    assert_board(next, PUZZLES_QUEENS, "9x9 #7 a9! c8 e7 g6 b5");
    assert_true(position_of(next) > 300000);
    store_undo(next, PUZZLES_QUEENS, position_of(next) - 1);
    assert_contains(picture(next, PUZZLES_QUEENS).text, "9x9 #7 a9!");
    close_store(next);
    close_store(store);
}

static void undoing_to_a_turn_that_has_gone_saves_its_board(void **state) {
    (void)state;
    put_full_save(head, two_turns, "");
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "c8 e7 g6");
    store_undo(store, PUZZLES_QUEENS, position_of(store) - 1);
    close_store(store);
    assert_trimmed();
    assert_resumes(PUZZLES_QUEENS, "8x8 h8");
    assert_reachable(PUZZLES_QUEENS, "9x9 #7 a9! c8 e7 g6");
}

static void turns_to_redo_go_too_and_come_back_if_redone(void **state) {
    (void)state;
    const size_t pairs = put_full_save(head, two_turns, "queens position 0\n");
    struct store *store = open_store();
    for (int i = 0; i < 3; i++) {
        store_redo(store, PUZZLES_QUEENS, 1);
        store_keep(store);
    }
    assert_trimmed();
    assert_resumes(PUZZLES_QUEENS, "9x9 #7 a9! i1");
    assert_int_equal(store_redo(store, PUZZLES_QUEENS, pairs / 2 * 2 + 1), PUZZLES_OK);
    close_store(store);
    assert_resumes(PUZZLES_QUEENS, "9x9 #7 a9!");
}

static void another_copy_goes_on_after_a_trim(void **state) {
    (void)state;
    put_full_save(head, two_turns, "");
    struct store *trimmer = open_store(), *other = open_store();
    place(trimmer, PUZZLES_QUEENS, "c8 e7 g6");
    place(other, PUZZLES_QUEENS, "d4");
    close_store(other);
    close_store(trimmer);
    assert_resumes(PUZZLES_QUEENS, "9x9 #7 a9! d4");
    assert_reachable(PUZZLES_QUEENS, "9x9 #7 a9! c8 e7 g6");
}

static void a_full_file_of_version_1_opens_whole_and_goes_on(void **state) {
    (void)state;
    const size_t pairs = put_full_save(
        "puzzles save 1\npuzzle queens\nsound off\nqueens-aid heat\nknight-aid jumps\ntours open\n"
        "game queens\nclear 8x8\nplace a8\n",
        "place h1\nremove h1\n", "position 2\ngame knight\nclear 5x5\nposition 0\nend\n");
    struct store *store = open_store();
    assert_int_equal(store_redo(store, PUZZLES_QUEENS, 2 * pairs - 1), PUZZLES_OK);
    place(store, PUZZLES_QUEENS, "c7");
    close_store(store);
    assert_trimmed();
    assert_resumes(PUZZLES_QUEENS, "8x8 a8 c7");
    assert_resumes(PUZZLES_KNIGHT, "5x5");
}

static void a_file_full_of_other_lines_loses_no_turn(void **state) {
    (void)state;
    static const char *const fillers[] = {"sound off\nsound wav\n", "note time 1234\n"};
    for (size_t i = 0; i < COUNT_OF(fillers); i++) {
        put_full_save(head, fillers[i], "");
        struct store *store = open_store();
        place(store, PUZZLES_QUEENS, "c8 e7");
        close_store(store);
        assert_true(save_size() < MAX_SAVE_BYTES / 8);
        assert_resumes(PUZZLES_QUEENS, "9x9 #7 a9! c8 e7");
        assert_reachable(PUZZLES_QUEENS, "8x8 h8");
    }
}

static void records_outlast_a_file_full_of_notes(void **state) {
    (void)state;
    const struct challenge won = {{8, 8}, 5, PUZZLES_QUEENS, PUZZLES_EASY};
    put_full_save("puzzles save 2\nnote found 7\n"
                  "note challenge q8-easy-5 ms 9 hints 1 looked 0 won 20240229\n",
                  "note challenge k6-easy-1 ms 4 hints 0 looked 0 won 0\nnote time 1\n", "");
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "a8 b6 c4 d2 e7 f5");
    close_store(store);
    assert_in_range(save_size(), 1, MAX_SAVE_BYTES / 8);
    store = open_store();
    assert_int_equal(ledger_attempt(store_ledger(store), won).won_on, 20240229);
    assert_int_equal(ledger_attempt(store_ledger(store), won).hints, 1);
    assert_true(store_ledger(store)->found[6]);
    close_store(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_oldest_history_goes_and_the_boards_stay),
        IN_SCRATCH(undoing_to_a_turn_that_has_gone_saves_its_board),
        IN_SCRATCH(turns_to_redo_go_too_and_come_back_if_redone),
        IN_SCRATCH(another_copy_goes_on_after_a_trim),
        IN_SCRATCH(a_full_file_of_version_1_opens_whole_and_goes_on),
        IN_SCRATCH(records_outlast_a_file_full_of_notes),
        IN_SCRATCH(a_file_full_of_other_lines_loses_no_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
