/* Lists of squares or pairs, which show neither their board's size nor where they count from. */
#include "text/read/judge.h"

static void measure_again(struct table *table, int32_t *cells, size_t rows) {
    const struct table old = *table;
    *table = (struct table){.width = 2, .shape = old.shape, .line = old.line, .claims = old.claims};
    table->cells = cells;
    while (table->rows < rows) table_extend(table);
}

/* In "NA1 NB3" the N is the piece, since no board's pieces all keep to the files "na" to "nz". */
static void drop_piece_letters(struct table *table, char piece) {
    const int32_t offset = (piece - 'A' + 1) * LETTERS;
    if (table->rows < 2 || table->most[RIGHT] > offset + LETTERS) return;
    for (size_t i = 1; i < table->rows; i++)
        if (listed_square(table, i).col <= offset) return;
    for (size_t i = 0; i < table->rows; i++)
        if (table->cells[2 * i + 1] > offset) table->cells[2 * i + 1] -= offset;
    measure_again(table, table->cells, table->rows);
}

/* "a1-b3 b3-c5" names each square but the ends twice. */
static void join_moves(struct table *table) {
    if (table->rows < 4 || table->rows % 2 != 0) return;
    for (size_t i = 1; i + 1 < table->rows; i += 2)
        if (!same_square(listed_square(table, i), listed_square(table, i + 1))) return;
    for (size_t i = 1; i < table->rows; i += 2) {
        table->cells[i + 1] = table->cells[2 * i];
        table->cells[i + 2] = table->cells[2 * i + 1];
    }
    measure_again(table, table->cells, table->rows / 2 + 1);
}

/* "8 8" above 64 pairs is their board's size. */
static void drop_size_line(struct table *table) {
    if (table->shape != SHAPE_PAIRS || table->bracketed || table->rows <= LEAST_TOUR) return;
    const puzzles_square first = listed_square(table, 0);
    if ((int64_t)first.row * first.col + 1 == (int64_t)table->rows &&
        !puzzles_knight_is_jump(first, listed_square(table, 1)))
        measure_again(table, table->cells + 2, table->rows - 1);
}

/* The smallest board that holds the list, if it counts from `base`. */
static struct size extent(const struct trial *trial, int32_t base) {
    const struct size size = {trial->table->most[LEFT] + 1 - base,
                              trial->table->most[RIGHT] + 1 - base};
    const int32_t side = longer_side(size);
    return trial->reading->kind == PUZZLES_QUEENS ? (struct size){side, side} : size;
}

/* Whether there are enough pieces to show that this is their board. */
static bool fills(const struct trial *trial, struct size size) {
    const int64_t count = (int64_t)trial->table->rows;
    if (trial->reading->kind == PUZZLES_QUEENS) return count >= size.rows;
    return count >= area_of(size) || (count >= LEAST_TOUR && 4 * count >= 3 * area_of(size));
}

static int32_t find_base(struct trial *trial) {
    const struct table *table = trial->table;
    if (table->shape == SHAPE_SQUARES) return 1;
    if (table->zeros > 0 || table->rows == 0) return 0;
    const struct size from_one = extent(trial, 1), stated = trial->stated;
    if (stated.rows > 0 ? from_one.rows >= stated.rows || from_one.cols >= stated.cols
                        : fills(trial, from_one) || longer_side(from_one) >= USUAL_SIDE)
        return 1;
    if (table->claims.size.rows == 0) trial->assumption = "pairs taken to count from 0";
    return 0;
}

static struct size find_size(struct trial *trial, int32_t base) {
    if (trial->stated.rows > 0) return trial->stated;
    const struct size least = extent(trial, base);
    if (fills(trial, least)) {
        trial->size_assumed =
            trial->reading->kind == PUZZLES_KNIGHT && (int64_t)trial->table->rows < area_of(least);
        return least;
    }
    trial->size_assumed = true;
    const int32_t side = longer_side(least) > USUAL_SIDE ? longer_side(least) : USUAL_SIDE;
    const struct size square = {side, side};
    return area_of(square) > PUZZLES_MAX_TOUR ? least : square;
}

bool begin_list(struct trial *trial) {
    struct table *table = trial->table;
    const bool knight = trial->reading->kind == PUZZLES_KNIGHT;
    if (table->numbers < 2 * table->rows) {
        source_fail(
            trial->source, table->line,
            "expected pairs of numbers from 0 or 1, but this list has a gap or a negative number");
        return false;
    }
    if (table->shape == SHAPE_SQUARES) drop_piece_letters(table, knight ? 'N' : 'Q');
    if (knight) {
        join_moves(table);
        drop_size_line(table);
    }
    const int32_t base = find_base(trial);
    const struct size size = find_size(trial, base);
    for (size_t i = 0; i < table->rows; i++) {
        int32_t *cell = table->cells + 2 * i;
        cell[0] = table->shape == SHAPE_SQUARES ? size.rows - cell[0] : cell[0] - base;
        cell[1] -= base;
    }
    trial->verdict.pieces = table->rows;
    return trial_begin(trial, size);
}
