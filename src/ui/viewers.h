/* The screens that show the computer's work. None of them changes the player's board. */
#ifndef UI_VIEWERS_H
#define UI_VIEWERS_H

#include "ui/state.h"

void start_browsing(struct app *app);
void start_watching(struct app *app);
void show_table(struct app *app);
void start_stepping(struct app *app);

/* Finds the whole tour that goes on from the player's moves, leaves it in app->tour.path and calls
 * `then`; or tells the player why there is none. */
void with_tour(struct app *app, void (*then)(struct app *app));

/* Takes the focus just past the edge of what is in view, by the arrow key being handled. */
void scroll_board(struct app *app);

static inline uint64_t distance(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

/* The keys only move `wanted`. Each screen then works to bring `at` there. */
struct playback playback_new(uint64_t first, uint64_t last, bool any_speed);
void playback_advance(struct playback *playback, double seconds);
double playback_idle_seconds(const struct app *app);

/* If not, the player is told. */
bool has_something_to_show(struct app *app);

/* Stops where it is. */
void playback_halt(struct playback *playback);

/* Adds a line about playing and its speed to the details. */
void playback_describe(const struct playback *playback, struct scene *scene);

#endif
