/* Judges queens, given as columns, as a list of squares or as a grid. */
#include "text/read/judge.h"

#include "text/explain.h"

#include <inttypes.h>
#include <stdlib.h>

enum given { GIVEN_LIST, GIVEN_COLUMNS, GIVEN_GRID };

/* Each of `count` entries, a cell or a row of the table, may hold a queen. */
struct position {
    struct trial *trial;
    enum given form;
    size_t count;
    int32_t base;  /* GIVEN_COLUMNS: the number of the first column */
    int32_t queen; /* GIVEN_GRID: the cell that is one */
};

static bool find_queen(const struct position *position, size_t entry, puzzles_square *square) {
    const struct table *table = position->trial->table;
    if (position->form == GIVEN_LIST) {
        *square = listed_square(table, entry);
        return true;
    }
    const int32_t cell = table->cells[entry];
    if (position->form == GIVEN_COLUMNS) {
        *square = (puzzles_square){(int32_t)entry, cell - position->base};
        return cell >= position->base;
    }
    if (cell != position->queen && cell != 1) return false;
    *square = (puzzles_square){(int32_t)(entry / table->width), (int32_t)(entry % table->width)};
    return true;
}

/* ---- Attacks --------------------------------------------------------------------------------- */

/* There is a bit for each row, each column and each diagonal of both directions. */
enum { LINES_A_SIDE = 6 };

static bool take_lines(uint8_t *taken, size_t side, puzzles_square queen) {
    const size_t row = (size_t)queen.row, col = (size_t)queen.col;
    return !test_and_set(taken, row) && !test_and_set(taken, side + col) &&
           !test_and_set(taken, 2 * side + row + col) && !test_and_set(taken, 5 * side + row - col);
}

static void conclude_attack(const struct position *position, puzzles_square queen) {
    struct trial *trial = position->trial;
    const int32_t side = trial->verdict.size.rows;
    puzzles_square earlier;
    for (size_t entry = 0;; entry++)
        if (find_queen(position, entry, &earlier) &&
            (same_square(earlier, queen) || puzzles_queens_line(earlier, queen) != PUZZLES_NO_LINE))
            break;
    if (same_square(earlier, queen))
        trial_conclude(trial, JUDGED_INVALID, "%s is listed twice", square_name(queen, side).text);
    else
        trial_conclude(trial, JUDGED_INVALID, "%s", explain_attack(earlier, queen, side).text);
}

static void conclude_off_board(const struct position *position, puzzles_square queen) {
    struct trial *trial = position->trial;
    const int32_t side = trial->verdict.size.rows, base = position->base;
    if (position->form == GIVEN_COLUMNS)
        trial_conclude(trial, JUDGED_INVALID,
                       "column %" PRId32 " is off the board, whose columns are %" PRId32
                       " to %" PRId32,
                       queen.col + base, base, side - 1 + base);
    else
        trial_conclude(trial, JUDGED_INVALID, "%s is off the board", square_name(queen, side).text);
}

/* Goes on past the first fault, so that the screen shows every queen. */
static void judge_position(const struct position *position) {
    struct trial *trial = position->trial;
    const struct size size = trial->verdict.size;
    const size_t side = (size_t)size.rows;
    uint8_t *taken = trial_allocate(trial, LINES_A_SIDE * side / 8 + 1, 1);
    if (!taken) return;
    size_t queens = 0;
    bool legal = true;
    for (size_t entry = 0; entry < position->count; entry++) {
        puzzles_square queen;
        if (!find_queen(position, entry, &queen)) continue;
        queens++;
        trial_place(trial, queen);
        if (!legal || (size_holds(size, queen) && take_lines(taken, side, queen))) continue;
        legal = false;
        if (size_holds(size, queen))
            conclude_attack(position, queen);
        else
            conclude_off_board(position, queen);
    }
    free(taken);
    trial->verdict.pieces = queens;
    if (legal && queens < side)
        trial_conclude(trial, JUDGED_INCOMPLETE, "%zu of %zu queens placed", queens, side);
    else if (legal)
        trial_conclude(trial, JUDGED_VALID,
                       "solution of %zux%zu, in which no queen attacks another", side, side);
}

/* ---- The forms ------------------------------------------------------------------------------- */

/* Without a 0, only a gap such as -1 hints that the columns count from 0. */
static int32_t find_base(struct trial *trial, int32_t side) {
    const struct table *table = trial->table;
    if (table->zeros > 0) return table->zeros > 1 && table->largest == side;
    if (table->largest >= side || table->numbers >= (size_t)side) return 1;
    const bool has_gaps = table->numbers < table->rows * table->width;
    trial->assumption =
        has_gaps ? "columns taken to count from 0" : "columns taken to count from 1";
    return !has_gaps;
}

static void judge_columns(struct trial *trial) {
    struct table *table = trial->table;
    if (table->cells[0] != CELL_EMPTY) table_trim_empty(table);
    const size_t count = table->rows * table->width;
    const int32_t needed = table->largest + (table->zeros == 1);
    int32_t side = (int32_t)count;
    if (trial->stated.rows > side) {
        side = trial->stated.rows;
    } else if (trial->stated.rows == 0 && needed > side && needed <= USUAL_SIDE) {
        side = USUAL_SIDE;
        trial->size_assumed = true;
    }
    if (trial_begin(trial, (struct size){side, side}))
        judge_position(
            &(struct position){trial, GIVEN_COLUMNS, count, .base = find_base(trial, side)});
}

/* Crosses or spots are the queens of a grid that has no others, unless they are much of it. */
static int32_t find_queen_cell(const struct table *table) {
    if (table->queens > 0 || table->ones > 0) return CELL_QUEEN;
    size_t crosses = 0, spots = 0;
    const size_t area = table->rows * table->width;
    for (size_t i = 0; i < area; i++) {
        crosses += table->cells[i] == CELL_CROSS;
        spots += table->cells[i] == CELL_SPOT;
    }
    if (spots > 0 && 3 * spots <= area && (crosses == 0 || crosses > 2 * spots)) return CELL_SPOT;
    return crosses <= table->rows || 2 * crosses < area ? CELL_CROSS : CELL_QUEEN;
}

static void judge_grid(struct trial *trial) {
    struct table *table = trial->table;
    if (table->width == 1 && table->queens > 1) {
        source_fail(trial->source, table->line,
                    "expected dots for the empty squares, since spaces and tabs do not show them");
        return;
    }
    if (table->rows != table->width || table->rows > 2) table_trim_empty(table);
    table_trim(table, table_has_labels(table, LEFT), table_has_labels(table, RIGHT));
    if (!trial_begin(trial, (struct size){(int32_t)table->rows, (int32_t)table->width})) return;
    if (table->largest > 1)
        source_fail(trial->source, table->line,
                    "expected only queens and empty squares in this grid, but found %" PRId32,
                    table->largest);
    else
        judge_position(&(struct position){trial, GIVEN_GRID, table->rows * table->width,
                                          .queen = find_queen_cell(table)});
}

/* "1 1 1 1" alone is no grid, and "2 1" alone is no pair. */
static bool is_row_of_columns(const struct trial *trial) {
    const struct table *table = trial->table;
    if (table->rows != 1) return false;
    if (table->shape == SHAPE_PAIRS)
        return !table->bracketed && table->largest <= 2 && trial->stated.rows <= 2;
    for (size_t i = 0; i < table->width; i++)
        if (table->cells[i] == CELL_QUEEN || table->cells[i] == CELL_CROSS) return false;
    return table->shape == SHAPE_GRID && table->numbers > 0;
}

/* Whether the number, written with that many digits, has each from 0 or 1 up once, as 2413 does. */
static bool has_each_digit(int64_t number, int32_t digits) {
    if (number < 0 || digits > MAX_COMPACT_DIGITS) return false;
    uint32_t seen = 0;
    for (int32_t i = 0; i < digits; i++, number /= 10) seen |= 1U << number % 10;
    const uint32_t from_zero = (1U << digits) - 1;
    return number == 0 && (seen == from_zero || seen == from_zero << 1);
}

/* "15863724 16837425" is not one queen on a board of millions. */
static bool is_row_of_solutions(const struct table *table) {
    if (table->shape == SHAPE_SQUARES || table->width < 2 || table->largest < 1000) return false;
    int32_t digits = 0;
    for (int32_t rest = table->largest; rest > 0; rest /= 10) digits++;
    for (size_t i = 0; i < table->rows * table->width; i++)
        if (!has_each_digit(table->cells[i], digits)) return false;
    return true;
}

void judge_queens(struct trial *trial) {
    const struct table *table = trial->table;
    if (trial->stated.rows < table->largest && is_row_of_solutions(table))
        source_fail(trial->source, table->line,
                    "these numbers look like whole solutions: put each on its own line");
    else if (table->shape == SHAPE_COLUMNS || table->shape == SHAPE_SINGLES ||
             is_row_of_columns(trial))
        judge_columns(trial);
    else if (table->shape == SHAPE_GRID)
        judge_grid(trial);
    else if (begin_list(trial))
        judge_position(&(struct position){.trial = trial, .form = GIVEN_LIST, .count = table->rows});
}
