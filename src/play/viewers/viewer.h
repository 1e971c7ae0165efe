/* What the viewers have in common. Each keeps the rest of its state in a struct of its own file,
 * whose first member is a struct viewer. */
#ifndef PLAY_VIEWERS_VIEWER_H
#define PLAY_VIEWERS_VIEWER_H

#include "play/play.h"

/* Browsing, stepping and watching each move along a numbered line of things to show. The player's
 * verbs only move `wanted`. The viewer then works to bring `at` there. */
struct playback {
    uint64_t at, wanted, first, last;
    bool playing;
    size_t speed, top_speed; /* places in the table of speeds */
    double owed;             /* steps that playing has earned but not yet taken */
};

/* The `last` of a line whose end is not known. */
#define UNKNOWN_END (UINT64_C(1) << 62)

struct viewer {
    const struct viewer_type *type;
    struct playback playback;
};

struct viewer_type {
    enum view view;
    void (*describe)(const struct play *play, struct scene *scene);
    void (*free)(struct viewer *viewer);

    /* As play_advance and play_idle_seconds. Both are NULL in a viewer that stands still. */
    void (*advance)(struct play *play, double seconds);
    double (*idle_seconds)(const struct play *play);
};

static inline uint64_t distance(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

struct playback playback_new(uint64_t first, uint64_t last, bool any_speed);
void playback_advance(struct playback *playback, double seconds);
double playback_idle_seconds(const struct play *play);

/* Stops where it is. */
void playback_halt(struct playback *playback);

/* Adds a paragraph about playing and its speed to the footnote. */
void playback_describe(const struct play *play, struct scene *scene);

#endif
