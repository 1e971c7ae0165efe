#include "lib/knight/circuit.h"

#include "lib/knight/cover.h"
#include "lib/knight/split.h"
#include "lib/random.h"

#include <stdlib.h>

enum {
    WORK_PER_UNIT = 12,
    MENDING_WORK = 20000,
    PATIENCE = 16,
};

bool pz_circuit_init(struct pz_circuit *circuit, int32_t vertex_count, int32_t most_edges) {
    *circuit = (struct pz_circuit){
        .guesses = calloc((size_t)vertex_count, sizeof *circuit->guesses),
        .exits = calloc((size_t)vertex_count, sizeof *circuit->exits),
        .blame = calloc((size_t)most_edges, sizeof *circuit->blame),
        .next_blame = 1,
    };
    return pz_graph_init(&circuit->graph, vertex_count, most_edges) && circuit->guesses &&
           circuit->exits && circuit->blame;
}

void pz_circuit_release(struct pz_circuit *circuit) {
    pz_graph_release(&circuit->graph);
    free(circuit->guesses);
    free(circuit->exits);
    free(circuit->blame);
}

void pz_circuit_reset(struct pz_circuit *circuit) {
    pz_graph_undo(&circuit->graph, 0);
    circuit->stage = PZ_MEND;
    circuit->guess_count = 0;
    circuit->deduced = false;
    circuit->failures = 0;
    circuit->patience = PATIENCE;
}

void pz_circuit_require(struct pz_circuit *circuit, int32_t a, int32_t b) {
    if (!pz_graph_take(&circuit->graph, pz_graph_edge(&circuit->graph, a, b)))
        circuit->stage = PZ_REFUTED;
}

static int32_t choose_edge(struct pz_circuit *circuit) {
    struct pz_graph *graph = &circuit->graph;
    const int32_t cycles = pz_cover_cycles(graph);
    int32_t *exits = circuit->exits;
    for (int32_t i = 0; i < cycles; i++) exits[i] = 0;
    for (int32_t e = 0; e < graph->edge_count; e++) {
        const struct pz_edge *edge = &graph->edges[e];
        const int32_t a = graph->vertices[edge->light].group, b = graph->vertices[edge->dark].group;
        if (edge->fate != PZ_UNDECIDED || a == b) continue;
        exits[a]++;
        exits[b]++;
    }
    int32_t best = PZ_NONE;
    double best_score = 0;
    for (int32_t e = 0; e < graph->edge_count; e++) {
        const struct pz_edge *edge = &graph->edges[e];
        const int32_t a = graph->vertices[edge->light].group, b = graph->vertices[edge->dark].group;
        if (edge->fate != PZ_UNDECIDED || a == b) continue;
        const double score =
            (1 + circuit->blame[e] + pz_random_below(&circuit->random, 1000) / 1e4) /
            (exits[a] < exits[b] ? exits[a] : exits[b]);
        if (score > best_score) best_score = score, best = e;
    }
    graph->work += 2 * (int64_t)graph->edge_count;
    return best;
}

static enum pz_stage mend(struct pz_circuit *circuit) {
    if (!pz_graph_propagate(&circuit->graph)) return PZ_RETREAT;
    const enum pz_mending mending = pz_cover_mend(&circuit->graph, MENDING_WORK);
    if (mending != PZ_MENDED) return mending == PZ_MENDING ? PZ_MEND : PZ_RETREAT;
    if (pz_cover_cycles(&circuit->graph) == 1) return PZ_SOLVED;
    return PZ_DEDUCE;
}

static enum pz_stage deduce(struct pz_circuit *circuit) {
    const int32_t decided = circuit->graph.decided;
    if (!pz_cover_deduce(&circuit->graph)) return PZ_RETREAT;
    return circuit->graph.decided > decided ? PZ_MEND : PZ_CHECK;
}

static enum pz_stage guess(struct pz_circuit *circuit) {
    const int32_t edge = choose_edge(circuit);
    circuit->guesses[circuit->guess_count++] = circuit->graph.decided;
    return pz_graph_take(&circuit->graph, edge) ? PZ_MEND : PZ_RETREAT;
}

static enum pz_stage retreat(struct pz_circuit *circuit) {
    struct pz_graph *graph = &circuit->graph;
    if (circuit->guess_count == 0) return PZ_REFUTED;
    const int32_t place = circuit->guesses[--circuit->guess_count];
    const int32_t edge = graph->trail[place].edge;
    circuit->blame[edge] += 1;
    pz_graph_undo(graph, place);
    pz_graph_drop(graph, edge);
    if (++circuit->failures > circuit->patience && circuit->guess_count > 0) {
        pz_graph_undo(graph, circuit->guesses[0]);
        circuit->guess_count = 0;
        circuit->failures = 0;
        circuit->patience += circuit->patience / 8;
    }
    return PZ_MEND;
}

static enum pz_stage next_stage(struct pz_circuit *circuit) {
    switch (circuit->stage) {
    case PZ_MEND: return mend(circuit);
    case PZ_DEDUCE: return deduce(circuit);
    case PZ_CHECK: return pz_graph_is_split(&circuit->graph) ? PZ_RETREAT : PZ_GUESS;
    case PZ_GUESS: return guess(circuit);
    case PZ_RETREAT: return retreat(circuit);
    default: return circuit->stage;
    }
}

/* A stage cannot be cut short, so it is done on credit, and the next waits until it is paid for. */
puzzles_status pz_circuit_run(struct pz_circuit *circuit, uint64_t *budget) {
    for (;;) {
        if (circuit->stage == PZ_SOLVED) return PUZZLES_FOUND;
        if (circuit->stage == PZ_REFUTED) return PUZZLES_EXHAUSTED;
        const uint64_t paid = circuit->debt < *budget ? circuit->debt : *budget;
        circuit->debt -= paid;
        *budget -= paid;
        if (*budget == 0) return PUZZLES_PAUSED;
        circuit->stage = next_stage(circuit);
        circuit->debt = 1 + (uint64_t)circuit->graph.work / WORK_PER_UNIT;
        circuit->graph.work = 0;
    }
}
