/* Playing through a store, and looking at what a restart would find. */
#ifndef SAVING_STORES_H
#define SAVING_STORES_H

#include "play/store.h"
#include "support/check.h"
#include "support/command.h"
#include "text/notation.h"

#include <sys/stat.h>

#define SAVE_PATH "state/puzzles/game.txt"
#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

static inline struct store *open_store(void) {
    struct store *store = store_open(SAVE_PATH);
    require(store);
    return store;
}

static inline void close_store(struct store *store) {
    struct phrase trouble = {""};
    if (!store_close(store, &trouble)) fail_msg("%s", trouble.text);
}

static inline size_t save_size(void) {
    struct stat status;
    return stat(SAVE_PATH, &status) == 0 ? (size_t)status.st_size : 0;
}

static inline void put_save(const char *text) {
    shell("mkdir -p state/puzzles");
    put_file(SAVE_PATH, text);
}

/* Places a piece on each square as a turn of its own, and keeps after each. */
static inline void place(struct store *store, puzzles_kind kind, const char *names) {
    const struct size size = size_of_board(puzzles_game_board(store_game(store, kind)));
    puzzles_square *squares = NULL;
    size_t count = 0;
    struct phrase error;
    require(parse_squares(names, size, &squares, &count, &error));
    for (size_t i = 0; i < count; i++) {
        const puzzles_move move = {.action = PUZZLES_PLACE, .square = squares[i]};
        assert_int_equal(store_play(store, kind, &move, 1), PUZZLES_OK);
        store_keep(store);
    }
    free(squares);
}

/* Such as "8x8 #4821 a7! c3", for a board with a seed, a locked piece and a free one. */
static inline struct phrase picture(const struct store *store, puzzles_kind kind) {
    const puzzles_game *game = store_game(store, kind);
    const puzzles_board *board = puzzles_game_board(game);
    const struct size size = size_of_board(board);
    const puzzles_move setup = store_setup(store, kind);
    assert_true(setup.action == PUZZLES_CLEAR && setup.rows == size.rows &&
                setup.cols == size.cols);
    struct phrase text = phrase_of("%s", size_name(size).text);
    if (setup.label) phrase_add(&text, " #%llu", (unsigned long long)setup.label);
    for (size_t i = 0; i < puzzles_board_count(board); i++)
        phrase_add(&text, " %s%s", square_name(puzzles_board_squares(board)[i], size.rows).text,
                   i < puzzles_game_locked(game) ? "!" : "");
    return text;
}

static inline void assert_board(const struct store *store, puzzles_kind kind, const char *board) {
    assert_string_equal(picture(store, kind).text, board);
}

/* Closes a store that was opened only to be looked at, after taking back any undoing or redoing. */
static inline void put_back(struct store *store, puzzles_kind kind, size_t position) {
    store_undo(store, kind, puzzles_game_position(store_game(store, kind)));
    assert_int_equal(store_redo(store, kind, position), PUZZLES_OK);
    close_store(store);
}

static inline void assert_resumes(puzzles_kind kind, const char *board) {
    struct store *store = open_store();
    assert_string_equal(store_take_news(store).text, "");
    assert_board(store, kind, board);
    close_store(store);
}

/* Whether undo or redo comes to that board after a restart. */
static inline bool is_reachable(puzzles_kind kind, const char *board) {
    struct store *store = open_store();
    const size_t position = puzzles_game_position(store_game(store, kind));
    while (store_redo(store, kind, 1) == PUZZLES_OK) continue;
    bool found = false;
    do found = strcmp(picture(store, kind).text, board) == 0;
    while (!found && store_undo(store, kind, 1) == PUZZLES_OK);
    put_back(store, kind, position);
    return found;
}

static inline void assert_reachable(puzzles_kind kind, const char *board) {
    if (!is_reachable(kind, board)) fail_msg("neither undo nor redo reaches %s", board);
}

#endif
