/* Keeping the games on disk between runs. No failure here stops the game. */
#ifndef UI_STORE_H
#define UI_STORE_H

#include "ui/state.h"

/* Fills app->save from the file, or with new games. False only if memory ran out. */
bool games_open(struct app *app, const char *path);

/* Writes the games if they have changed. */
void games_keep(struct app *app);

void games_close(struct app *app);

#endif
