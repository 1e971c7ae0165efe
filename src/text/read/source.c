#include "text/read/source.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { MAX_IDLE_MEBIBYTES = 8 };

void source_stop(struct source *source) {
    source->stopped = true;
    source->ready = 0;
}

void source_fail(struct source *source, uint64_t line, const char *format, ...) {
    if (source->stopped) return;
    char cause[sizeof source->error.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    source->error = line ? phrase_of("line %" PRIu64 ": %s", line, cause) : phrase_of("%s", cause);
    source->failed = true;
    source_stop(source);
}

/* Without a byte-order mark, UTF-16 shows by the zero half of its first character. The mark itself
 * is passed on, and counts as a space. */
static enum encoding detect_encoding(const unsigned char *bytes, size_t count) {
    if (count < 2) return ENCODING_UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]))
        return ENCODING_UTF16_LITTLE;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static size_t convert_utf16(struct source *source, size_t count, char *text) {
    const size_t high = source->encoding == ENCODING_UTF16_LITTLE;
    size_t length = 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        uint32_t unit = (uint32_t)source->chunk[i + high] << 8 | source->chunk[i + 1 - high];
        if ((unit & 0xFC00) == 0xD800) {
            source->high_surrogate = unit;
            continue;
        }
        if ((unit & 0xFC00) == 0xDC00)
            unit = 0x10000 + ((source->high_surrogate & 0x3FF) << 10 | (unit & 0x3FF));
        length += utf8_encode(unit, text + length);
    }
    return length;
}

static void read_chunk(struct source *source) {
    if (source->length + 2 * (size_t)SOURCE_CHUNK >= sizeof source->window) {
        const size_t dropped = source->length - SOURCE_HISTORY;
        memmove(source->window, source->window + dropped, SOURCE_HISTORY);
        source->start += dropped;
        source->length = SOURCE_HISTORY;
    }
    errno = 0;
    const size_t count = fread(source->chunk, 1, SOURCE_CHUNK, source->file);
    const int error = errno ? errno : EIO;
    if (source->encoding == ENCODING_UNKNOWN)
        source->encoding = detect_encoding(source->chunk, count);
    if (source->encoding == ENCODING_UTF8) {
        memcpy(source->window + source->length, source->chunk, count);
        source->length += count;
    } else {
        source->length += convert_utf16(source, count, source->window + source->length);
    }
    source->window[source->length] = '\0';
    source->drained = count < SOURCE_CHUNK;
    source->ready = source->drained ? source->length + 1 : source->length - SOURCE_LOOKAHEAD;
    source->idle_bytes += count;
    if (ferror(source->file)) source_fail(source, 0, "%s", strerror(error));
}

/* An endless text ends here, unless it keeps adding to a board. */
static void watch_progress(struct source *source) {
    if (source->progress && *source->progress != source->last_progress) {
        source->last_progress = *source->progress;
        source->idle_bytes = 0;
    }
    if (source->idle_bytes > (size_t)MAX_IDLE_MEBIBYTES << 20)
        source_fail(source, 0, "more than %d MiB of text with no board in it", MAX_IDLE_MEBIBYTES);
}

const char *source_fetch(struct source *source, uint64_t offset) {
    if (offset < source->start)
        source_fail(source, 0, "a very long line is not a board, or not part of the one above");
    while (!source->stopped && !source->drained && offset - source->start >= source->ready) {
        read_chunk(source);
        watch_progress(source);
    }
    /* Zeros enough for any token that was found before the stop. */
    static const char nothing[SOURCE_LOOKAHEAD];
    return source->stopped ? nothing : source->window + (offset - source->start);
}
