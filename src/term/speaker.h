/* Makes the play's cues heard, as WAVs or as the terminal's bell. */
#ifndef TERM_SPEAKER_H
#define TERM_SPEAKER_H

#include "play/play.h"

/* Start with {0}. */
struct speaker {
    enum cue last; /* to ring for, if its WAV turns out not to play */
};

/* Call after every wait. Returns true if it told the play of a failure, which is then to be drawn.
 */
bool speaker_attend(struct speaker *speaker, struct play *play);

#endif
