#include "lines/reader.h"

#include <string.h>

static void gather(struct reader *reader, char byte) {
    const bool same_ending = reader->after_return && byte == '\n';
    reader->after_return = byte == '\r';
    if (byte == '\n' || byte == '\r')
        reader->whole = !same_ending;
    else if (byte == '\0')
        reader->line.state = LINE_HAS_NUL;
    else if (reader->length == MAX_LINE_BYTES)
        reader->line.state = LINE_TOO_LONG;
    else
        reader->line.text[reader->length++] = byte;
}

bool reader_has_line(struct reader *reader) {
    while (!reader->whole && reader->used < reader->count)
        gather(reader, reader->bytes[reader->used++]);
    const bool begun = reader->length > 0 || reader->line.state != LINE_SOUND;
    return reader->whole || (reader->ended && begun);
}

static void trim(char *text) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF"; /* Windows editors begin files with it */
    const size_t mark = sizeof byte_order_mark - 1;
    const char *start = text + (strncmp(text, byte_order_mark, mark) == 0 ? mark : 0);
    start += strspn(start, " \t");
    size_t length = strlen(start);
    while (length > 0 && strchr(" \t", start[length - 1])) length--;
    memmove(text, start, length);
    text[length] = '\0';
}

struct line reader_take(struct reader *reader) {
    struct line line = reader->line;
    line.text[reader->length] = '\0';
    trim(line.text);
    reader->line.state = LINE_SOUND;
    reader->length = 0;
    reader->whole = false;
    return line;
}

void reader_fill(struct reader *reader) {
    reader->used = 0;
    reader->ended = !os_read_text(reader->bytes, &reader->count);
}
