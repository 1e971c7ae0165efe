/* Whether a graph (graph.h) has fallen apart. */
#ifndef LIB_KNIGHT_SPLIT_H
#define LIB_KNIGHT_SPLIT_H

#include "lib/knight/graph.h"

/* Whether the edges not yet dropped leave it in pieces, or would without some one vertex. A single
 * cycle would have to pass that vertex twice. */
bool pz_graph_is_split(struct pz_graph *graph);

#endif
