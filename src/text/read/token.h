/* The smallest parts of a board's text. */
#ifndef TEXT_READ_TOKEN_H
#define TEXT_READ_TOKEN_H

#include "text/read/source.h"
#include "text/read/table.h"

enum token_kind {
    TOKEN_NEWLINE,
    TOKEN_END,
    TOKEN_SPACE,  /* anything that only separates; it is never returned */
    TOKEN_NUMBER, /* `value`, written with `length` digits */
    TOKEN_PAIR,   /* "3,4": `value` and `second` */
    TOKEN_SQUARE, /* "e4": the rank in `value` and the file in `second`, both from 1 */
    TOKEN_MARK,   /* the cell `value`, `length` times over; `second` is its character,
                   * which is 1 for -1, and t, f or n for True, False or None */
    TOKEN_LABEL,  /* "12." or "12:" */
    TOKEN_WORD,   /* an enum word_style and an enum keyword; the text is in the lexer */
    TOKEN_FIELD,  /* of a JSON object: `second` is an enum field, with its `value` */
    TOKEN_OPEN,   /* `second` is the bracket */
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_BAR,
    TOKEN_QUOTE,
    TOKEN_COLON, /* or an equals sign */
    TOKEN_ARROW,
    TOKEN_SLASH,
    TOKEN_FRAME, /* a corner or a level stroke of a box */
    /* These come only from prose.h. */
    TOKEN_LETTER, /* that labels a row */
    TOKEN_RULE, /* `value` if under a Markdown header; if it is one stroke, `length` times `second`
                 */
    TOKEN_NOTE  /* a title or a caption */
};

enum word_style {
    WORD_PROSE,
    WORD_TERSE,  /* short enough to be a damaged cell */
    WORD_LETTER, /* a single one */
    WORD_GARBLED /* digits, but for one letter */
};

enum keyword {
    KEYWORD_NONE,
    KEYWORD_ROW,
    KEYWORD_COLUMN,
    KEYWORD_SUBJECT, /* "Move" or "Queen" */
    KEYWORD_LINK,    /* "to" or "at" */
    KEYWORD_ANSWER   /* "Solution" */
};

enum field {
    FIELD_BOARD,
    FIELD_SIZE,
    FIELD_ROWS,
    FIELD_COLS,
    FIELD_CLOSED,
    FIELD_OTHER,
    FIELD_ROW, /* of one square; with these two, the number is the next token */
    FIELD_COLUMN
};

struct token {
    int64_t value;
    int32_t second, length;
    enum token_kind kind;
    bool spaced; /* from the token before */
};

struct lexer {
    struct source *source;
    puzzles_kind puzzle;
    uint64_t line; /* from 1 */
    enum token_kind previous;
    bool spaced;
    size_t run;       /* bytes left of a run, such as "0Q00", that is read a character at a time */
    bool run_is_fen;  /* so its numbers count empty squares */
    struct word word; /* the start of the last TOKEN_WORD */
};

void next_token(struct lexer *lexer, struct token *token);

/* A fast way through the middle of a long row: after a TOKEN_NUMBER, stores up to `room` more that
 * have only spaces or a comma between them, and returns how many. */
size_t next_numbers(struct lexer *lexer, int32_t *cells, size_t room);

/* For next_token. Each reads what is at the cursor; scan_field says whether that is a JSON key. */
void scan_word(struct lexer *lexer, struct token *token);
void scan_run(struct lexer *lexer, struct token *token);
bool scan_field(struct lexer *lexer, struct token *token);

/* Whether the word is one of those in the list, which has a space between each two. */
bool is_among(const char *word, size_t length, const char *list);

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_letter(char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

/* Moves past any digits. The value stops growing once it is past every limit. */
static inline int64_t take_digits(const char **text) {
    int64_t value = 0;
    const char *digit = *text;
    for (; is_digit(*digit); digit++)
        if (value < INT64_MAX / 100) value = value * 10 + (*digit - '0');
    *text = digit;
    return value;
}

#endif
