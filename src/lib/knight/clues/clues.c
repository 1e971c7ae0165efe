/* Backtracking over the ring's edges: take one, deduce, and on a contradiction drop it instead.
 *
 * Two textbook ideas keep it out of long dead ends. Failure-weighted branching: each contradiction
 * adds weight to the squares involved, and the search branches where weight is high and choices are
 * few, so it faces the hard part of the board first. Restarts: now and then it takes back all its
 * choices but keeps the weights. Each run is longer than the last, so a proof is still reached. */
#include "lib/knight/clues/clues.h"

#include "lib/board.h"
#include "lib/knight/clues/deduce.h"
#include "lib/random.h"

#include <stdlib.h>

enum {
    WORK_PER_UNIT = 32, /* the graph's units of work in one of the budget's */
    FIRST_RUN = 50      /* contradictions before the first restart */
};

struct choice {
    struct pz_mark before;
    int32_t edge;
};

struct clues {
    puzzles_search search;
    puzzles_status answer; /* PUZZLES_PAUSED until there is one */
    struct pz_ring ring;
    struct pz_deducer deducer;
    struct choice *choices; /* oldest first; each takes an edge of the ring */
    int32_t depth;
    uint64_t *weights;             /* by vertex */
    uint64_t failures, run_length; /* contradictions in this run, and how many end it */
    uint64_t random;
    size_t goal;
    puzzles_square tour[];
};

/* ---- Choosing ---- */

/* In how many ways a vertex that lacks an edge could still get its two. */
static uint64_t ways_through(const struct pz_vertex *vertex) {
    const uint64_t left = (uint64_t)vertex->undecided;
    return vertex->taken ? left : left * (left - 1) / 2;
}

/* The square with most weight for its choices, or PZ_NONE if every edge is decided. */
static int32_t pick_square(struct clues *clues) {
    const int32_t count = clues->ring.square_count;
    int32_t best = PZ_NONE, v = (int32_t)pz_random_below(&clues->random, (uint32_t)count);
    uint64_t best_weight = 0, best_choices = 1;
    for (int32_t i = 0; i < count; i++, v = v + 1 < count ? v + 1 : 0) {
        const struct pz_vertex *vertex = &clues->ring.graph.vertices[v];
        if (vertex->undecided == 0) continue;
        const uint64_t choices = ways_through(vertex) * clues->deducer.candidates.sizes[v];
        const uint64_t weight = clues->weights[v] + 1;
        if (weight * best_choices <= best_weight * choices) continue;
        best = v;
        best_weight = weight;
        best_choices = choices;
    }
    clues->ring.graph.work += 2 * (int64_t)count;
    return best;
}

/* Warnsdorff's rule: the edge to the neighbour with the fewest others. Ties go by chance. A taken
 * edge counts double, so that short chains are not joined before they have to be. */
static int32_t pick_edge(struct clues *clues, int32_t v) {
    const struct pz_graph *graph = &clues->ring.graph;
    int32_t best = PZ_NONE;
    uint32_t lowest = UINT32_MAX;
    for (const struct pz_arc *arc = graph->vertices[v].arcs; arc < graph->vertices[v].arcs_end;
         arc++) {
        if (graph->edges[arc->edge].fate != PZ_UNDECIDED) continue;
        const struct pz_vertex *to = &graph->vertices[arc->to];
        const uint32_t rank =
            (uint32_t)(to->undecided + 2 * to->taken) * 256 + pz_random_below(&clues->random, 256);
        if (rank >= lowest) continue;
        best = arc->edge;
        lowest = rank;
    }
    return best;
}

/* ---- Searching ---- */

static void blame(struct clues *clues, int32_t edge) {
    clues->weights[clues->ring.graph.edges[edge].light]++;
    clues->weights[clues->ring.graph.edges[edge].dark]++;
    if (clues->deducer.culprit != PZ_NONE) clues->weights[clues->deducer.culprit]++;
}

static void restart(struct clues *clues) {
    pz_deducer_undo(&clues->deducer, clues->choices[0].before);
    clues->depth = 0;
    clues->failures = 0;
    clues->run_length += clues->run_length / 4;
}

static puzzles_status backtrack(struct clues *clues) {
    if (clues->depth == 0) return PUZZLES_EXHAUSTED;
    const struct choice *last = &clues->choices[--clues->depth];
    blame(clues, last->edge);
    if (++clues->failures >= clues->run_length && clues->depth > 0) {
        restart(clues);
    } else {
        pz_deducer_undo(&clues->deducer, last->before);
        pz_graph_drop(&clues->ring.graph, last->edge);
    }
    return PUZZLES_PAUSED;
}

static puzzles_status branch(struct clues *clues) {
    const int32_t v = pick_square(clues);
    if (v == PZ_NONE)
        return pz_ring_read(&clues->ring, clues->tour) ? PUZZLES_FOUND : backtrack(clues);
    const int32_t edge = pick_edge(clues, v);
    clues->choices[clues->depth++] = (struct choice){pz_deducer_mark(&clues->deducer), edge};
    return pz_graph_take(&clues->ring.graph, edge) ? PUZZLES_PAUSED : backtrack(clues);
}

/* ---- The engine ---- */

static puzzles_status run(puzzles_search *search, uint64_t budget) {
    struct clues *clues = (struct clues *)search;
    const int64_t limit =
        budget < INT64_MAX / WORK_PER_UNIT ? (int64_t)budget * WORK_PER_UNIT : INT64_MAX;
    clues->ring.graph.work = 0;
    while (clues->answer == PUZZLES_PAUSED && clues->ring.graph.work < limit) {
        const enum pz_outcome outcome = pz_deduce(&clues->deducer, limit);
        if (outcome == PZ_SETTLED) clues->answer = branch(clues);
        if (outcome == PZ_CONTRADICTION) clues->answer = backtrack(clues);
    }
    return clues->answer;
}

static size_t list_squares(const puzzles_search *search, puzzles_square *squares, size_t capacity) {
    const struct clues *clues = (const struct clues *)search;
    const size_t count = clues->answer == PUZZLES_FOUND ? clues->goal : 0;
    for (size_t i = 0; i < count && i < capacity; i++) squares[i] = clues->tour[i];
    return count;
}

static void release(puzzles_search *search) {
    struct clues *clues = (struct clues *)search;
    pz_deducer_release(&clues->deducer);
    pz_ring_release(&clues->ring);
    free(clues->choices);
    free(clues->weights);
    free(clues);
}

/* One square is too few for a ring. It is an open tour, but not a closed one. */
static puzzles_status tour_of_one(struct clues *clues, const puzzles_board *board, bool closed) {
    int32_t i = 0;
    while (board->blocked[i]) i++;
    clues->tour[0] = (puzzles_square){i / board->cols, i % board->cols};
    return closed ? PUZZLES_EXHAUSTED : PUZZLES_FOUND;
}

/* Returns PUZZLES_PAUSED if it takes a search to answer, or PUZZLES_NO_MEMORY. */
static puzzles_status prepare(struct clues *clues, const puzzles_board *board, bool closed) {
    if (board->goal == 1) return tour_of_one(clues, board, closed);
    const puzzles_status status = pz_ring_init(&clues->ring, board, closed);
    if (status != PUZZLES_OK) return status;
    const size_t length = (size_t)clues->ring.graph.vertex_count;
    clues->choices = calloc(length, sizeof *clues->choices);
    clues->weights = calloc(length, sizeof *clues->weights);
    return clues->choices && clues->weights && pz_deducer_init(&clues->deducer, &clues->ring)
               ? PUZZLES_PAUSED
               : PUZZLES_NO_MEMORY;
}

puzzles_search *pz_knight_clues_new(const puzzles_board *board, bool closed, const uint64_t *seed) {
    static const struct pz_engine engine = {.run = run, .squares = list_squares, .free = release};
    struct clues *clues = malloc(sizeof *clues + board->goal * sizeof(puzzles_square));
    if (!clues) return NULL;
    *clues = (struct clues){.search = {&engine},
                            .run_length = FIRST_RUN,
                            .random = seed ? *seed : 0,
                            .goal = board->goal};
    clues->answer = prepare(clues, board, closed);
    if (clues->answer != PUZZLES_NO_MEMORY) return &clues->search;
    release(&clues->search);
    return NULL;
}
