/* The actions that messages mention. A message such as "u brings the board back" names the action,
 * ACTION_UNDO, and each front end says what its player presses or types for it. */
#ifndef PLAY_ACTION_H
#define PLAY_ACTION_H

#include "text/phrase.h"

enum action {
    ACTION_NONE,
    /* On the player's board */
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_RESET,
    ACTION_REWIND,
    ACTION_HINT,
    ACTION_LARGER,
    ACTION_NEW_TOUR,
    /* In a viewer */
    ACTION_FORWARD,
    ACTION_FIRST,
    ACTION_PLAY,
    ACTION_YOURS,
    ACTION_LEAVE,
    ACTION_COUNT
};

struct key_names {
    struct word of[ACTION_COUNT]; /* such as "u" or "Home" */
    const char *to_start;         /* how to choose the knight's start, in lower case */
};

#endif
