/* The engine that lists tours in the classic order without the plain search's billions of steps.
 *
 * It walks as the plain search does, but asks the solver before each jump whether a tour lies that
 * way, so it never enters a hopeless branch. The solver's last tour vouches for each of its own
 * jumps, which saves asking about those. */
#include "lib/knight/engines.h"
#include "lib/knight/solver.h"

#include <stdlib.h>

enum { MOST_SQUARES = PUZZLES_MAX_CLASSIC_SIDE * PUZZLES_MAX_CLASSIC_SIDE };

struct in_order {
    puzzles_search search;
    struct pz_solver solver;
    int32_t rows, cols, area;
    int32_t given, count; /* squares of the path: the board's own, and all */
    int32_t path[MOST_SQUARES];
    uint32_t next_direction[MOST_SQUARES];
    uint64_t visited; /* a bit for each square */
    int32_t witness[MOST_SQUARES];
    bool witnessed; /* the witness is a tour that opens with the path */
    bool asking;    /* the solver is at work on the jump to path[count] */
    bool unshown;   /* the path is a tour that no run has returned */
    bool exhausted;
};

static void push(struct in_order *walk) {
    walk->visited |= UINT64_C(1) << walk->path[walk->count];
    walk->next_direction[walk->count++] = 0;
    walk->unshown = walk->count == walk->area;
}

static void pop(struct in_order *walk) {
    walk->exhausted = walk->count == walk->given;
    if (walk->exhausted) return;
    walk->visited &= ~(UINT64_C(1) << walk->path[--walk->count]);
    walk->witnessed = false;
}

/* The next unvisited square to try from the end of the path, or PZ_NONE. */
static int32_t next_jump(struct in_order *walk) {
    const int32_t last = walk->path[walk->count - 1];
    const puzzles_square from = {last / walk->cols, last % walk->cols};
    for (uint32_t *next = &walk->next_direction[walk->count - 1];
         *next < PUZZLES_KNIGHT_DIRECTIONS;) {
        const puzzles_square to = puzzles_knight_jump(from, (*next)++);
        const int32_t square = to.row * walk->cols + to.col;
        if (pz_on_board(walk->rows, walk->cols, to) && !(walk->visited >> square & 1))
            return square;
    }
    return PZ_NONE;
}

static void step(struct in_order *walk) {
    const int32_t square = next_jump(walk);
    if (square == PZ_NONE) {
        pop(walk);
        return;
    }
    walk->path[walk->count] = square;
    walk->asking = !walk->witnessed || walk->witness[walk->count] != square;
    if (walk->asking)
        pz_solver_begin(&walk->solver, walk->path, walk->count + 1);
    else
        push(walk);
}

static void ask(struct in_order *walk, uint64_t *budget) {
    const puzzles_status answer = pz_solver_run(&walk->solver, budget, walk->witness);
    walk->asking = answer == PUZZLES_PAUSED;
    if (answer != PUZZLES_FOUND) return;
    walk->witnessed = true;
    push(walk);
}

static puzzles_status run(puzzles_search *search, uint64_t budget) {
    struct in_order *walk = (struct in_order *)search;
    while (!walk->unshown) {
        if (walk->exhausted) return PUZZLES_EXHAUSTED;
        if (budget == 0) return PUZZLES_PAUSED;
        if (walk->asking) {
            ask(walk, &budget);
        } else {
            step(walk);
            budget--;
        }
    }
    walk->unshown = false;
    return PUZZLES_FOUND;
}

static size_t list_squares(const puzzles_search *search, puzzles_square *squares, size_t capacity) {
    const struct in_order *walk = (const struct in_order *)search;
    return pz_path_squares(walk->path, (size_t)walk->count, walk->cols, squares, capacity);
}

static void release(puzzles_search *search) {
    struct in_order *walk = (struct in_order *)search;
    pz_solver_release(&walk->solver);
    free(walk);
}

puzzles_search *pz_knight_in_order_new(const puzzles_board *board, bool closed) {
    static const struct pz_engine engine = {.run = run, .squares = list_squares, .free = release};
    struct in_order *walk = malloc(sizeof *walk);
    if (!walk) return NULL;
    *walk = (struct in_order){.search = {&engine},
                              .rows = board->rows,
                              .cols = board->cols,
                              .area = (int32_t)board->goal,
                              .given = (int32_t)board->count};
    pz_path_of_board(board, walk->path);
    while (walk->count < walk->given) push(walk);
    walk->exhausted = pz_knight_obstacle(board, closed).reason != PUZZLES_NO_REASON;
    if (walk->exhausted) walk->unshown = false;
    const struct pz_task task = {
        .rows = board->rows, .cols = board->cols, .start = walk->path[0], .closed = closed};
    if (pz_solver_init(&walk->solver, &task)) return &walk->search;
    release(&walk->search);
    return NULL;
}
