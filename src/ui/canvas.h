/* The grid of cells that screens draw on. Cells name roles, never colours. */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

enum role {
    ROLE_PLAIN, /* the terminal's own ink or paper */
    /* Inks for text */
    ROLE_TITLE,
    ROLE_FAINT,
    ROLE_KEY,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_SELECTED,
    /* Inks on the board */
    ROLE_PIECE,
    ROLE_TRAIL,
    ROLE_MARK,
    /* Papers of the board. They are also the inks of half blocks. */
    ROLE_LIGHT,
    ROLE_DARK,
    ROLE_CURSOR,
    ROLE_WRONG,
    ROLE_CURRENT,
    ROLE_PREVIOUS,
    ROLE_OFFER,
    ROLE_HEAT_LOW,
    ROLE_HEAT_MID,
    ROLE_HEAT_HIGH,
    ROLE_COUNT
};

struct cell {
    uint32_t glyph; /* 0 in the cell after a wide one */
    enum role ink, paper;
};

struct canvas {
    int width, height;
    bool unicode;       /* false: every glyph is ASCII */
    bool colour;        /* false: papers are not shown */
    struct cell *cells; /* in reading order */
    bool cursor_shown;  /* the terminal's real cursor */
    int cursor_x, cursor_y;
};

/* Gives a canvas, which may be all zero, a new size. False if memory ran out. */
bool canvas_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

#endif
