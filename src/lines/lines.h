/* Playing by lines: a command a line on standard input, and sentences on standard output. */
#ifndef LINES_LINES_H
#define LINES_LINES_H

#include "play/play.h"

/* Plays until the user quits or the input ends. Returns false, with the cause in `error`, if it
 * cannot start. */
bool lines_run(const struct launch *launch, struct phrase *error);

#endif
