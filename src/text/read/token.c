#include "text/read/token.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TOKEN = SOURCE_LOOKAHEAD / 2, TAB_WIDTH = 4, ESCAPE_LENGTH = 6 };

#define SPACE TOKEN_END /* in this table only */

static const struct symbol {
    uint32_t first, last;
    enum token token;
    char mark;
} symbols[] = {
    {0x00A0, 0x00A0, SPACE, 0},          /* no-break space */
    {0x00A6, 0x00A6, TOKEN_BAR, 0},      /* ¦ */
    {0x00B5, 0x00B5, TOKEN_WORD, 0},     /* µ */
    {0x00B7, 0x00B7, TOKEN_MARK, '.'},   /* · */
    {0x00D7, 0x00D7, TOKEN_MARK, '*'},   /* × */
    {0x00C0, 0x1FFF, TOKEN_WORD, 0},     /* letters with accents, and other alphabets */
    {0x2000, 0x200F, SPACE, 0},          /* spaces of many widths */
    {0x2010, 0x2015, TOKEN_MARK, '-'},   /* dashes */
    {0x2018, 0x201F, TOKEN_QUOTE, 0},    /* curly quotes */
    {0x2022, 0x2022, TOKEN_MARK, '.'},   /* • */
    {0x202F, 0x202F, SPACE, 0},          /* narrow no-break space */
    {0x2190, 0x21FF, TOKEN_ARROW, 0},    /* → ⇒ */
    {0x2502, 0x2503, TOKEN_BAR, 0},      /* │ ┃ */
    {0x2551, 0x2551, TOKEN_BAR, 0},      /* ║ */
    {0x2500, 0x257F, TOKEN_FRAME, 0},    /* the other parts of boxes */
    {0x25A0, 0x25A0, TOKEN_MARK, 'O'},   /* ■ */
    {0x25CF, 0x25CF, TOKEN_MARK, '*'},   /* ● */
    {0x2580, 0x25FF, TOKEN_MARK, '~'},   /* ░ □ and other shapes */
    {0x2655, 0x2655, TOKEN_MARK, 'Q'},   /* ♕ */
    {0x265B, 0x265B, TOKEN_MARK, 'Q'},   /* ♛ */
    {0x2658, 0x2658, SPACE, 0},          /* ♘, as in ♘f3 */
    {0x265E, 0x265E, SPACE, 0},          /* ♞ */
    {0x2794, 0x27FF, TOKEN_ARROW, 0},    /* ➜ ⟶ */
    {0x2B1B, 0x2B1C, TOKEN_MARK, '~'},   /* large squares */
    {0x3000, 0x3000, SPACE, 0},          /* ideographic space */
    {0x3001, 0xFDFF, TOKEN_WORD, 0},     /* the scripts of East Asia */
    {0xFE0E, 0xFE0F, SPACE, 0},          /* whether ♛ is drawn as an emoji */
    {0xFEFF, 0xFEFF, SPACE, 0},          /* byte-order mark */
    {0x1F451, 0x1F451, TOKEN_MARK, 'Q'}, /* crown */
};

/* Reads a character of UTF-8, or one that JSON has escaped as \u265b. */
static struct symbol take_symbol(const char **text) {
    uint32_t character;
    if ((*text)[0] == '\\' && (*text)[1] == 'u' &&
        strspn(*text + 2, "0123456789abcdefABCDEF") >= ESCAPE_LENGTH - 2) {
        char digits[ESCAPE_LENGTH - 1] = "";
        character = (uint32_t)strtoul(memcpy(digits, *text + 2, ESCAPE_LENGTH - 2), NULL, 16);
        *text += ESCAPE_LENGTH;
    } else {
        character = utf8_next(text);
    }
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++)
        if (character >= symbols[i].first && character <= symbols[i].last) return symbols[i];
    return (struct symbol){.token = TOKEN_OTHER};
}

static const char *past_letters(const char *start) {
    const char *text = start;
    while (text - start < LONGEST_TOKEN) {
        const char *next = text + 1;
        if (!is_letter(*text)) {
            next = text;
            if ((unsigned char)*text < 0x80 || take_symbol(&next).token != TOKEN_WORD) break;
        }
        text = next;
    }
    return text;
}

static inline const char *take_digits(const char *start, int32_t *value) {
    const char *text = start;
    int64_t number = 0;
    for (; is_digit(*text) && text - start < LONGEST_TOKEN; text++)
        if (number < TOO_LARGE) number = number * 10 + (*text - '0');
    *value = number < TOO_LARGE ? (int32_t)number : TOO_LARGE;
    return text;
}

/* The rest of "12.0", "0.25" or "1.2e+01", from its point. */
static const char *take_fraction(struct cursor *at, const char *point) {
    int32_t ignored, exponent = 0;
    const char *digit = point + 1, *last = take_digits(digit, &ignored), *end = last;
    if ((end[0] | 0x20) == 'e' && end[1] == '+' && is_digit(end[2]))
        end = take_digits(end + 2, &exponent);
    for (; exponent > 0 && at->value > 0 && at->value < TOO_LARGE / 10; exponent--)
        at->value = at->value * 10 + (digit < last ? *digit++ - '0' : 0);
    if (digit + strspn(digit, "0") < last) at->token = TOKEN_REAL;
    return end;
}

/* Programs colour their boards with ESC [ ... m. No other control belongs in a text. */
static const char *scan_control(struct cursor *at, const char *text) {
    struct source *source = at->source;
    if (text[0] == '\033' && text[1] == '[') {
        const char *last = text + 2 + strspn(text + 2, "0123456789;");
        if (is_letter(*last)) return last + 1;
    }
    if (text[0] == '\032' || text[0] == '\f' || text[0] == '\v') return text + 1;
    if (at->offset < source->start + source->length)
        source_fail(source, at->line, "expected text, but found the control character \\x%02X",
                    (unsigned)text[0]);
    return text;
}

static const char *scan_rare(struct cursor *at, const char *text) {
    const char *end = text;
    at->token = SPACE;
    if ((unsigned char)*text < ' ') {
        end = scan_control(at, text);
        at->margin += (uint64_t)(end - text);
        return end;
    }
    const struct symbol symbol = take_symbol(&end);
    at->token = symbol.token;
    at->value = (unsigned char)symbol.mark;
    at->margin += (uint64_t)(end - text - 1);
    at->margin += symbol.token == SPACE && symbol.first >= 0xFE00; /* these have no width */
    at->spaces += symbol.token == SPACE;
    return symbol.token == TOKEN_WORD ? past_letters(end) : end;
}

static inline const char *found(struct cursor *at, enum token token, const char *end) {
    at->token = token;
    return end;
}

/* NumPy prints the 3 of a list as np.int64(3). */
static inline const char *scan_word(struct cursor *at, const char *text) {
    static const char numpy[] = "np.int";
    if (text[0] == 'n' && strncmp(text, numpy, sizeof numpy - 1) == 0) {
        int32_t value;
        const char *open = take_digits(text + sizeof numpy - 1, &value);
        const char *close = *open == '(' ? take_digits(open + 1, &value) : open;
        if (close > open + 1 && *close == ')') {
            at->value = value;
            return found(at, TOKEN_NUMBER, close + 1);
        }
    }
    return found(at, TOKEN_WORD, past_letters(text));
}

/* Sets the token and returns its end. What counts as a space is a TOKEN_END that has a length. */
static inline const char *scan(struct cursor *at, const char *text) {
    if (is_digit(*text)) {
        at->token = TOKEN_NUMBER;
        const char *end = take_digits(text, &at->value);
        return end[0] == '.' && is_digit(end[1]) ? take_fraction(at, end) : end;
    }
    at->value = (unsigned char)*text;
    if (is_letter(*text)) return scan_word(at, text);
    switch (*text) {
    case '\n': return found(at, TOKEN_NEWLINE, text + 1);
    case '\r':
        if (text[1] == '\r' && text[2] == '\n') return found(at, TOKEN_NEWLINE, text + 3);
        return found(at, TOKEN_NEWLINE, text + 1 + (text[1] == '\n'));
    case '(':
    case '[':
    case '{': return found(at, TOKEN_OPEN, text + 1);
    case ')':
    case ']':
    case '}': return found(at, TOKEN_CLOSE, text + 1);
    case ',': return found(at, TOKEN_COMMA, text + 1);
    case ';': return found(at, TOKEN_SEMICOLON, text + 1);
    case '|': return found(at, TOKEN_BAR, text + 1);
    case '"':
    case '\'':
    case '`': return found(at, TOKEN_QUOTE, text + 1);
    case ':': return found(at, TOKEN_COLON, text + 1);
    case '>': return found(at, TOKEN_ARROW, text + 1);
    case '+': return found(at, TOKEN_FRAME, text + 1);
    case '-':
    case '=':
        if (text[1] == '>') return found(at, TOKEN_ARROW, text + 2);
        if (text[1] == *text && text[2] == '>') return found(at, TOKEN_ARROW, text + 3);
        if (*text == '-') return found(at, TOKEN_MARK, text + 1);
        return found(at, text[1] == '=' ? TOKEN_FRAME : TOKEN_COLON, text + strspn(text, "="));
    case '.':
    case '_':
    case '~':
    case '/':
    case '#':
    case '*': return found(at, TOKEN_MARK, text + 1);
    default: return scan_rare(at, text);
    }
}

void advance(struct cursor *at) {
    struct source *source = at->source;
    if (at->token == TOKEN_END) return;
    at->previous = at->token;
    at->depth += (at->token == TOKEN_OPEN) - (at->token == TOKEN_CLOSE);
    at->offset += (uint64_t)at->length;
    at->spaces = 0;
    if (at->token == TOKEN_NEWLINE) {
        at->line++;
        at->margin = at->offset;
    }
    source->tokens++;
    for (;; at->offset += (uint64_t)at->length) {
        if (at->offset >= source->horizon) {
            source->met_horizon = true;
            at->token = TOKEN_END;
            return;
        }
        const char *text = source_text(source, at->offset);
        at->length = 1;
        if (*text == ' ') {
            at->spaces++;
        } else if (*text == '\t') {
            at->spaces += TAB_WIDTH;
            at->margin -= TAB_WIDTH - 1;
        } else {
            at->length = (int32_t)(scan(at, text) - text);
            if (at->token != SPACE || at->length == 0) return;
        }
    }
}

struct cursor first_token(struct source *source) {
    return after(&(struct cursor){.source = source, .token = TOKEN_NEWLINE});
}

size_t take_numbers(struct cursor *at, int32_t *numbers, size_t room) {
    const char *start = text_at(at), *number = start, *end = start + at->length;
    size_t count = 0;
    while (count < room && end - start < LONGEST_TOKEN / 2) {
        const char *next = end + (*end == ',');
        while (*next == ' ') next++;
        int32_t value;
        const char *next_end = take_digits(next, &value);
        if (next_end == next || *next_end == '.' || next_end - start > LONGEST_TOKEN) break;
        numbers[count++] = at->value;
        at->value = value;
        number = next;
        end = next_end;
    }
    if (count == 0) return 0;
    at->offset += (uint64_t)(number - start);
    at->length = (int32_t)(end - number);
    at->spaces = 1;
    at->previous = TOKEN_NUMBER;
    return count;
}
