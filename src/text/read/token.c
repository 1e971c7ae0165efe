/* Spaces, punctuation and marks. What begins with a letter or a digit is left to word.c. */
#include "text/read/token.h"

#include <string.h>

enum { MAX_REMARK_LEAD = 12 };

static const struct symbol {
    uint32_t first, last;
    enum token_kind kind;
    enum cell cell;
} symbols[] = {
    {0x00A0, 0x00A0, TOKEN_SPACE, 0},           /* no-break space */
    {0x00A6, 0x00A6, TOKEN_BAR, 0},             /* ¦ */
    {0x00B7, 0x00B7, TOKEN_MARK, CELL_BLANK},   /* · */
    {0x00D7, 0x00D7, TOKEN_MARK, CELL_CROSS},   /* × */
    {0x2000, 0x200F, TOKEN_SPACE, 0},           /* spaces of many widths */
    {0x2010, 0x2015, TOKEN_MARK, CELL_BLANK},   /* dashes */
    {0x2018, 0x201F, TOKEN_QUOTE, 0},           /* curly quotes */
    {0x2022, 0x2022, TOKEN_MARK, CELL_BLANK},   /* • */
    {0x202F, 0x202F, TOKEN_SPACE, 0},           /* narrow no-break space */
    {0x2190, 0x21FF, TOKEN_ARROW, 0},           /* → ⇒ */
    {0x2502, 0x2503, TOKEN_BAR, 0},             /* │ ┃ */
    {0x2551, 0x2551, TOKEN_BAR, 0},             /* ║ */
    {0x2500, 0x257F, TOKEN_FRAME, 0},           /* the other parts of boxes */
    {0x25A0, 0x25A0, TOKEN_MARK, CELL_SPOT},    /* ■ */
    {0x25CF, 0x25CF, TOKEN_MARK, CELL_CROSS},   /* ● */
    {0x2580, 0x25FF, TOKEN_MARK, CELL_BLANK},   /* ░ □ and other shapes */
    {0x2655, 0x2655, TOKEN_MARK, CELL_QUEEN},   /* ♕ */
    {0x265B, 0x265B, TOKEN_MARK, CELL_QUEEN},   /* ♛ */
    {0x2658, 0x2658, TOKEN_SPACE, 0},           /* ♘, as in ♘f3 */
    {0x265E, 0x265E, TOKEN_SPACE, 0},           /* ♞ */
    {0x2794, 0x27FF, TOKEN_ARROW, 0},           /* ➜ ⟶ */
    {0x2B1B, 0x2B1C, TOKEN_MARK, CELL_BLANK},   /* large squares */
    {0x3000, 0x3000, TOKEN_SPACE, 0},           /* ideographic space */
    {0xFE0E, 0xFE0F, TOKEN_SPACE, 0},           /* whether ♛ is drawn as an emoji */
    {0xFEFF, 0xFEFF, TOKEN_SPACE, 0},           /* byte-order mark */
    {0x1F451, 0x1F451, TOKEN_MARK, CELL_QUEEN}, /* crown */
};

static void take(struct lexer *lexer, struct token *token, enum token_kind kind, size_t length) {
    token->kind = kind;
    token->second = (unsigned char)*lexer->source->next;
    lexer->source->next += length;
}

static void scan_symbol(struct lexer *lexer, struct token *token) {
    const char *after = lexer->source->next;
    const uint32_t character = utf8_next(&after);
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++) {
        if (character < symbols[i].first || character > symbols[i].last) continue;
        take(lexer, token, symbols[i].kind, (size_t)(after - lexer->source->next));
        token->value = symbols[i].cell;
        return;
    }
    scan_word(lexer, token);
}

static void scan_marks(struct lexer *lexer, struct token *token, enum cell cell) {
    const char *text = lexer->source->next;
    while (text[token->length] == text[0]) token->length++;
    token->value = cell;
    take(lexer, token, TOKEN_MARK, (size_t)token->length);
}

/* A dash may begin an arrow, join two numbers, be a minus sign, or mark a square. */
static void scan_dash(struct lexer *lexer, struct token *token) {
    const char *text = lexer->source->next;
    const size_t dashes = strspn(text, "-");
    const bool joins =
        !lexer->spaced && (lexer->previous == TOKEN_NUMBER || lexer->previous == TOKEN_PAIR ||
                           lexer->previous == TOKEN_SQUARE);
    const bool before_digit = dashes == 1 && is_digit(text[1]);
    const bool in_picture = lexer->puzzle == PUZZLES_QUEENS && before_digit && text[2] == '-';
    if (text[dashes] == '>')
        take(lexer, token, TOKEN_ARROW, dashes + 1);
    else if (before_digit && joins)
        take(lexer, token, TOKEN_ARROW, 1);
    else if (before_digit && !in_picture)
        scan_word(lexer, token);
    else
        scan_marks(lexer, token, CELL_BLANK);
}

static void scan_equals(struct lexer *lexer, struct token *token) {
    const char *text = lexer->source->next;
    const size_t count = strspn(text, "=");
    if (text[count] == '>')
        take(lexer, token, TOKEN_ARROW, count + 1);
    else
        take(lexer, token, count == 1 ? TOKEN_COLON : TOKEN_FRAME, count);
}

/* Programs colour their boards with ESC [ ... m. No other control belongs in a text. */
static void scan_control(struct lexer *lexer, struct token *token) {
    struct source *source = lexer->source;
    const char *text = source->next;
    if (text[0] == '\033' && text[1] == '[') {
        const size_t length = 2 + strspn(text + 2, "0123456789;");
        if (is_letter(text[length])) {
            take(lexer, token, TOKEN_SPACE, length + 1);
            return;
        }
    }
    if (text != source->end)
        source_fail(source, lexer->line, "expected text, but found the control character \\x%02X",
                    (unsigned)text[0]);
    token->kind = TOKEN_END;
}

/* CR CR LF is what Windows makes of a program's own CR LF. */
static size_t newline_length(const char *text) {
    if (text[0] != '\r') return 1;
    return text[1] == '\n' ? 2 : text[1] == '\r' && text[2] == '\n' ? 3 : 1;
}

/* Two letters running, which no squares of a grid would be. */
static bool begins_prose(const char *text) {
    return is_letter(text[0]) && is_letter(text[1]) && strspn(text, "QqXxOo") < 2;
}

static size_t bracketed_remark_length(const char *text) {
    const char *word = text + 1, *end = word;
    while (is_letter(*end)) end++;
    if (!begins_prose(word) || is_digit(*end) ||
        is_among(word, (size_t)(end - word), "row col column true True false False None null"))
        return 0;
    end += strcspn(end, "()[]\r\n");
    if (*end != ')' && *end != ']') return 0;
    return strchr("\r\n", end[1 + strspn(end + 1, " \t")]) ? (size_t)(end + 1 - text) : 0;
}

static bool leads_to_prose(const char *text) {
    for (size_t i = 1; i < MAX_REMARK_LEAD && text[i] != text[0] && !strchr("\r\n", text[i]); i++)
        if (begins_prose(text + i)) return true;
    return false;
}

/* The length of a "# best", "// best", "<- best" or "(closed)" that ends a line of cells, or 0. */
static size_t remark_length(const struct lexer *lexer) {
    const char *text = lexer->source->next;
    const enum token_kind last = lexer->previous;
    if (!lexer->spaced || last == TOKEN_NEWLINE || last == TOKEN_WORD) return 0;
    const bool after_place = last == TOKEN_SQUARE || last == TOKEN_PAIR || last == TOKEN_CLOSE;
    bool is_remark = false;
    switch (text[0]) {
    case '(':
    case '[': return last == TOKEN_COLON || last == TOKEN_LABEL ? 0 : bracketed_remark_length(text);
    case '/': is_remark = text[1] == '/'; break;
    /* In a grid, a # may be a square. */
    case '#': is_remark = (after_place && text[1] == ' ') || leads_to_prose(text); break;
    case '<': is_remark = leads_to_prose(text); break;
    default: break;
    }
    return is_remark ? strcspn(text, "\r\n") : 0;
}

static void scan(struct lexer *lexer, struct token *token) {
    const char *text = lexer->source->next;
    const size_t remark = is_digit(*text) ? 0 : remark_length(lexer);
    if (remark > 0) {
        take(lexer, token, TOKEN_SPACE, remark);
        return;
    }
    switch (text[0]) {
    case '\r':
    case '\n':
        take(lexer, token, TOKEN_NEWLINE, newline_length(text));
        lexer->line++;
        break;
    case ' ':
    case '\t':
    case '\f':
    case '\032': /* the end of a file under DOS */
    case '!': take(lexer, token, TOKEN_SPACE, 1); break;
    case '(':
    case '[':
    case '{': take(lexer, token, TOKEN_OPEN, 1); break;
    case ')':
    case ']':
    case '}': take(lexer, token, TOKEN_CLOSE, 1); break;
    case '"':
    case '\'':
    case '`':
        if (!scan_field(lexer, token)) take(lexer, token, TOKEN_QUOTE, 1);
        break;
    case ',': take(lexer, token, TOKEN_COMMA, 1); break;
    case ';': take(lexer, token, TOKEN_SEMICOLON, 1); break;
    case '|': take(lexer, token, TOKEN_BAR, 1); break;
    case ':': take(lexer, token, TOKEN_COLON, 1); break;
    case '>': take(lexer, token, TOKEN_ARROW, 1); break;
    case '/': take(lexer, token, TOKEN_SLASH, 1); break;
    case '~':
    case '+': take(lexer, token, TOKEN_FRAME, 1); break;
    case '=': scan_equals(lexer, token); break;
    case '-': scan_dash(lexer, token); break;
    case '.':
    case '_': scan_marks(lexer, token, CELL_BLANK); break;
    case '*': scan_marks(lexer, token, CELL_CROSS); break;
    case '#':
        if (is_digit(text[1]))
            take(lexer, token, TOKEN_SPACE, 1);
        else
            scan_marks(lexer, token, CELL_CROSS);
        break;
    default:
        if ((unsigned char)text[0] < ' ')
            scan_control(lexer, token);
        else if ((unsigned char)text[0] < 0x80)
            scan_word(lexer, token);
        else
            scan_symbol(lexer, token);
    }
}

void next_token(struct lexer *lexer, struct token *token) {
    struct source *source = lexer->source;
    lexer->spaced = false;
    do {
        const char *text = source->next;
        while (*text == ' ') text++;
        lexer->spaced |= text != source->next;
        source->next = text;
        source_look_ahead(source);
        *token = (struct token){.length = 1, .spaced = lexer->spaced};
        if (lexer->run > 0 && !source->stopped)
            scan_run(lexer, token);
        else
            scan(lexer, token);
        lexer->spaced |= token->kind == TOKEN_SPACE;
    } while (token->kind == TOKEN_SPACE);
    lexer->previous = token->kind;
}

static const char *past_separator(const char *text, char separator) {
    text += *text == separator;
    while (*text == ' ') text++;
    return text;
}

/* The number at which it stops, and so the last of the window, is left to next_token. */
size_t next_numbers(struct lexer *lexer, int32_t *cells, size_t room) {
    const char *end = lexer->source->next;
    const char separator = *end;
    if (separator != ' ' && separator != '\t' && separator != ',') return 0;
    size_t count = 0;
    for (const char *text = past_separator(end, separator); count < room && is_digit(*text);) {
        const int64_t value = take_digits(&text);
        const char *next = past_separator(text, separator);
        if (*text != separator || !is_digit(*next) || value > MAX_CELL) break;
        cells[count++] = (int32_t)value;
        end = text;
        text = next;
    }
    lexer->source->next = end;
    return count;
}
