/* The smallest parts of a text. What a token is depends on its own characters alone, never on the
 * puzzle or on its neighbours: "Qb4" is a word and a number, and "-1" is a mark and a number. */
#ifndef TEXT_READ_TOKEN_H
#define TEXT_READ_TOKEN_H

#include "text/read/source.h"

enum token {
    TOKEN_NEWLINE,
    TOKEN_END,
    TOKEN_NUMBER, /* a whole `value`, even if written 12.0 or 1.2e+01 */
    TOKEN_REAL,   /* any other number */
    TOKEN_WORD,   /* letters */
    TOKEN_MARK,   /* may draw a square; `value` is the plainest like it, of . - _ ~ / # * O Q */
    TOKEN_OPEN,   /* `value` is the bracket */
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_BAR,
    TOKEN_QUOTE,
    TOKEN_COLON, /* or an equals sign */
    TOKEN_ARROW,
    TOKEN_FRAME, /* a corner or a level stroke of a box */
    TOKEN_OTHER
};

enum { TOO_LARGE = 1000000000 /* the value of every number from here up */ };

/* A token and its place. To look ahead, advance a copy. */
struct cursor {
    struct source *source;
    uint64_t offset, line; /* lines count from 1 */
    uint64_t margin;       /* the offset of the line's start, had each column been one byte */
    int32_t value, length;
    int32_t spaces; /* before the token */
    int32_t depth;  /* brackets opened before the token, less those closed */
    enum token token, previous;
};

struct cursor first_token(struct source *source);
void advance(struct cursor *at);

/* A fast way along a row. While the number at the cursor is followed by another, with only spaces
 * or a comma between, stores it and advances. Returns how many it stored, at most `room`. */
size_t take_numbers(struct cursor *at, int32_t *numbers, size_t room);

static inline struct cursor after(const struct cursor *at) {
    struct cursor next = *at;
    advance(&next);
    return next;
}

/* Advances if the token is of that kind, and says whether it was. */
static inline bool take(struct cursor *at, enum token token) {
    if (at->token != token) return false;
    advance(at);
    return true;
}

static inline const char *text_at(const struct cursor *at) {
    return source_text(at->source, at->offset);
}

static inline int64_t column_of(const struct cursor *at) {
    const bool is_wide = at->token == TOKEN_MARK && at->length > 1;
    return (int64_t)(at->offset - at->margin) + (is_wide ? at->length - 1 : 0);
}

static inline bool starts_line(const struct cursor *at) {
    return at->previous == TOKEN_NEWLINE;
}

static inline bool ends_line(const struct cursor *at) {
    return at->token == TOKEN_NEWLINE || at->token == TOKEN_END;
}

static inline bool is_mark(const struct cursor *at, char mark) {
    return at->token == TOKEN_MARK && at->value == mark;
}

/* Whether the token is of that kind, and touches the one before. */
static inline bool is_joined(const struct cursor *at, enum token token) {
    return at->token == token && at->spaces == 0 && !starts_line(at);
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_letter(char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

#endif
