/* Forsyth-Edwards Notation with only queens: slashes end the rows, and numbers count the empty
 * squares. */
#include "text/read/forms/forms.h"

#include <string.h>

enum { MOST_EMPTY = 1000, LEAST_ROWS = 4 /* without a queen, so that a date is no board */ };

static bool add_squares(const struct cursor *at, struct draft *draft) {
    if (at->token == TOKEN_NUMBER && at->value <= MOST_EMPTY) {
        for (int32_t i = 0; i < at->value; i++) add_cell(draft, CELL_BLANK);
        return true;
    }
    if (at->token != TOKEN_WORD || strspn(text_at(at), "Qq") < (size_t)at->length) return false;
    for (int32_t i = 0; i < at->length; i++) add_cell(draft, CELL_QUEEN);
    return true;
}

/* Returns 0 if the text is no FEN. A little damage leaves it one, to be refused. */
static size_t count_rows(const char *text, size_t *length) {
    size_t rows = 1, queens = 0, strays = 0;
    for (*length = 0; *length < SOURCE_LOOKAHEAD && (unsigned char)text[*length] > ' '; ++*length) {
        const char byte = text[*length];
        if (byte == '"' || byte == '\'' || byte == ',') break;
        rows += byte == '/';
        queens += (byte | 0x20) == 'q';
        strays += byte != '/' && (byte | 0x20) != 'q' && !is_digit(byte);
    }
    return rows < (queens > 0 && strays == 0 ? 2 : LEAST_ROWS) || strays > queens ? 0 : rows;
}

enum outcome read_fen(struct cursor *at, struct draft *draft) {
    take(at, TOKEN_QUOTE);
    size_t length;
    const size_t rows = count_rows(text_at(at), &length);
    if (rows == 0) return DECLINED;
    const uint64_t end = at->offset + length;
    draft->width = rows;
    for (size_t row = 1; row <= rows; row++) {
        for (; at->offset < end && !is_mark(at, '/'); advance(at))
            if (!add_squares(at, draft))
                return refuse_draft(draft, at->line,
                                    "expected only queens in this FEN, but found '%s'",
                                    phrase_printable(quote_from(at).text).text);
        if (draft->cells.count != row * rows) {
            while (at->offset < end && at->token != TOKEN_END) advance(at);
            return refuse_draft(draft, draft->line, "expected %zu squares in row %zu of this FEN",
                                rows, row);
        }
        if (row < rows) advance(at);
    }
    if (is_word(at, "w b")) /* whose turn it is, and the rest of a game's state */
        while (!ends_line(at) && at->token != TOKEN_QUOTE && at->token != TOKEN_COMMA) advance(at);
    take(at, TOKEN_QUOTE);
    return PROPOSED;
}
