/* Whether a graph (graph.h) has fallen apart. */
#ifndef LIB_KNIGHT_SPLIT_H
#define LIB_KNIGHT_SPLIT_H

#include "lib/knight/graph.h"

/* Whether the edges not yet dropped leave it in pieces, or with an articulation point: a vertex
 * without which it would be, and which a Hamiltonian cycle would have to pass twice. */
bool pz_graph_is_split(struct pz_graph *graph);

#endif
