/* Starting up: resuming the saved games, and doing what the command line asked for. */
#ifndef UI_LAUNCH_H
#define UI_LAUNCH_H

#include "ui/state.h"

/* Sets up an app that is all zero. See app_new. */
bool launch_app(struct app *app, const struct launch *launch, const char *save_path,
                struct phrase *error);

#endif
