/* Text wrapped at spaces. A newline ends a paragraph. In a paragraph with a tab, what comes before
 * the tab is a key's name, and the rest hangs beside it. */
#ifndef UI_DRAW_PROSE_H
#define UI_DRAW_PROSE_H

#include "ui/draw/canvas.h"

int prose_height(const struct canvas *canvas, int width, const char *text);

/* Draws the lines that fit the area, after skipping some. Returns how many the whole text has. */
int prose_draw(struct canvas *canvas, struct area area, int skipped, const char *text,
               enum role ink);

#endif
