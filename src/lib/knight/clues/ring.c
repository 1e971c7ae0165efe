#include "lib/knight/clues/ring.h"

#include "lib/board.h"

#include <stdlib.h>

/* ---- Building ---- */

/* Lists the free squares with their places, and stores the vertex of each square of the board. */
static void list_squares(struct pz_ring *ring, const puzzles_board *board, int32_t *vertex_at) {
    int32_t v = 0;
    for (int32_t i = 0; i < board->rows * board->cols; i++) {
        vertex_at[i] = board->blocked[i] ? PZ_NONE : v;
        if (board->blocked[i]) continue;
        const size_t number = board->numbers[i] ? board->numbers[i] : pz_clue_at(board, (size_t)i);
        ring->squares[v] = (puzzles_square){i / board->cols, i % board->cols};
        ring->places[v++] = number ? (int32_t)number - 1 : PZ_NONE;
    }
    for (; v < ring->graph.vertex_count; v++) ring->places[v] = v;
}

static int32_t shade_of(puzzles_square square) {
    return (square.row + square.col) % 2;
}

/* The shade of the first move. Any given place settles it. With none, it is the commoner shade; and
 * if neither is commoner either will do, since the tour can be walked backwards. */
static int32_t first_shade(const struct pz_ring *ring) {
    int32_t ones = 0;
    for (int32_t v = 0; v < ring->square_count; v++) {
        if (ring->places[v] != PZ_NONE) return (shade_of(ring->squares[v]) + ring->places[v]) % 2;
        ones += shade_of(ring->squares[v]);
    }
    return 2 * ones > ring->square_count;
}

/* Returns false unless the colours balance, and agree with every given place. */
static bool colour(struct pz_ring *ring) {
    const int32_t first = first_shade(ring);
    int32_t darks = 0;
    for (int32_t v = 0; v < ring->graph.vertex_count; v++) {
        const bool dark = v < ring->square_count ? shade_of(ring->squares[v]) != first : v % 2 == 1;
        if (ring->places[v] != PZ_NONE && dark != (ring->places[v] % 2 == 1)) return false;
        ring->graph.vertices[v].dark = dark;
        darks += dark;
    }
    return 2 * darks == ring->graph.vertex_count;
}

static void connect(struct pz_ring *ring, const puzzles_board *board, const int32_t *vertex_at) {
    struct pz_graph *graph = &ring->graph;
    for (int32_t v = 0; v < ring->square_count; v++)
        for (uint32_t direction = 0; direction < PUZZLES_KNIGHT_DIRECTIONS; direction++) {
            const puzzles_square to = puzzles_knight_jump(ring->squares[v], direction);
            if (pz_on_board(board->rows, board->cols, to) && vertex_at[pz_index(board, to)] > v)
                pz_graph_add(graph, v, vertex_at[pz_index(board, to)]);
        }
    for (int32_t imaginary = ring->square_count; imaginary < graph->vertex_count; imaginary++)
        for (int32_t v = 0; v < imaginary; v++)
            if (graph->vertices[v].dark != graph->vertices[imaginary].dark)
                pz_graph_add(graph, v, imaginary);
    pz_graph_index(graph);
}

/* Takes the edges that are certain from the outset. Returns false on a contradiction. */
static bool take_certain_edges(struct pz_ring *ring) {
    struct pz_graph *graph = &ring->graph;
    for (int32_t v = 0; v < graph->vertex_count; v++) {
        const struct pz_vertex *vertex = &graph->vertices[v];
        const ptrdiff_t degree = vertex->arcs_end - vertex->arcs;
        if (degree < 2) return false;
        for (const struct pz_arc *arc = vertex->arcs; arc < vertex->arcs_end; arc++) {
            const bool next = ring->places[v] != PZ_NONE &&
                              ring->places[arc->to] == (ring->places[v] + 1) % graph->vertex_count;
            if ((degree == 2 || next) && !pz_graph_take(graph, arc->edge)) return false;
        }
    }
    return pz_graph_propagate(graph);
}

puzzles_status pz_ring_init(struct pz_ring *ring, const puzzles_board *board, bool closed) {
    const int32_t squares = (int32_t)board->goal;
    /* A tour of two squares is closed already, but would need its one edge twice. */
    const int32_t length = closed && squares > 2 ? squares : squares + 2 - squares % 2;
    *ring = (struct pz_ring){.square_count = squares,
                             .squares = calloc(board->goal, sizeof *ring->squares),
                             .places = calloc((size_t)length, sizeof *ring->places)};
    int32_t *vertex_at = calloc(pz_area(board), sizeof *vertex_at);
    puzzles_status status = PUZZLES_NO_MEMORY;
    if (pz_graph_init(&ring->graph, length, 5 * length) && ring->squares && ring->places &&
        vertex_at) {
        list_squares(ring, board, vertex_at);
        const bool balanced = colour(ring);
        if (balanced) connect(ring, board, vertex_at);
        status = balanced && take_certain_edges(ring) ? PUZZLES_OK : PUZZLES_EXHAUSTED;
    }
    free(vertex_at);
    return status;
}

void pz_ring_release(struct pz_ring *ring) {
    pz_graph_release(&ring->graph);
    free(ring->squares);
    free(ring->places);
}

/* ---- Reading ---- */

/* The neighbour of v on the cycle that is not `from`. */
static int32_t onward(const struct pz_graph *graph, int32_t v, int32_t from) {
    const struct pz_arc *arc = graph->vertices[v].arcs;
    while (graph->edges[arc->edge].fate != PZ_TAKEN || arc->to == from) arc++;
    return arc->to;
}

/* Goes once round from v, which has that place, with its back to `from`. */
static bool read_round(const struct pz_ring *ring, int32_t v, int32_t place, int32_t from,
                       puzzles_square *tour) {
    for (int32_t step = 0; step < ring->graph.vertex_count; step++) {
        if (ring->places[v] != PZ_NONE && ring->places[v] != place) return false;
        if (v < ring->square_count && place < ring->square_count) tour[place] = ring->squares[v];
        const int32_t next = onward(&ring->graph, v, from);
        from = v;
        v = next;
        place = (place + 1) % ring->graph.vertex_count;
    }
    return true;
}

bool pz_ring_read(const struct pz_ring *ring, puzzles_square *tour) {
    int32_t v = ring->graph.vertex_count - 1;
    while (v > 0 && ring->places[v] == PZ_NONE) v--;
    const int32_t place = ring->places[v] == PZ_NONE ? 0 : ring->places[v];
    const int32_t one = onward(&ring->graph, v, PZ_NONE), other = onward(&ring->graph, v, one);
    return read_round(ring, v, place, one, tour) || read_round(ring, v, place, other, tour);
}
