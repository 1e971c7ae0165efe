/* The engine for a knight's tour with numbered clues.
 *
 * The tour is sought as a cycle (ring.h), by backtracking over its edges (clues.c). After each
 * choice, constraint propagation (deduce.h) narrows the numbers that each square could still bear
 * (candidates.h), and with them the edges that are left.
 *
 * One choice can narrow every square's numbers, so where clues are sparse the time grows as the
 * cube of the area. Where they are dense, few squares have much to narrow. */
#ifndef LIB_KNIGHT_CLUES_CLUES_H
#define LIB_KNIGHT_CLUES_CLUES_H

#include "lib/search.h"

/* A PUZZLES_QUICKEST search of any knight's board, or NULL for want of memory. The solution varies
 * with the seed, which may be NULL. */
puzzles_search *pz_knight_clues_new(const puzzles_board *board, bool closed, const uint64_t *seed);

#endif
