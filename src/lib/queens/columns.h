/* Sets of columns on a board of up to 32: bit 0 is the leftmost. */
#ifndef LIB_QUEENS_COLUMNS_H
#define LIB_QUEENS_COLUMNS_H

#include <stdbool.h>
#include <stdint.h>

enum { PZ_NO_COLUMN = -1 };

static inline uint32_t pz_column(int32_t col) {
    return UINT32_C(1) << col;
}

/* Columns 0 to col - 1, for col from 0 to 32. */
static inline uint32_t pz_columns_before(int32_t col) {
    return (uint32_t)((UINT64_C(1) << col) - 1);
}

static inline int32_t pz_leftmost(uint32_t columns) {
    return columns ? __builtin_ctz(columns) : PZ_NO_COLUMN;
}

static inline int32_t pz_rightmost(uint32_t columns) {
    return columns ? 31 - __builtin_clz(columns) : PZ_NO_COLUMN;
}

static inline bool pz_several(uint32_t columns) {
    return (columns & (columns - 1)) != 0;
}

/* What a queen in column `col` attacks in a row that is `apart` rows above or below her. */
static inline uint32_t pz_attacked(int32_t col, int32_t apart) {
    return pz_column(col) | pz_column(col) << apart | pz_column(col) >> apart;
}

#endif
