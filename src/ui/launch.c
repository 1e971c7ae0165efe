#include "ui/launch.h"

#include "ui/files.h"
#include "ui/play.h"
#include "ui/store.h"

static const struct size usual_size = {USUAL_SIDE, USUAL_SIDE};

static bool has_history(const puzzles_game *game) {
    size_t count = 0;
    return puzzles_game_turn(game, 1, &count) != NULL;
}

/* Asking for the board that is already there resumes it. `start` has one square or none. */
static bool is_on_board(const struct app *app, struct size size, const struct pieces *start) {
    const puzzles_board *board = board_of(app);
    return size.rows == puzzles_board_rows(board) && size.cols == puzzles_board_cols(board) &&
           (start->count == 0 || puzzles_board_number(board, start->squares[0]) == 1);
}

static bool is_playing(const struct app *app, struct challenge wanted) {
    struct challenge current;
    return current_challenge(app, &current) && current.size == wanted.size &&
           current.seed == wanted.seed;
}

static void set_up_board(struct app *app, const struct launch *launch, const struct pieces *start) {
    const struct size size = launch->size ? *launch->size : usual_size;
    if (launch->challenge) {
        if (!is_playing(app, *launch->challenge)) start_challenge(app, *launch->challenge);
    } else if ((launch->size || launch->start) && !is_on_board(app, size, start)) {
        play_new_board(app, size, start, PUZZLES_PLACE, 0);
    }
}

static void open_puzzle(struct app *app, const struct launch *launch, const struct pieces *start,
                        struct opened *opened) {
    play_puzzle(app, opened->board ? puzzles_board_kind(opened->board) : *launch->puzzle);
    const bool resumed = has_history(game_of(app));
    const bool had_pieces = puzzles_board_count(board_of(app)) > 0;
    const size_t position = puzzles_game_position(game_of(app));
    if (opened->board)
        adopt_opened(app, opened);
    else
        set_up_board(app, launch, start);
    const bool replaced = puzzles_game_position(game_of(app)) != position;
    if (replaced && had_pieces) app_notify(app, "u brings your last board back.");
    if (!replaced && resumed) app_notify(app, "Resumed your game.");
}

static void open_home(struct app *app) {
    go_home(app);
    if (has_history(app->save.games[PUZZLES_QUEENS]) ||
        has_history(app->save.games[PUZZLES_KNIGHT]))
        app_notify(app, "Resumed: your games are as you left them.");
}

static void put_cursor_on_knight(struct app *app) {
    const puzzles_board *board = puzzles_game_board(app->save.games[PUZZLES_KNIGHT]);
    const size_t count = puzzles_board_count(board);
    if (count > 0) app->cursors[PUZZLES_KNIGHT] = puzzles_board_squares(board)[count - 1];
}

bool launch_app(struct app *app, const struct launch *launch, const char *save_path,
                struct phrase *error) {
    /* Whatever can be refused is read before the saved game is touched. */
    struct pieces start = {.count = 0};
    struct opened opened = {0};
    if (launch->start && !parse_square(launch->start, launch->size ? *launch->size : usual_size,
                                       &start.squares[start.count++], error))
        return false;
    if (launch->open_path &&
        !read_board_file(launch->open_path, launch->puzzle, launch->size, &opened, error))
        return false;
    if (!games_open(app, save_path)) {
        puzzles_board_free(opened.board);
        *error = phrase_of("%s", puzzles_status_message(PUZZLES_NO_MEMORY));
        return false;
    }
    put_cursor_on_knight(app);
    if (launch->sound) {
        app->save.settings.sound = *launch->sound;
        app->store.changed = true;
    }
    if (launch->puzzle || opened.board)
        open_puzzle(app, launch, &start, &opened);
    else
        open_home(app);
    return true;
}
