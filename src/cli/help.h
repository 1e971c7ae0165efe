/* --help for the program, for a puzzle and for a command, made from the table of commands. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/commands.h"

void help_print(const struct command *command);

#endif
