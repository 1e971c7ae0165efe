#include "lib/queens/count/plan.h"

#include "lib/board.h"
#include "lib/queens/columns.h"

#include <stdlib.h>

bool pz_is_bare(const puzzles_board *board) {
    return board->count == 0 && board->blocked_count == 0;
}

/* The columns of a row that a queen in another row attacks. */
static uint32_t attacked(puzzles_square queen, int row) {
    return pz_attacked(queen.col, abs(row - queen.row));
}

static void place(uint32_t *open, int size, puzzles_square queen) {
    for (int row = 0; row < size; row++) open[row] &= ~attacked(queen, row);
    open[queen.row] = pz_bit(queen.col);
}

/* Closes the squares that would leave some other row with none. Returns whether there were any. */
static bool close_fatal_squares(uint32_t *open, int size, int row) {
    const uint32_t before = open[row];
    for (uint32_t rest = before; rest; rest &= rest - 1) {
        const puzzles_square queen = {row, pz_lowest(rest)};
        for (int other = 0; other < size; other++)
            if (other != row && !(open[other] & ~attacked(queen, other)))
                open[row] &= ~pz_bit(queen.col);
    }
    return open[row] != before;
}

/* Finds the squares that the given queens leave open. False if some line is left with none. */
static bool find_open_squares(const puzzles_board *board, uint32_t *open) {
    const int size = board->rows;
    if (pz_queens_obstacle(board).reason != PUZZLES_NO_REASON) return false;
    for (int row = 0; row < size; row++) open[row] = pz_unblocked(board, row);
    for (size_t i = 0; i < board->count; i++) place(open, size, board->squares[i]);
    for (bool changed = !pz_is_bare(board); changed;) {
        changed = false;
        for (int row = 0; row < size; row++) changed |= close_fatal_squares(open, size, row);
    }
    uint32_t reached = 0;
    for (int row = 0; row < size; row++) reached |= open[row];
    return reached == pz_first_bits(size);
}

static void divide_rows(struct pz_plan *plan, const uint32_t *open) {
    int rows[PZ_MAX_SIZE] = {0}, count = 0;
    for (int row = 0; row < plan->size; row++)
        if (!(plan->given_rows & pz_bit(row))) rows[count++] = row;
    for (enum pz_side side = PZ_UPPER; side <= PZ_LOWER; side++) {
        struct pz_half *half = &plan->halves[side];
        half->height = side == PZ_UPPER ? count / 2 : count - count / 2;
        for (int i = 0; i < half->height; i++) {
            half->rows[i] = rows[side == PZ_UPPER ? i : count - 1 - i];
            half->open[i] = open[half->rows[i]];
        }
    }
}

static bool coprime(uint32_t a, uint32_t b) {
    while (b > 0) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a == 1;
}

/* Steps of the golden section spread over a range more evenly than any others. */
static uint32_t golden_stride(uint32_t range) {
    uint32_t stride = (uint32_t)(range * UINT64_C(0x9E3779B9) >> 32);
    while (!coprime(stride, range)) stride++;
    return stride;
}

void pz_plan_init(struct pz_plan *plan, const puzzles_board *board) {
    *plan = (struct pz_plan){.size = board->rows, .free_columns = pz_first_bits(board->rows)};
    uint32_t open[PZ_MAX_SIZE] = {0};
    if (!find_open_squares(board, open)) return;
    for (size_t i = 0; i < board->count; i++) {
        const puzzles_square queen = board->squares[i];
        plan->given[queen.row] = (uint8_t)queen.col;
        plan->given_rows |= pz_bit(queen.row);
        plan->free_columns &= ~pz_bit(queen.col);
    }
    for (int row = 0; row < plan->size; row++) plan->unblocked[row] = pz_unblocked(board, row);
    divide_rows(plan, open);
    pz_deals_init(&plan->deals, plan->size, plan->free_columns, pz_is_bare(board));
    plan->stride = golden_stride(plan->deals.count);
}

/* See pz_deal_weight. */
static bool holds_centre(const struct pz_plan *plan, uint32_t upper) {
    return plan->deals.symmetric && plan->size % 2 == 1 && !(upper & pz_bit(plan->size / 2));
}

/* The middle row is the last of the lower half, and is then left out of it. */
static void place_centre(struct pz_half *half, int size) {
    const puzzles_square centre = {size / 2, size / 2};
    if (half->height > size / 2) half->open[--half->height] = 0;
    for (int i = 0; i < half->height; i++) half->open[i] &= ~attacked(centre, half->rows[i]);
}

/* False if that leaves a row or a column with no open square. */
static bool confine(struct pz_half *half, uint32_t columns) {
    uint32_t reached = 0;
    half->columns = columns;
    for (int i = 0; i < half->height; i++) {
        half->open[i] &= columns;
        if (!half->open[i]) return false;
        reached |= half->open[i];
    }
    return reached == columns;
}

/* Deal 0 is far from typical, and so comes last. */
bool pz_plan_task(const struct pz_plan *plan, uint32_t number, struct pz_task *task) {
    const uint32_t scattered =
        (uint32_t)((number + UINT64_C(1)) * plan->stride % plan->deals.count);
    const uint32_t upper = pz_deal(&plan->deals, scattered);
    task->weight = pz_deal_weight(&plan->deals, upper);
    uint32_t lower = plan->free_columns & ~upper;
    task->halves[PZ_UPPER] = plan->halves[PZ_UPPER];
    task->halves[PZ_LOWER] = plan->halves[PZ_LOWER];
    if (holds_centre(plan, upper)) {
        place_centre(&task->halves[PZ_UPPER], plan->size);
        place_centre(&task->halves[PZ_LOWER], plan->size);
        lower &= ~pz_bit(plan->size / 2);
    }
    return confine(&task->halves[PZ_UPPER], upper) && confine(&task->halves[PZ_LOWER], lower);
}

bool pz_plan_covers(const struct pz_plan *plan, const uint8_t *columns) {
    for (int row = 0; row < plan->size; row++)
        if (!(plan->unblocked[row] & pz_bit(columns[row]))) return false;
    for (uint32_t rest = plan->given_rows; rest; rest &= rest - 1)
        if (columns[pz_lowest(rest)] != plan->given[pz_lowest(rest)]) return false;
    const struct pz_half *half = &plan->halves[PZ_UPPER];
    uint32_t upper = 0;
    for (int i = 0; i < half->height; i++) upper |= pz_bit(columns[half->rows[i]]);
    if (holds_centre(plan, upper) && columns[plan->size / 2] != plan->size / 2) return false;
    return pz_deal_weight(&plan->deals, upper) > 0;
}
