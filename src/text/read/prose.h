/* Tells titles, captions and ruled lines from the lines of a board, by the first tokens of each. */
#ifndef TEXT_READ_PROSE_H
#define TEXT_READ_PROSE_H

#include "text/read/named.h"

enum { HEAD_TOKENS = 64 };

/* A line with words in it. Whether it is a title or a damaged row can depend on its neighbours. */
struct note {
    uint64_t line;
    struct word word;               /* the first */
    bool terse;                     /* none of its words looks like prose */
    size_t least_width, most_width; /* of the damaged row that it may be, or both 0 */
};

static inline bool may_be_row(const struct note *note, size_t width) {
    return note->least_width <= width && width <= note->most_width;
}

struct prose {
    struct lexer lexer;
    struct token head[HEAD_TOKENS]; /* the start of the line */
    size_t taken, count;
    bool in_line;
    bool goes_on;     /* the last line ended with a comma or an opening bracket */
    uint64_t line;    /* of the last token returned */
    struct note note; /* of the last TOKEN_NOTE */
    struct header header;
    uint64_t markdown_rule; /* the line below the last header with bars, if it has bars too */
};

/* The next token of a board, never a word. A line of prose becomes one TOKEN_NOTE. */
const struct token *next_board_token(struct prose *prose);

/* Fails, because the note's word stands where a cell should. */
void refuse_note(struct source *source, puzzles_kind puzzle, const struct note *note);

#endif
