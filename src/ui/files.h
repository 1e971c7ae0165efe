/* Saving what is shown to a file, and opening one. */
#ifndef UI_FILES_H
#define UI_FILES_H

#include "ui/state.h"

void ask_to_save(struct app *app);
void ask_to_open(struct app *app);

/* open_board for a path, which the error then names. */
bool read_board_file(const char *path, const puzzles_kind *kind, const struct size *size,
                     struct opened *opened, struct phrase *error);

/* Makes the opened board the player's, as a turn that can be undone, and frees it. */
void adopt_opened(struct app *app, struct opened *opened);

#endif
