/* Judges queens, given as columns, as a list of squares or as a grid. */
#include "text/read/judge.h"

#include "text/explain.h"

#include <inttypes.h>

/* Each entry of the draft, which is a cell or a listed square, may hold a queen. */
struct position {
    struct trial *trial;
    size_t count;
    int32_t base;  /* of columns: the number of the first */
    int32_t queen; /* of a grid: the cell that is one */
};

static bool is_by_columns(const struct draft *draft) {
    return draft->layout == LAYOUT_COLUMNS || draft->layout == LAYOUT_DIGITS;
}

static bool find_queen(const struct position *position, size_t entry, puzzles_square *square) {
    const struct draft *draft = position->trial->draft;
    const int32_t cell = draft->cells.at[entry];
    if (is_by_columns(draft)) {
        *square = (puzzles_square){(int32_t)entry, cell - position->base};
        return cell >= position->base;
    }
    if (draft->layout != LAYOUT_GRID) {
        *square = listed_square(draft, entry);
        return draft->layout != LAYOUT_KEYED || square->col >= 0;
    }
    if ((cell == CELL_HASH ? CELL_CROSS : cell) != position->queen && cell != 1) return false;
    *square = (puzzles_square){(int32_t)(entry / draft->width), (int32_t)(entry % draft->width)};
    return true;
}

/* ---- Attacks --------------------------------------------------------------------------------- */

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
    if (is_by_columns(trial->draft))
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
    const size_t side = (size_t)trial->verdict.size.rows;
    size_t queens = 0;
    puzzles_status status = PUZZLES_OK;
    for (size_t entry = 0; entry < position->count; entry++) {
        puzzles_square queen;
        if (!find_queen(position, entry, &queen)) continue;
        queens++;
        trial_place(trial, queen);
        trial_fingerprint(trial, queen, 0);
        if (status != PUZZLES_OK) continue;
        status = puzzles_verifier_add(trial->verifier, queen);
        if (status == PUZZLES_OFF_BOARD) conclude_off_board(position, queen);
        if (status == PUZZLES_ATTACKED) conclude_attack(position, queen);
    }
    trial->verdict.pieces = queens;
    if (status != PUZZLES_OK) return;
    if (!puzzles_verifier_is_solved(trial->verifier))
        trial_conclude(trial, JUDGED_INCOMPLETE, "%zu of %zu queens placed", queens, side);
    else
        trial_conclude(trial, JUDGED_VALID,
                       "solution of %zux%zu, in which no queen attacks another", side, side);
}

/* ---- The forms ------------------------------------------------------------------------------- */

/* Without a 0, only a gap such as -1 hints that the columns count from 0. */
static int32_t find_base(struct trial *trial, int32_t side) {
    const struct census *census = &trial->census;
    if (census->zeros > 0) return census->zeros > 1 && census->largest == side;
    if (census->largest >= side || census->numbers >= (size_t)side) return 1;
    const bool has_gaps = census->numbers < trial->draft->cells.count;
    trial->assumption =
        has_gaps ? "columns taken to count from 0" : "columns taken to count from 1";
    return !has_gaps;
}

static void judge_columns(struct trial *trial) {
    const size_t count = trial->draft->cells.count;
    const int32_t needed = trial->census.largest + (trial->census.zeros == 1);
    int32_t side = (int32_t)count;
    if (trial->stated.rows > side) {
        side = trial->stated.rows;
    } else if (trial->stated.rows == 0 && needed > side && needed <= USUAL_SIDE) {
        side = USUAL_SIDE;
        trial->size_assumed = true;
    }
    if (trial_begin(trial, (struct size){side, side}))
        judge_position(&(struct position){trial, count, .base = find_base(trial, side)});
}

/* Crosses or spots are the queens of a grid that has no others, unless they are much of it. */
static int32_t find_queen_cell(const struct census *census, size_t side) {
    const size_t crosses = census->crosses, spots = census->spots, area = side * side;
    if (census->queens > 0 || census->ones > 0) return CELL_QUEEN;
    if (spots > 0 && 3 * spots <= area && (crosses == 0 || crosses > 2 * spots)) return CELL_SPOT;
    return crosses <= side || 2 * crosses < area ? CELL_CROSS : CELL_QUEEN;
}

static void judge_grid(struct trial *trial) {
    const struct draft *draft = trial->draft;
    if (trial->census.largest > 1)
        source_fail(trial->setting->source, draft->line,
                    "expected only queens and empty squares in this grid, but found %" PRId32,
                    trial->census.largest);
    else if (trial_begin(trial, (struct size){(int32_t)rows_of(draft), (int32_t)draft->width}))
        judge_position(&(struct position){trial, draft->cells.count,
                                          .queen = find_queen_cell(&trial->census, draft->width)});
}

void judge_queens(struct trial *trial) {
    if (is_by_columns(trial->draft))
        judge_columns(trial);
    else if (trial->draft->layout == LAYOUT_GRID)
        judge_grid(trial);
    else if (trial_begin_list(trial))
        judge_position(&(struct position){.trial = trial, .count = rows_of(trial->draft)});
}
