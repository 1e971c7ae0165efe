/* What opens on top of a screen: the menu, a page of text, and questions. */
#ifndef UI_OVERLAY_H
#define UI_OVERLAY_H

#include "ui/state.h"

void open_menu(struct app *app);
void open_help(struct app *app);

/* Shows wrapped prose, and under it a table, which may be NULL, exactly as it is. */
void open_page(struct app *app, const char *title, const char *prose, const struct sink *table);

/* Asks for a line of text. `accept` is called with the prompt already closed. */
void open_prompt(struct app *app, struct phrase question,
                 bool (*accept)(struct app *app, const char *entry, struct phrase *error));

/* Asks for y or n. `accept` is called, with an empty entry, only for y. */
void open_question(struct app *app, struct phrase question,
                   bool (*accept)(struct app *app, const char *entry, struct phrase *error));

#endif
