/* What the fuzzers require of the board reader, whatever the bytes. */
#ifndef FUZZ_BOARDS_H
#define FUZZ_BOARDS_H

#include "text/notation.h"

/* The puzzle's own part, which shares no code with the reader. */
struct referee {
    puzzles_kind kind;
    bool (*is_solved)(const puzzles_board *board);
    bool (*is_legal)(const puzzles_board *board);
};

void fuzz_boards(const struct referee *referee, const uint8_t *bytes, size_t length);

#endif
