/* The text that no recogniser took. It is a title, which is skipped, or what is left of a damaged
 * board, which must not be: the other boards of the file would pass for all of them. */
#ifndef TEXT_READ_LEFTOVER_H
#define TEXT_READ_LEFTOVER_H

#include "text/read/draft.h"

/* Of one line. A caption, which is words and a colon, starts the counts afresh. */
struct leftover {
    size_t cells, words, vacancies;
    size_t run, longest_run; /* of cells with only spaces or commas between */
    bool captioned, has_numbers;
    bool begins_with_cell;
    bool suspect;       /* since the last word there was a stray letter or sign */
    bool numbered;      /* it begins like "Move 3" */
    bool keyed;         /* it begins like "Row 3:" */
    bool marred;        /* it has a stray letter or sign anywhere */
    bool ends_entry;    /* with a closing bracket and a comma */
    bool cut_short;     /* by "..." */
    bool spoilt_digits; /* as in 3l42 */
    struct word stray;  /* the first thing that is no cell */
};

void add_leftover(struct leftover *leftover, const struct cursor *at,
                  const struct setting *setting);

/* Whether it is mostly cells. */
bool is_damaged(const struct leftover *leftover);

/* Whether, after a board, it is a further one that failed: rows with no queen, or too few. */
bool is_failed_board(const struct leftover *leftover, const struct setting *setting);

/* Whether, next to a list with a line for each piece, it may be one of them. */
bool may_be_entry(const struct leftover *leftover, bool list_is_unfinished);

struct phrase explain_damage(const struct leftover *leftover, const struct setting *setting);

/* The same for the line at the cursor, with the explanation in `cause`. */
bool is_damaged_line(const struct setting *setting, struct cursor at, struct phrase *cause);

#endif
