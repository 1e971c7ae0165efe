/* An argument about queens as a player is shown it. */
#ifndef LIB_LOGIC_QUEENS_WORDS_H
#define LIB_LOGIC_QUEENS_WORDS_H

#include "lib/logic/queens/rules.h"

/* The evidence for a queen is the rest of her line. For a cross it is the forced queens in order,
 * and then the safe squares of the line that would run out. */
void pz_queens_explain(const struct position *position, const struct queens_rule *rule,
                       const struct argument *argument, puzzles_deduction *deduction);

#endif
