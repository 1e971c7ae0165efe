/* The commands that play, on screen or by lines: `puzzles`, `puzzles queens` and `puzzles knight`.
 */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/arguments.h"

enum exit_status play(const struct arguments *arguments);

#endif
