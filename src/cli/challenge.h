/* The puzzle that a challenge's ID names. */
#ifndef CLI_CHALLENGE_H
#define CLI_CHALLENGE_H

#include "text/notation.h"

/* Makes it, however long that takes, and shows that it is at work. The caller frees the board. */
puzzles_status challenge_board(struct challenge challenge, puzzles_board **board);

#endif
