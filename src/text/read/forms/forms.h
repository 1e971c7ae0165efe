/* The recognisers. Each knows one way of writing a board, and nothing of the others.
 *
 * A recogniser is given a cursor where a board might begin, and an empty draft. It moves the cursor
 * over the text that it can explain, and changes nothing else. To add a form, write one and give it
 * a row in the table of choose.c. */
#ifndef TEXT_READ_FORMS_FORMS_H
#define TEXT_READ_FORMS_FORMS_H

#include "text/read/draft.h"

typedef enum outcome recogniser(struct cursor *at, struct draft *draft);

recogniser read_counts;        /* a table of counts or timings, which is no board */
recogniser read_field_names;   /* q1,q2,q3,q4 above numbers, likewise */
recogniser read_table;         /* move,row,col and a line for each piece */
recogniser read_aligned;       /* queens under the names of their files, with only spaces between */
recogniser read_fen;           /* 1Q2/3Q/Q3/2Q1 */
recogniser read_spaced_puzzle; /* 1 . # . */
recogniser read_packed_puzzle; /* 1.#. */
recogniser read_grid;          /* . Q . . */
recogniser read_flat;          /* a grid on one line */
recogniser read_cells;         /* 0 6 8 1: squares by their numbers in reading order */
recogniser read_columns;       /* 2 4 1 3 */
recogniser read_digits;        /* 2413 */
recogniser read_stack;         /* the same, with a number a line */
recogniser read_keyed;         /* {0: 1, 1: 3} */
recogniser read_pairs;         /* (0,1) (1,3) */
recogniser read_squares;       /* b4 d3 */

#endif
