/* How a count is cut into tasks. The rows without a given queen are divided into an upper and a
 * lower half, and a task is one way of dealing the free columns to the two. Within a task, halves
 * can clash only along diagonals.
 *
 * Users keep the counts of shards, so any change to the tasks, their order or their weights, or to
 * the dealing in turns.h, needs a new SHARD_SPLIT in text/shard.h. */
#ifndef LIB_QUEENS_COUNT_PLAN_H
#define LIB_QUEENS_COUNT_PLAN_H

#include "lib/queens/count/deals.h"

enum pz_side { PZ_UPPER, PZ_LOWER };

/* Half of a task: as many rows as columns. */
struct pz_half {
    int height;
    int rows[PZ_MAX_HALF];          /* from the edge inwards */
    uint32_t open[PZ_MAX_HALF + 1]; /* the columns that each row may use, and then 0 */
    uint32_t columns;
};

struct pz_task {
    struct pz_half halves[2];
    uint32_t weight; /* how many solutions each of its own stands for, by symmetry */
};

struct pz_plan {
    int size;
    uint8_t given[PZ_MAX_SIZE];      /* the column in each row that has a given queen */
    uint32_t unblocked[PZ_MAX_SIZE]; /* each row's columns */
    uint32_t given_rows, free_columns;
    struct pz_half halves[2]; /* before the columns are dealt */
    struct pz_deals deals;    /* one for each task; none if there is plainly no solution */
    uint32_t stride;
};

/* Whether the board has neither queens nor blocked squares, so that every image of a solution is
 * one too. */
bool pz_is_bare(const puzzles_board *board);

void pz_plan_init(struct pz_plan *plan, const puzzles_board *board);

/* Makes task `number`, or returns false if there is nothing to count in it. Numbers are scattered
 * over the deals, so that any run of them is a fair sample of the work. */
bool pz_plan_task(const struct pz_plan *plan, uint32_t number, struct pz_task *task);

/* Whether an image of a solution, given as the column in each row, belongs to some task. */
bool pz_plan_covers(const struct pz_plan *plan, const uint8_t *columns);

#endif
