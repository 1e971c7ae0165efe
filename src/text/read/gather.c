#include "text/read/gather.h"

#include "text/read/bounds.h"
#include "text/read/judge.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_BOARDS = 100000000,
    MAX_GRID_SIDE = 10000,
    MAX_SCREEN_CELLS = 1 << 12,
    MAX_LABEL_CELLS = 1 << 16,
    MAX_REPEATS = 1 << 20
};

/* ---- Room ------------------------------------------------------------------------------------ */

/* Even as coordinates, numbers up to N name only N * N squares. This stops most endless inputs long
 * before the limit on cells does. Empty squares count once there are more rows than a square grid
 * can have. */
static bool only_repeats(const struct gatherer *gatherer) {
    const bool tall = gatherer->table.rows > MAX_GRID_SIDE;
    int64_t counted = 0, largest = 0;
    for (size_t i = 0; i < gatherer->count; i++) {
        counted += tall || gatherer->cells[i] > 0 || gatherer->cells[i] == CELL_QUEEN;
        if (gatherer->cells[i] > largest) largest = gatherer->cells[i];
    }
    return counted > MAX_REPEATS + 3 * largest * largest;
}

bool gather_make_room(struct gatherer *gatherer, uint64_t line) {
    struct source *source = gatherer->source;
    const size_t a_square = gatherer->table.width == 2 ? 2 : 1;
    const size_t most =
        gatherer->reading->for_screen ? MAX_SCREEN_CELLS : a_square * MAX_CELL + MAX_LABEL_CELLS;
    if (source->stopped) return false;
    if (gatherer->count >= most) {
        refuse_size(source, gatherer->reading, line);
        return false;
    }
    if (only_repeats(gatherer)) {
        source_fail(source, line, "more than %s cells repeat others, so this is not a board",
                    word_number(MAX_REPEATS).text);
        return false;
    }
    const size_t doubled = 2 * gatherer->count + HEAD_TOKENS;
    const size_t capacity = doubled < most ? doubled : most;
    int32_t *cells = realloc(gatherer->cells, capacity * sizeof *cells);
    if (!cells) {
        source_fail(source, line, "%s", puzzles_status_message(PUZZLES_NO_MEMORY));
        return false;
    }
    gatherer->cells = cells;
    gatherer->capacity = capacity;
    gatherer->table.cells = cells + gatherer->table_start;
    return true;
}

/* ---- Ending a table -------------------------------------------------------------------------- */

static void drop_table(struct gatherer *gatherer) {
    gatherer->count -= gatherer->row_start;
    if (gatherer->count > 0)
        memmove(gatherer->cells, gatherer->cells + gatherer->row_start,
                gatherer->count * sizeof *gatherer->cells);
    gatherer->table_start = gatherer->row_start = 0;
    gatherer->table = (struct table){.cells = gatherer->cells};
    gatherer->wrapped = false;
}

static void judge(struct gatherer *gatherer) {
    const struct table *table = &gatherer->table;
    if (gatherer->wrapped && !looks_whole(gatherer))
        source_fail(gatherer->source, table->line,
                    "these lines may be one board or several: put a title above each board, or a "
                    "comma at the end of a line that goes on");
    gatherer->closed =
        !is_queens(gatherer) && table->width == 2 && table->rows >= LEAST_TOUR &&
        puzzles_knight_is_jump(listed_square(table, table->rows - 1), listed_square(table, 0));
    if (gatherer->closed) gatherer->start = listed_square(table, 0);
    gatherer->table.claims = gatherer->claims;
    if (++gatherer->boards > MAX_BOARDS)
        source_fail(gatherer->source, gatherer->table.line, "a file may hold up to %s boards",
                    word_number(MAX_BOARDS).text);
    if (!gatherer->source->stopped)
        judge_table(gatherer->source, gatherer->reading, &gatherer->table);
    gatherer->most_count = 0;
}

/* A number on its own is a size or a count of solutions, unless it can be a 1x1 board. */
static bool is_count(struct gatherer *gatherer) {
    const struct table *table = &gatherer->table;
    if (!is_lone_number(table) || (gatherer->boards == 0 && table->largest <= 1)) return false;
    if ((uint64_t)table->largest < gatherer->boards)
        source_fail(gatherer->source, table->line, "expected a board, but found a lone number");
    return true;
}

/* The start of a closed tour, repeated on a line of its own. */
static bool is_return(const struct gatherer *gatherer) {
    const struct table *table = &gatherer->table;
    return gatherer->closed && table->rows == 1 && table->width == 2 &&
           same_square(listed_square(table, 0), gatherer->start);
}

void gather_finish(struct gatherer *gatherer) {
    struct table *table = &gatherer->table;
    if (table->rows == 0) return;
    if (gatherer->table_start == table->width && table->ones == 0) {
        /* What looked like the labels of the files held the only 1, so it is the first row. */
        const struct table body = *table;
        *table = (struct table){
            .cells = gatherer->cells, .width = body.width, .shape = body.shape, .line = body.line};
        while (table->rows <= body.rows) table_extend(table);
    }
    if (!is_all_empty(table) && !is_count(gatherer) && !is_return(gatherer)) judge(gatherer);
    drop_table(gatherer);
}

void gather_empty_board(struct gatherer *gatherer, uint64_t line) {
    gatherer->table =
        (struct table){.width = 2, .shape = SHAPE_PAIRS, .line = line, .bracketed = true};
    judge(gatherer);
    drop_table(gatherer);
}

/* ---- Adding a row ---------------------------------------------------------------------------- */

static struct phrase name_row(const struct table *table) {
    if (table->shape == SHAPE_SQUARES) return phrase_of("a square such as e4");
    return phrase_of("a row of %zu %s%s", table->width,
                     table->shape == SHAPE_GRID ? "square" : "number", plural(table->width));
}

static void add_row(struct gatherer *gatherer, const struct table *row) {
    struct table *table = &gatherer->table;
    if (table->rows == 0) {
        *table = *row;
        table->cells = gatherer->cells + gatherer->table_start;
    } else if (table->shape == row->shape && table->width == row->width) {
        table_extend(table);
    } else {
        source_fail(gatherer->source, row->line,
                    "expected %s, as on line %" PRIu64 ", but found %s", name_row(table).text,
                    table->line, name_row(row).text);
    }
    gatherer->row_start = gatherer->count;
}

/* Deals with the table before the row, and says whether the row is part of a board. */
static bool settle_table(struct gatherer *gatherer, const struct table *row, bool barred) {
    struct table *table = &gatherer->table;
    if (is_all_empty(row) && (table->empties == 0 || row->width != table->width)) return false;
    if (is_heading(gatherer, row) || (barred && is_lid(gatherer))) {
        drop_table(gatherer);
    } else if (is_ruler_above(table, row)) {
        gatherer->table_start = gatherer->row_start;
        *table = (struct table){.cells = row->cells};
        if (is_queens(gatherer)) drop_table(gatherer);
    } else if (is_ruler_below(gatherer, row)) {
        gather_finish(gatherer);
        return false;
    } else if (is_interrupted(gatherer, row)) {
        refuse_note(gatherer->source, gatherer->reading->kind, &gatherer->note);
    } else if (begins_another_board(gatherer, row)) {
        gather_finish(gatherer);
    } else if (is_queens(gatherer) && gatherer->gap == GAP_LIST && table->shape != SHAPE_GRID) {
        gatherer->wrapped = true;
    }
    return true;
}

/* "----" above the first queen of a grid such as "-Q--" was an empty row after all. */
static void add_stroke_rows(struct gatherer *gatherer, const struct table *row) {
    const size_t added = gatherer->strokes * row->width;
    for (size_t i = 0; i < added; i++) gather_cell(gatherer, CELL_BLANK, row->line);
    if (gatherer->source->stopped) return;
    memmove(gatherer->cells + added, gatherer->cells, row->width * sizeof *gatherer->cells);
    for (size_t i = 0; i < added; i++) gatherer->cells[i] = CELL_BLANK;
    gatherer->table = (struct table){
        .cells = gatherer->cells, .width = row->width, .shape = SHAPE_GRID, .line = row->line};
    while (gatherer->table.rows < gatherer->strokes) table_extend(&gatherer->table);
}

static bool is_drawn_with_strokes(const struct gatherer *gatherer, const struct row *row) {
    return is_queens(gatherer) && row->compact && (row->blank == '-' || row->blank == '_');
}

/* The middle of a list needs no thought, and a list may have a hundred million rows. */
static bool continues_list(const struct gatherer *gatherer, const struct row *row) {
    const int32_t *cells = gatherer->cells + gatherer->row_start;
    return gatherer->gap == GAP_NONE && gatherer->table.rows > 1 &&
           gatherer->table.shape == (row->is_square ? SHAPE_SQUARES : SHAPE_PAIRS) &&
           gatherer->count - gatherer->row_start == 2 && cells[0] >= 0 && cells[1] >= 0;
}

void gather_row(struct gatherer *gatherer, struct row row) {
    if (gatherer->source->stopped) return;
    if (continues_list(gatherer, &row)) {
        table_extend(&gatherer->table);
        gatherer->row_start = gatherer->count;
        gatherer->last_row.line = row.line;
        return;
    }
    const struct table alone = describe_row(gatherer, &row);
    if (may_be_row(&gatherer->note, alone.width))
        refuse_note(gatherer->source, gatherer->reading->kind, &gatherer->note);
    if (row.lettered && alone.shape != SHAPE_GRID)
        source_fail(gatherer->source, row.line, "expected a number, but found a letter");
    if (gatherer->table.rows > 0 && !settle_table(gatherer, &alone, row.barred)) {
        gatherer->count = gatherer->row_start;
        gather_gap(gatherer, GAP_BLANK);
        return;
    }
    if (gatherer->table.rows == 0 && gatherer->stroke_length == alone.width &&
        gatherer->strokes < alone.width && is_drawn_with_strokes(gatherer, &row))
        add_stroke_rows(gatherer, &alone);
    add_row(gatherer, &alone);
    gatherer->last_row = row;
    gatherer->gap = GAP_NONE;
    gatherer->note.most_width = gatherer->strokes = gatherer->stroke_length = 0;
}

void gather_gap(struct gatherer *gatherer, enum gap gap) {
    if (gap > gatherer->gap) gatherer->gap = gap;
    if (gap >= GAP_BLANK) gatherer->strokes = 0;
}

void gather_note(struct gatherer *gatherer, const struct note *note) {
    if (gatherer->table.rows > 0 && gatherer->gap < GAP_NOTE &&
        may_be_row(note, gatherer->table.width))
        refuse_note(gatherer->source, gatherer->reading->kind, note);
    gatherer->note = *note;
    gather_gap(gatherer, GAP_NOTE);
}

void gather_rule(struct gatherer *gatherer, const struct token *rule, uint64_t line) {
    const struct table *table = &gatherer->table;
    const size_t length = (size_t)rule->length;
    if (rule->value && table->rows == 1 && is_all_empty(table)) {
        drop_table(gatherer);
    } else if (table->rows > 0 && length == table->width && !looks_whole(gatherer) &&
               is_drawn_with_strokes(gatherer, &gatherer->last_row)) {
        for (size_t i = 0; i < length; i++) gather_cell(gatherer, CELL_BLANK, line);
        gather_row(gatherer, gatherer->last_row);
    } else {
        const size_t strokes = length == gatherer->stroke_length ? gatherer->strokes + 1 : 1;
        gather_gap(gatherer, GAP_BLANK);
        gatherer->strokes = strokes;
        gatherer->stroke_length = length;
    }
}
