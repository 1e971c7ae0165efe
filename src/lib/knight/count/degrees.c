#include "degrees.h"

/* Moves a choice's stream on to its next pattern, and returns how many it looked at. */
static size_t next_head(pz_degrees *degrees, size_t choice) {
    const size_t from = degrees->cursors[choice];
    size_t at = from;
    uint64_t head = PZ_NO_PATTERN;
    while (head == PZ_NO_PATTERN && at < degrees->source_end)
        head = pz_pattern_before(degrees->step, &degrees->choices[choice],
                                 *pz_word(&degrees->stack, at++));
    degrees->heads[choice] = head;
    degrees->cursors[choice] = at;
    return at - from;
}

void pz_degrees_begin(pz_degrees *degrees, const pz_step *step) {
    degrees->step = step;
    degrees->choice_count = pz_step_choices(step, degrees->choices);
    degrees->source_end = pz_layer_end(&degrees->stack);
    for (size_t i = 0; i < degrees->choice_count; i++) {
        degrees->cursors[i] = pz_layer_start(&degrees->stack);
        next_head(degrees, i);
    }
}

bool pz_degrees_advance(pz_degrees *degrees, pz_allowance *allowance, uint64_t *work) {
    pz_words *stack = &degrees->stack;
    uint64_t least = PZ_NO_PATTERN;
    for (size_t i = 0; i < degrees->choice_count; i++)
        if (degrees->heads[i] < least) least = degrees->heads[i];
    if (least == PZ_NO_PATTERN) {
        pz_words_push(stack, allowance, stack->length - (degrees->source_end + 1));
        return false;
    }
    for (size_t i = 0; i < degrees->choice_count; i++)
        if (degrees->heads[i] == least) *work += next_head(degrees, i);
    pz_words_push(stack, allowance, least);
    return true;
}
