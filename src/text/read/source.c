#include "text/read/source.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { MAX_IDLE_MEBIBYTES = 8 };

void source_start(struct source *source, FILE *file) {
    source->file = file;
    source->next = source->end = source->window;
}

void source_stop(struct source *source) {
    source->next = source->end;
    source->drained = source->stopped = true;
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

void source_refill(struct source *source) {
    size_t length = (size_t)(source->end - source->next);
    memmove(source->window, source->next, length);
    errno = 0;
    const size_t count = fread(source->chunk, 1, SOURCE_CHUNK, source->file);
    const int error = errno ? errno : EIO;
    if (source->encoding == ENCODING_UNKNOWN)
        source->encoding = detect_encoding(source->chunk, count);
    if (source->encoding == ENCODING_UTF8) {
        memcpy(source->window + length, source->chunk, count);
        length += count;
    } else {
        length += convert_utf16(source, count, source->window + length);
    }
    source->window[length] = '\0';
    source->next = source->window;
    source->end = source->window + length;
    source->drained = count < SOURCE_CHUNK;
    source->idle_bytes += count;
    if (ferror(source->file)) source_fail(source, 0, "%s", strerror(error));
    if (source->idle_bytes > (size_t)MAX_IDLE_MEBIBYTES << 20)
        source_fail(source, 0, "more than %d MiB of text with no board in it", MAX_IDLE_MEBIBYTES);
}
