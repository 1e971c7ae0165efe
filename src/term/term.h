/* Runs the screens on the terminal. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "ui/app.h"

struct term_options {
    bool ascii, no_mouse;
};

/* Plays until the user quits. Returns false, with the cause in `error`, if it cannot start. */
bool term_run(const struct launch *launch, struct term_options options, struct phrase *error);

#endif
