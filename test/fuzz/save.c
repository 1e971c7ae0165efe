/* Fuzzes the loading of saved games: what loads can be played, and writes and loads the same. */
#include "text/save.h"
#include "promise.h"
#include "text/open.h"

#include <string.h>

static void rewind_game(puzzles_game *game) {
    do {
        const struct size size = size_of_board(puzzles_game_board(game));
        keep_promise(size.rows <= MAX_SCREEN_SIDE && size.cols <= MAX_SCREEN_SIDE,
                     "every board fits the screen");
    } while (puzzles_game_undo(game, 1) == PUZZLES_OK);
    keep_promise(puzzles_game_position(game) == 0, "every turn can be undone");
}

static void check_outline(const puzzles_game *game, struct game_outline outline) {
    size_t count = 0;
    keep_promise(outline.position == puzzles_game_position(game) &&
                     puzzles_game_turn(game, outline.last_turn, &count) &&
                     !puzzles_game_turn(game, outline.last_turn + 1, &count),
                 "the outline is true to the game");
}

/* Returns whether the text loads, and if so writes the game again. */
static bool rewrite(const char *bytes, size_t length, struct sink *sink) {
    struct save save = {0};
    struct phrase error;
    if (save_read(bytes, length, &save, &error) != SAVE_LOADED) {
        keep_promise(!save.games[PUZZLES_QUEENS] && !save.games[PUZZLES_KNIGHT],
                     "a refusal leaves the save alone");
        promise_printable(error.text);
        return false;
    }
    keep_promise(save.length <= length && !memchr(bytes + save.length, '\n', length - save.length),
                 "only an unfinished last line is left out");
    save_write(sink, &save);
    for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++) {
        check_outline(save.games[kind], save.outlines[kind]);
        rewind_game(save.games[kind]);
    }
    save_free(&save);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    struct sink first = {0}, second = {0};
    if (rewrite((const char *)bytes, length, &first)) {
        keep_promise(rewrite(first.bytes, first.length, &second), "what was written loads");
        keep_promise(first.length == second.length &&
                         memcmp(first.bytes, second.bytes, first.length) == 0,
                     "what was written loads as the same game");
    }
    sink_free(&first);
    sink_free(&second);
    return 0;
}
