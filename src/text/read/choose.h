/* The one place where a reading is chosen. */
#ifndef TEXT_READ_CHOOSE_H
#define TEXT_READ_CHOOSE_H

#include "text/read/draft.h"

/* Offers the text at the cursor to every recogniser, and returns the outcome of the one that
 * explains the most of it. Unless all decline, the cursor is then past that text, and the reading
 * is in `chosen`. `spare` is room to work in. */
enum outcome choose_reading(struct cursor *at, struct draft **chosen, struct draft **spare);

#endif
