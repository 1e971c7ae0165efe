#include "text/read/bounds.h"

#include "text/read/judge.h"

enum { LEAST_LABELLED_WIDTH = 5, LONGEST_LIKELY_COUNT = 6 /* digits */ };

/* The other readings are a count of solutions, and one column of a board written a row a line. */
bool is_compact_row(const struct gatherer *gatherer, const struct token *number) {
    const int32_t digits = number->length;
    if (!is_queens(gatherer) || digits < 3 || digits > MAX_COMPACT_DIGITS) return false;
    int64_t largest = 0;
    for (int64_t rest = number->value; rest > 0; rest /= 10)
        if (rest % 10 > largest) largest = rest % 10;
    const struct table *table = &gatherer->table;
    /* An answer may have lost or gained a digit. */
    const size_t slack = table->shape == SHAPE_COLUMNS, width = (size_t)digits;
    if (table->rows > 0 && gatherer->last_row.compact && width + slack >= table->width &&
        width <= table->width + slack)
        return true;
    const bool may_begin = table->rows == 0 || gatherer->gap >= GAP_NOTE || is_lone_number(table);
    return may_begin && (digits > LONGEST_LIKELY_COUNT || largest <= (digits == 3 ? 1 : digits));
}

/* A row of a queens grid has no number above 1, but for labels at its ends. */
static enum shape shape_for_queens(const struct table *row) {
    bool has_cross = false, has_column = false;
    const size_t margin = row->width >= LEAST_LABELLED_WIDTH || row->numbers < 2;
    for (size_t i = 0; i < row->width; i++) {
        has_cross |= row->cells[i] == CELL_CROSS;
        has_column |= row->cells[i] > 1 && i >= margin && i + margin < row->width;
    }
    if (row->queens > 0 || has_cross || row->numbers == 0) return SHAPE_GRID;
    if (row->width <= 2 && row->numbers == row->width)
        return row->width == 1 ? SHAPE_SINGLES : SHAPE_PAIRS;
    return has_column ? SHAPE_COLUMNS : SHAPE_GRID;
}

struct table describe_row(const struct gatherer *gatherer, const struct row *row) {
    struct table table = {.cells = gatherer->cells + gatherer->row_start,
                          .width = gatherer->count - gatherer->row_start,
                          .line = row->line,
                          .bracketed = row->bracketed};
    table_extend(&table);
    if (row->is_square)
        table.shape = SHAPE_SQUARES;
    else if (is_queens(gatherer))
        table.shape = shape_for_queens(&table);
    else
        table.shape = table.width == 1   ? SHAPE_SINGLES
                      : table.width == 2 ? SHAPE_PAIRS
                                         : SHAPE_GRID;
    return table;
}

/* On a line of its own, "Q1" is no square above numbers, and "CS101" is not the start of a tour
 * that goes on from a3. */
static bool is_code(const struct gatherer *gatherer, const struct table *row) {
    const struct table *table = &gatherer->table;
    if (row->line == table->line) return false;
    if (row->shape != SHAPE_SQUARES) return true;
    return !is_queens(gatherer) && table->cells[1] > LETTERS && row->cells[1] <= LETTERS &&
           !puzzles_knight_is_jump(listed_square(table, 0), listed_square(row, 0));
}

/* "q1,q2,q3,q4" and "V1 V2 V3" */
static bool are_field_names(const struct gatherer *gatherer) {
    const struct table *table = &gatherer->table;
    return table->shape == SHAPE_SQUARES && gatherer->last_row.line == table->line &&
           table->in_sequence[LEFT] && table->least[RIGHT] == table->most[RIGHT];
}

bool is_heading(const struct gatherer *gatherer, const struct table *row) {
    const struct table *table = &gatherer->table;
    if (is_all_empty(table)) return row->empties == 0 || row->width != table->width;
    if (table->rows > 1) return row->shape != SHAPE_SQUARES && are_field_names(gatherer);
    if (table->shape == SHAPE_SQUARES) return row->shape == SHAPE_GRID || is_code(gatherer, row);
    if (table->shape == row->shape) return false;
    if (table->numbers != table->width || table->width > 2) return false;
    const bool gives_width = (size_t)table->cells[0] == row->width ||
                             (size_t)table->cells[table->width - 1] == row->width;
    if (table->width == 2) return gives_width && row->shape != SHAPE_SQUARES;
    if (row->shape == SHAPE_COLUMNS) return gatherer->boards == 0;
    return gives_width || is_queens(gatherer) || row->shape != SHAPE_GRID ||
           gatherer->gap >= GAP_BLANK;
}

bool is_ruler_above(const struct table *table, const struct table *row) {
    return table->rows == 1 && row->shape == SHAPE_GRID && is_ruler(table->cells, table->width);
}

bool is_ruler_below(const struct gatherer *gatherer, const struct table *row) {
    const struct table *table = &gatherer->table;
    return table->shape == SHAPE_GRID && gatherer->gap != GAP_NOTE &&
           (is_queens(gatherer) || table->ones > 0) && is_ruler(row->cells, row->width);
}

bool looks_whole(const struct gatherer *gatherer) {
    const struct table *table = &gatherer->table;
    const size_t width = table_inner_width(table), area = table->rows * width;
    const size_t largest = (size_t)table->largest;
    switch (table->shape) {
    case SHAPE_COLUMNS: return true;
    case SHAPE_SINGLES: return table->rows > 3 && table->rows >= largest;
    case SHAPE_GRID:
        if (is_queens(gatherer)) return width > 1 && table->rows >= width;
        return width > 2 && largest <= area &&
               (table->rows >= width || (table->rows > 2 && largest + 1 >= area));
    default:
        if (is_queens(gatherer)) return table->rows > 3 && table->rows >= largest;
        return table->rows >= LEAST_TOUR && (int64_t)table->rows >= area_of(table_span(table));
    }
}

/* The first squares of a tour may fill a rectangle, but then the next one lies outside it. */
static bool begins_another_tour(const struct gatherer *gatherer, const struct table *row) {
    const struct table *table = &gatherer->table;
    if (table->shape != row->shape) return gatherer->gap >= GAP_LIST || row->width <= 2;
    if (table->shape == SHAPE_GRID) return gatherer->gap >= GAP_BLANK;
    const bool after_one_line = gatherer->gap == GAP_LIST && gatherer->last_row.line == table->line;
    return (after_one_line || gatherer->gap >= GAP_BLANK) && row->most[LEFT] <= table->most[LEFT] &&
           row->most[RIGHT] <= table->most[RIGHT] && row->least[LEFT] >= table->least[LEFT] &&
           row->least[RIGHT] >= table->least[RIGHT];
}

/* A line of queens goes on from the last one only with a new row and column. To keep the time
 * linear, just the first few are compared. */
static bool may_wrap(const struct table *table, const struct table *row) {
    if (table->shape != row->shape || row->width != 2) return false;
    const puzzles_square next = listed_square(row, 0);
    for (size_t i = 0; i < table->rows && i < MAX_SCREEN_SIDE; i++)
        if (listed_square(table, i).row == next.row || listed_square(table, i).col == next.col)
            return false;
    return true;
}

bool begins_another_board(const struct gatherer *gatherer, const struct table *row) {
    const enum shape shape = gatherer->table.shape;
    if (gatherer->gap >= GAP_NOTE) return true;
    if (!is_queens(gatherer)) return looks_whole(gatherer) && begins_another_tour(gatherer, row);
    if (shape == SHAPE_GRID && gatherer->table.rows == 1 && gatherer->table.queens == 0 &&
        row->shape == SHAPE_COLUMNS)
        return true;
    if (shape == SHAPE_GRID || shape == SHAPE_COLUMNS) return looks_whole(gatherer);
    if (row->shape == SHAPE_GRID && looks_whole(gatherer)) return true;
    if (gatherer->gap == GAP_LIST && !may_wrap(&gatherer->table, row)) return true;
    return gatherer->gap >= GAP_LIST && looks_whole(gatherer);
}

bool is_interrupted(const struct gatherer *gatherer, const struct table *row) {
    const struct table *table = &gatherer->table;
    return gatherer->gap == GAP_NOTE && gatherer->note.word.text[0] && table->shape == row->shape &&
           table->width == row->width && !looks_whole(gatherer) &&
           (gatherer->note.terse || (table->shape == SHAPE_GRID && !is_queens(gatherer) &&
                                     (size_t)table->largest > table->rows * table->width));
}

bool is_lid(const struct gatherer *gatherer) {
    const struct table *table = &gatherer->table;
    return table->rows == 1 && table->numbers + table->queens == 0 &&
           gatherer->last_row.blank == '_' && !gatherer->last_row.barred;
}
