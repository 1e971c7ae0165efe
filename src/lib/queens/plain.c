/* The textbook search: a walk (walk.h) in which every safe square of the next row is a choice. */
#include "lib/queens/engines.h"
#include "lib/queens/walk.h"

#include <stdlib.h>

static uint32_t attacked_in_row(int32_t row, const puzzles_square *queens, size_t count) {
    uint32_t attacked = 0;
    for (size_t i = 0; i < count; i++)
        attacked |= pz_attacked(queens[i].col, abs(queens[i].row - row));
    return attacked;
}

static struct pz_outlook look_at_next_row(struct pz_walk *walk) {
    if (walk->depth == walk->height) return (struct pz_outlook){.solved = true};
    const int32_t row = walk->stack[walk->depth].row;
    const uint32_t attacked = attacked_in_row(row, walk->given, walk->given_count) |
                              attacked_in_row(row, walk->stack, (size_t)walk->depth);
    return (struct pz_outlook){.choices = walk->unblocked[row] & ~attacked};
}

puzzles_search *pz_queens_plain_new(const puzzles_board *board) {
    static const struct pz_engine engine = {.run = pz_walk_run,
                                            .squares = pz_walk_squares,
                                            .free = pz_walk_free,
                                            .run_back = pz_walk_run_back,
                                            .steps = pz_walk_steps};
    struct pz_walk *walk = malloc(sizeof *walk);
    if (!walk) return NULL;
    *walk = (struct pz_walk){.search = {&engine}, .look = look_at_next_row};
    pz_walk_start(walk, board);
    return &walk->search;
}
