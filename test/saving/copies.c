/* Several copies of the program with one file: taking turns, and as processes that race. */
#include "saving/stores.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static enum { RENAME_USUAL, RENAME_SLOWLY, RENAME_STOPS } renaming;

/* Takes the place of the C library's in this program. */
int rename(const char *old, const char *new) {
    if (renaming == RENAME_SLOWLY) usleep(50000);
    if (renaming == RENAME_STOPS) raise(SIGSTOP);
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

static const char seven[] = "a8 e7 h6 f5 c4 g3 b2";

static void seven_queens_outlast_one(void **state) {
    (void)state;
    struct store *first = open_store(), *second = open_store();
    place(first, PUZZLES_QUEENS, seven);
    close_store(first);
    place(second, PUZZLES_QUEENS, "d4");
    assert_board(second, PUZZLES_QUEENS, "8x8 d4");
    store_undo(second, PUZZLES_QUEENS, 1);
    store_keep(second);
    place(second, PUZZLES_QUEENS, "d5");
    close_store(second);
    assert_resumes(PUZZLES_QUEENS, "8x8 d5");
    assert_reachable(PUZZLES_QUEENS, phrase_of("8x8 %s", seven).text);
    assert_reachable(PUZZLES_QUEENS, "8x8 a8 e7");
}

static void another_copys_turns_to_redo_stay_too(void **state) {
    (void)state;
    struct store *first = open_store(), *second = open_store();
    place(first, PUZZLES_QUEENS, seven);
    store_undo(first, PUZZLES_QUEENS, 4);
    close_store(first);
    place(second, PUZZLES_QUEENS, "d4");
    close_store(second);
    assert_reachable(PUZZLES_QUEENS, phrase_of("8x8 %s", seven).text);
}

static void a_board_that_another_copy_undid_comes_back_at_exit(void **state) {
    (void)state;
    struct store *first = open_store();
    place(first, PUZZLES_QUEENS, seven);
    struct store *second = open_store();
    store_undo(second, PUZZLES_QUEENS, 7);
    place(second, PUZZLES_QUEENS, "d4");
    close_store(second);
    close_store(first);
    assert_resumes(PUZZLES_QUEENS, "8x8 d4");
    assert_reachable(PUZZLES_QUEENS, phrase_of("8x8 %s", seven).text);
}

static void copies_on_different_puzzles_keep_plain_histories(void **state) {
    (void)state;
    struct store *queens = open_store(), *knight = open_store();
    place(queens, PUZZLES_QUEENS, "a8");
    place(knight, PUZZLES_KNIGHT, "a1 b3");
    place(queens, PUZZLES_QUEENS, "c7");
    store_undo(knight, PUZZLES_KNIGHT, 1);
    close_store(knight);
    close_store(queens);
    assert_resumes(PUZZLES_QUEENS, "8x8 a8 c7");
    assert_resumes(PUZZLES_KNIGHT, "8x8 a1");
    assert_string_equal(shell("grep -c clear " SAVE_PATH).out, "0\n");
}

static struct settings saved_settings(void) {
    struct store *store = open_store();
    const struct settings settings = *store_settings(store);
    close_store(store);
    return settings;
}

static void settings_merge_and_closed_tours_stay_with_their_game(void **state) {
    (void)state;
    struct store *first = open_store(), *second = open_store();
    struct settings settings = *store_settings(first);
    settings.puzzle = PUZZLES_KNIGHT;
    settings.closed = true;
    settings.sound = SOUND_OFF;
    store_change_settings(first, settings);
    place(first, PUZZLES_KNIGHT, "a1");

    settings = *store_settings(second);
    settings.queens_aid = AID_HEAT;
    store_change_settings(second, settings);
    place(second, PUZZLES_QUEENS, "a8");
    assert_false(store_settings(second)->closed);
    settings = saved_settings();
    assert_true(settings.closed && settings.sound == SOUND_OFF && settings.queens_aid == AID_HEAT);
    assert_int_equal(settings.puzzle, PUZZLES_QUEENS);

    place(second, PUZZLES_KNIGHT, "h8");
    assert_false(saved_settings().closed);
    place(first, PUZZLES_KNIGHT, "b3");
    assert_true(saved_settings().closed);
    close_store(first);
    close_store(second);
}

/* ---- Processes ------------------------------------------------------------------------------- */

/* A player's last board has `label` as its seed, and one piece. */
static bool play_turns(struct store *store, puzzles_kind kind, uint64_t label, int turns) {
    const puzzles_move opening[] = {{.action = PUZZLES_CLEAR, .rows = 8, .cols = 8, .label = label},
                                    {.action = PUZZLES_PLACE}};
    bool played = store_play(store, kind, opening, 2) == PUZZLES_OK;
    for (int turn = 0; turn < turns; turn++) {
        store_keep(store);
        const puzzles_move move = {turn % 2 ? PUZZLES_REMOVE : PUZZLES_PLACE, {1, 2}, 0, 0, 0};
        played &= store_play(store, kind, &move, 1) == PUZZLES_OK;
    }
    struct phrase trouble;
    return store_close(store, &trouble) && played;
}

/* The child has the store as it was opened here, so no player has seen another's turns. */
static pid_t start_player(struct store *store, puzzles_kind kind, uint64_t label, int turns) {
    const pid_t child = fork();
    require(child >= 0);
    if (child == 0) _exit(play_turns(store, kind, label, turns) ? 0 : 1);
    return child;
}

static void assert_succeeds(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void a_slow_rename_loses_no_move(void **state) {
    (void)state;
    for (int run = 0; run < 10; run++) {
        shell("rm -rf state");
        struct store *store = open_store();
        renaming = RENAME_SLOWLY;
        const pid_t queens = start_player(store, PUZZLES_QUEENS, 1, 20);
        const pid_t knight = start_player(store, PUZZLES_KNIGHT, 2, 20);
        renaming = RENAME_USUAL;
        assert_succeeds(queens);
        assert_succeeds(knight);
        close_store(store);
        store = open_store();
        assert_int_equal(puzzles_game_position(store_game(store, PUZZLES_QUEENS)), 21);
        assert_int_equal(puzzles_game_position(store_game(store, PUZZLES_KNIGHT)), 21);
        close_store(store);
    }
}

static void racing_copies_all_keep_their_boards(void **state) {
    (void)state;
    pid_t players[6];
    struct store *store = open_store();
    for (size_t i = 0; i < COUNT_OF(players); i++)
        players[i] = start_player(store, (puzzles_kind)(i % 2), 1 + i, 300);
    for (size_t i = 0; i < COUNT_OF(players); i++) assert_succeeds(players[i]);
    close_store(store);
    for (size_t i = 0; i < COUNT_OF(players); i++)
        assert_reachable((puzzles_kind)(i % 2), phrase_of("8x8 #%zu a8", 1 + i).text);
    assert_string_equal(shell("ls state/puzzles").out, "game.txt\n");
}

static void a_stopped_copy_hangs_no_other(void **state) {
    (void)state;
    struct store *store = open_store();
    renaming = RENAME_STOPS;
    const pid_t stopped = start_player(store, PUZZLES_KNIGHT, 1, 2);
    renaming = RENAME_USUAL;
    int status = 0;
    require(waitpid(stopped, &status, WUNTRACED) == stopped && WIFSTOPPED(status));

    close_store(store);
    store = open_store();
    place(store, PUZZLES_QUEENS, seven);
    const struct phrase trouble = phrase_of("%s", store_trouble(store) ? store_trouble(store) : "");
    kill(stopped, SIGCONT);
    assert_succeeds(stopped);
    assert_contains(trouble.text, "another program is holding it");
    close_store(store);
    assert_resumes(PUZZLES_QUEENS, phrase_of("8x8 %s", seven).text);
    assert_resumes(PUZZLES_KNIGHT, "8x8 #1 a8");
}

static void a_win_in_one_copy_keeps_the_help_had_in_another(void **state) {
    (void)state;
    const struct challenge id = {{8, 8}, 5, PUZZLES_QUEENS, PUZZLES_EASY};
    struct store *one = open_store(), *other = open_store();
    store_add_note(one, note_of_attempt((struct attempt){id, .hints = 2}));
    store_keep(one);
    store_add_note(other, note_of_attempt((struct attempt){id, 70, .won_on = 20240229}));
    store_keep(other);
    store_add_note(one, note_of_attempt((struct attempt){id, 90, 3, .won_on = 20240301}));
    store_keep(one);
    struct store *stores[] = {one, other, open_store(), NULL};
    for (size_t i = 0; stores[i]; i++) {
        assert_string_equal(note_of_attempt(ledger_attempt(store_ledger(stores[i]), id)).text,
                            "note challenge q8-easy-5 ms 70 hints 2 looked 0 won 20240229\n");
        close_store(stores[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_win_in_one_copy_keeps_the_help_had_in_another),
        IN_SCRATCH(seven_queens_outlast_one),
        IN_SCRATCH(another_copys_turns_to_redo_stay_too),
        IN_SCRATCH(a_board_that_another_copy_undid_comes_back_at_exit),
        IN_SCRATCH(copies_on_different_puzzles_keep_plain_histories),
        IN_SCRATCH(settings_merge_and_closed_tours_stay_with_their_game),
        IN_SCRATCH(a_slow_rename_loses_no_move),
        IN_SCRATCH(racing_copies_all_keep_their_boards),
        IN_SCRATCH(a_stopped_copy_hangs_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
