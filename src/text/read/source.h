/* A file as a window of UTF-8 text, and the first thing that went wrong in reading it. */
#ifndef TEXT_READ_SOURCE_H
#define TEXT_READ_SOURCE_H

#include "text/phrase.h"

#include <stdbool.h>
#include <stdio.h>

enum { SOURCE_LOOKAHEAD = 1 << 12, SOURCE_CHUNK = 1 << 14 };

enum encoding { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct source {
    FILE *file;
    const char *next, *end; /* `end` points at a NUL */
    bool drained;           /* the window holds all that is left */
    bool stopped, failed;
    struct phrase error;
    size_t idle_bytes; /* read since the reader last made progress, when it sets this to 0 */
    enum encoding encoding;
    uint32_t high_surrogate;
    unsigned char chunk[SOURCE_CHUNK];
    char window[SOURCE_LOOKAHEAD + 2 * SOURCE_CHUNK];
};

void source_start(struct source *source, FILE *file);
void source_refill(struct source *source);

/* Makes SOURCE_LOOKAHEAD bytes visible from `next`, unless the file ends first. */
static inline void source_look_ahead(struct source *source) {
    if (source->end - source->next < SOURCE_LOOKAHEAD && !source->drained) source_refill(source);
}

/* Both end the text here. Only the first failure is kept; a `line` of 0 is not named. */
void source_stop(struct source *source);
void source_fail(struct source *source, uint64_t line, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
