/* For `check --all`: which of a puzzle's solutions a file lacks. */
#ifndef CLI_ROLL_CALL_H
#define CLI_ROLL_CALL_H

#include "cli/fingerprints.h"
#include "cli/request.h"

/* Start with {0}, and free `named`. */
struct roll_call {
    uint64_t missing;
    bool finished;     /* every solution was looked for, so no more are missing */
    struct sink named; /* a line for each of the first that are missing */
};

/* Whether all solutions of a board of that size can be listed. If not, `error` names the limit. */
bool roll_call_fits(puzzles_kind kind, struct size size, struct phrase *error);

/* Of a solution on a board. Closed tours that were given no number are the same if their jumps
 * are, wherever they start and whichever way they run. */
uint64_t roll_call_fingerprint(const struct request *request, const puzzles_board *solution);

/* Lists the solutions of the request's puzzle, or if it has none of a plain board of that size,
 * within its time limit. Those that `seen` lacks are added to it. */
puzzles_status roll_call_take(const struct request *request, struct size size,
                              struct fingerprints *seen, struct roll_call *roll_call);

#endif
