/* Browsing queens solutions. One search walks to and fro along them, so memory stays flat. While
 * their total is unknown, those reached from the far end are numbered down from UNKNOWN_END. */
#include "text/explain.h"
#include "ui/files.h"
#include "ui/play.h"
#include "ui/prose.h"
#include "ui/viewers.h"

static uint32_t browse_flags(const struct browser *browser) {
    return browser->distinct ? PUZZLES_DISTINCT : 0;
}

static bool is_from_end(uint64_t number) {
    return number > UNKNOWN_END / 2;
}

static void leave(struct app *app) {
    struct browser *browser = &app->browser;
    puzzles_search_free(browser->search);
    puzzles_board_free(browser->from);
    browser->search = NULL;
    browser->from = NULL;
}

static puzzles_status restart_search(struct browser *browser) {
    puzzles_search *search = NULL;
    const puzzles_status status =
        puzzles_search_new(browser->from, PUZZLES_IN_ORDER, browse_flags(browser), &search);
    if (status != PUZZLES_OK) return status;
    puzzles_search_free(browser->search);
    browser->search = search;
    browser->place = 1;
    return PUZZLES_OK;
}

static uint64_t renumbered(uint64_t number, uint64_t total) {
    if (is_from_end(number))
        return UNKNOWN_END - number < total ? total - (UNKNOWN_END - number) : 1;
    return number < total ? number : total;
}

static void learn_total(struct app *app, uint64_t total) {
    struct playback *playback = &app->playback;
    uint64_t *place = &app->browser.place;
    if (is_from_end(*place / 2)) *place -= 2 * (UNKNOWN_END - total);
    playback->last = total;
    playback->at = renumbered(playback->at, total);
    playback->wanted = total > 0 ? renumbered(playback->wanted, total) : 0;
    tally_stop(&app->tally);
}

/* Starts from either end if that is nearer. */
static void take_short_cut(struct app *app) {
    struct browser *browser = &app->browser;
    const uint64_t wanted = app->playback.wanted, last = app->playback.last;
    const uint64_t walk = distance(2 * wanted, browser->place);
    if (2 * wanted - 1 < walk) {
        restart_search(browser);
    } else if (2 * (last - wanted) + 1 < walk) {
        puzzles_search_skip_to_end(browser->search);
        browser->place = 2 * last + 1;
    }
}

static void walk(struct app *app) {
    struct browser *browser = &app->browser;
    const bool forwards = 2 * app->playback.wanted >= browser->place;
    const puzzles_status status = (forwards ? puzzles_search_run : puzzles_search_run_back)(
        browser->search, SLICE / RUNS_IN_A_SLICE);
    browser->place = (forwards ? browser->place : browser->place - 1) | 1;
    if (status == PUZZLES_FOUND) {
        browser->place = forwards ? browser->place + 1 : browser->place - 1;
        app->playback.at = browser->place / 2;
        pieces_of_search(&browser->shown, browser->search);
    } else if (status == PUZZLES_EXHAUSTED) {
        learn_total(app, forwards ? browser->place / 2 : UNKNOWN_END - browser->place / 2);
    }
}

static void advance(struct app *app, double seconds) {
    struct playback *playback = &app->playback;
    if (app->tally.known) learn_total(app, app->tally.total);
    playback_advance(playback, seconds);
    if (playback->at != playback->wanted) take_short_cut(app);
    for (int run = 0; run < RUNS_IN_A_SLICE && playback->at != playback->wanted; run++) walk(app);
}

static double idle_seconds(const struct app *app) {
    return app->tally.known ? 0 : playback_idle_seconds(app);
}

/* The search in order can take long to find that there is nothing; the quickest seldom does. */
static bool is_plainly_hopeless(const puzzles_board *board) {
    puzzles_search *search = NULL;
    const bool hopeless = puzzles_search_new(board, PUZZLES_QUICKEST, 0, &search) == PUZZLES_OK &&
                          puzzles_search_run(search, UINT64_C(10) * SLICE) == PUZZLES_EXHAUSTED;
    puzzles_search_free(search);
    return hopeless;
}

static void browse(struct app *app) {
    struct browser *browser = &app->browser;
    const puzzles_board *board = board_of(app);
    show_screen(app, &browse_screen);
    const size_t kept = browser->keeps_yours ? puzzles_board_count(board) : 0;
    if (!succeeded(app, puzzles_board_copy(board, kept, &browser->from)) ||
        !succeeded(app, restart_search(browser))) {
        back_to_board(app);
        return;
    }
    browser->shown.count = 0;
    app->playback = playback_new(1, UNKNOWN_END, false);
    app->playback.at = 0;
    if (is_plainly_hopeless(browser->from))
        learn_total(app, 0);
    else
        tally_start(&app->tally, browser->from, browse_flags(browser));
}

void start_browsing(struct app *app) {
    app->browser.distinct = app->browser.keeps_yours = false;
    app->focus = (puzzles_square){0, 0};
    browse(app);
}

static void toggle_distinct(struct app *app) {
    app->browser.distinct = !app->browser.distinct;
    browse(app);
}

static void toggle_yours(struct app *app) {
    app->browser.keeps_yours = !app->browser.keeps_yours;
    browse(app);
}

static void save_solution(struct app *app) {
    if (app->browser.shown.count > 0)
        ask_to_save(app);
    else
        app_refuse(app, "There is no solution here to save.");
}

static struct phrase count_of(const struct playback *playback) {
    if (playback->at == 0) return phrase_of(playback->last == 0 ? "no solution" : "none found yet");
    if (playback->at == UNKNOWN_END) return phrase_of("the last solution");
    if (is_from_end(playback->at))
        return phrase_of("%s before the last", word_number(UNKNOWN_END - playback->at).text);
    struct phrase count = phrase_of("solution %s", word_number(playback->at).text);
    if (playback->last != UNKNOWN_END)
        phrase_add(&count, TIE "of" TIE "%s", word_number(playback->last).text);
    return count;
}

static struct message status_of(const struct app *app, struct size size) {
    const struct browser *browser = &app->browser;
    if (app->playback.last == 0) {
        puzzles_obstacle obstacle;
        puzzles_board_obstacle(browser->from, 0, &obstacle);
        const struct phrase reason = explain_obstacle(obstacle, size, false);
        if (obstacle.reason == PUZZLES_TOO_SMALL)
            return (struct message){sentence(reason), ROLE_BAD};
        return (struct message){phrase_of("None keeps your queens: %s. y shows all.", reason.text),
                                ROLE_BAD};
    }
    if (app->playback.at != app->playback.wanted)
        return (struct message){phrase_of("%s", searching_status), ROLE_PLAIN};
    const char *words = "In the order the search finds them.";
    if (browser->distinct) words = "None is a turn or mirror of another.";
    if (browser->keeps_yours) words = "Only those that keep your queens.";
    if (app->playback.last == UNKNOWN_END)
        words =
            app->tally.counter ? "Counting them all..." : "There are too many to count quickly.";
    return (struct message){phrase_of("%s", words), ROLE_PLAIN};
}

static void describe(const struct app *app, struct scene *scene) {
    const struct browser *browser = &app->browser;
    const puzzles_square *yours = puzzles_board_squares(browser->from);
    const size_t kept = puzzles_board_count(browser->from);
    scene->title = phrase_of(browser->distinct ? "Distinct solutions" : "Solutions");
    scene->count = count_of(&app->playback);
    scene->status = status_of(app, scene->size);
    if (browser->shown.count > 0)
        scene_add_queens(scene, browser->shown.squares, browser->shown.count);
    else
        scene_add_queens(scene, yours, kept);
    for (size_t i = 0; i < kept; i++) scene_accent(scene, yours[i], ACCENT_LOCKED);

    for (size_t i = 0; i < browser->shown.count; i++)
        phrase_add(&scene->details, "%s%d%s", i == 0 ? "Columns: " : "",
                   (int)browser->shown.squares[i].col + 1,
                   i + 1 < browser->shown.count ? " " : "\n\n");

    playback_describe(&app->playback, scene);
}

static const struct binding browse_keys[] = {
    {"d", "Only distinct ones, or all", toggle_distinct, {'d'}, 5, "distinct", false},
    {"y", "Only those with your queens", toggle_yours, {'y'}, 6, "yours", false},
    {"f", "Save this solution to a file", save_solution, {'f'}, 7, "save", false},
    {0},
};

const struct screen browse_screen = {
    .name = "Solutions",
    .help = "The solutions come in the order that backtracking finds them: rows from the top, "
            "columns from the left. Two are distinct if no turn or mirror image of one gives the "
            "other. Your own board stays as it is.",
    .keymaps = {playback_keys, browse_keys, common_keys},
    .describe = describe,
    .advance = advance,
    .idle_seconds = idle_seconds,
    .leave = leave,
};
