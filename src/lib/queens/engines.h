/* The three queens searches. The method, the flags and the size are already checked. Each returns
 * NULL if there is no memory. */
#ifndef LIB_QUEENS_ENGINES_H
#define LIB_QUEENS_ENGINES_H

#include "lib/board.h"
#include "lib/search.h"

puzzles_search *pz_queens_plain_new(const puzzles_board *board);
puzzles_search *pz_queens_in_order_new(const puzzles_board *board, bool distinct);
puzzles_search *pz_queens_quickest_new(const puzzles_board *board);

#endif
