/* The grid of cells that screens draw on. Cells name roles, never colours. */
#ifndef UI_DRAW_CANVAS_H
#define UI_DRAW_CANVAS_H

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
    ROLE_TOKEN_PIECE,
    ROLE_MARK,
    ROLE_BACKDROP, /* the terminal's own paper, as the ink of a half block */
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
    ROLE_TOKEN, /* behind a piece on a large square */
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

struct area {
    int x, y, width, height;
};

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp(int value, int least, int most) {
    return larger(least, smaller(value, most));
}

/* Whatever falls outside the canvas is dropped. */

void canvas_clear(struct canvas *canvas, struct area area);
void canvas_place_cursor(struct canvas *canvas, int x, int y);

/* How many columns a character or a UTF-8 text takes. */
int canvas_glyph_width(const struct canvas *canvas, uint32_t glyph);
int canvas_text_width(const struct canvas *canvas, const char *text);

/* These write on the paper that is there, with ASCII look-alikes where the canvas has no Unicode,
 * and return the next free column. */
int canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, enum role ink);
int canvas_write(struct canvas *canvas, int x, int y, const char *text, enum role ink);

/* Lays paper over an area whose y and height are in half rows. Odd values need Unicode. */
void canvas_paint(struct canvas *canvas, struct area halves, enum role paper);

#endif
