/* Gathers rows into tables, one a board, leaves out the labels and counts that programs print
 * around boards, and has each table judged. */
#ifndef TEXT_READ_GATHER_H
#define TEXT_READ_GATHER_H

#include "text/read/prose.h"
#include "text/read/read.h"

/* What lies between two rows, weakest first. */
enum gap {
    GAP_NONE,
    GAP_LIST,  /* the end of a line that held several rows */
    GAP_BLANK, /* a line */
    GAP_NOTE,
    GAP_BRACKET /* the end of a list of rows */
};

struct row {
    uint64_t line;
    bool is_square, bracketed, barred, lettered;
    bool compact; /* it was written without spaces */
    char blank;   /* the character of its empty squares, or 0 */
};

struct gatherer {
    struct source *source;
    const struct reading *reading;
    /* The row being read is from `row_start` to `count`, after the table. */
    int32_t *cells;
    size_t table_start, row_start, count, capacity;
    size_t most_count; /* since the last board */
    struct table table;
    struct row last_row;
    struct claims claims;
    enum gap gap;                  /* since the last row */
    struct note note;              /* in that gap */
    size_t strokes, stroke_length; /* the plain rules in that gap */
    uint64_t boards;
    bool wrapped; /* the table's queens go on over a line's end with nothing to show it */
    bool closed;  /* the last board was a list of moves that could return to `start` */
    puzzles_square start;
};

static inline bool is_queens(const struct gatherer *gatherer) {
    return gatherer->reading->kind == PUZZLES_QUEENS;
}

/* Makes room for another cell, or fails. */
bool gather_make_room(struct gatherer *gatherer, uint64_t line);

static inline void gather_cell(struct gatherer *gatherer, int32_t cell, uint64_t line) {
    if (gatherer->count < gatherer->capacity || gather_make_room(gatherer, line))
        gatherer->cells[gatherer->count++] = cell;
}

/* Ends the row being read, which has at least one cell. */
void gather_row(struct gatherer *gatherer, struct row row);

void gather_gap(struct gatherer *gatherer, enum gap gap);
void gather_note(struct gatherer *gatherer, const struct note *note);
void gather_rule(struct gatherer *gatherer, const struct token *rule, uint64_t line);

/* Ends the table, if there is one. */
void gather_finish(struct gatherer *gatherer);

/* Judges a board with no pieces, of the size that is claimed. */
void gather_empty_board(struct gatherer *gatherer, uint64_t line);

#endif
