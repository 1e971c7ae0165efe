/* The coach's findings, told to the player. These verbs are for VIEW_BOARD. On a solved board they
 * leave no message, since the scene says it all. */
#ifndef PLAY_ADVICE_H
#define PLAY_ADVICE_H

#include "play/play.h"

/* Can it still be won, and if not, which move lost it? */
void advice_check(struct play *play);

/* Points out a move; or plays it, if that was the last request. */
void advice_hint(struct play *play);

/* Takes back the move that lost the game, and all after it. */
void advice_rewind(struct play *play);

#endif
