#include "term/stroke.h"

/* Up to this many blanks are cheaper to send than to jump over. */
enum { SHORT_GAP = 4 };

const struct stroke stroke_erased = {' ', {.ink = THEME_DEFAULT, .paper = THEME_DEFAULT}};

static bool same_look(struct look a, struct look b) {
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold && a.reverse == b.reverse;
}

bool stroke_equals(struct stroke a, struct stroke b) {
    return a.glyph == b.glyph && same_look(a.look, b.look);
}

/* The block that fills the rest of the cell, or 0. */
static uint32_t complement(uint32_t glyph) {
    static const uint32_t blocks[] = U"▀▄▌▐▘▟▝▙▖▜▗▛▚▞";
    for (size_t i = 0; blocks[i]; i++)
        if (blocks[i] == glyph) return blocks[i ^ 1];
    return 0;
}

static bool is_blank(struct stroke stroke) {
    return stroke.glyph == ' ' && !stroke.look.reverse;
}

struct stroke stroke_of(enum palette palette, bool can_reverse, struct cell cell) {
    struct stroke stroke = {cell.glyph, theme_look(palette, cell.ink, cell.paper)};
    /* The opposite block is second best: in many fonts, ▀ leaves a hairline above it. */
    if (!can_reverse && stroke.look.reverse && complement(stroke.glyph)) {
        stroke.glyph = complement(stroke.glyph);
        stroke.look.reverse = false;
    }
    if (is_blank(stroke))
        stroke.look = (struct look){.ink = THEME_DEFAULT, .paper = stroke.look.paper};
    return stroke;
}

bool stroke_is_margin(const struct stroke *row, int x, int width) {
    if (!stroke_equals(row[x], stroke_erased)) return false;
    int first = x, last = x;
    while (last - first < SHORT_GAP && first > 0 && stroke_equals(row[first - 1], row[x])) first--;
    while (last - first < SHORT_GAP && last + 1 < width && stroke_equals(row[last + 1], row[x]))
        last++;
    return last - first == SHORT_GAP || first == 0 || last + 1 == width;
}

/* A blank shows no ink, so it takes that of a neighbour on the same paper. */
static struct stroke cheapest_blank(struct stroke before, const struct stroke *plain, int count) {
    const int16_t paper = plain->look.paper;
    if (before.look.paper == paper && !before.look.reverse)
        return (struct stroke){' ', before.look};
    int gap = 1;
    while (gap < count && stroke_equals(plain[gap], *plain)) gap++;
    if (gap < count && plain[gap].look.paper == paper && !plain[gap].look.reverse)
        return (struct stroke){' ', plain[gap].look};
    return *plain;
}

struct stroke stroke_cheapest(struct stroke before, const struct stroke *row, int x, int width) {
    const struct stroke *plain = &row[x];
    if (stroke_is_margin(row, x, width)) return *plain;
    return is_blank(*plain) ? cheapest_blank(before, plain, width - x) : *plain;
}

size_t stroke_cost(struct stroke before, struct stroke stroke) {
    enum { COLOUR = 11, PLAIN = 4 }; /* as in ESC[48;5;180m, and about what going back takes */
    const size_t glyph = stroke.glyph < 0x80 ? 1 : 3;
    if (same_look(before.look, stroke.look)) return glyph;
    return glyph + (stroke.look.ink == THEME_DEFAULT ? PLAIN : COLOUR) +
           (stroke.look.paper == THEME_DEFAULT ? PLAIN : COLOUR);
}
