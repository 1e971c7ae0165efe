#include "text/sink.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 1 << 16 };

bool sink_flush(struct sink *sink) {
    if (sink->file && !sink->error && sink->length > 0) {
        errno = 0;
        if (fwrite(sink->bytes, 1, sink->length, sink->file) < sink->length || fflush(sink->file))
            sink->error = errno ? errno : EIO;
        sink->length = 0;
    }
    return !sink->error;
}

char *sink_reserve(struct sink *sink, size_t count) {
    if (count >= sink->capacity - sink->length) sink_flush(sink);
    if (sink->error) return NULL;
    if (count >= sink->capacity - sink->length) {
        const size_t capacity = 2 * (sink->length + count) + LEAST_CAPACITY;
        char *bytes = realloc(sink->bytes, capacity);
        if (!bytes) {
            sink->error = ENOMEM;
            return NULL;
        }
        sink->bytes = bytes;
        sink->capacity = capacity;
    }
    return sink->bytes + sink->length;
}

void sink_write(struct sink *sink, const char *bytes, size_t count) {
    char *room = sink_reserve(sink, count);
    if (!room) return;
    memcpy(room, bytes, count);
    sink->length += count;
}

void sink_print(struct sink *sink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = sink_reserve(sink, count + 1);
    if (!room) return;
    va_start(arguments, format);
    vsnprintf(room, count + 1, format, arguments);
    va_end(arguments);
    sink->length += count;
}

void sink_free(struct sink *sink) {
    free(sink->bytes);
    *sink = (struct sink){0};
}
