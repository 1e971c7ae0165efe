/* Cutting standard input into lines, in constant memory, whatever bytes it holds. */
#ifndef LINES_READER_H
#define LINES_READER_H

#include "os/wait.h"

/* It leaves room for a sentence about the line in a phrase. */
enum { MAX_LINE_BYTES = 500 };

struct line {
    char text[MAX_LINE_BYTES + 1]; /* without its ending, or the spaces round it */
    enum { LINE_SOUND, LINE_TOO_LONG, LINE_HAS_NUL } state;
};

/* Start with {0}. */
struct reader {
    char bytes[OS_TEXT_BYTES];
    size_t used, count;
    struct line line; /* the one being gathered */
    size_t length;
    bool after_return; /* so that CR LF is one ending */
    bool whole, ended;
};

/* Whether a whole line is waiting. The last one needs no ending. */
bool reader_has_line(struct reader *reader);

/* Takes that line. */
struct line reader_take(struct reader *reader);

/* Reads more. Call it on OS_INPUT, when no line is waiting. */
void reader_fill(struct reader *reader);

#endif
