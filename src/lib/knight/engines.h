/* The knight's search engines. Each takes a board that has its start, and returns NULL if memory
 * cannot be had. */
#ifndef LIB_KNIGHT_ENGINES_H
#define LIB_KNIGHT_ENGINES_H

#include "lib/board.h"
#include "lib/search.h"

puzzles_search *pz_knight_walker_new(const puzzles_board *board, bool closed, bool warnsdorff);
puzzles_search *pz_knight_quickest_new(const puzzles_board *board, bool closed);
puzzles_search *pz_knight_in_order_new(const puzzles_board *board, bool closed);

#endif
