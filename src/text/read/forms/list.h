/* Lists of pieces, whatever way each piece is written: what may stand between them, their numbers,
 * and where one list ends and the next begins. */
#ifndef TEXT_READ_FORMS_LIST_H
#define TEXT_READ_FORMS_LIST_H

#include "text/read/draft.h"

enum { UNNUMBERED = -1 };

struct entry {
    puzzles_square square; /* as the draft's layout has it */
    int32_t label;         /* the number of the move or the queen */
};

/* Reads one piece, or returns false with the cursor anywhere. */
typedef bool piece_reader(struct cursor *at, const struct setting *setting, struct entry *entry);

enum outcome read_list(struct cursor *at, struct draft *draft, piece_reader *read_piece);

piece_reader read_square; /* e4 or Ne4 */

#endif
