/* Flow control for frames. On a slow link they would queue in ssh and the kernel, out of sight, and
 * the answer to a key would wait behind them all. So each portion of output ends in a query, and
 * the terminal's answer shows that it has read that far. As in TCP, only a window of bytes may be
 * unanswered, and the window follows the link's speed: at 960 bytes a second it is about 300 bytes,
 * and on a fast link it holds whole frames.
 *
 * A terminal that does not answer is not paced. Times are in seconds, on any one clock. */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>

enum { PACE_MAX_QUERIES = 32 };

struct pace_query {
    double time;
    size_t bytes;   /* sent since the query before */
    size_t backlog; /* all that was unanswered, those included */
};

/* Start with {0}. */
struct pace {
    struct pace_query waiting[PACE_MAX_QUERIES]; /* oldest first */
    size_t waiting_count, asked_count;
    size_t unasked; /* bytes that no query has followed yet */
    size_t window;
    double round_trip; /* the quickest answer so far */
    bool answering;
};

/* How many bytes may be sent now; SIZE_MAX if the terminal is not paced. */
size_t pace_room(struct pace *pace, double now);

/* Notes that they were sent, and returns whether a query must follow them. */
bool pace_sent(struct pace *pace, size_t bytes, double now);

void pace_answered(struct pace *pace, double now);

/* How much longer the next answer is worth waiting for; 0 if none is expected. */
double pace_patience(const struct pace *pace, double now);

#endif
