/* The saved game: it reads back exactly, and nothing less than a whole one is adopted. */
#include "text/save.h"
#include "support/check.h"
#include "support/command.h"
#include "text/open.h"

static char *sample(void) {
    char *text = file_text(source_path("test/data/save-v1.txt").text);
    require(text);
    return text;
}

static struct save load(const char *bytes, size_t length) {
    struct save save = {0};
    struct phrase error = {""};
    if (save_read(bytes, length, &save, &error) != SAVE_LOADED) fail_msg("%s", error.text);
    return save;
}

static void assert_writes(const struct save *save, const char *expected) {
    struct sink sink = {0};
    save_write(&sink, save);
    sink_write(&sink, "", 1);
    assert_string_equal(sink.bytes, expected);
    sink_free(&sink);
}

static void version_1_loads_for_ever(void **state) {
    (void)state;
    char *text = sample();
    struct save save = load(text, strlen(text));
    assert_int_equal(save.settings.puzzle, PUZZLES_KNIGHT);
    assert_int_equal(save.settings.sound, SOUND_WAV);
    assert_int_equal(save.settings.queens_aid, AID_HEAT);
    assert_int_equal(save.settings.knight_aid, AID_EXITS);
    assert_true(save.settings.closed);
    const puzzles_game *queens = save.games[PUZZLES_QUEENS];
    size_t count;
    assert_int_equal(puzzles_game_turn(queens, 4, &count)->label, 4821);
    assert_int_equal(puzzles_game_locked(queens), 2);
    assert_int_equal(puzzles_board_number(puzzles_game_board(queens), (puzzles_square){11, 11}), 3);
    assert_int_equal(puzzles_board_count(puzzles_game_board(queens)), 3);
    assert_writes(&save, text);
    puzzles_game *knight = save.games[PUZZLES_KNIGHT];
    assert_int_equal(puzzles_game_redo(knight, 2), PUZZLES_OK);
    assert_int_equal(puzzles_board_number(puzzles_game_board(knight), (puzzles_square){1, 2}), 2);
    save_free(&save);
    free(text);
}

static void notepad_may_have_saved_it(void **state) {
    (void)state;
    char *text = sample();
    struct sink sink = {0};
    sink_print(&sink, "\xEF\xBB\xBF");
    for (const char *at = text; *at; at++) sink_print(&sink, "%s%c", *at == '\n' ? "\r" : "", *at);
    struct save save = load(sink.bytes, sink.length);
    assert_writes(&save, text);
    save_free(&save);
    sink_free(&sink);
    free(text);
}

static void every_truncation_is_damage(void **state) {
    (void)state;
    char *text = sample();
    for (size_t length = 0; length + 1 < strlen(text); length++) {
        struct save save = {0};
        struct phrase error;
        assert_int_equal(save_read(text, length, &save, &error), SAVE_DAMAGED);
        assert_null(save.games[PUZZLES_QUEENS]);
    }
    free(text);
}

static void assert_edit(const char *old, const char *new, enum save_result result,
                        const char *cause) {
    char *text = sample();
    const char *at = strstr(text, old);
    require(at);
    const struct phrase edited =
        phrase_of("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    struct save save = {0};
    struct phrase error;
    assert_int_equal(save_read(edited.text, strlen(edited.text), &save, &error), result);
    assert_contains(error.text, cause);
    free(text);
}

static void refusals_name_the_line_and_the_cause(void **state) {
    (void)state;
    assert_edit("save 1\npuzzle", "save 2\nanything", SAVE_TOO_NEW, "newer release");
    assert_edit("save 1", "save 0", SAVE_DAMAGED, "line 1: expected a number");
    assert_edit("wav", "\033[2J", SAVE_DAMAGED, "line 3: expected a word such as \"off\"");
    assert_edit("wav", "\033[2J", SAVE_DAMAGED, "\\x1B[2J");
    assert_edit("place c3", "place a8", SAVE_DAMAGED, "line 11: ");
    assert_edit("place c3", "place i3", SAVE_DAMAGED, "line 11: expected a square");
    assert_edit("place l1", "remove d5", SAVE_DAMAGED, "line 14: ");
    assert_edit("place b3", "place b4", SAVE_DAMAGED, "line 21: ");
    assert_edit("12x12", "27x27", SAVE_DAMAGED, "line 13: expected a size that fits");
    assert_edit("12x12", "12x13", SAVE_DAMAGED, "line 13: ");
    assert_edit("position 5", "position 7", SAVE_DAMAGED, "line 16: the position is past");
    assert_edit("end", "end\nmore", SAVE_DAMAGED, "line 27: expected nothing more");
}

static int32_t draw(uint64_t *random, int32_t bound) {
    return (int32_t)pz_random_below(random, (uint32_t)bound);
}

static puzzles_move random_move(uint64_t *random, const puzzles_board *board) {
    const struct size size = size_of_board(board);
    if (draw(random, 20) == 0) {
        const int32_t rows = 1 + draw(random, MAX_SCREEN_SIDE);
        const bool square = puzzles_board_kind(board) == PUZZLES_QUEENS;
        return (puzzles_move){.action = PUZZLES_CLEAR,
                              .rows = rows,
                              .cols = square ? rows : 1 + draw(random, MAX_SCREEN_SIDE),
                              .label = pz_random(random)};
    }
    return (puzzles_move){.action = (puzzles_action)draw(random, 3),
                          .square = {draw(random, size.rows), draw(random, size.cols)}};
}

static puzzles_game *random_game(uint64_t *random, puzzles_kind kind) {
    puzzles_game *game = NULL;
    require(puzzles_game_new(kind, 8, 8, &game) == PUZZLES_OK);
    for (int attempt = 0; attempt < 300; attempt++) {
        const puzzles_board *board = puzzles_game_board(game);
        const puzzles_move moves[] = {random_move(random, board), random_move(random, board)};
        puzzles_game_play(game, moves, 1 + (size_t)draw(random, 2));
    }
    puzzles_game_undo(game, (size_t)draw(random, 10));
    return game;
}

static void assert_same_game(const puzzles_game *a, const puzzles_game *b) {
    assert_int_equal(puzzles_game_position(a), puzzles_game_position(b));
    for (size_t turn = 0, count = 1, other; count > 0; turn++) {
        const puzzles_move *first = puzzles_game_turn(a, turn, &count);
        const puzzles_move *second = puzzles_game_turn(b, turn, &other);
        require(count == other);
        for (size_t i = 0; i < count; i++)
            assert_true(first[i].action == second[i].action && first[i].label == second[i].label &&
                        same_square(first[i].square, second[i].square) &&
                        first[i].rows == second[i].rows && first[i].cols == second[i].cols);
    }
}

static void random_histories_read_back(void **state) {
    (void)state;
    uint64_t random = 6;
    for (int round = 0; round < 100; round++) {
        struct save save = {0};
        for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++)
            save.games[kind] = random_game(&random, kind);
        struct sink sink = {0};
        save_write(&sink, &save);
        struct save loaded = load(sink.bytes, sink.length);
        for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++)
            assert_same_game(save.games[kind], loaded.games[kind]);
        save_free(&loaded);
        save_free(&save);
        sink_free(&sink);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_loads_for_ever),
        cmocka_unit_test(notepad_may_have_saved_it),
        cmocka_unit_test(every_truncation_is_damage),
        cmocka_unit_test(refusals_name_the_line_and_the_cause),
        cmocka_unit_test(random_histories_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
