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

static enum outcome read_lines(struct cursor *at, struct draft *draft, bool packed) {
    const enum stance stance = draft->setting->reading->stance;
    if (stance == STANCE_ANSWER || draft->setting->queens || !starts_line(at)) return DECLINED;
    size_t rows = 0, marks = 0; /* those that show this to be a puzzle */
    while (!ends_line(at) && (packed || !is_ruler(*at))) {
        struct cursor end = *at;
        const struct line line = read_line(&end, draft, packed);
        if (rows == 0 && line.strays > 0) return DECLINED;
        if (rows == 0) draft->width = line.cells;
        if (line.has_prose) break;
        marks += line.hashes + (stance == STANCE_PUZZLE ? line.dots : 0);
        if (at->source->met_horizon) return marks > 0 && line.strays == 0 ? PROPOSED : DECLINED;
        if (line.strays > 0 || line.cells != draft->width) {
            const bool is_underline = rows == 1 && line.dots + line.hashes == 0;
            const bool is_other_grid = packed ? rows == 1 && line.has_gaps : line.strays > 0;
            if (marks == 0 || is_underline || is_other_grid || draft->width < 2) return DECLINED;
            return refuse_row(at, draft, &line);
        }
        rows++;
        *at = end;
    }
    draft->cells.count = rows * draft->width;
    if (marks == 0 || at->source->stopped || (!packed && has_labels(draft))) return DECLINED;
    return rows > 1 || is_whole_file(draft->setting, at) ? PROPOSED : DECLINED;
}

enum outcome read_spaced_puzzle(struct cursor *at, struct draft *draft) {
    return read_lines(at, draft, false);
}

enum outcome read_packed_puzzle(struct cursor *at, struct draft *draft) {
    return read_lines(at, draft, true);
}
