/* What the chooser and today's pair share: a small form alone in the window, which leads to a
 * challenge. */
#ifndef UI_OVERLAYS_CARD_H
#define UI_OVERLAYS_CARD_H

#include "ui/ui.h"

/* Clears the window, draws the title, and returns the room under it: `height` rows in the middle of
 * the body, or what there is. */
struct area card_draw(struct canvas *canvas, struct area body, const char *title, int height);

/* Closes the overlay, and leaves any screen for that challenge. */
void card_take_up(struct ui *ui, struct challenge challenge);

#endif
