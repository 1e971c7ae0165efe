/* The files that a command reads, of which "-" is standard input. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "text/phrase.h"

#include <stdio.h>

/* Safe to print. */
struct phrase input_name(const char *path);

/* Reports the cause and returns NULL if it fails. */
FILE *input_open(const char *path);
void input_close(FILE *file);

#endif
