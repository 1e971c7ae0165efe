/* The coach's findings, told to the player: the verdict, hints and rewinding. */
#ifndef UI_ADVICE_H
#define UI_ADVICE_H

#include "ui/state.h"

void ask_for_check(struct app *app);
void ask_for_hint(struct app *app);
void ask_for_rewind(struct app *app);

/* Marks the squares that the last answer named. */
void describe_pointer(const struct pointer *pointer, struct scene *scene);

#endif
