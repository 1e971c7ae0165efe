/* Sharing the window between a scene's board and its words. */
#ifndef UI_DRAW_LAYOUT_H
#define UI_DRAW_LAYOUT_H

#include "ui/draw/board_view.h"

enum layout {
    LAYOUT_BESIDE, /* all the words are in a panel beside the board */
    LAYOUT_BELOW,  /* the status is under the board; title and count are left for the header */
    LAYOUT_CROWDED /* the same, but the status has taken rows from the board */
};

enum layout layout_draw(const struct picture *picture, struct board_view *view,
                        struct canvas *canvas, struct area body);

#endif
