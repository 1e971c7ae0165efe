/* What opens on top of a screen: the menu, a page of text, and questions. */
#ifndef UI_OVERLAYS_OVERLAY_H
#define UI_OVERLAYS_OVERLAY_H

#include "ui/ui.h"

void open_menu(struct ui *ui);
void open_help(struct ui *ui);

/* Shows wrapped prose, and under it a table, which may be NULL, exactly as it is. */
void open_page(struct ui *ui, const char *title, const char *prose, const struct sink *table);

/* Asks for a line of text. `accept` is called with the prompt already closed, and returns false,
 * with `error` set, to ask again. */
void open_prompt(struct ui *ui, struct phrase question,
                 bool (*accept)(struct ui *ui, const char *entry, struct phrase *error));

/* Adds a pasted character to the open prompt. False if no line of text is being asked for. */
bool paste_into_prompt(struct ui *ui, uint32_t character);

/* Asks for y or n. For y it closes, and calls `agree` with a copy of `subject`. */
void open_question(struct ui *ui, struct phrase question, const char *subject,
                   void (*agree)(struct ui *ui, const char *subject));

#endif
