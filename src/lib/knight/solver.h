/* The quick search for a tour: a board put as a graph to the search of circuit.h.
 *
 * Squares are numbered in reading order. */
#ifndef LIB_KNIGHT_SOLVER_H
#define LIB_KNIGHT_SOLVER_H

#include "lib/knight/circuit.h"

/* Two squares of unlike colour that must be neighbours in the tour, a jump apart or not. */
struct pz_link {
    int32_t a, b;
};

struct pz_task {
    int32_t rows, cols;
    int32_t start;
    bool closed;
    const struct pz_link *links; /* must last as long as the solver */
    int32_t link_count;
};

struct pz_solver {
    struct pz_task task;
    struct pz_circuit circuit;
    int32_t second; /* the square that must follow the start, or PZ_NONE */
};

/* Whether or not pz_solver_init succeeds, pz_solver_release must follow. */
bool pz_solver_init(struct pz_solver *solver, const struct pz_task *task);
void pz_solver_release(struct pz_solver *solver);

/* Begins a search for a tour that opens with a path, whose first square is the task's start. */
void pz_solver_begin(struct pz_solver *solver, const int32_t *path, int32_t count);

/* Works, and takes the cost from the budget. With PUZZLES_FOUND it stores every square in order. */
puzzles_status pz_solver_run(struct pz_solver *solver, uint64_t *budget, int32_t *tour);

/* A board's path as such numbers, and such numbers as puzzles_search_squares gives them. */
void pz_path_of_board(const puzzles_board *board, int32_t *path);
size_t pz_path_squares(const int32_t *path, size_t count, int32_t cols, puzzles_square *squares,
                       size_t capacity);

#endif
