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
    ROLE_LABEL,
    ROLE_KEY_LABEL, /* a key to press, or a question mark */
    ROLE_QUIET,     /* the cross on an attacked square */
    ROLE_ON_TOKEN,
    ROLE_PATH,
    ROLE_PATH_OLDER,
    ROLE_PATH_OLDEST,
    ROLE_BACKDROP, /* the terminal's own paper, as the ink of a half block */
    /* The rest are papers, and also the inks of parts of cells. First, those of pieces: */
    ROLE_PIECE,
    ROLE_GIVEN,
    ROLE_ALARM,
    ROLE_NUMERAL, /* large digits, which must weigh less than a piece */
    /* Squares */
    ROLE_LIGHT,
    ROLE_DARK,
    ROLE_SHADED_LIGHT, /* visited or attacked */
    ROLE_SHADED_DARK,
    ROLE_BLOCKED,
    ROLE_CLUE,
    ROLE_POINTED, /* under the cursor */
    ROLE_WRONG,
    ROLE_GOLD,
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
    bool colour;        /* false: only the papers of pieces show, as reverse video */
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

/* The character in a cell, or 0 outside the canvas. */
uint32_t canvas_glyph_at(const struct canvas *canvas, int x, int y);

/* Finer drawing, which needs Unicode. A cell has 2 by 2 pixels, or else 2 by 4 braille dots, and
 * all those of one cell take the ink of the last. */
void canvas_pixel(struct canvas *canvas, int x, int y, enum role ink);
void canvas_dot(struct canvas *canvas, int x, int y, enum role ink);

/* Call when all the pixels are drawn. In many fonts a block leaves a hairline above it, so this
 * turns each cell whose top is filled into its opposite, with ink and paper exchanged. */
void canvas_seal_pixels(struct canvas *canvas);

#endif
