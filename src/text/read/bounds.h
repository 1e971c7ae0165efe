/* Where one board ends and the next begins, and what only surrounds a board. A `row` here is the
 * one being read, and "the table" is what the gatherer holds before it. */
#ifndef TEXT_READ_BOUNDS_H
#define TEXT_READ_BOUNDS_H

#include "text/read/gather.h"

/* Whether a number that is alone in its row is one digit a cell, as in 15863724 or 0100. */
bool is_compact_row(const struct gatherer *gatherer, const struct token *number);

/* The row being read, as a table of its own. */
struct table describe_row(const struct gatherer *gatherer, const struct row *row);

/* Whether the table so far was only what goes above a board: an empty row, a size or a name. */
bool is_heading(const struct gatherer *gatherer, const struct table *row);

/* Whether the table, or the row, is the numbers that label the files of a grid. */
bool is_ruler_above(const struct table *table, const struct table *row);
bool is_ruler_below(const struct gatherer *gatherer, const struct table *row);

/* Whether the table could be a whole board, so that a blank line after it is no accident. */
bool looks_whole(const struct gatherer *gatherer);

bool begins_another_board(const struct gatherer *gatherer, const struct table *row);

/* A note in the middle of a board is a damaged row. */
bool is_interrupted(const struct gatherer *gatherer, const struct table *row);

/* Whether the table is the " _ _ _" that is drawn above "|_|Q|_|". */
bool is_lid(const struct gatherer *gatherer);

#endif
