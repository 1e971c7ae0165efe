/* One copy at a time: what it saves, and what it makes of the file that it finds. */
#include "saving/stores.h"

#include <unistd.h>

static void put_sample(int version) {
    const struct phrase name = phrase_of("test/data/save-v%d.txt", version);
    shell("mkdir -p state/puzzles && cp '%s' " SAVE_PATH, source_path(name.text).text);
}

static void a_change_adds_one_line_and_a_burst_only_its_outcome(void **state) {
    (void)state;
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "a8 c7 e6");
    const size_t before = save_size();
    place(store, PUZZLES_QUEENS, "g5");
    for (int i = 0; i < 3; i++) store_undo(store, PUZZLES_QUEENS, 1);
    store_redo(store, PUZZLES_QUEENS, 1);
    store_keep(store);
    store_keep(store);
    close_store(store);
    assert_string_equal(shell("tail -c +%zu " SAVE_PATH, before + 1).out,
                        "queens place g5\nqueens position 2\n");
}

static void looking_writes_nothing(void **state) {
    (void)state;
    close_store(open_store());
    assert_int_not_equal(access("state", F_OK), 0);
    put_sample(1);
    struct store *store = open_store();
    store_change_settings(store, *store_settings(store));
    store_sync(store);
    close_store(store);
    assert_string_equal(shell("head -n 1 " SAVE_PATH).out, "puzzles save 1\n");
}

static void each_version_goes_on_whole(void **state) {
    (void)state;
    for (int version = 1; version <= SAVE_VERSION; version++) {
        put_sample(version);
        struct store *store = open_store();
        place(store, PUZZLES_QUEENS, "c9");
        store_undo(store, PUZZLES_QUEENS, 3);
        close_store(store);
        assert_string_equal(shell("head -n 1 " SAVE_PATH).out, "puzzles save 2\n");

        store = open_store();
        assert_true(store_settings(store)->closed && store_settings(store)->sound == SOUND_WAV);
        assert_board(store, PUZZLES_QUEENS, "8x8 c3");
        assert_int_equal(store_redo(store, PUZZLES_QUEENS, 3), PUZZLES_OK);
        assert_board(store, PUZZLES_QUEENS, "12x12 #4821 b12! d5! l1 c9");
        assert_board(store, PUZZLES_KNIGHT, "5x6 a5 b3");
        assert_int_equal(store_redo(store, PUZZLES_KNIGHT, 2), PUZZLES_OK);
        assert_board(store, PUZZLES_KNIGHT, "5x6 a5 c4");
        close_store(store);
    }
}

/* A crash can cut the file anywhere. Each turn here is one line, so the lines tell what is left. */
static void a_cut_at_any_byte_loses_only_its_own_record(void **state) {
    (void)state;
    static const char *const boards[] = {"8x8", "8x8 a8", "8x8 a8 c7", "8x8 a8 c7 e6"};
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "a8 c7 e6");
    close_store(store);
    char *text = file_text(SAVE_PATH);
    require(text);
    for (size_t length = strlen("puzzles save 2\n"); length <= strlen(text); length++) {
        const struct phrase cut = phrase_of("%.*s", (int)length, text);
        size_t queens = 0;
        for (const char *at = cut.text; (at = strstr(at, "place")) && strchr(at, '\n'); at++)
            queens++;
        require(queens < COUNT_OF(boards));
        put_file(SAVE_PATH, cut.text);
        store = open_store();
        assert_board(store, PUZZLES_QUEENS, boards[queens]);
        const bool told = strstr(store_take_news(store).text, "is damaged") != NULL;
        assert_int_equal(told, text[length - 1] != '\n');
        place(store, PUZZLES_QUEENS, "h1");
        assert_string_equal(store_take_news(store).text, "");
        close_store(store);
        assert_resumes(PUZZLES_QUEENS, phrase_of("%s h1", boards[queens]).text);
    }
    assert_string_equal(shell("ls state/puzzles").out, "game.txt\n");
    free(text);
}

static void a_power_cut_may_leave_zeros_at_the_end(void **state) {
    (void)state;
    put_save("puzzles save 2\nqueens place a8\n");
    assert_int_equal(truncate(SAVE_PATH, 4096), 0);
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "c7");
    close_store(store);
    assert_resumes(PUZZLES_QUEENS, "8x8 a8 c7");
}

static void check_set_aside(const char *text, const char *words, const char *name) {
    put_save(text);
    struct store *store = open_store();
    const struct phrase news = store_take_news(store);
    assert_contains(news.text, words);
    assert_contains(news.text, name);
    assert_string_equal(store_take_news(store).text, "");
    place(store, PUZZLES_QUEENS, "h1");
    close_store(store);
    assert_resumes(PUZZLES_QUEENS, "8x8 h1");
    assert_string_equal(shell("cat state/puzzles/%s", name).out, text);
}

static void unusable_files_are_set_aside(void **state) {
    (void)state;
    check_set_aside("puzzles save 2\nqueens place z9\n", "is damaged", "game.txt.damaged");
    check_set_aside("puzzles sa", "is damaged", "game.txt.damaged-2");
    check_set_aside("puzzles save 3\n", "newer release", "game.txt.newer");
    check_set_aside("puzzles save 2\nneeds clues\n", "newer release", "game.txt.newer-2");
}

static void a_file_lost_during_play_is_written_again_whole(void **state) {
    (void)state;
    static const char *const accidents[] = {"rm -r state", "echo rubbish >>" SAVE_PATH,
                                            ": >" SAVE_PATH};
    for (size_t i = 0; i < COUNT_OF(accidents); i++) {
        put_sample(2);
        struct store *store = open_store();
        shell("%s", accidents[i]);
        place(store, PUZZLES_KNIGHT, "a1");
        close_store(store);
        assert_resumes(PUZZLES_KNIGHT, "5x6 a5 b3 a1");
        assert_resumes(PUZZLES_QUEENS, "12x12 #4821 b12! d5! l1");
        assert_reachable(PUZZLES_QUEENS, "8x8 a8 c3");
        assert_reachable(PUZZLES_QUEENS, "12x12 #4821 b12! d5! l1 a2");
        assert_int_equal(shell("grep -x 'sound wav' " SAVE_PATH).status, 0);
    }
}

static void a_board_that_could_not_be_resumed_is_refused(void **state) {
    (void)state;
    struct store *store = open_store();
    const puzzles_move clear = {.action = PUZZLES_CLEAR, .rows = 3, .cols = 27};
    assert_int_equal(store_play(store, PUZZLES_KNIGHT, &clear, 1), PUZZLES_TOO_LARGE);
    close_store(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_change_adds_one_line_and_a_burst_only_its_outcome),
        IN_SCRATCH(looking_writes_nothing),
        IN_SCRATCH(each_version_goes_on_whole),
        IN_SCRATCH(a_cut_at_any_byte_loses_only_its_own_record),
        IN_SCRATCH(a_power_cut_may_leave_zeros_at_the_end),
        IN_SCRATCH(unusable_files_are_set_aside),
        IN_SCRATCH(a_file_lost_during_play_is_written_again_whole),
        IN_SCRATCH(a_board_that_could_not_be_resumed_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
