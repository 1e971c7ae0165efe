/* Presents each kind of board as pieces, and hands them to the writer of the format. */
#include "text/write/parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void write_pieces(struct sink *sink, enum format format, const struct pieces *pieces) {
    if (format == FORMAT_SVG)
        write_svg(sink, pieces);
    else if (format != FORMAT_GRID)
        write_line(sink, format, pieces);
    else if (pieces->kind == PUZZLES_QUEENS)
        write_queens_grid(sink, pieces);
    else
        write_tour_grid(sink, pieces);
}

static void *allocate(struct sink *sink, size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory && !sink->error) sink->error = ENOMEM;
    return memory;
}

/* ---- Boards in memory ------------------------------------------------------------------------ */

struct arrays {
    const puzzles_square *squares;
    const uint32_t *numbers;
};

static void copy_squares(const struct pieces *pieces, size_t first, size_t count,
                         puzzles_square *squares) {
    const struct arrays *arrays = pieces->source;
    memcpy(squares, arrays->squares + first, count * sizeof *squares);
}

static void copy_numbers(const struct pieces *pieces, size_t first, size_t count,
                         uint32_t *numbers) {
    const struct arrays *arrays = pieces->source;
    memcpy(numbers, arrays->numbers + first, count * sizeof *numbers);
}

static int compare_rows(const void *a, const void *b) {
    return ((const puzzles_square *)a)->row - ((const puzzles_square *)b)->row;
}

static bool is_sorted(const puzzles_square *queens, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (queens[i - 1].row > queens[i].row) return false;
    return true;
}

void write_queens(struct sink *sink, enum format format, int32_t size, const puzzles_square *queens,
                  size_t count) {
    puzzles_square *sorted = NULL;
    if ((format == FORMAT_GRID || format == FORMAT_COLUMNS) && !is_sorted(queens, count)) {
        sorted = allocate(sink, count, sizeof *sorted);
        if (!sorted) return;
        memcpy(sorted, queens, count * sizeof *sorted);
        qsort(sorted, count, sizeof *sorted, compare_rows);
    }
    const struct arrays arrays = {.squares = sorted ? sorted : queens};
    write_pieces(sink, format,
                 &(struct pieces){.kind = PUZZLES_QUEENS,
                                  .size = {size, size},
                                  .count = count,
                                  .source = &arrays,
                                  .read_squares = copy_squares});
    free(sorted);
}

void write_path(struct sink *sink, enum format format, struct size size,
                const puzzles_square *path) {
    write_first_moves(sink, format, size, path, pieces_to_win(PUZZLES_KNIGHT, size));
}

void write_first_moves(struct sink *sink, enum format format, struct size size,
                       const puzzles_square *path, size_t count) {
    uint32_t *numbers = allocate(sink, pieces_to_win(PUZZLES_KNIGHT, size), sizeof *numbers);
    if (!numbers) return;
    for (size_t i = 0; i < count; i++)
        numbers[path[i].row * size.cols + path[i].col] = (uint32_t)i + 1;
    const struct arrays arrays = {path, numbers};
    write_pieces(sink, format,
                 &(struct pieces){.kind = PUZZLES_KNIGHT,
                                  .size = size,
                                  .count = count,
                                  .source = &arrays,
                                  .read_squares = copy_squares,
                                  .read_numbers = copy_numbers});
    free(numbers);
}

/* ---- Boards that the library works out as they are read -------------------------------------- */

static void construct_queens(const struct pieces *pieces, size_t first, size_t count,
                             puzzles_square *squares) {
    int32_t columns[BATCH];
    puzzles_queens_construct(pieces->size.rows, first, count, columns);
    for (size_t i = 0; i < count; i++)
        squares[i] = (puzzles_square){(int32_t)(first + i), columns[i]};
}

void write_built_queens(struct sink *sink, enum format format, int32_t size,
                        struct watcher watcher) {
    write_pieces(sink, format,
                 &(struct pieces){.kind = PUZZLES_QUEENS,
                                  .size = {size, size},
                                  .count = (size_t)size,
                                  .read_squares = construct_queens,
                                  .watcher = watcher});
}

static void read_tour_squares(const struct pieces *pieces, size_t first, size_t count,
                              puzzles_square *squares) {
    puzzles_tour_squares(pieces->source, first, count, squares);
}

static void read_tour_numbers(const struct pieces *pieces, size_t first, size_t count,
                              uint32_t *numbers) {
    puzzles_tour_numbers(pieces->source, first, count, numbers);
}

void write_tour(struct sink *sink, enum format format, struct size size, const puzzles_tour *tour,
                struct watcher watcher) {
    write_pieces(sink, format,
                 &(struct pieces){.kind = PUZZLES_KNIGHT,
                                  .size = size,
                                  .count = pieces_to_win(PUZZLES_KNIGHT, size),
                                  .source = tour,
                                  .read_squares = read_tour_squares,
                                  .read_numbers = read_tour_numbers,
                                  .watcher = watcher});
}
