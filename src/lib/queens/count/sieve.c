#include "lib/queens/count/sieve.h"

#include "lib/queens/count/bits.h"

enum { WORK_PER_INDEX = 5000, WORK_PER_PROBE = 60, WORK_PER_SOLUTION = 250 };

/* The eight symmetries are the combinations of these. */
enum { MIRROR = 1, FLIP = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

static bool image_may_be_added(const puzzles_board *board, int symmetry) {
    const int32_t last = puzzles_board_rows(board) - 1;
    for (size_t i = 0; i < puzzles_board_count(board); i++) {
        puzzles_square image = puzzles_board_squares(board)[i];
        if (symmetry & TRANSPOSE) image = (puzzles_square){image.col, image.row};
        if (symmetry & FLIP) image.row = last - image.row;
        if (symmetry & MIRROR) image.col = last - image.col;
        if (!puzzles_queens_is_safe(board, image)) return false;
    }
    return true;
}

bool pz_sieve_is_needed(const puzzles_board *board) {
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++)
        if (image_may_be_added(board, symmetry)) return true;
    return false;
}

struct solution {
    int size;
    uint8_t columns[PZ_MAX_SIZE], rows[PZ_MAX_SIZE]; /* of the queen in each row, and column */
};

static int column_in_image(const struct solution *solution, int symmetry, int row) {
    const int last = solution->size - 1;
    const uint8_t *lines = symmetry & TRANSPOSE ? solution->rows : solution->columns;
    const int column = lines[symmetry & FLIP ? last - row : row];
    return symmetry & MIRROR ? last - column : column;
}

static bool image_comes_first(const struct solution *solution, int symmetry) {
    for (int row = 0; row < solution->size; row++) {
        const int column = column_in_image(solution, symmetry, row);
        if (column != solution->columns[row]) return column < solution->columns[row];
    }
    return false;
}

/* Whether a solution is the first in listing order of those in its class that the plan covers. */
static bool stands_for_class(const struct pz_plan *plan, const struct solution *solution) {
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        if (!image_comes_first(solution, symmetry)) continue;
        uint8_t image[PZ_MAX_SIZE];
        for (int row = 0; row < plan->size; row++)
            image[row] = (uint8_t)column_in_image(solution, symmetry, row);
        if (pz_plan_covers(plan, image)) return false;
    }
    return true;
}

static void put_queen(struct solution *solution, int row, uint8_t column) {
    solution->columns[row] = column;
    solution->rows[column] = (uint8_t)row;
}

static void put_half(struct solution *solution, const struct pz_half *half,
                     const struct pz_trail *trail) {
    for (int i = 0; i < half->height; i++) put_queen(solution, half->rows[i], trail->columns[i]);
}

static uint64_t sift_probe(const struct pz_sieve *sieve, struct solution *solution,
                           uint64_t *work) {
    const struct pz_half *halves = sieve->task->halves;
    uint64_t classes = 0;
    const uint64_t probe = sieve->probes.keys[sieve->probe];
    pz_set fitting = *pz_fitting(sieve->index, 0, probe);
    for (uint32_t digit = 1; digit < sieve->index->digits; digit++)
        fitting &= *pz_fitting(sieve->index, digit, probe);
    for (int w = 0; w < PZ_BLOCK_WORDS; w++) {
        for (uint64_t rest = fitting[w]; rest; rest &= rest - 1) {
            const size_t place = sieve->block + (size_t)(pz_lowest(rest) * PZ_BLOCK_WORDS + w);
            put_half(solution, &halves[PZ_UPPER], &sieve->probes.trails[sieve->probe]);
            put_half(solution, &halves[PZ_LOWER], &sieve->table.trails[place]);
            classes += stands_for_class(sieve->plan, solution);
            *work += WORK_PER_SOLUTION;
        }
    }
    *work += WORK_PER_PROBE;
    return classes;
}

void pz_sieve_start(struct pz_sieve *sieve, struct pz_traced_list table,
                    struct pz_traced_list probes) {
    sieve->table = table;
    sieve->probes = probes;
    sieve->block = sieve->probe = 0;
}

uint64_t pz_sieve_step(struct pz_sieve *sieve, uint64_t *work) {
    const struct pz_plan *plan = sieve->plan;
    if (sieve->probe == 0) {
        const size_t left = sieve->table.count - sieve->block;
        sieve->kernel->build(sieve->index, sieve->bits, sieve->table.keys + sieve->block,
                             left < PZ_BLOCK ? left : PZ_BLOCK);
        *work += WORK_PER_INDEX;
    }
    struct solution solution = {.size = plan->size};
    /* A task may leave out a queen in the centre. If it does not, this one is overwritten. */
    put_queen(&solution, plan->size / 2, (uint8_t)(plan->size / 2));
    for (uint32_t rest = plan->given_rows; rest; rest &= rest - 1)
        put_queen(&solution, pz_lowest(rest), plan->given[pz_lowest(rest)]);
    const uint64_t classes = sift_probe(sieve, &solution, work);
    if (++sieve->probe == sieve->probes.count) {
        sieve->probe = 0;
        sieve->block += PZ_BLOCK;
    }
    return classes;
}
