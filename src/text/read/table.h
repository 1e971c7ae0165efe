/* The cells of one board as the file lays them out, before their meaning is settled. */
#ifndef TEXT_READ_TABLE_H
#define TEXT_READ_TABLE_H

#include "text/notation.h"

/* A cell is a number from 0 to MAX_CELL, or one of these. */
enum cell {
    CELL_BLANK = -1, /* a dot, a dash, -1 and so on */
    CELL_EMPTY = -2, /* nothing between two commas or bars */
    CELL_CROSS = -3, /* X, *, # or a filled circle: a queen, unless the board has real ones */
    CELL_QUEEN = -4,
    CELL_SPOT = -5 /* O or a filled square: a queen only if nothing else can be */
};

enum {
    MAX_CELL = PUZZLES_MAX_TOUR,
    MAX_COMPACT_DIGITS = 10, /* of columns written without spaces, as in 15863724 */
    LEAST_LABELS = 3         /* fewer numbers in sequence are taken for chance */
};

enum shape {
    SHAPE_SQUARES, /* each row is a rank and a file, from 1 */
    SHAPE_PAIRS,   /* two cells a row */
    SHAPE_SINGLES, /* one number a row */
    SHAPE_COLUMNS, /* one row, with the column of each queen */
    SHAPE_GRID
};

enum side { LEFT, RIGHT };

/* What a JSON object says of its board. A side is 0 if it says nothing. */
struct claims {
    struct size size;
    bool closed;
};

struct table {
    int32_t *cells;
    size_t rows, width;
    enum shape shape;
    uint64_t line; /* of the first row */
    struct claims claims;
    bool bracketed; /* its rows are written as coordinates are: (1, 2) or [[1, 2]] */
    /* These are kept up as rows are added. */
    size_t numbers, zeros, ones, empties, queens;
    int32_t largest;
    int32_t least[2], most[2]; /* by side */
    bool in_sequence[2];       /* by side: each number is one from the last, in one direction */
};

/* Counts in the row that follows the table's cells. */
void table_extend(struct table *table);

/* Whether the cells are 1 2 3 ... or 0 1 2 ..., perhaps between empty corners. */
bool is_ruler(const int32_t *cells, size_t count);

/* Whether the numbers down that side may be labels of the rows. */
bool table_has_labels(const struct table *table, enum side side);

/* The width without such labels. */
size_t table_inner_width(const struct table *table);

/* Removes columns from the sides. */
void table_trim(struct table *table, size_t left, size_t right);

/* Removes the empty columns at the sides and rows at the top, as a spreadsheet leaves them, if no
 * other cell is empty. */
void table_trim_empty(struct table *table);

/* The smallest board from the table's least row and column that holds all its squares or pairs. */
struct size table_span(const struct table *table);

static inline bool is_lone_number(const struct table *table) {
    return table->rows == 1 && table->shape == SHAPE_SINGLES && table->numbers == 1;
}

static inline bool is_all_empty(const struct table *table) {
    return table->empties == table->rows * table->width;
}

#endif
