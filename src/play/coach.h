/* Can this position still be won, and if not, which move lost it? Found a slice at a time. */
#ifndef PLAY_COACH_H
#define PLAY_COACH_H

#include "play/scene.h"
#include "text/explain.h"

/* The work of one slice, in the library's units: a millisecond or two. */
enum { SLICE = 20000 };

/* A run that finds a solution does not tell what it spent, so a slice that goes through many
 * solutions is made of short runs. */
enum { RUNS_IN_A_SLICE = 100 };

enum outlook { OUTLOOK_UNDECIDED, OUTLOOK_WINNABLE, OUTLOOK_LOST };

/* Starts as all zero. The findings are true at every moment, and sharpen as it works. */
struct coach {
    enum outlook outlook;
    /* The move that lost it lies in this range; 0 means that the empty board was lost. */
    size_t earliest_loss, latest_loss;
    puzzles_obstacle obstacle; /* what can be seen on the board itself */
    struct pieces solution;    /* if winnable; empty for a knight with no start on a plain board */

    const uint64_t *seed; /* the caller may set it, to vary the solution */
    puzzles_board *board;
    uint32_t flags;
    puzzles_search *search;
    size_t probed; /* how many of the board's moves that search keeps */
};

void coach_start(struct coach *coach, const puzzles_board *board, uint32_t flags);

/* Returns true once there is no more to find, or no memory to find it with. */
bool coach_work(struct coach *coach);

void coach_free(struct coach *coach);

/* A move that keeps a winnable, unfinished position winnable, and what speaks for it. It may change
 * to a solution with a better reason, and spends a few slices on each move that it looks into. */
struct hint coach_hint(struct coach *coach);

#endif
