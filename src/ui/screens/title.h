/* The program's name on a strip of chequered board, as large as the window suits. */
#ifndef UI_SCREENS_TITLE_H
#define UI_SCREENS_TITLE_H

#include "ui/draw/canvas.h"

enum { SMALL_TITLE_WIDTH = 45 };

/* The rows that it takes in that body, with the air under it. */
int title_height(struct area body);

/* Centred across the body, from row y. */
void title_draw(struct canvas *canvas, struct area body, int y);

#endif
