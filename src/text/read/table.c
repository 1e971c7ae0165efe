#include "text/read/table.h"

#include <stdlib.h>
#include <string.h>

static void follow_side(struct table *table, enum side side, const int32_t *cell) {
    if (table->rows == 0) {
        table->least[side] = table->most[side] = *cell;
    } else {
        if (*cell < table->least[side]) table->least[side] = *cell;
        if (*cell > table->most[side]) table->most[side] = *cell;
    }
    const bool follows =
        table->rows == 0 || (table->in_sequence[side] && abs(*cell - *(cell - table->width)) == 1);
    table->in_sequence[side] =
        follows && (size_t)(table->most[side] - table->least[side]) == table->rows;
}

void table_extend(struct table *table) {
    const int32_t *row = table->cells + table->rows * table->width;
    for (size_t i = 0; i < table->width; i++) {
        const int32_t cell = row[i];
        if (cell > table->largest) table->largest = cell;
        table->numbers += cell >= 0;
        if (cell > 1) continue;
        table->zeros += cell == 0;
        table->ones += cell == 1;
        table->empties += cell == CELL_EMPTY;
        table->queens += cell == CELL_QUEEN;
    }
    follow_side(table, LEFT, row);
    follow_side(table, RIGHT, row + table->width - 1);
    table->rows++;
}

bool is_ruler(const int32_t *cells, size_t count) {
    for (; count > 0 && cells[0] == CELL_EMPTY; count--) cells++;
    while (count > 0 && cells[count - 1] == CELL_EMPTY) count--;
    if (count < LEAST_LABELS || (cells[0] != 0 && cells[0] != 1)) return false;
    for (size_t i = 1; i < count; i++)
        if (cells[i] != cells[i - 1] + 1) return false;
    return true;
}

bool table_has_labels(const struct table *table, enum side side) {
    return table->rows >= LEAST_LABELS && table->width >= LEAST_LABELS &&
           table->in_sequence[side] && (table->least[side] == 0 || table->least[side] == 1);
}

size_t table_inner_width(const struct table *table) {
    return table->width - table_has_labels(table, LEFT) - table_has_labels(table, RIGHT);
}

/* Also counts the cells afresh. */
static void cut_sides(struct table *table, size_t left, size_t right) {
    const struct table old = *table;
    *table = (struct table){.cells = old.cells,
                            .width = old.width - left - right,
                            .shape = old.shape,
                            .line = old.line,
                            .claims = old.claims,
                            .bracketed = old.bracketed};
    for (size_t row = 0; row < old.rows; row++) {
        memmove(old.cells + row * table->width, old.cells + row * old.width + left,
                table->width * sizeof *old.cells);
        table_extend(table);
    }
}

void table_trim(struct table *table, size_t left, size_t right) {
    if (left + right > 0) cut_sides(table, left, right);
}

static bool is_empty_column(const struct table *table, size_t col) {
    for (size_t row = 0; row < table->rows; row++)
        if (table->cells[row * table->width + col] != CELL_EMPTY) return false;
    return true;
}

void table_trim_empty(struct table *table) {
    if (table->empties == 0 || is_all_empty(table)) return;
    size_t left = 0, right = 0, first = 0;
    while (is_empty_column(table, left)) left++;
    while (is_empty_column(table, table->width - 1 - right)) right++;
    while (table->cells[first] == CELL_EMPTY) first++;
    const size_t top = first / table->width;
    const size_t rows = table->rows - top, width = table->width - left - right;
    if (rows * width + table->empties != table->rows * table->width) return;
    /* A piece or two in the last corner of an empty board are no board of their own. */
    if (top > 0 && (rows < LEAST_LABELS || width < LEAST_LABELS)) return;
    table->cells += top * table->width;
    table->rows = rows;
    cut_sides(table, left, right);
}

struct size table_span(const struct table *table) {
    return (struct size){table->most[LEFT] - table->least[LEFT] + 1,
                         table->most[RIGHT] - table->least[RIGHT] + 1};
}
