/* What is sent for a cell. Changes of colour are most of what goes over the wire, and a blank looks
 * the same in any ink, so it is sent in the ink that saves a change. */
#ifndef TERM_STROKE_H
#define TERM_STROKE_H

#include "term/theme.h"

#include <stddef.h>

struct stroke {
    uint32_t glyph; /* 0 in the cell after a wide one */
    struct look look;
};

extern const struct stroke stroke_erased;

/* The plain way. Blanks that look alike get the same stroke. */
struct stroke stroke_of(enum palette palette, bool can_reverse, struct cell cell);

/* These take a row of plain strokes. */

/* Whether the cell is in a run of empty ones that is best left erased. */
bool stroke_is_margin(const struct stroke *row, int x, int width);

/* What looks like `row[x]`, and costs least after `before`. */
struct stroke stroke_cheapest(struct stroke before, const struct stroke *row, int x, int width);

bool stroke_equals(struct stroke a, struct stroke b);

/* About how many bytes it takes after `before`. */
size_t stroke_cost(struct stroke before, struct stroke stroke);

#endif
