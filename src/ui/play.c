#include "ui/play.h"

#include "text/explain.h"
#include "ui/advice.h"
#include "ui/files.h"
#include "ui/viewers.h"

bool is_full(const puzzles_board *board) {
    return puzzles_board_count(board) ==
           pieces_to_win(puzzles_board_kind(board), size_of_board(board));
}

puzzles_obstacle obstacle_of(const struct app *app) {
    puzzles_obstacle obstacle = {0};
    puzzles_board_obstacle(board_of(app), flags_of(app), &obstacle);
    return obstacle;
}

bool is_solved(const struct app *app) {
    return is_full(board_of(app)) && obstacle_of(app).reason == PUZZLES_NO_REASON;
}

struct phrase progress_of(puzzles_kind kind, struct size size, size_t count) {
    const size_t all = pieces_to_win(kind, size);
    if (kind == PUZZLES_QUEENS) return phrase_of("%zu of %zu placed", count, all);
    return count > 0 ? phrase_of("move %zu of %zu", count, all) : phrase_of("no start yet");
}

static puzzles_square within(struct size size, puzzles_square square) {
    return (puzzles_square){clamp(square.row, 0, size.rows - 1),
                            clamp(square.col, 0, size.cols - 1)};
}

void move_by_key(const struct app *app, puzzles_square *square) {
    const puzzles_square step = direction_of(app->key);
    *square = within(size_of_board(board_of(app)),
                     (puzzles_square){square->row + step.row, square->col + step.col});
}

/* A solved board is looked up in the listing, and an unsolved one may need its heat map. */
static void start_survey(struct app *app) {
    const puzzles_board *board = board_of(app);
    puzzles_board *empty = NULL;
    survey_stop(&app->survey);
    if (playing_knight(app)) return;
    if (is_solved(app)) {
        if (puzzles_board_copy(board, 0, &empty) == PUZZLES_OK)
            survey_start(&app->survey, empty, board);
        puzzles_board_free(empty);
    } else if (app->save.settings.queens_aid == AID_HEAT) {
        survey_start(&app->survey, board, NULL);
    }
}

void board_changed(struct app *app) {
    const puzzles_board *board = board_of(app);
    const size_t count = puzzles_board_count(board);
    puzzles_square *cursor = cursor_of(app);
    if (playing_knight(app) && count > 0) *cursor = puzzles_board_squares(board)[count - 1];
    *cursor = within(size_of_board(board), *cursor);
    app->store.changed = app->store.played[app->save.settings.puzzle] = true;
    tally_stop(&app->tally);
    start_survey(app);
}

void back_to_board(struct app *app) {
    show_screen(app, playing_knight(app) ? &knight_screen : &queens_screen);
    start_survey(app);
}

void play_puzzle(struct app *app, puzzles_kind kind) {
    app->store.changed = app->store.changed || kind != app->save.settings.puzzle;
    app->save.settings.puzzle = kind;
    back_to_board(app);
}

puzzles_status play_turn(struct app *app, const puzzles_move *moves, size_t count) {
    const puzzles_status status = puzzles_game_play(game_of(app), moves, count);
    if (status == PUZZLES_OK) board_changed(app);
    return status;
}

/* Only what the screen announces by itself counts as lost here, so the sound spoils nothing. */
static enum cue cue_after_move(const struct app *app) {
    const puzzles_board *board = board_of(app);
    const size_t count = puzzles_board_count(board);
    if (is_full(board)) return is_solved(app) ? CUE_WON : CUE_LOST;
    if (!playing_knight(app) || count == 0) return CUE_PLACED;
    const bool stuck = puzzles_knight_exits(board, puzzles_board_squares(board)[count - 1]) == 0;
    const bool bad_start = count == 1 && obstacle_of(app).reason != PUZZLES_NO_REASON;
    return stuck || bad_start ? CUE_LOST : CUE_PLACED;
}

void play_move(struct app *app, puzzles_action action, puzzles_square square) {
    const puzzles_status status =
        play_turn(app, &(puzzles_move){.action = action, .square = square}, 1);
    if (status == PUZZLES_OK)
        app->cue = cue_after_move(app);
    else
        app_refuse(app, "%s", sentence(explain_refusal(board_of(app), square, status)).text);
}

bool play_new_board(struct app *app, struct size size, const struct pieces *pieces,
                    puzzles_action action, uint64_t label) {
    puzzles_move moves[MAX_SCREEN_SQUARES + 1];
    moves[0] = (puzzles_move){PUZZLES_CLEAR, .rows = size.rows, .cols = size.cols, .label = label};
    const size_t count = pieces ? pieces->count : 0;
    for (size_t i = 0; i < count; i++)
        moves[i + 1] = (puzzles_move){.action = action, .square = pieces->squares[i]};
    return succeeded(app, play_turn(app, moves, count + 1));
}

void click_square(struct app *app, puzzles_square square) {
    const bool on_own_board = app->screen == &queens_screen || app->screen == &knight_screen;
    if (!size_holds(size_of_board(board_of(app)), square)) return;
    if (!on_own_board)
        app->focus = square;
    else if (same_square(square, *cursor_of(app)))
        press_below(app, INPUT_ENTER);
    else
        *cursor_of(app) = square;
}

static void move_cursor(struct app *app) {
    move_by_key(app, cursor_of(app));
}

static void undo(struct app *app) {
    if (puzzles_game_undo(game_of(app), 1) == PUZZLES_OK)
        board_changed(app);
    else
        app_refuse(app, "There is nothing to undo.");
}

static void redo(struct app *app) {
    if (puzzles_game_redo(game_of(app), 1) == PUZZLES_OK)
        board_changed(app);
    else
        app_refuse(app, "There is nothing to redo.");
}

/* A challenge goes back to its given queens first, and to an empty board the second time. */
static void reset(struct app *app) {
    const puzzles_board *board = board_of(app);
    const size_t count = puzzles_board_count(board);
    struct challenge challenge;
    if (count == 0) {
        app_notify(app, "The board is already empty.");
    } else if (count > puzzles_game_locked(game_of(app)) && current_challenge(app, &challenge)) {
        start_challenge(app, challenge);
        app_notify(app, "Reset: r again leaves the challenge, and u brings your queens back.");
    } else if (play_new_board(app, size_of_board(board), NULL, PUZZLES_PLACE, 0)) {
        app_notify(app, "Reset: u brings the board back.");
    }
}

static void resize(struct app *app, int32_t change) {
    const struct size old = size_of_board(board_of(app));
    const struct size size = {old.rows + change, old.cols + change};
    const bool had_pieces = puzzles_board_count(board_of(app)) > 0;
    if (smaller(size.rows, size.cols) < 1 || longer_side(size) > MAX_SCREEN_SIDE)
        app_refuse(app, "Sides go from 1 to %d on screen.", MAX_SCREEN_SIDE);
    else if (play_new_board(app, size, NULL, PUZZLES_PLACE, 0) && had_pieces)
        app_notify(app, "u brings the old board back.");
}

static void grow(struct app *app) {
    resize(app, 1);
}

static void shrink(struct app *app) {
    resize(app, -1);
}

static void next_aid(struct app *app) {
    static const char *const queens_aids[QUEENS_AID_COUNT] = {
        "conflicts", "conflicts and attacked squares", "solutions through each square", "none"};
    static const char *const knight_aids[KNIGHT_AID_COUNT] = {
        "legal jumps", "jumps and their onward moves", "none"};
    struct settings *settings = &app->save.settings;
    if (playing_knight(app))
        settings->knight_aid = (enum knight_aid)((settings->knight_aid + 1) % KNIGHT_AID_COUNT);
    else
        settings->queens_aid = (enum queens_aid)((settings->queens_aid + 1) % QUEENS_AID_COUNT);
    app_notify(app, "Aids: %s.",
               playing_knight(app) ? knight_aids[settings->knight_aid]
                                   : queens_aids[settings->queens_aid]);
    app->store.changed = true;
    start_survey(app);
}

void go_home(struct app *app) {
    show_screen(app, &home_screen);
    app->home_row = app->save.settings.puzzle;
}

void describe_play(const struct app *app, struct scene *scene) {
    const puzzles_kind kind = app->save.settings.puzzle;
    scene->count = progress_of(kind, scene->size, puzzles_board_count(board_of(app)));
    scene->focus = app->cursors[kind];
    scene->focus_is_cursor = true;
    describe_pointer(&app->pointer, scene);
}

const struct binding board_keys[] = {
    {"Arrows, hjkl", "Move; or click, and again to play", move_cursor, {ARROW_KEYS}, 0, NULL, true},
    {"c", "Check: can it still be won?", ask_for_check, {'c'}, 5, "check", false},
    {"i", "Hint; again to play it", ask_for_hint, {'i'}, 6, "hint", false},
    {"z", "Rewind to where it can be won", ask_for_rewind, {'z'}, 0, NULL, false},
    {"u", "Undo", undo, {'u'}, 7, "undo", false},
    {"U, Ctrl-R", "Redo", redo, {'U', INPUT_CTRL_R}, 0, NULL, false},
    {"r", "Reset the board", reset, {'r'}, 8, "reset", false},
    {"+", "Larger board", grow, {'+', '='}, 14, "larger", false},
    {"-", "Smaller board", shrink, {'-'}, 15, "smaller", false},
    {"a", "Aids: change what is marked", next_aid, {'a'}, 11, "aids", false},
    {"w", "Watch the search from here", start_watching, {'w'}, 10, "watch", false},
    {"o", "Open a file", ask_to_open, {'o'}, 0, NULL, false},
    {"Esc", "Stop a search, or main menu", go_home, {INPUT_ESCAPE}, 0, NULL, false},
    {0},
};
