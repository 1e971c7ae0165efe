/* Timing challenges, counting help, and entering wins in the ledger. Nothing here runs by itself:
 * the clock is read when something happens. */
#ifndef PLAY_RECORDS_REFEREE_H
#define PLAY_RECORDS_REFEREE_H

#include "play/play.h"

/* Starts as all zero. */
struct referee {
    bool is_timing;
    struct challenge timed;
    double since; /* by os_seconds; earlier time is in the ledger */

    /* The queens' game when it was last seen. */
    size_t position;
    bool had_free_queens;
};

/* Call whenever the player's board or a viewer has come into view. Any viewer shows the answer. */
void referee_view_changed(struct play *play);
void referee_board_changed(struct play *play);

/* Enters the time so far, so that it is saved. */
void referee_note_time(struct play *play);

/* For a front end that leaves the board, as for its main menu. The next view starts the clock. */
void referee_stop_clock(struct play *play);

/* The player has had a hint, a check or a rewind; or has been given the computer's finish. */
void referee_count_hint(struct play *play);
void referee_count_look(struct play *play);

/* Adds the time and the help to the status of a won challenge. */
void referee_describe(const struct play *play, struct scene *scene);

#endif
