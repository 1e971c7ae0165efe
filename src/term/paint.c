#include "term/paint.h"

#include "term/theme.h"

#include <curses.h>
#include <stdlib.h>
#include <wchar.h>

/* Not every curses has room in a cell for a higher pair number. */
enum { MAX_PAIRS = 256 };

/* Up to this many blanks are cheaper to send than to jump over. */
enum { SHORT_GAP = 4 };

static enum palette palette;

/* They are defined as they are first needed. Pair 0 is kept for what is erased, because ncurses
 * sends a full reset each time that it returns there. */
static struct { int16_t ink, paper; } pairs[MAX_PAIRS];
static short pair_count = 1;

static enum palette choose_palette(void) {
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && no_colour[0]) || !has_colors()) return PALETTE_NONE;
    if (start_color() != OK || use_default_colors() != OK || COLORS < 8) return PALETTE_NONE;
    /* With more than 256, the numbers are no longer xterm's. */
    return COLORS == 256 ? PALETTE_256 : PALETTE_8;
}

bool paint_start(void) {
    palette = choose_palette();
    return palette != PALETTE_NONE;
}

bool paint_fit(struct canvas *canvas) {
    if (canvas->cells && canvas->width == COLS && canvas->height == LINES) return true;
    return canvas_resize(canvas, COLS, LINES);
}

/* PDCurses numbers the first eight in another order. */
static short curses_colour(int16_t colour) {
    static const short named[] = {COLOR_BLACK, COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                  COLOR_BLUE,  COLOR_MAGENTA, COLOR_CYAN,  COLOR_WHITE};
    if (colour >= 0 && colour < 8) return named[colour];
    return colour;
}

static short pair_for(struct look look) {
    if (palette == PALETTE_NONE) return 0;
    for (short pair = 1; pair < pair_count; pair++)
        if (pairs[pair].ink == look.ink && pairs[pair].paper == look.paper) return pair;
    if (pair_count >= MAX_PAIRS || pair_count >= COLOR_PAIRS) return 0;
    init_pair(pair_count, curses_colour(look.ink), curses_colour(look.paper));
    pairs[pair_count].ink = look.ink;
    pairs[pair_count].paper = look.paper;
    return pair_count++;
}

static void paint_cell(int x, int y, struct cell cell) {
    const struct look look = theme_look(palette, cell.ink, cell.paper);
    const attr_t attributes =
        (look.bold ? A_BOLD : A_NORMAL) | (look.reverse ? A_REVERSE : A_NORMAL);
    const wchar_t text[] = {cell.glyph <= WCHAR_MAX ? (wchar_t)cell.glyph : L'?', L'\0'};
    cchar_t character;
    setcchar(&character, text, attributes, pair_for(look), NULL);
    mvadd_wch(y, x, &character);
}

static bool shows_ink(struct cell cell) {
    return cell.glyph != ' ' || theme_look(palette, cell.ink, cell.paper).reverse;
}

static bool gap_is_short(const struct cell *blank, int cells_left) {
    for (int i = 1; i < cells_left && i <= SHORT_GAP; i++)
        if (shows_ink(blank[i]) || blank[i].paper != blank->paper) return true;
    return false;
}

/* Changes of colour are most of what goes over the wire, and a blank shows no ink. So in a short
 * gap it keeps the ink before it; elsewhere it has none, or is left erased. */
static struct cell cheapest_blank(struct cell before, const struct cell *blank, int cells_left) {
    const struct cell continued = {' ', before.ink, before.paper};
    if (before.glyph && before.paper == blank->paper && !shows_ink(continued) &&
        gap_is_short(blank, cells_left))
        return continued;
    return (struct cell){blank->paper == ROLE_PLAIN ? 0 : ' ', ROLE_PLAIN, blank->paper};
}

static void paint_row(const struct cell *row, int y, int width) {
    struct cell cell = {0};
    for (int x = 0; x < width; x++) {
        cell = shows_ink(row[x]) ? row[x] : cheapest_blank(cell, &row[x], width - x);
        if (cell.glyph) paint_cell(x, y, cell);
    }
}

void paint(const struct canvas *canvas) {
    erase();
    const struct cell *row = canvas->cells;
    for (int y = 0; y < canvas->height; y++, row += canvas->width) paint_row(row, y, canvas->width);
    if (!canvas->cursor_shown) curs_set(0);
    move(canvas->cursor_y, canvas->cursor_x);
    refresh();
    if (canvas->cursor_shown) curs_set(1);
}

void paint_afresh(void) {
    clearok(curscr, TRUE);
}

void paint_bell(void) {
    beep();
}
