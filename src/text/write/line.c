/* The formats that put a board on one line: columns, squares and json. A line may hold a hundred
 * million numbers, so they do not go through printf. */
#include "text/write/parts.h"

#include <string.h>

/* Each of these returns the end of what it put. */

static char *put_text(char *out, const char *text) {
    while (*text) *out++ = *text++;
    return out;
}

static char *put_number(char *out, int32_t number) {
    uint32_t rest = (uint32_t)number;
    char *end = out + 1;
    for (uint64_t power = 10; power <= rest; power *= 10) end++;
    for (char *digit = end; digit > out; rest /= 10) *--digit = (char)('0' + rest % 10);
    return end;
}

static char *put_piece(char *out, enum format format, puzzles_square square, int32_t rows) {
    if (format == FORMAT_COLUMNS) return put_number(out, square.col + 1);
    if (format == FORMAT_SQUARES)
        return put_number(put_text(out, file_name(square.col).text), rows - square.row);
    out = put_number(put_text(out, "["), square.row);
    out = put_number(put_text(out, ","), square.col);
    return put_text(out, "]");
}

static void write_json_head(struct sink *sink, const struct pieces *pieces) {
    char head[96], *out = head;
    if (pieces->kind == PUZZLES_QUEENS) {
        out = put_number(put_text(out, "{\"size\":"), pieces->size.rows);
        out = put_text(out, ",\"queens\":[");
    } else {
        out = put_number(put_text(out, "{\"rows\":"), pieces->size.rows);
        out = put_number(put_text(out, ",\"cols\":"), pieces->size.cols);
        out = put_text(out, is_closed_tour(pieces) ? ",\"closed\":true" : ",\"closed\":false");
        out = put_text(out, ",\"path\":[");
    }
    sink_write(sink, head, (size_t)(out - head));
}

void write_line(struct sink *sink, enum format format, const struct pieces *pieces) {
    const bool json = format == FORMAT_JSON;
    if (json) write_json_head(sink, pieces);
    puzzles_square squares[BATCH];
    for (size_t done = 0, count; (count = next_batch(sink, pieces, done)) > 0; done += count) {
        char *const start = sink_reserve(sink, count * sizeof ",[100000000,100000000]");
        if (!start) return;
        pieces->read_squares(pieces, done, count, squares);
        char *out = start;
        for (size_t i = 0; i < count; i++) {
            if (done + i > 0) *out++ = json ? ',' : ' ';
            out = put_piece(out, format, squares[i], pieces->size.rows);
        }
        sink->length += (size_t)(out - start);
    }
    const char *tail = json ? "]}\n" : "\n";
    sink_write(sink, tail, strlen(tail));
}
