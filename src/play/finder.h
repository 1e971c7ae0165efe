/* Finding the computer's tour, for the viewers and for rt.txt. */
#ifndef PLAY_FINDER_H
#define PLAY_FINDER_H

#include "play/state.h"

/* Whether the knight has a start. If not, the player is told how to choose one. */
bool require_start(struct play *play);

/* The same, but blocked squares or clues are enough. */
bool require_start_or_puzzle(struct play *play);

/* Finds the whole tour that goes on from the player's moves, leaves it in play->found and calls
 * `then`; or tells the player why there is none. */
void find_tour(struct play *play, void (*then)(struct play *play));

#endif
