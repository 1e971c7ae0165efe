/* A knight's puzzle: a grid of nothing but numbers, dots and #. It may have few numbers or none,
 * which leaves read_grid too little to go by, and it may be packed, a character a square:
 *
 *     1  .  .  .        1...
 *     .  #  .  8        .#.8
 */
#include "text/read/forms/forms.h"
#include "text/read/forms/row.h"

#include <inttypes.h>
#include <stdlib.h>

/* What a line holds. */
struct line {
    size_t cells, dots, hashes;
    size_t strays; /* whatever is no cell */
    bool has_prose, has_gaps;
    struct word stray; /* the first */
};

static void add_stray(struct line *line, const struct cursor *at) {
    if (line->strays++ == 0) line->stray = quote_from(at);
}

static void add_mark(struct line *line, struct draft *draft, int32_t mark) {
    add_cell(draft, mark == '#' ? CELL_HASH : CELL_BLANK);
    line->hashes += mark == '#';
    line->dots += mark == '.';
}

/* In a packed row, "1.5" is three squares. */
static void unpack_number(struct line *line, struct draft *draft, const struct cursor *at) {
    for (int32_t i = 0; i < at->length; i++) {
        const char character = text_at(at)[i];
        if (is_digit(character))
            add_cell(draft, character - '0');
        else if (character == '.')
            add_mark(line, draft, '.');
        else
            add_stray(line, at);
    }
}

/* Adds the line's cells to the draft, and moves to the next line. */
static struct line read_line(struct cursor *at, struct draft *draft, bool packed) {
    struct line line = {0};
    const size_t before = draft->cells.count;
    for (; !ends_line(at); advance(at)) {
        const bool is_first = starts_line(at), is_set_well = is_first || packed == !at->spaces;
        line.has_gaps |= !is_first && at->spaces > 0;
        line.has_prose |= is_prose(at) && (is_first || at->spaces > 0);
        if (is_set_well && (is_mark(at, '.') || is_mark(at, '#')))
            add_mark(&line, draft, at->value);
        else if (is_set_well && packed && (at->token == TOKEN_NUMBER || at->token == TOKEN_REAL))
            unpack_number(&line, draft, at);
        else if (is_set_well && at->token == TOKEN_NUMBER)
            add_cell(draft, at->value);
        else
            add_stray(&line, at);
    }
    advance(at);
    line.cells = draft->cells.count - before;
    return line;
}

static bool is_ruler(struct cursor at) {
    return read_ruler(&at, NULL, 0) > 0;
}

/* Moves in sequence are never neighbours, so such numbers down the left side label the rows. */
static bool has_labels(const struct draft *draft) {
    const int32_t *cell = draft->cells.at;
    for (size_t row = 1; row < rows_of(draft); row++, cell += draft->width)
        if (cell[0] < 0 || cell[draft->width] < 0 || abs(cell[0] - cell[draft->width]) != 1)
            return false;
    return rows_of(draft) > 2;
}

/* The whole grid is refused, lest the rows on either side pass for a smaller puzzle. */
static enum outcome refuse_row(struct cursor *at, struct draft *draft, const struct line *line) {
    const uint64_t number = at->line;
    while (!ends_line(at)) skip_line(at);
    if (line->strays > 0)
        return refuse_draft(draft, number, "expected a move number, a dot or #, but found '%s'",
                            phrase_printable(line->stray.text).text);
    return refuse_draft(draft, number,
                        "expected a row of %zu squares, as on line %" PRIu64
                        ", but found a row of %zu",
                        draft->width, draft->line, line->cells);
}

/* Whether a line that does not fit the rows above it shows that they are some other form, or an
 * ornament. Otherwise it is a damaged row. */
static bool belies_puzzle(const struct line *line, size_t rows, size_t width, bool packed) {
    if (width < 2 || (rows == 1 && line->dots + line->hashes == 0)) return true;
    return packed ? rows == 1 && line->has_gaps : line->strays > 0;
}

/* How many of its cells show this to be a puzzle. Dots alone do so only where one is expected. */
static size_t count_marks(const struct line *line, enum stance stance) {
    return line->hashes + (stance == STANCE_PUZZLE ? line->dots : 0);
}

static bool is_puzzle(const struct draft *draft, const struct cursor *end, bool packed) {
    if (end->source->stopped || (!packed && has_labels(draft))) return false;
    return rows_of(draft) > 1 || is_whole_file(draft->setting, end);
}

static enum outcome read_lines(struct cursor *at, struct draft *draft, bool packed) {
    const enum stance stance = draft->setting->reading->stance;
    if (stance == STANCE_ANSWER || draft->setting->queens || !starts_line(at)) return DECLINED;
    size_t rows = 0, marks = 0;
    for (; !ends_line(at) && (packed || !is_ruler(*at)); rows++) {
        struct cursor end = *at;
        const struct line line = read_line(&end, draft, packed);
        if (line.has_prose) break;
        if (rows == 0) draft->width = line.cells;
        marks += count_marks(&line, stance);
        const bool is_cut = at->source->met_horizon;
        if (line.strays == 0 && is_cut && marks > 0) return PROPOSED;
        if (line.strays > 0 || line.cells != draft->width) {
            const bool is_damaged = rows > 0 && marks > 0 && !is_cut &&
                                    !belies_puzzle(&line, rows, draft->width, packed);
            return is_damaged ? refuse_row(at, draft, &line) : DECLINED;
        }
        *at = end;
    }
    draft->cells.count = rows * draft->width;
    return marks > 0 && rows > 0 && is_puzzle(draft, at, packed) ? PROPOSED : DECLINED;
}

enum outcome read_spaced_puzzle(struct cursor *at, struct draft *draft) {
    return read_lines(at, draft, false);
}

enum outcome read_packed_puzzle(struct cursor *at, struct draft *draft) {
    return read_lines(at, draft, true);
}
