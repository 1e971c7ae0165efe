/* A closed tour is a cycle as it stands. An open one is made a cycle by a way home that lies off
 * the board: a vertex next to every square on which the tour could end. If that vertex has the
 * start's colour, a second one stands between it and the start. */
#include "lib/knight/solver.h"

#include "lib/board.h"
#include "lib/knight/cover.h"

static int32_t area_of(const struct pz_task *task) {
    return task->rows * task->cols;
}

static puzzles_square square_at(int32_t cols, int32_t index) {
    return (puzzles_square){index / cols, index % cols};
}

static void add_jumps(struct pz_graph *graph, const struct pz_task *task) {
    for (int32_t v = 0; v < area_of(task); v++) {
        const puzzles_square square = square_at(task->cols, v);
        graph->vertices[v].dark = (square.row + square.col) % 2 == 1;
    }
    for (int32_t v = 0; v < area_of(task); v++) {
        /* The first four directions lead down the board, which meets each edge once. */
        for (uint32_t direction = 0; direction < PUZZLES_KNIGHT_DIRECTIONS / 2; direction++) {
            const puzzles_square to = puzzles_knight_jump(square_at(task->cols, v), direction);
            if (pz_on_board(task->rows, task->cols, to))
                pz_graph_add(graph, v, to.row * task->cols + to.col);
        }
    }
}

static void add_links(struct pz_graph *graph, const struct pz_task *task) {
    for (int32_t i = 0; i < task->link_count; i++) {
        const struct pz_link link = task->links[i];
        if (!puzzles_knight_is_jump(square_at(task->cols, link.a), square_at(task->cols, link.b)))
            pz_graph_add(graph, link.a, link.b);
    }
}

static void add_way_home(struct pz_graph *graph, const struct pz_task *task) {
    const int32_t finish = area_of(task), last = graph->vertex_count - 1;
    const bool dark_start = graph->vertices[task->start].dark;
    graph->vertices[finish].dark = dark_start;
    graph->vertices[last].dark = !dark_start;
    for (int32_t v = 0; v < finish; v++)
        if (graph->vertices[v].dark != graph->vertices[finish].dark) pz_graph_add(graph, v, finish);
    if (last == finish) return;
    pz_graph_add(graph, finish, last);
    pz_graph_add(graph, last, task->start);
}

bool pz_solver_init(struct pz_solver *solver, const struct pz_task *task) {
    const int32_t area = area_of(task), off_board = task->closed ? 0 : 2 - area % 2;
    solver->task = *task;
    /* A square adds at most four jumps and an edge to the way home. */
    if (!pz_circuit_init(&solver->circuit, area + off_board, 5 * area + task->link_count))
        return false;
    struct pz_graph *graph = &solver->circuit.graph;
    add_jumps(graph, task);
    add_links(graph, task);
    if (!task->closed) add_way_home(graph, task);
    pz_graph_index(graph);
    return true;
}

void pz_solver_release(struct pz_solver *solver) {
    pz_circuit_release(&solver->circuit);
}

void pz_solver_begin(struct pz_solver *solver, const int32_t *path, int32_t count) {
    struct pz_circuit *circuit = &solver->circuit;
    const struct pz_task *task = &solver->task;
    pz_circuit_reset(circuit);
    if (!task->closed) pz_circuit_require(circuit, circuit->graph.vertex_count - 1, task->start);
    for (int32_t i = 0; i < task->link_count; i++)
        pz_circuit_require(circuit, task->links[i].a, task->links[i].b);
    for (int32_t i = 1; i < count; i++) pz_circuit_require(circuit, path[i - 1], path[i]);
    solver->second = count > 1 ? path[1] : PZ_NONE;
}

puzzles_status pz_solver_run(struct pz_solver *solver, uint64_t *budget, int32_t *tour) {
    const puzzles_status status = pz_circuit_run(&solver->circuit, budget);
    if (status != PUZZLES_FOUND) return status;
    const struct pz_graph *graph = &solver->circuit.graph;
    const struct pz_task *task = &solver->task;
    int32_t from =
        task->closed ? pz_cover_next(graph, solver->second, task->start) : graph->vertex_count - 1;
    tour[0] = task->start;
    for (int32_t i = 1; i < area_of(task); i++) {
        tour[i] = pz_cover_next(graph, from, tour[i - 1]);
        from = tour[i - 1];
    }
    return PUZZLES_FOUND;
}

void pz_path_of_board(const puzzles_board *board, int32_t *path) {
    for (size_t i = 0; i < board->count; i++)
        path[i] = board->squares[i].row * board->cols + board->squares[i].col;
}

size_t pz_path_squares(const int32_t *path, size_t count, int32_t cols, puzzles_square *squares,
                       size_t capacity) {
    for (size_t i = 0; i < count && i < capacity; i++) squares[i] = square_at(cols, path[i]);
    return count;
}
