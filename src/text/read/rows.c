/* Turns tokens into rows of cells. A row ends with its line, its bracket or its string; a square or
 * a pair is a row of its own. */
#include "text/read/bounds.h"
#include "text/read/judge.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 16 };

struct bracket {
    uint64_t line, rows; /* the reader's, when it opened */
    bool round;
};

struct reader {
    struct source source;
    struct prose prose;
    struct gatherer gatherer;
    struct row row;
    uint64_t rows, rows_before_line;
    uint64_t first_note; /* its line, or 0 */
    enum token_kind previous, before_number;
    struct token number; /* the row's last, which is its only cell while `held` */
    bool held;
    bool has_empty;
    /* Counts of the row's cells at the last of each of these. */
    size_t at_open, at_quote, at_semicolon;
    struct bracket brackets[MAX_DEPTH];
    size_t depth;
    size_t object_depth; /* inside the JSON object being read, or 0 */
    bool object_has_board;
};

static size_t row_width(const struct reader *reader) {
    return reader->gatherer.count - reader->gatherer.row_start;
}

static int32_t *row_cells(const struct reader *reader) {
    return reader->gatherer.cells + reader->gatherer.row_start;
}

static void add_cell(struct reader *reader, int64_t cell) {
    struct gatherer *gatherer = &reader->gatherer;
    if (row_width(reader) == 0) reader->row.line = reader->prose.line;
    if (cell > MAX_CELL) refuse_size(&reader->source, gatherer->reading, reader->prose.line);
    gather_cell(gatherer, cell > MAX_CELL ? MAX_CELL : (int32_t)cell, reader->prose.line);
    if (gatherer->count > gatherer->most_count) {
        gatherer->most_count = gatherer->count;
        reader->source.idle_bytes = 0;
    }
}

/* ---- Ending a row ---------------------------------------------------------------------------- */

/* A row's first number may turn out to be the whole row, as in 15863724, and so be past MAX_CELL.
 * It is held back until that is known. */
static void release_number(struct reader *reader) {
    if (reader->held) add_cell(reader, reader->number.value);
    reader->held = false;
}

static bool holds_compact_row(const struct reader *reader) {
    return reader->held && is_compact_row(&reader->gatherer, &reader->number);
}

static void spell_out_number(struct reader *reader) {
    int64_t unit = 1;
    for (int32_t i = 1; i < reader->number.length; i++) unit *= 10;
    for (; unit > 0; unit /= 10) add_cell(reader, reader->number.value / unit % 10);
    reader->held = false;
    reader->row.compact = true;
}

/* "2 - 4 - 1 - 3" is four columns. */
static void drop_joining_dashes(struct reader *reader) {
    int32_t *cells = row_cells(reader);
    const size_t width = row_width(reader);
    if (width % 2 == 0 || width < 5) return;
    for (size_t i = 0; i < width; i++)
        if ((cells[i] < 0) != (i % 2 == 1)) return;
    for (size_t i = 0; i < width; i += 2) cells[i / 2] = cells[i];
    reader->gatherer.count -= width / 2;
}

static void forget_row(struct reader *reader) {
    reader->gatherer.count = reader->gatherer.row_start;
    reader->row = (struct row){0};
    reader->at_open = reader->at_quote = reader->at_semicolon = 0;
    reader->held = reader->has_empty = false;
}

static void arrange_pair(struct reader *reader) {
    if (reader->prose.header.counter != COUNTER_NONE &&
        may_be_row(&reader->gatherer.note, row_width(reader)))
        refuse_note(&reader->source, reader->prose.lexer.puzzle, &reader->gatherer.note);
    const size_t width = follow_header(&reader->prose.header, row_cells(reader), row_width(reader));
    if (width == 0)
        source_fail(&reader->source, reader->prose.line,
                    "expected the moves in order, each numbered one more than the last");
    reader->gatherer.count = reader->gatherer.row_start + width;
}

static void end_row(struct reader *reader) {
    if (holds_compact_row(reader)) spell_out_number(reader);
    release_number(reader);
    if (row_width(reader) > 1 && !reader->row.is_square) arrange_pair(reader);
    if (row_width(reader) > 0) {
        if (reader->row.blank == '-' && reader->prose.lexer.puzzle == PUZZLES_QUEENS)
            drop_joining_dashes(reader);
        reader->row.bracketed =
            reader->depth > 1 || (reader->depth == 1 && reader->brackets[0].round);
        gather_row(&reader->gatherer, reader->row);
        reader->rows++;
    }
    forget_row(reader);
}

/* Removes the row's first cells, which come before a square, a pair or a bracketed row. They may be
 * dashes and one move number. */
static void drop_lead(struct reader *reader, size_t count) {
    if (count == 0) return;
    int32_t *cells = row_cells(reader);
    size_t numbers = 0;
    for (size_t i = 0; i < count; i++) numbers += cells[i] >= 0;
    if (numbers > 1)
        source_fail(&reader->source, reader->prose.line,
                    "expected only numbers, or only squares or pairs, but found both");
    memmove(cells, cells + count, (row_width(reader) - count) * sizeof *cells);
    reader->gatherer.count -= count;
}

/* Quotes and semicolons end a row if they enclose several cells, and else only separate them. */
static void end_row_if_several(struct reader *reader, size_t *since) {
    if (holds_compact_row(reader)) spell_out_number(reader);
    release_number(reader);
    if (row_width(reader) > *since + 1) end_row(reader);
    *since = row_width(reader);
}

/* ---- Tokens ---------------------------------------------------------------------------------- */

static void take_number(struct reader *reader, const struct token *token) {
    struct gatherer *gatherer = &reader->gatherer;
    if (row_width(reader) > 0) {
        add_cell(reader, token->value);
        if (reader->prose.taken == reader->prose.count && row_width(reader) > 2)
            gatherer->count += next_numbers(&reader->prose.lexer, gatherer->cells + gatherer->count,
                                            gatherer->capacity - gatherer->count);
    } else {
        reader->number = *token;
        reader->held = true;
    }
}

static void take_place(struct reader *reader, const struct token *token) {
    drop_lead(reader, row_width(reader));
    add_cell(reader, token->value);
    add_cell(reader, token->second);
    reader->row.is_square = token->kind == TOKEN_SQUARE;
    end_row(reader);
}

/* Each mark is a square of a queens grid, but a tour's ".." or "__" is as wide as a number. */
static void take_marks(struct reader *reader, const struct token *token) {
    const bool queens = reader->prose.lexer.puzzle == PUZZLES_QUEENS;
    reader->row.compact |= token->length > 1 || (row_width(reader) > 0 && !token->spaced);
    if (token->value == CELL_BLANK) reader->row.blank = (char)token->second;
    for (int32_t i = 0; i < (queens ? token->length : 1); i++)
        add_cell(reader, queens ? token->value : CELL_BLANK);
}

static void add_empty(struct reader *reader) {
    add_cell(reader, CELL_EMPTY);
    reader->has_empty = true;
}

static void take_separator(struct reader *reader, const struct token *token) {
    const bool begins_line = reader->previous == TOKEN_NEWLINE && reader->depth == 0;
    const bool repeated = reader->previous == token->kind;
    reader->row.barred |= token->kind == TOKEN_BAR;
    if (token->kind == TOKEN_BAR ? repeated && token->spaced : repeated || begins_line) {
        add_empty(reader);
        reader->at_semicolon = row_width(reader);
    } else if (token->kind == TOKEN_SEMICOLON) {
        end_row_if_several(reader, &reader->at_semicolon);
    }
}

static void open_bracket(struct reader *reader, const struct token *token) {
    if (reader->depth == MAX_DEPTH) {
        source_fail(&reader->source, reader->prose.line,
                    "brackets are nested too deeply for a board");
        return;
    }
    reader->brackets[reader->depth++] =
        (struct bracket){reader->prose.line, reader->rows, token->second == '('};
    reader->at_open = row_width(reader);
}

static void end_object(struct reader *reader, const struct bracket *brace) {
    struct gatherer *gatherer = &reader->gatherer;
    if (reader->object_has_board && reader->rows == brace->rows && gatherer->claims.size.rows > 0)
        gather_empty_board(gatherer, brace->line);
    gather_finish(gatherer);
    gatherer->claims = (struct claims){0};
    reader->object_depth = 0;
    reader->object_has_board = false;
}

/* Brackets round one cell, as in "[Q][ ]", leave the row open. A lone one makes "1)" a label. */
static void close_bracket(struct reader *reader, const struct token *token) {
    if (reader->depth == 0) {
        if (row_width(reader) <= 1) forget_row(reader);
        return;
    }
    const struct bracket *bracket = &reader->brackets[reader->depth - 1];
    if (reader->previous == TOKEN_OPEN && token->spaced) add_cell(reader, CELL_BLANK);
    if (row_width(reader) > reader->at_open + 1) {
        drop_lead(reader, reader->at_open);
        end_row(reader);
    } else if (reader->depth == reader->object_depth || reader->previous == TOKEN_CLOSE) {
        end_row(reader);
    }
    if (reader->depth == reader->object_depth)
        end_object(reader, bracket);
    else if (reader->rows > bracket->rows + 1)
        gather_gap(&reader->gatherer, GAP_BRACKET);
    reader->depth--;
}

static void take_field(struct reader *reader, const struct token *token) {
    struct claims *claims = &reader->gatherer.claims;
    const bool is_axis = token->second == FIELD_ROW || token->second == FIELD_COLUMN;
    if (token->second == FIELD_BOARD || (is_axis && row_width(reader) == 0))
        reader->prose.header = (struct header){.column_first = token->second == FIELD_COLUMN};
    if (is_axis || token->second == FIELD_OTHER) return;
    if (reader->object_depth == 0) {
        gather_finish(&reader->gatherer);
        reader->object_depth = reader->depth;
    }
    reader->object_has_board |= token->second == FIELD_BOARD;
    if (token->second == FIELD_CLOSED) claims->closed = token->value != 0;
    if (token->second == FIELD_BOARD || token->second == FIELD_CLOSED) return;
    if (token->value == 0) {
        source_fail(&reader->source, reader->prose.line, "a side of a board is at least 1");
    } else if (token->value > MAX_CELL) {
        refuse_size(&reader->source, reader->gatherer.reading, reader->prose.line);
    } else {
        if (token->second != FIELD_COLS) claims->size.rows = (int32_t)token->value;
        if (token->second != FIELD_ROWS) claims->size.cols = (int32_t)token->value;
    }
}

static bool has_only_marks(const struct reader *reader) {
    for (size_t i = 0; i < row_width(reader); i++)
        if (row_cells(reader)[i] >= 0 || row_cells(reader)[i] == CELL_QUEEN) return false;
    return !reader->held;
}

static void end_line(struct reader *reader) {
    const enum token_kind last = reader->previous;
    const bool trails = last == TOKEN_COMMA || last == TOKEN_SEMICOLON;
    const bool in_row = reader->depth > 1 || (reader->depth == 1 && (trails || last == TOKEN_OPEN));
    if (in_row) return;
    if (trails && reader->has_empty) add_empty(reader);
    /* A full stop or a dash after a list is no row. */
    if (reader->rows > reader->rows_before_line && row_width(reader) == 1 && has_only_marks(reader))
        forget_row(reader);
    end_row(reader);
    const uint64_t rows = reader->rows - reader->rows_before_line;
    if (last == TOKEN_NEWLINE) gather_gap(&reader->gatherer, GAP_BLANK);
    if (rows > 1 && reader->depth == 0 && last != TOKEN_ARROW)
        gather_gap(&reader->gatherer, trails ? GAP_BLANK : GAP_LIST);
    reader->rows_before_line = reader->rows;
}

static void take_note(struct reader *reader) {
    if (reader->depth > 0 && reader->prose.note.word.text[0])
        refuse_note(&reader->source, reader->prose.lexer.puzzle, &reader->prose.note);
    if (!reader->first_note) reader->first_note = reader->prose.line;
    gather_note(&reader->gatherer, &reader->prose.note);
}

static void take_token(struct reader *reader, const struct token *token) {
    const enum token_kind kind = token->kind;
    if (kind != TOKEN_NEWLINE && kind != TOKEN_END && kind != TOKEN_QUOTE) release_number(reader);
    switch (kind) {
    case TOKEN_NUMBER: take_number(reader, token); break;
    case TOKEN_PAIR:
    case TOKEN_SQUARE: take_place(reader, token); break;
    case TOKEN_MARK: take_marks(reader, token); break;
    case TOKEN_COMMA:
    case TOKEN_SEMICOLON:
    case TOKEN_BAR: take_separator(reader, token); break;
    case TOKEN_OPEN: open_bracket(reader, token); break;
    case TOKEN_CLOSE: close_bracket(reader, token); break;
    case TOKEN_QUOTE: end_row_if_several(reader, &reader->at_quote); break;
    case TOKEN_SLASH: end_row(reader); break;
    case TOKEN_LABEL:
    case TOKEN_ARROW:
        /* "0 0 -> 1 2" and "1. 0 0 2. 1 2" are pairs. */
        if (row_width(reader) == 2 && reader->previous == TOKEN_NUMBER && reader->depth == 0 &&
            reader->before_number != TOKEN_ARROW && reader->before_number != TOKEN_LABEL)
            end_row(reader);
        break;
    case TOKEN_LETTER: reader->row.lettered = true; break;
    case TOKEN_FIELD: take_field(reader, token); break;
    case TOKEN_NOTE: take_note(reader); break;
    case TOKEN_RULE:
        end_row(reader);
        gather_rule(&reader->gatherer, token, reader->prose.line);
        break;
    case TOKEN_NEWLINE:
    case TOKEN_END: end_line(reader); break;
    default: break;
    }
    if (kind == TOKEN_NUMBER) reader->before_number = reader->previous;
    reader->previous = kind;
}

static void read_all(struct reader *reader) {
    struct source *source = &reader->source;
    while (reader->previous != TOKEN_END && !source->stopped)
        take_token(reader, next_board_token(&reader->prose));
    if (reader->depth > 0)
        source_fail(source, reader->brackets[0].line, "a bracket opens here and is never closed");
    gather_finish(&reader->gatherer);
    if (reader->gatherer.boards > 0) return;
    const char *forms = reader->prose.lexer.puzzle == PUZZLES_QUEENS
                            ? "columns such as 2 4 1 3, squares such as b4 d3, or a grid"
                            : "rows of move numbers, or squares such as a1 b3";
    source_fail(source, reader->first_note ? reader->first_note : 1, "expected %s, but found %s",
                forms, reader->first_note ? "only other text" : "nothing of the kind");
}

bool read_boards(FILE *file, const struct reading *reading, struct phrase *error) {
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        *error = phrase_of("%s", puzzles_status_message(PUZZLES_NO_MEMORY));
        return false;
    }
    source_start(&reader->source, file);
    reader->prose.lexer =
        (struct lexer){.source = &reader->source, .puzzle = reading->kind, .line = 1};
    reader->gatherer = (struct gatherer){.source = &reader->source, .reading = reading};
    read_all(reader);
    const bool failed = reader->source.failed;
    if (failed) *error = reader->source.error;
    free(reader->gatherer.cells);
    free(reader);
    return !failed;
}
