/* The first pass: from the last step back to the first, the patterns that can be completed. */
#ifndef LIB_KNIGHT_COUNT_DEGREES_H
#define LIB_KNIGHT_COUNT_DEGREES_H

#include "plan.h"
#include "store.h"

typedef struct pz_degrees {
    /* A stack of layers, with the earliest step's on top. A layer is the patterns that may follow a
     * step, in rising order, and then their number. */
    pz_words stack;
    /* The layer being made is a merge of one rising stream for each choice. */
    const pz_step *step;
    pz_choice choices[PZ_MOST_CHOICES];
    uint64_t heads[PZ_MOST_CHOICES];
    size_t cursors[PZ_MOST_CHOICES];
    size_t choice_count, source_end;
} pz_degrees;

/* Where the top layer's patterns end and begin. */
static inline size_t pz_layer_end(const pz_words *stack) {
    return stack->length - 1;
}

static inline size_t pz_layer_start(const pz_words *stack) {
    return pz_layer_end(stack) - (size_t)*pz_word(stack, pz_layer_end(stack));
}

/* Begins the layer before a step, from the layer after it, which is on top. */
void pz_degrees_begin(pz_degrees *degrees, const pz_step *step);

/* Adds a pattern to that layer, and its cost to `work`. Returns false when the layer is whole. */
bool pz_degrees_advance(pz_degrees *degrees, pz_allowance *allowance, uint64_t *work);

#endif
