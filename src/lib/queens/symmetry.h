/* The rotations and reflections of a square board. */
#ifndef LIB_QUEENS_SYMMETRY_H
#define LIB_QUEENS_SYMMETRY_H

#include <puzzles.h>

/* A symmetry is any mix of these. 0 leaves the board as it is. */
enum { PZ_TRANSPOSE = 1, PZ_FLIP_ROWS = 2, PZ_FLIP_COLUMNS = 4, PZ_SYMMETRIES = 8 };

/* The square that a symmetry brings to this place. */
static inline puzzles_square pz_origin(int32_t size, uint32_t symmetry, puzzles_square place) {
    if (symmetry & PZ_FLIP_ROWS) place.row = size - 1 - place.row;
    if (symmetry & PZ_FLIP_COLUMNS) place.col = size - 1 - place.col;
    return symmetry & PZ_TRANSPOSE ? (puzzles_square){place.col, place.row} : place;
}

#endif
