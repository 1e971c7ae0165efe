/* A file as a sliding window of UTF-8 text, and the first thing that went wrong in reading it. */
#ifndef TEXT_READ_SOURCE_H
#define TEXT_READ_SOURCE_H

#include "text/phrase.h"

#include <stdbool.h>
#include <stdio.h>

enum {
    SOURCE_LOOKAHEAD = 1 << 12,
    SOURCE_CHUNK = 1 << 14,
    SOURCE_PREFIX = 1 << 15, /* how much of a board is read before its form is chosen */
    SOURCE_HISTORY = 3 * SOURCE_PREFIX
};

enum encoding { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

/* All zero but for `file` and `horizon` is the start. */
struct source {
    FILE *file;
    uint64_t start;       /* the offset in the text of the window's first byte */
    size_t length, ready; /* of the window, and of the part that has its lookahead */
    uint64_t horizon;     /* tokens end at this offset, as if the file did */
    bool met_horizon;
    uint64_t tokens; /* how many were made, counting those made again */
    bool drained, stopped, failed;
    struct phrase error;
    size_t idle_bytes;      /* read since the last board, or since `*progress` changed */
    const size_t *progress; /* may be NULL */
    size_t last_progress;
    enum encoding encoding;
    uint32_t high_surrogate;
    unsigned char chunk[SOURCE_CHUNK];
    char window[2 * SOURCE_HISTORY];
};

const char *source_fetch(struct source *source, uint64_t offset);

/* The text from an offset: SOURCE_LOOKAHEAD bytes or all that is left, and later a NUL. It is valid
 * until the next call. To go back further than SOURCE_HISTORY is a failure. */
static inline const char *source_text(struct source *source, uint64_t offset) {
    const uint64_t index = offset - source->start;
    return index < source->ready ? source->window + index : source_fetch(source, offset);
}

/* Both end the text here. Only the first failure is kept; a `line` of 0 is not named. */
void source_stop(struct source *source);
void source_fail(struct source *source, uint64_t line, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
