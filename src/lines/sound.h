/* Making the play's cues heard without curses. */
#ifndef LINES_SOUND_H
#define LINES_SOUND_H

#include "lines/talk.h"

/* Call after each answer and each wait. */
void sound_attend(struct talk *talk);

#endif
