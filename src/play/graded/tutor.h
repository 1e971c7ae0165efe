/* The verbs of advice.h in a graded challenge that is not yet solved. */
#ifndef PLAY_GRADED_TUTOR_H
#define PLAY_GRADED_TUTOR_H

#include "play/play.h"

void tutor_check(struct play *play);
void tutor_hint(struct play *play);
void tutor_rewind(struct play *play);

/* Makes the move of the hint that was just given. */
void tutor_play_hint(struct play *play);

#endif
