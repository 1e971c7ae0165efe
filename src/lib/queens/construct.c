/* A solution by formula, for any size. Queens a knight's move apart form two staircases, the first
 * on the odd columns (from 0) and the second on the even ones. Those clash on a diagonal when the
 * size leaves 2 or 3 on division by 6, and then a few columns change places. */
#include <puzzles.h>

/* Row `row` of `rows` on the odd columns. */
static int32_t upper_column(int32_t size, int32_t row, int32_t rows) {
    if (size % 6 != 3) return 2 * row + 1;
    return row == rows - 1 ? 1 : 2 * row + 3; /* 3 5 7 ... 1 */
}

/* Row `row` of `rows` on the even columns. */
static int32_t lower_column(int32_t size, int32_t row, int32_t rows) {
    if (size % 6 == 3) return 2 * (row < rows - 2 ? row + 2 : row + 2 - rows); /* 4 6 8 ... 0 2 */
    if (size % 6 != 2) return 2 * row;
    if (row < 2) return 2 - 2 * row; /* 2 0 6 8 ... 4 */
    return row == rows - 1 ? 4 : 2 * row + 2;
}

puzzles_status puzzles_queens_construct(int32_t size, size_t first, size_t count,
                                        int32_t *columns) {
    if (size > PUZZLES_MAX_QUEENS_BUILT) return PUZZLES_TOO_LARGE;
    if (size < 1 || first > (size_t)size || count > (size_t)size - first)
        return PUZZLES_BAD_ARGUMENT;
    if (size == 2 || size == 3) return PUZZLES_EXHAUSTED;
    const int32_t half = size / 2;
    for (size_t i = 0; i < count; i++) {
        const int32_t row = (int32_t)(first + i);
        columns[i] = row < half ? upper_column(size, row, half)
                                : lower_column(size, row - half, size - half);
    }
    return PUZZLES_OK;
}
