/* Coordinates that come with their names: under a header such as "move,col,row", or in a sentence
 * such as "Queen 1 at row 0, column 3". */
#ifndef TEXT_READ_NAMED_H
#define TEXT_READ_NAMED_H

#include "text/read/token.h"

enum counter_place { COUNTER_NONE, COUNTER_FIRST, COUNTER_LAST };

/* How the pairs that follow are laid out. */
struct header {
    bool column_first;
    enum counter_place counter; /* a third number, which counts the moves */
    int32_t last_count;
};

enum keyword keyword_of(const char *word);

/* Notes the layout, if this line is a header or has "(row, column)" in it. */
void read_header(struct header *header, const struct token *line, size_t count);

/* Makes a pair of each "row 0, column 3", and then drops the words of a numbered sentence that says
 * no more than where a piece goes. Returns how many tokens are left. */
size_t read_sentence(struct header *header, struct token *line, size_t count);

/* Whether a line with words, and at least two tokens, begins with a place or is numbered and has
 * one. Beside a list, it may be a move, and so cannot be skipped. */
bool may_name_a_move(const struct token *line, size_t count);

/* Rewrites a row of cells as a row and a column, if the header describes it. Returns its new width,
 * or 0 if its counter is out of order. */
size_t follow_header(struct header *header, int32_t *cells, size_t width);

#endif
