/* What begins with a letter or a digit: numbers, pairs, squares, labels, runs of marks and FEN.
 * Whatever is none of these is a word. */
#include "text/read/named.h"

#include <string.h>

enum { MAX_FILE_LETTERS = 6, MAX_TERSE_LENGTH = 3 };

static bool is_alphanumeric(char byte) {
    return is_digit(byte) || is_letter(byte);
}

static const char *past_spaces(const char *text) {
    while (*text == ' ' || *text == '\t') text++;
    return text;
}

static const char *past_digits(const char *text) {
    while (is_digit(*text)) text++;
    return text;
}

/* ---- Words ----------------------------------------------------------------------------------- */

bool is_among(const char *word, size_t length, const char *list) {
    while (*list) {
        const size_t span = strcspn(list, " ");
        if (span == length && memcmp(list, word, length) == 0) return true;
        list += span + (list[span] == ' ');
    }
    return false;
}

static enum word_style style_of(const char *word) {
    size_t length = 0, digits = 0, letters = 0;
    for (; word[length]; length++) {
        digits += is_digit(word[length]);
        letters += is_letter(word[length]);
    }
    if (length > MAX_TERSE_LENGTH)
        return letters == 1 && digits == length - 1 && word[length - 1] != 's' ? WORD_GARBLED
                                                                               : WORD_PROSE;
    if (is_among(word, length, "s ms us ns sec of to in at and")) return WORD_PROSE;
    return length == 1 && letters == 1 ? WORD_LETTER : WORD_TERSE;
}

static void take_word(struct lexer *lexer, struct token *token, const char *end) {
    const size_t length = (size_t)(end - lexer->source->next);
    const size_t most = sizeof lexer->word.text - 1;
    lexer->word = (struct word){""};
    memcpy(lexer->word.text, lexer->source->next, length < most ? length : most);
    token->kind = TOKEN_WORD;
    token->value = style_of(lexer->word.text);
    token->second = (int32_t)keyword_of(lexer->word.text);
    lexer->source->next = end;
}

/* Letters with accents, and those of other scripts, lie below and above the symbols. */
static bool continues_word(const char *text) {
    if (is_alphanumeric(text[0])) return true;
    if (text[0] == '\'') return is_letter(text[1]);
    if (text[0] == '/') return is_letter(text[1]) && !is_alphanumeric(text[2]);
    if (text[0] == '.') return is_digit(text[1]);
    const uint32_t character = utf8_next(&text);
    return (character >= 0xC0 && character < 0x2000) || (character > 0x3000 && character < 0xFE00);
}

static const char *end_of_word(const char *text) {
    const char first = *text;
    do utf8_next(&text);
    while (continues_word(text) || (first == '?' && *text == '?'));
    return text;
}

/* Sizes, dates and times are one word each, so that a title is not mistaken for numbers. In these
 * patterns, 9 is a digit and # is a number. */
static const char *end_of_idiom(const char *start) {
    static const char *const idioms[] = {"#x#",    "#X#",        "#×#",     "#*#",
                                         "# x #",  "# X #",      "# × #",   "# * #",
                                         "# by #", "9999-99-99", "#:99:99", "#/#/9999"};
    const char *after = past_digits(start);
    if (*after == ',' || !strchr("xXb*-:/\xC3", after[*after == ' '])) return NULL;
    for (size_t i = 0; i < sizeof idioms / sizeof *idioms; i++) {
        const char *text = start, *pattern = idioms[i];
        for (; *pattern; pattern++) {
            if (*pattern == '#' || *pattern == '9' ? !is_digit(*text) : *text != *pattern) break;
            text = *pattern == '#' ? past_digits(text) : text + 1;
        }
        if (!*pattern) return text;
    }
    return NULL;
}

/* ---- Runs of queens and empty squares -------------------------------------------------------- */

static size_t fen_length(const char *text) {
    size_t length = 0, slashes = 0;
    bool has_queen = false;
    for (; is_digit(text[length]) || text[length] == '/' || (text[length] | 0x20) == 'q';
         length++) {
        slashes += text[length] == '/';
        has_queen |= is_letter(text[length]);
    }
    return slashes >= (has_queen ? 1 : 3) && !is_letter(text[length]) ? length : 0;
}

/* "0Q00", "xQxx", or more zeros and ones than any number has. */
static size_t picture_length(const char *text) {
    size_t length = 0;
    while (text[length] == '0' || text[length] == '1') length++;
    if (length <= MAX_COMPACT_DIGITS) {
        const size_t zeros = strspn(text, "0");
        length = is_letter(text[zeros]) ? strspn(text, "QqXxOo0") : 0;
    }
    return is_alphanumeric(text[length]) ? 0 : length;
}

static bool start_run(struct lexer *lexer) {
    const char *text = lexer->source->next;
    /* Looking again from inside what was no FEN would take quadratic time. */
    lexer->run = lexer->previous == TOKEN_SLASH ? 0 : fen_length(text);
    lexer->run_is_fen = lexer->run > 0;
    if (!lexer->run_is_fen) lexer->run = picture_length(text);
    return lexer->run > 0;
}

void scan_run(struct lexer *lexer, struct token *token) {
    const char *text = lexer->source->next, *end = text + 1;
    const char lower = (char)(*text | 0x20);
    token->kind = *text == '/' ? TOKEN_SLASH : TOKEN_MARK;
    token->value = lower == 'q'   ? CELL_QUEEN
                   : lower == 'x' ? CELL_CROSS
                   : lower == 'o' ? CELL_SPOT
                                  : CELL_BLANK;
    if (lexer->run_is_fen && is_digit(*text)) {
        /* Three digits at most, so that a few bytes cannot ask for much memory. */
        token->length = 0;
        for (end = text; is_digit(*end) && end < text + 3; end++)
            token->length = token->length * 10 + (*end - '0');
    } else if (*text == '1') {
        token->value = CELL_QUEEN;
    }
    const size_t used = (size_t)(end - text);
    lexer->run -= used < lexer->run ? used : lexer->run;
    const bool has_state = end[0] == ' ' && (end[1] == 'w' || end[1] == 'b') && !is_letter(end[2]);
    if (lexer->run == 0 && lexer->run_is_fen && has_state)
        end += 2 + strspn(end + 2, " -KQkq0123456789");
    lexer->source->next = end;
}

/* ---- Words of programming languages ---------------------------------------------------------- */

static bool scan_constant(struct lexer *lexer, struct token *token) {
    const char *text = lexer->source->next, *end = end_of_word(text);
    const size_t length = (size_t)(end - text);
    const bool is_truth = lexer->puzzle == PUZZLES_QUEENS &&
                          is_among(text, length, "true True TRUE false False FALSE");
    if (!is_truth && !is_among(text, length, "None null")) return false;
    const char initial = (char)(*text | 0x20);
    take_word(lexer, token, end);
    *token = (struct token){initial == 't' ? CELL_QUEEN : CELL_BLANK, initial, 1, TOKEN_MARK,
                            token->spaced};
    return true;
}

/* NumPy ends an array with ", dtype=int32". */
static bool skip_array_type(struct lexer *lexer, struct token *token) {
    const char *text = lexer->source->next;
    if (strncmp(text, "dtype=", strlen("dtype=")) != 0) return false;
    token->kind = TOKEN_SPACE;
    lexer->source->next += strcspn(text, ")\r\n");
    return true;
}

/* ---- Numbers --------------------------------------------------------------------------------- */

/* Moves past the rest of "12.0" or "1.2e+01", and says whether the number is whole. */
static bool take_fraction(const char **text, int64_t *value) {
    const char *fraction = *text + (**text == '.'), *end = past_digits(fraction);
    int64_t exponent = 0;
    const char *digits = end;
    if ((end[0] | 0x20) == 'e' && end[1] == '+' && is_digit(end[2])) {
        end += 2;
        exponent = take_digits(&end);
    }
    for (; exponent > 0 && *value > 0 && *value <= INT32_MAX; exponent--)
        *value = *value * 10 + (fraction < digits ? *fraction++ - '0' : 0);
    *text = end;
    return fraction + strspn(fraction, "0") >= digits;
}

/* Whether the point after a number makes it a label, as in "1. a1", or is NumPy's, as in "1. 4.",
 * or ends a sentence. */
static bool point_makes_label(const struct lexer *lexer, const char *point) {
    const char *next = past_spaces(point + 1);
    if (*next == '\0' || *next == '\r' || *next == '\n') return lexer->previous == TOKEN_NEWLINE;
    const char *digits = next + (*next == '-');
    return is_digit(*digits) ? *past_digits(digits) != '.' : !strchr(",])", *next);
}

/* "3,4" is a pair, unless it is part of a longer row with commas. */
static const char *take_second(const struct lexer *lexer, struct token *token, const char *comma) {
    if (lexer->previous == TOKEN_COMMA || !is_digit(comma[1])) return comma;
    const char *end = comma + 1;
    const int64_t second = take_digits(&end);
    if (*past_spaces(end) == ',' || continues_word(end) || second > INT32_MAX) return comma;
    token->kind = TOKEN_PAIR;
    token->second = (int32_t)second;
    return end;
}

static const char *take_suffix(const struct lexer *lexer, struct token *token, const char *end) {
    if (*end == ',') return take_second(lexer, token, end);
    const bool among_dots =
        end[0] == '.' && (end[1] == '.' || (lexer->previous == TOKEN_MARK && !lexer->spaced));
    if (*end == '.' && !among_dots) {
        if (point_makes_label(lexer, end)) token->kind = TOKEN_LABEL;
        return end + 1;
    }
    if (end[*end == ' '] != ':') return end;
    token->kind = TOKEN_LABEL;
    return end + (*end == ' ') + 1;
}

static bool scan_number(struct lexer *lexer, struct token *token) {
    const char *start = lexer->source->next;
    const bool negative = *start == '-';
    const char *end = start + negative;
    token->kind = TOKEN_NUMBER;
    token->value = take_digits(&end);
    token->length = (int32_t)(end - start);
    const bool plain = (end[0] == ' ' && (end[1] == ' ' || is_digit(end[1]))) || end[0] == '\n';
    if (plain && !negative) {
        lexer->source->next = end;
        return true;
    }
    const char *idiom = end_of_idiom(start);
    if (idiom) {
        take_word(lexer, token, idiom);
        token->value = WORD_PROSE;
        return true;
    }
    const bool real =
        (end[0] == '.' && is_digit(end[1])) || ((end[0] | 0x20) == 'e' && end[1] == '+');
    if ((real && !take_fraction(&end, &token->value)) || continues_word(end)) return false;
    if (negative && token->value != 1) return false;
    if (negative) {
        *token = (struct token){CELL_BLANK, '1', 1, TOKEN_MARK, token->spaced};
        lexer->source->next = end + (*end == '.');
    } else {
        lexer->source->next = take_suffix(lexer, token, end);
    }
    return true;
}

/* ---- Squares --------------------------------------------------------------------------------- */

/* The letters of a file are all in one case, which is how "Nb3" differs from the square "nb3". */
static bool scan_square(struct lexer *lexer, struct token *token) {
    const char *text = lexer->source->next;
    const char piece = lexer->puzzle == PUZZLES_QUEENS ? 'Q' : 'N';
    if (text[0] == piece && text[1] >= 'a' && text[1] <= 'z') text++;
    const char first = (char)('A' | (*text & 0x20));
    int32_t file = 0;
    for (int i = 0; i < MAX_FILE_LETTERS && *text >= first && *text < first + LETTERS; i++)
        file = file * LETTERS + (*text++ - first + 1);
    const int64_t rank = take_digits(&text);
    const bool names_a_file = text[0] == '.' && is_letter(text[1]) && is_letter(text[2]);
    const bool numbers_a_question = *lexer->source->next == 'Q' && text[0] == ':';
    if (file == 0 || rank == 0 || continues_word(text) || names_a_file || numbers_a_question)
        return false;
    *token = (struct token){rank, file, 1, TOKEN_SQUARE, token->spaced};
    lexer->source->next = text;
    return true;
}

void scan_word(struct lexer *lexer, struct token *token) {
    const char *text = lexer->source->next;
    if (lexer->puzzle == PUZZLES_QUEENS && start_run(lexer)) {
        scan_run(lexer, token);
        return;
    }
    const bool found =
        is_digit(text[*text == '-']) ? scan_number(lexer, token) : scan_square(lexer, token);
    if (!found && !scan_constant(lexer, token) && !skip_array_type(lexer, token))
        take_word(lexer, token, end_of_word(text));
}
