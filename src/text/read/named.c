#include "text/read/named.h"

#include <string.h>

enum keyword keyword_of(const char *word) {
    char lower[sizeof(struct word)];
    size_t length = 0;
    for (; is_letter(word[length]); length++) lower[length] = (char)(word[length] | 0x20);
    if (word[length]) return KEYWORD_NONE;
    if (is_among(lower, length, "row")) return KEYWORD_ROW;
    if (is_among(lower, length, "col column")) return KEYWORD_COLUMN;
    if (is_among(lower, length, "move step jump queen")) return KEYWORD_SUBJECT;
    if (is_among(lower, length, "at to on in from is placed knight moves jumps goes start starts"))
        return KEYWORD_LINK;
    if (is_among(lower, length, "solution answer board queens columns")) return KEYWORD_ANSWER;
    return KEYWORD_NONE;
}

static enum keyword keyword_in(const struct token *token) {
    return token->kind == TOKEN_WORD ? (enum keyword)token->second : KEYWORD_NONE;
}

static bool are_axes(const struct token *a, const struct token *b) {
    return (keyword_in(a) == KEYWORD_ROW && keyword_in(b) == KEYWORD_COLUMN) ||
           (keyword_in(a) == KEYWORD_COLUMN && keyword_in(b) == KEYWORD_ROW);
}

/* "(col, row)" */
static const struct token *find_bracketed_axes(const struct token *line, size_t count) {
    for (const struct token *token = line; token + 4 < line + count; token++)
        if (token->kind == TOKEN_OPEN && are_axes(token + 1, token + 3) &&
            token[4].kind == TOKEN_CLOSE)
            return token + 1;
    return NULL;
}

static bool splits_fields(const struct token *token) {
    return token->kind == TOKEN_COMMA || token->kind == TOKEN_SEMICOLON || token->kind == TOKEN_BAR;
}

/* "row;col;move", or a line without numbers whose last words are the axes, as in "Step No,Col,Row"
 * and "Format: col,row". */
static void read_bare_header(struct header *header, const struct token *line, size_t count) {
    const struct token *words[3] = {0}; /* the last three */
    size_t found = 0;
    for (const struct token *token = line; token < line + count; token++) {
        if (token->kind == TOKEN_NUMBER) return;
        if (token->kind != TOKEN_WORD) continue;
        words[0] = words[1];
        words[1] = words[2];
        words[2] = token;
        found++;
    }
    if (found >= 2 && are_axes(words[1], words[2])) {
        const bool counted = found > 2 && words[0][1].kind != TOKEN_COLON &&
                             (found == 3 || splits_fields(words[0] + 1));
        *header = (struct header){.column_first = keyword_in(words[1]) == KEYWORD_COLUMN,
                                  .counter = counted ? COUNTER_FIRST : COUNTER_NONE};
    } else if (found == 3 && are_axes(words[0], words[1])) {
        *header = (struct header){.column_first = keyword_in(words[0]) == KEYWORD_COLUMN,
                                  .counter = COUNTER_LAST};
    }
}

void read_header(struct header *header, const struct token *line, size_t count) {
    const struct token *axis = find_bracketed_axes(line, count);
    if (axis)
        *header = (struct header){.column_first = keyword_in(axis) == KEYWORD_COLUMN};
    else
        read_bare_header(header, line, count);
}

/* The number in "row 3", "row=3" or "row 3:", or NULL. */
static const struct token *number_after(const struct token *name, const struct token *end) {
    const struct token *token = name + 1;
    token += token < end && token->kind == TOKEN_COLON;
    const bool found = token < end && (token->kind == TOKEN_NUMBER || token->kind == TOKEN_LABEL);
    return found && token->value <= MAX_CELL ? token : NULL;
}

/* Returns the last token of the named pair that begins at `first`, or NULL if none does. */
static const struct token *find_pair(const struct token *first, const struct token *end,
                                     struct token *pair) {
    const struct token *one = number_after(first, end);
    if (!one) return NULL;
    const struct token *second = one + 1;
    second += second < end && (second->kind == TOKEN_COMMA || second->kind == TOKEN_ARROW);
    const struct token *other = second < end ? number_after(second, end) : NULL;
    if (!other || !are_axes(first, second)) return NULL;
    const bool row_first = keyword_in(first) == KEYWORD_ROW;
    *pair = (struct token){(row_first ? one : other)->value,
                           (int32_t)(row_first ? other : one)->value, 1, TOKEN_PAIR, true};
    return other;
}

/* Without its number, "Queen at a1" is as likely to be a title or a line of a log. */
static bool begins_numbered(const struct token *line) {
    return keyword_in(line) == KEYWORD_SUBJECT &&
           (line[1].kind == TOKEN_NUMBER || line[1].kind == TOKEN_LABEL);
}

static bool is_numbered_sentence(const struct token *line, size_t count) {
    if (!begins_numbered(line)) return false;
    size_t places = 0, numbers = 0;
    for (const struct token *token = line; token < line + count; token++) {
        if (token->kind == TOKEN_WORD && keyword_in(token) != KEYWORD_LINK &&
            keyword_in(token) != KEYWORD_SUBJECT)
            return false;
        places += token->kind == TOKEN_PAIR || token->kind == TOKEN_SQUARE;
        places += token->kind == TOKEN_CLOSE && numbers >= 2 && places == 0;
        numbers += token->kind == TOKEN_NUMBER;
    }
    const bool introduces = line[count - 2].kind == TOKEN_COLON;
    return (places == 1 || places == 2) && numbers <= 5 && !introduces;
}

size_t read_sentence(struct header *header, struct token *line, size_t count) {
    size_t kept = 0;
    for (const struct token *token = line, *end = line + count; token < end; token++) {
        struct token joined = *token;
        const struct token *last = find_pair(token, end, &joined);
        if (last) *header = (struct header){0};
        token = last ? last : token;
        line[kept++] = joined;
    }
    if (!is_numbered_sentence(line, kept)) return kept;
    count = kept;
    kept = 0;
    for (size_t i = 0; i < count; i++)
        if (line[i].kind != TOKEN_WORD) line[kept++] = line[i];
    return kept;
}

/* "a1", "0,0", "0 0" or "(0, 0)", but not "CS101". */
static bool begins_place(const struct token *token, const struct token *end) {
    token += token->kind == TOKEN_OPEN && token + 1 < end;
    if (token->kind == TOKEN_SQUARE) return token->second <= LETTERS;
    if (token->kind != TOKEN_NUMBER) return token->kind == TOKEN_PAIR;
    token += 1 + (token + 1 < end && splits_fields(token + 1));
    return token < end && token->kind == TOKEN_NUMBER;
}

bool may_name_a_move(const struct token *line, size_t count) {
    const struct token *end = line + count;
    while (line + 2 < end && (line->kind == TOKEN_MARK || line->kind == TOKEN_ARROW ||
                              line->kind == TOKEN_BAR || line->kind == TOKEN_QUOTE))
        line++;
    const bool counted = line->kind == TOKEN_NUMBER && line[1].kind != TOKEN_WORD;
    if (!counted && line->kind != TOKEN_LABEL && !begins_numbered(line))
        return begins_place(line, end);
    for (; line < end; line++)
        if (begins_place(line, end)) return true;
    return false;
}

size_t follow_header(struct header *header, int32_t *cells, size_t width) {
    if (width == 3 && header->counter != COUNTER_NONE) {
        const int32_t count = cells[header->counter == COUNTER_FIRST ? 0 : 2];
        if (count > 1 && count != header->last_count + 1) return 0;
        header->last_count = count;
        if (header->counter == COUNTER_FIRST) memmove(cells, cells + 1, 2 * sizeof *cells);
        width = 2;
    }
    if (width == 2 && header->column_first) {
        const int32_t column = cells[0];
        cells[0] = cells[1];
        cells[1] = column;
    }
    return width;
}
