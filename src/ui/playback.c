/* Moving along a numbered line of solutions, moves or steps: by key, or playing at a speed. */
#include "ui/overlay.h"
#include "ui/play.h"
#include "ui/viewers.h"

/* Steps a second. The last is more than any machine does. */
static const double speeds[] = {1, 2, 4, 8, 15, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e12};

enum { USUAL_SPEED = 2, FRAME_SPEED = 5, FULL_SPEED = sizeof speeds / sizeof *speeds - 1 };

struct playback playback_new(uint64_t first, uint64_t last, bool any_speed) {
    return (struct playback){.at = first,
                             .wanted = first,
                             .first = first,
                             .last = last,
                             .speed = USUAL_SPEED,
                             .top_speed = any_speed ? FULL_SPEED : FRAME_SPEED};
}

void playback_halt(struct playback *playback) {
    playback->playing = false;
    playback->wanted = playback->at;
}

void playback_advance(struct playback *playback, double seconds) {
    if (playback->at >= playback->last) playback->playing = false;
    if (!playback->playing || playback->at != playback->wanted) return;
    playback->owed += speeds[playback->speed] * (playback->speed == FULL_SPEED ? 1 : seconds);
    const uint64_t steps = (uint64_t)playback->owed, left = playback->last - playback->at;
    playback->owed -= (double)steps;
    playback->wanted += steps < left ? steps : left;
}

double playback_idle_seconds(const struct app *app) {
    const struct playback *playback = &app->playback;
    if (playback->at != playback->wanted) return 0;
    if (!playback->playing) return -1;
    if (playback->speed >= FRAME_SPEED) return 1 / speeds[FRAME_SPEED];
    return (1 - playback->owed) / speeds[playback->speed];
}

static struct phrase speed_name(const struct playback *playback) {
    if (playback->speed == FULL_SPEED) return phrase_of("full speed");
    return phrase_of("%s a second", word_number((uint64_t)speeds[playback->speed]).text);
}

void playback_describe(const struct playback *playback, struct scene *scene) {
    if (playback->last < playback->first) return;
    scene->status_is_news = playback->playing;
    phrase_add(&scene->details, "%s at %s.\n\n", playback->playing ? "Playing" : "p plays",
               speed_name(playback).text);
}

bool has_something_to_show(struct app *app) {
    const bool empty = app->playback.last < app->playback.first;
    if (empty) app_notify(app, "There is nothing here: Esc goes back.");
    return !empty;
}

static void go_to(struct app *app, uint64_t number) {
    if (!has_something_to_show(app)) return;
    app->playback.playing = false;
    app->playback.wanted = number;
}

/* Keys typed ahead add up, but a long run is not made longer. */
static uint64_t counted_from(const struct playback *playback) {
    enum { TYPED_AHEAD = 100 };
    const uint64_t at = playback->at, wanted = playback->wanted;
    return distance(at, wanted) < TYPED_AHEAD ? wanted : at;
}

static void forward(struct app *app) {
    const uint64_t from = counted_from(&app->playback);
    if (from < app->playback.last)
        go_to(app, from + 1);
    else if (has_something_to_show(app))
        app_notify(app, "That is the last: Home goes to the first.");
}

static void back(struct app *app) {
    const uint64_t from = counted_from(&app->playback);
    if (from > app->playback.first)
        go_to(app, from - 1);
    else if (has_something_to_show(app))
        app_notify(app, "That is the first.");
}

static void to_first(struct app *app) {
    go_to(app, app->playback.first);
}

static void to_last(struct app *app) {
    go_to(app, app->playback.last);
}

static bool go_to_typed(struct app *app, const char *entry, struct phrase *error) {
    const struct playback *playback = &app->playback;
    const bool has_end = playback->last != UNKNOWN_END;
    struct phrase digits = {""};
    for (const char *at = entry; *at; at++)
        if (*at != ',' && *at != ' ') phrase_add(&digits, "%c", *at);
    uint64_t number = 0;
    if (!digits.text[0]) return true;
    if (parse_number(digits.text, playback->first, has_end ? playback->last : UNKNOWN_END / 4,
                     &number)) {
        go_to(app, number);
        return true;
    }
    *error = phrase_of("type a number from %s", word_number(playback->first).text);
    if (has_end) phrase_add(error, " to %s", word_number(playback->last).text);
    return false;
}

static void ask_for_number(struct app *app) {
    if (has_something_to_show(app)) open_prompt(app, phrase_of("Go to which number?"), go_to_typed);
}

static void play_or_pause(struct app *app) {
    struct playback *playback = &app->playback;
    const bool was_playing = playback->playing;
    playback_halt(playback);
    if (was_playing || !has_something_to_show(app)) return;
    if (playback->at >= playback->last) playback->wanted = playback->first;
    playback->playing = true;
    playback->owed = 0;
}

static void change_speed(struct app *app, int change) {
    struct playback *playback = &app->playback;
    playback->speed = (size_t)clamp((int)playback->speed + change, 0, (int)playback->top_speed);
    if (playback->playing) playback->wanted = playback->at;
    if (!playback->playing) app_notify(app, "Speed: %s.", speed_name(playback).text);
}

static void faster(struct app *app) {
    change_speed(app, 1);
}

static void slower(struct app *app) {
    change_speed(app, -1);
}

static void stop_or_leave(struct app *app) {
    struct playback *playback = &app->playback;
    if (!playback->playing &&
        (playback->at == playback->wanted || playback->at < playback->first)) {
        back_to_board(app);
        return;
    }
    playback_halt(playback);
    app_notify(app, "Stopped. Esc again goes back.");
}

void scroll_board(struct app *app) {
    const struct board_view *view = &app->view;
    const puzzles_square step = direction_of(app->key);
    if (step.row != 0) app->focus.row = view->first.row + (step.row > 0 ? view->shown.rows - 1 : 0);
    if (step.col != 0) app->focus.col = view->first.col + (step.col > 0 ? view->shown.cols - 1 : 0);
    move_by_key(app, &app->focus);
}

const struct binding playback_keys[] = {
    {"Space, Right",
     "One forward; also Enter or s",
     forward,
     {' ', INPUT_RIGHT, INPUT_ENTER, 's', 'l'},
     1,
     "next",
     false},
    {"Left, h",
     "One back; also Backspace",
     back,
     {INPUT_LEFT, INPUT_BACKSPACE, 'h'},
     2,
     "back",
     false},
    {"Home", "To the first", to_first, {INPUT_HOME}, 11, "first", false},
    {"End", "To the last", to_last, {INPUT_END}, 12, "last", false},
    {"g", "Go to a number", ask_for_number, {'g'}, 8, "go to", false},
    {"p", "Play or pause", play_or_pause, {'p'}, 4, "play", false},
    {"+", "Faster", faster, {'+', '='}, 9, "faster", false},
    {"-", "Slower", slower, {'-'}, 10, "slower", false},
    {"Up, Down",
     "Scroll a large board; H and L go sideways",
     scroll_board,
     {INPUT_UP, INPUT_DOWN, 'k', 'j', 'K', 'J', 'H', 'L'},
     0,
     NULL,
     true},
    {"Esc", "Stop, or back to your board", stop_or_leave, {INPUT_ESCAPE}, 3, "your board", false},
    {0},
};
