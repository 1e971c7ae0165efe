/* Makes the play's cues heard, as WAVs or by the front end's bell. */
#ifndef PLAY_SPEAKER_H
#define PLAY_SPEAKER_H

#include "play/play.h"

/* Start with {0}. */
struct speaker {
    enum cue last; /* to ring for, if its WAV turns out not to play */
};

struct sounding {
    bool rings;  /* the front end should ring its bell */
    bool failed; /* the play has been told that WAVs do not work, so there is a notice to show */
};

/* Call after every request and every wait. */
struct sounding speaker_attend(struct speaker *speaker, struct play *play);

#endif
