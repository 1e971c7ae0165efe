/* Where written text goes: into memory, or through a buffer to a stream. The first failure is kept
 * and later writes are dropped, so a writer need only check once, at the end. */
#ifndef TEXT_SINK_H
#define TEXT_SINK_H

#include "text/phrase.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Start with {0} for memory, or with {.file = stream}. */
struct sink {
    FILE *file;
    char *bytes; /* all the text, or for a stream what is not yet flushed; not NUL-terminated */
    size_t length, capacity;
    int error; /* an errno value, or 0 */
};

/* Returns room for `count` bytes, or NULL after a failure. Add what was used to `length`. */
char *sink_reserve(struct sink *sink, size_t count);
void sink_write(struct sink *sink, const char *bytes, size_t count);
void sink_print(struct sink *sink, const char *format, ...) PRINTF_LIKE(2, 3);

/* Passes everything on to the stream, if there is one. Returns whether all writes succeeded. */
bool sink_flush(struct sink *sink);

/* Frees the buffer without flushing it. The stream stays open. */
void sink_free(struct sink *sink);

#endif
