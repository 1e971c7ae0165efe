/* Watching the library's plain search. It runs backwards as well as forwards, so no step is kept.
 */
#include "text/explain.h"
#include "ui/files.h"
#include "ui/play.h"
#include "ui/prose.h"
#include "ui/viewers.h"

static void leave(struct app *app) {
    puzzles_search_free(app->watch.search);
    app->watch.search = NULL;
}

static puzzles_status restart_search(struct app *app) {
    puzzles_search *search = NULL;
    const puzzles_status status =
        puzzles_search_new(board_of(app), app->watch.method, flags_of(app), &search);
    if (status != PUZZLES_OK) return status;
    leave(app);
    app->watch.search = search;
    app->playback.at = 0;
    return PUZZLES_OK;
}

static void watch_with(struct app *app, puzzles_method method) {
    show_screen(app, playing_knight(app) ? &watch_knight_screen : &watch_queens_screen);
    app->watch = (struct watch){.method = method};
    app->playback = playback_new(0, UNKNOWN_END, true);
    app->focus = *cursor_of(app);
    if (!succeeded(app, restart_search(app))) back_to_board(app);
}

void start_watching(struct app *app) {
    if (playing_knight(app) && !require_start(app)) return;
    const puzzles_obstacle obstacle = obstacle_of(app);
    if (obstacle.reason == PUZZLES_ATTACK)
        app_refuse(
            app, "%s, so there is nothing to search for.",
            explain_attack(obstacle.first, obstacle.second, puzzles_board_rows(board_of(app)))
                .text);
    else if (is_full(board_of(app)))
        app_refuse(app, "The board is full, so there is nothing to search for. r" TIE "resets it.");
    else
        watch_with(app, PUZZLES_PLAIN);
}

static void switch_order(struct app *app) {
    const size_t speed = app->playback.speed;
    watch_with(app, app->watch.method == PUZZLES_PLAIN ? PUZZLES_WARNSDORFF : PUZZLES_PLAIN);
    app->playback.speed = speed;
}

static puzzles_status run_towards_wanted(struct app *app) {
    /* A plain step costs far less than a unit of the other searches. */
    enum { MOST_STEPS = 10 * SLICE };
    const uint64_t at = app->playback.at, wanted = app->playback.wanted;
    const uint64_t steps = distance(at, wanted);
    const uint64_t budget = steps < MOST_STEPS ? steps : MOST_STEPS;
    return wanted > at ? puzzles_search_run(app->watch.search, budget)
                       : puzzles_search_run_back(app->watch.search, budget);
}

static void advance(struct app *app, double seconds) {
    struct playback *playback = &app->playback;
    playback_advance(playback, seconds);
    if (playback->at == playback->wanted) return;
    if (playback->wanted < playback->at / 2) restart_search(app);
    const bool forwards = playback->wanted > playback->at;
    const puzzles_status status = run_towards_wanted(app);
    const puzzles_steps steps = puzzles_search_steps(app->watch.search);
    playback->at = steps.placed + steps.removed;
    if (playback->at > 0) app->focus = steps.square;
    app->watch.on_solution = status == PUZZLES_FOUND;

    /* Only a typed number runs on past a solution. */
    const bool stops_here =
        playback->playing || playback->wanted == playback->last || playback->wanted == playback->at;
    if (forwards && status == PUZZLES_FOUND && stops_here) {
        playback_halt(playback);
        app->cue = CUE_WON;
    } else if (forwards && status == PUZZLES_EXHAUSTED) {
        playback->last = playback->at;
        playback_halt(playback);
    }
}

static struct message status_of(const struct app *app, struct size size) {
    const struct playback *playback = &app->playback;
    const puzzles_search *search = app->watch.search;
    if (playback->at == playback->last)
        return (struct message){phrase_of("Every way has been tried: the search is over."),
                                ROLE_TITLE};
    if (playback->at == 0)
        return (struct message){phrase_of("Space takes a step, and p plays."), ROLE_PLAIN};
    struct message status = {sentence(explain_step(search, app->save.settings.puzzle, size)),
                             ROLE_PLAIN};
    if (app->watch.on_solution)
        status = (struct message){phrase_of("Solved! %s", status.words.text), ROLE_GOOD};
    return status;
}

static void describe_stack(const struct pieces *pieces, const puzzles_board *own,
                           struct scene *scene) {
    enum { MOST_LISTED = 16 };
    const size_t depth = pieces->count - puzzles_board_count(own);
    size_t skipped = depth > MOST_LISTED ? depth - MOST_LISTED : 0;
    phrase_add(&scene->details, "Stack:%s", depth == 0 ? " empty" : skipped > 0 ? " ..." : "");
    for (size_t i = 0; i < pieces->count; i++) {
        if (puzzles_board_number(own, pieces->squares[i])) continue;
        if (skipped > 0)
            skipped--;
        else
            phrase_add(&scene->details, " %s",
                       square_name(pieces->squares[i], scene->size.rows).text);
    }
}

static void describe_pieces(const struct app *app, const struct pieces *pieces,
                            struct scene *scene) {
    const puzzles_board *own = board_of(app);
    const puzzles_steps steps = puzzles_search_steps(app->watch.search);
    if (playing_knight(app)) {
        scene_add_knight(scene, pieces->squares, pieces->count);
    } else {
        scene_add_queens(scene, pieces->squares, pieces->count);
        if (!app->watch.on_solution) scene_mark_attacked(scene);
        for (size_t i = 0; i < puzzles_board_count(own); i++)
            scene_accent(scene, puzzles_board_squares(own)[i], ACCENT_LOCKED);
    }
    if (app->playback.at > 0)
        scene_accent(scene, steps.square,
                     steps.action == PUZZLES_PLACE ? ACCENT_CURRENT : ACCENT_WRONG);
}

static void describe(const struct app *app, struct scene *scene) {
    const puzzles_steps steps = puzzles_search_steps(app->watch.search);
    struct pieces pieces;
    pieces_of_search(&pieces, app->watch.search);
    scene->title = phrase_of(!playing_knight(app)                 ? "Backtracking"
                             : app->watch.method == PUZZLES_PLAIN ? "Classic order"
                                                                  : "Warnsdorff's order");
    scene->count = phrase_of("step %s, depth %s", word_number(app->playback.at).text,
                             word_number(steps.placed - steps.removed).text);
    scene->status = status_of(app, scene->size);
    describe_pieces(app, &pieces, scene);
    scene->details = phrase_of("Placed: %s\nBacktracks: %s\n", word_number(steps.placed).text,
                               word_number(steps.removed).text);
    playback_describe(&app->playback, scene);
    describe_stack(&pieces, board_of(app), scene);
}

static const struct binding watch_keys[] = {
    {"f", "Save to a file", ask_to_save, {'f'}, 0, NULL, false},
    {0},
};

static const struct binding order_keys[] = {
    {"o", "Order: classic or Warnsdorff's", switch_order, {'o'}, 5, "order", false},
    {0},
};

const struct screen watch_queens_screen = {
    .name = "Queens search",
    .help = "This is backtracking. The search puts a queen on the leftmost safe square of the top "
            "empty row. When a row has none, it takes the last queen back and tries her next "
            "square. Attacked squares are crossed out.\n\n"
            "The stack holds the queens that it has placed, and the depth is how many. A step "
            "places one or takes one back, and End runs to the next solution. Your own board stays "
            "as it is.",
    .keymaps = {playback_keys, watch_keys, common_keys},
    .describe = describe,
    .advance = advance,
    .idle_seconds = playback_idle_seconds,
    .leave = leave,
};

const struct screen watch_knight_screen = {
    .name = "Knight search",
    .help = "This is backtracking. The search pushes a jump on its stack, and at a dead end pops "
            "it and tries the next. A step is a push or a pop.\n\n"
            "The classic order always tries the eight directions in the same turn. Warnsdorff's "
            "order tries first the jump with the fewest moves onward. Start on a8, and press End "
            "in each to compare them. Your own board stays as it is.",
    .keymaps = {playback_keys, order_keys, watch_keys, common_keys},
    .describe = describe,
    .advance = advance,
    .idle_seconds = playback_idle_seconds,
    .leave = leave,
};
