/* The computer's tour: finding it, showing it as a table, and stepping through it. */
#include "ui/advice.h"
#include "ui/files.h"
#include "ui/play.h"
#include "ui/viewers.h"

static bool search_for_tour(struct app *app, double seconds) {
    (void)seconds;
    app->tour.status = puzzles_search_run(app->tour.search, SLICE);
    if (app->tour.status == PUZZLES_FOUND) pieces_of_search(&app->tour.path, app->tour.search);
    return app->tour.status != PUZZLES_PAUSED;
}

/* A tour's status is that of a search, or PUZZLES_OK for one that is made but has not yet run. */
static void hand_over_tour(struct app *app) {
    if (app->tour.status == PUZZLES_FOUND) {
        app->tour.then(app);
    } else if (app->tour.status == PUZZLES_EXHAUSTED) {
        back_to_board(app);
        ask_for_check(app);
        app_notify(app, "So there is no tour to show or save.");
    } else if (app->tour.status == PUZZLES_PAUSED) {
        app_say(app, ROLE_PLAIN, "Undecided: no tour from these moves was found in time.");
    } else {
        succeeded(app, app->tour.status);
    }
}

static puzzles_status build_tour(const puzzles_board *board, uint32_t flags, struct pieces *path) {
    const struct size size = size_of_board(board);
    puzzles_tour *tour = NULL;
    const puzzles_status status =
        puzzles_tour_new(size.rows, size.cols, puzzles_board_squares(board)[0], flags, &tour);
    if (status != PUZZLES_OK) return status;
    path->count = pieces_to_win(PUZZLES_KNIGHT, size);
    puzzles_tour_squares(tour, 0, path->count, path->squares);
    puzzles_tour_free(tour);
    return PUZZLES_FOUND;
}

static puzzles_status begin_search(const puzzles_board *board, uint32_t flags, struct tour *tour) {
    puzzles_search_free(tour->search);
    tour->search = NULL;
    return puzzles_search_new(board, tour_method(size_of_board(board), flags), flags,
                              &tour->search);
}

void with_tour(struct app *app, void (*then)(struct app *app)) {
    if (!require_start(app)) return;
    const puzzles_board *board = board_of(app);
    struct tour *tour = &app->tour;
    tour->then = then;
    if (is_full(board)) {
        pieces_of_board(&tour->path, board);
        tour->status = PUZZLES_FOUND;
    } else if (puzzles_board_count(board) == 1) {
        tour->status = build_tour(board, flags_of(app), &tour->path);
    } else {
        tour->status = begin_search(board, flags_of(app), tour);
    }
    if (tour->status == PUZZLES_OK)
        start_errand(app, search_for_tour, hand_over_tour);
    else
        hand_over_tour(app);
}

static void open_table(struct app *app) {
    show_screen(app, &table_screen);
    app->focus = app->tour.path.squares[0];
}

/* It opens on the player's last move, or on the first if the tour is all theirs. */
static void open_steps(struct app *app) {
    show_screen(app, &step_screen);
    app->playback = playback_new(1, app->tour.path.count, false);
    if (!is_full(board_of(app)))
        app->playback.at = app->playback.wanted = puzzles_board_count(board_of(app));
    app->focus = app->tour.path.squares[app->playback.at - 1];
}

void show_table(struct app *app) {
    with_tour(app, open_table);
}

void start_stepping(struct app *app) {
    with_tour(app, open_steps);
}

static struct phrase summary_of(const struct pieces *path, struct size size) {
    const puzzles_square first = path->squares[0], last = path->squares[path->count - 1];
    return phrase_of("%s tour from %s to %s.",
                     puzzles_knight_is_jump(first, last) ? "A closed" : "An open",
                     square_name(first, size.rows).text, square_name(last, size.rows).text);
}

static void describe_table(const struct app *app, struct scene *scene) {
    const struct pieces *path = &app->tour.path;
    const size_t own = puzzles_board_count(board_of(app));
    scene->title = phrase_of("Table of the tour");
    scene->count =
        phrase_of("%s, %zu move%s", size_name(scene->size).text, path->count, plural(path->count));
    scene->status.words = summary_of(path, scene->size);
    scene_add_numbers(scene, path->squares, path->count);
    scene_accent(scene, path->squares[path->count - 1], ACCENT_HEAT_MID);
    scene_accent(scene, path->squares[0], ACCENT_CURRENT);
    if (own > 1) phrase_add(&scene->details, "The first %zu moves are yours.\n\n", own);
    phrase_add(&scene->details,
               "The squares are numbered in the order that the knight visits them.");
}

static void advance_steps(struct app *app, double seconds) {
    struct playback *playback = &app->playback;
    playback_advance(playback, seconds);
    if (playback->at == playback->wanted) return;
    playback->at = playback->wanted;
    app->focus = app->tour.path.squares[playback->at - 1];
    app->cue = playback->at == playback->last ? CUE_WON : CUE_PLACED;
}

static void describe_step(const struct app *app, struct scene *scene) {
    const struct pieces *path = &app->tour.path;
    const size_t move = (size_t)app->playback.at;
    const struct word here = square_name(path->squares[move - 1], scene->size.rows);
    scene->title = phrase_of("Step by step");
    scene->count = progress_of(PUZZLES_KNIGHT, scene->size, move);
    if (move == path->count)
        scene->status = (struct message){summary_of(path, scene->size), ROLE_GOOD};
    else if (move == 1)
        scene->status.words = phrase_of("The knight starts on %s.", here.text);
    else
        scene->status.words =
            phrase_of("The knight jumps from %s to %s.",
                      square_name(path->squares[move - 2], scene->size.rows).text, here.text);
    scene_add_knight(scene, path->squares, move);
    scene_list_moves(scene, path->squares, move);
    playback_describe(&app->playback, scene);
}

static const struct binding table_keys[] = {
    {"s, Space", "Step through this tour", open_steps, {'s', ' ', INPUT_ENTER}, 1, "step", false},
    {"Arrows, hjkl", "Scroll a large board", scroll_board, {ARROW_KEYS}, 0, NULL, true},
    {"Esc", "Go back to your board", back_to_board, {INPUT_ESCAPE}, 3, "your board", false},
    {0},
};

static const struct binding step_keys[] = {
    {"t", "Table of this tour", open_table, {'t'}, 6, "table", false},
    {0},
};

static const struct binding tour_keys[] = {
    {"f", "Save the whole tour, as rt.txt", ask_to_save, {'f'}, 5, "save", false},
    {"n", "New game: type a start", ask_for_new_tour, {'n'}, 7, "new", false},
    {0},
};

static const char help[] =
    "This tour begins with your moves. On boards up to 8x8 an open tour is the classic one: the "
    "first that plain backtracking reaches. Your own board stays as it is.";

const struct screen table_screen = {
    .name = "Table",
    .help = help,
    .keymaps = {table_keys, tour_keys, common_keys},
    .describe = describe_table,
};

const struct screen step_screen = {
    .name = "Steps",
    .help = help,
    .keymaps = {playback_keys, step_keys, tour_keys, common_keys},
    .describe = describe_step,
    .advance = advance_steps,
    .idle_seconds = playback_idle_seconds,
};
