/* The keys of JSON objects. Brackets, and the lists under the keys that hold boards, are read like
 * those of any other text. */
#include "text/read/token.h"

#include <string.h>

static const char white_space[] = " \t\r\n";

static enum field field_of(const char *key, size_t length, char first_of_value) {
    static const char boards[] =
        "queens path board boards grid columns moves positions solution solutions squares tour";
    if (first_of_value == '[') return is_among(key, length, boards) ? FIELD_BOARD : FIELD_OTHER;
    if (is_among(key, length, "closed")) return FIELD_CLOSED;
    if (!is_digit(first_of_value)) return FIELD_OTHER;
    if (is_among(key, length, "row")) return FIELD_ROW;
    if (is_among(key, length, "col column")) return FIELD_COLUMN;
    if (is_among(key, length, "size n N")) return FIELD_SIZE;
    if (is_among(key, length, "rows height")) return FIELD_ROWS;
    return is_among(key, length, "cols columns width") ? FIELD_COLS : FIELD_OTHER;
}

static const char *past_string(const char *text) {
    const char quote = *text++;
    while (*text && *text != quote) text += text[0] == '\\' && text[1] ? 2 : 1;
    return text + (*text != '\0');
}

static const char *past_value(const char *text) {
    for (size_t depth = 0; *text && (depth > 0 || !strchr(",]}\r\n", *text));) {
        depth += *text == '[' || *text == '{';
        depth -= *text == ']' || *text == '}';
        text = *text == '"' || *text == '\'' ? past_string(text) : text + 1;
    }
    return text;
}

bool scan_field(struct lexer *lexer, struct token *token) {
    const char *start = lexer->source->next, *key = start + 1;
    size_t length = 0;
    while (is_letter(key[length]) || key[length] == '_') length++;
    if (length == 0 || key[length] != *start) return false;
    const char *colon = key + length + 1 + strspn(key + length + 1, " ");
    if (*colon != ':') return false;
    const char *end = colon + 1 + strspn(colon + 1, white_space);
    token->kind = TOKEN_FIELD;
    token->second = (int32_t)field_of(key, length, *end);
    if (is_among(key, length, "x y")) {
        token->kind = TOKEN_SPACE; /* programs differ on which is the row, so their order decides */
    } else if (token->second != FIELD_ROW && token->second != FIELD_COLUMN) {
        token->value = is_digit(*end) ? take_digits(&end) : (*end | 0x20) == 't';
        if (token->second != FIELD_BOARD) end = past_value(end);
    }
    for (; start < end; start++) lexer->line += *start == '\n';
    lexer->source->next = end;
    return true;
}
