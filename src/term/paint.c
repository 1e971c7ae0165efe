#include "term/paint.h"

#include "term/pairs.h"
#include "term/stroke.h"

#include <curses.h>
#include <stdlib.h>
#include <wchar.h>

/* In bytes: moving the cursor, and what ends each painting. */
enum { JUMP_COST = 6, ENDING_COST = 24 };

static enum palette palette;
static bool can_reverse;
static struct pairs pairs;

/* What curses has been given, in reading order; and room for the plain strokes of one row. */
static struct {
    struct given {
        struct stroke plain;
        short pair;
    } * cells;
    size_t count;
    struct stroke *row;
} sheet;

static enum palette choose_palette(void) {
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && no_colour[0]) || !has_colors()) return PALETTE_NONE;
    if (start_color() != OK || use_default_colors() != OK || COLORS < 8) return PALETTE_NONE;
    /* With more than 256, the numbers are no longer xterm's. */
    return COLORS == 256 ? PALETTE_256 : PALETTE_8;
}

bool paint_start(bool reverses_colour) {
    palette = choose_palette();
    can_reverse = reverses_colour || palette == PALETTE_NONE;
    pairs = (struct pairs){.limit = palette == PALETTE_NONE ? 0 : COLOR_PAIRS};
    return palette != PALETTE_NONE;
}

void paint_stop(void) {
    free(sheet.cells);
    free(sheet.row);
}

void paint_afresh(void) {
    for (size_t i = 0; i < sheet.count; i++) sheet.cells[i] = (struct given){stroke_erased, 0};
    for (int i = 0; i < MAX_PAIRS; i++) pairs.of[i].cells = 0;
    erase();
    clearok(curscr, TRUE);
}

bool paint_fit(struct canvas *canvas) {
    if (canvas->cells && canvas->width == COLS && canvas->height == LINES) return true;
    const size_t count = (size_t)COLS * (size_t)LINES;
    struct given *cells = calloc(count, sizeof *cells);
    struct stroke *row = calloc((size_t)COLS, sizeof *row);
    if (!cells || !row || !canvas_resize(canvas, COLS, LINES)) {
        free(cells);
        free(row);
        return false;
    }
    paint_stop();
    sheet.cells = cells;
    sheet.count = count;
    sheet.row = row;
    paint_afresh();
    return true;
}

/* PDCurses numbers the first eight in another order. */
static short curses_colour(int16_t colour) {
    static const short named[] = {COLOR_BLACK, COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                  COLOR_BLUE,  COLOR_MAGENTA, COLOR_CYAN,  COLOR_WHITE};
    if (colour >= 0 && colour < 8) return named[colour];
    return colour;
}

/* Ncurses sends a full reset each time that it returns to pair 0, so plain text has a pair of its
 * own. But pair 0 alone can be reversed where the description forbids that in colour (`ncv`). */
static short take_pair(struct stroke stroke) {
    const struct look look = stroke.look;
    const bool is_plain = look.ink == THEME_DEFAULT && look.paper == THEME_DEFAULT;
    if (is_plain && look.reverse) return 0;
    bool is_new = false;
    const short pair = pairs_take(&pairs, look.ink, look.paper, &is_new);
    if (is_new) init_pair(pair, curses_colour(look.ink), curses_colour(look.paper));
    return pair;
}

static void put(int x, int y, struct stroke stroke, short pair) {
    const attr_t attributes =
        (stroke.look.bold ? A_BOLD : A_NORMAL) | (stroke.look.reverse ? A_REVERSE : A_NORMAL);
    const wchar_t text[] = {stroke.glyph <= WCHAR_MAX ? (wchar_t)stroke.glyph : L'?', L'\0'};
    cchar_t character;
    setcchar(&character, text, attributes, pair, NULL);
    if (stroke.glyph) mvadd_wch(y, x, &character);
}

enum layer { WORDS, BOARD };

static enum layer layer_of(struct cell cell) {
    return cell.paper == ROLE_PLAIN && cell.glyph < U'▀' ? WORDS : BOARD;
}

/* Adds the cost to `bytes`. Returns false if it stopped for lack of room. */
static bool paint_row(const struct canvas *canvas, int y, enum layer layer, size_t room,
                      size_t *bytes) {
    const size_t start = (size_t)y * (size_t)canvas->width;
    const struct cell *cells = canvas->cells + start;
    for (int x = 0; x < canvas->width; x++)
        sheet.row[x] = stroke_of(palette, can_reverse, cells[x]);

    struct stroke stroke = stroke_erased, last_sent = stroke_erased;
    for (int x = 0, next_x = -1; x < canvas->width; x++) {
        struct given *given = &sheet.cells[start + (size_t)x];
        stroke = stroke_cheapest(stroke, sheet.row, x, canvas->width);
        if (layer_of(cells[x]) != layer) continue;
        /* A space between two new words goes with them, since that is cheaper than a jump. */
        const bool joins_words = x == next_x && given->pair == 0 && stroke.glyph == ' ' &&
                                 !stroke_is_margin(sheet.row, x, canvas->width);
        if (stroke_equals(given->plain, sheet.row[x]) && !joins_words) continue;
        if (*bytes >= room) return false;
        pairs_release(&pairs, given->pair);
        *given = (struct given){sheet.row[x], 0};
        if (!stroke_is_margin(sheet.row, x, canvas->width)) given->pair = take_pair(stroke);
        put(x, y, stroke, given->pair);
        *bytes += stroke_cost(last_sent, stroke) + (x == next_x ? 0 : JUMP_COST);
        last_sent = stroke;
        next_x = x + 1;
    }
    return true;
}

struct painting paint(const struct canvas *canvas, size_t room) {
    struct painting painting = {.finished = true};
    for (enum layer layer = WORDS; layer <= BOARD; layer++)
        for (int y = 0; y < canvas->height && painting.finished; y++)
            painting.finished = paint_row(canvas, y, layer, room, &painting.bytes);
    if (painting.bytes > 0) painting.bytes += ENDING_COST;
    if (!canvas->cursor_shown) curs_set(0);
    move(canvas->cursor_y, canvas->cursor_x);
    refresh();
    if (canvas->cursor_shown) curs_set(1);
    return painting;
}

void paint_bell(void) {
    beep();
}
