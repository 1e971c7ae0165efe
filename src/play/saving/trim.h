/* Letting the oldest history go, so that a saved game stays under its limit. */
#ifndef PLAY_SAVING_TRIM_H
#define PLAY_SAVING_TRIM_H

#include "text/save.h"

/* The room left after trimming takes so many moves to fill that trimming costs each move a
 * constant time, amortised. */
enum { TRIMMED_SAVE_BYTES = MAX_SAVE_BYTES / 8 * 7 };

/* Shortens the games until their text fits TRIMMED_SAVE_BYTES. Each keeps its board and the turns
 * nearest to it. One that loses early turns begins instead with a turn 1 that sets up the oldest
 * board left. False if memory ran out, and then the save is fit only to be freed. */
bool trim_save(struct save *save);

#endif
