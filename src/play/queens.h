/* The verbs that only the queens have. */
#ifndef PLAY_QUEENS_H
#define PLAY_QUEENS_H

#include "play/play.h"

/* Starts that challenge, or a fresh one of the board's size. */
void queens_start_challenge(struct play *play, struct challenge challenge);
void queens_new_challenge(struct play *play);

/* False if the board is no challenge. */
bool queens_current_challenge(const struct play *play, struct challenge *challenge);

#endif
