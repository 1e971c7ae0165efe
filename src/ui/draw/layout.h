/* Sharing the window between a scene's board and its words. */
#ifndef UI_DRAW_LAYOUT_H
#define UI_DRAW_LAYOUT_H

#include "ui/draw/board_view.h"

/* A list, such as the menu, needs this many columns. */
enum { NARROWEST_LIST = 12 };

struct layout {
    struct area panel;
    bool
        has_heading; /* the panel has room for the title and count; if not, the header takes them */
    bool crowded;    /* the status has taken rows from the board */
};

/* Both size and place the view, and draw nothing. The panel goes beside the board or under it,
 * whichever gives the larger squares. For a list, the board moves only if the panel is too small.
 */
struct layout layout_for_words(const struct picture *picture, struct board_view *view,
                               const struct canvas *canvas, struct area body);
struct layout layout_for_list(const struct picture *picture, struct board_view *view,
                              const struct canvas *canvas, struct area body);

#endif
