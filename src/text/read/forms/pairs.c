/* Lists of coordinates: (1, 2), Pos(1,2), (1 . 2), 1,2 or "row 1, column 2"; and a key with its
 * value, as in {1: 2} or Q_1 = 2. */
#include "text/read/forms/forms.h"
#include "text/read/forms/list.h"

#include <string.h>

enum {
    LONGEST_SENTENCE = 40 /* tokens */,
    LONGEST_KEYED_VALUE = 3 /* digits, in the first rows */
};

static bool take_number(struct cursor *at, int32_t *number) {
    *number = at->value;
    return take(at, TOKEN_NUMBER) && !is_joined(at, TOKEN_WORD);
}

static void skip_newlines(struct cursor *at) {
    while (at->token == TOKEN_NEWLINE) advance(at);
}

static bool read_bracketed(struct cursor *at, puzzles_square *square) {
    if (is_call(at)) advance(at);
    if (!take(at, TOKEN_OPEN)) return false;
    skip_newlines(at);
    if (!take_number(at, &square->row)) return false;
    if (at->token == TOKEN_COMMA || at->token == TOKEN_SEMICOLON || is_mark(at, '.')) advance(at);
    skip_newlines(at);
    if (!take_number(at, &square->col)) return false;
    skip_newlines(at);
    return take(at, TOKEN_CLOSE);
}

/* Two numbers are no pair if more follow in the same way. */
static bool read_bare(struct cursor *at, puzzles_square *square) {
    if (at->previous == TOKEN_MARK && at->spaces == 0 && at->offset > 1) { /* -1,2 */
        const char *before = source_text(at->source, at->offset - 2);
        if (before[1] == '-' && !is_digit(before[0])) return false;
    }
    if (!take_number(at, &square->row)) return false;
    const enum token divider = at->token;
    if (divider == TOKEN_COMMA || divider == TOKEN_SEMICOLON || divider == TOKEN_BAR) advance(at);
    const bool is_tight = divider == TOKEN_COMMA && at->spaces == 0;
    if (!take_number(at, &square->col)) return false;
    if (at->token == TOKEN_NUMBER) return is_tight;
    if (at->token == TOKEN_REAL || at->token == TOKEN_COLON) return false;
    if (at->token != divider) return true;
    const struct cursor next = after(at);
    return ends_line(&next);
}

static int32_t *field_named(const struct cursor *name, struct entry *entry) {
    puzzles_square *square = &entry->square;
    if (is_word(name, ROW_WORDS)) return &square->row;
    if (is_word(name, COLUMN_WORDS)) return &square->col;
    if (is_word(name, "x y")) return square->row < 0 ? &square->row : &square->col;
    return is_word(name, PIECE_WORDS) ? &entry->label : NULL;
}

/* Passes any other token, but not a number that has no name. */
static bool read_name_and_value(struct cursor *at, struct entry *entry) {
    int32_t *field = field_named(at, entry);
    if (at->token == TOKEN_NUMBER && at->previous != TOKEN_COLON) return false;
    advance(at);
    if (!field) return true;
    while (at->token == TOKEN_QUOTE || at->token == TOKEN_COLON) advance(at);
    const bool has_value = at->token == TOKEN_NUMBER || at->previous == TOKEN_COLON;
    return !has_value || (*field < 0 && take_number(at, field));
}

/* The names say which number is which, but for x and y, on which programs differ. */
static bool read_named(struct cursor *at, struct entry *entry) {
    const int32_t depth = at->depth;
    if (is_call(at)) advance(at);
    const bool bracketed = take(at, TOKEN_OPEN);
    if (!bracketed && !is_word(at, ROW_WORDS " " COLUMN_WORDS " x y")) return false;
    puzzles_square *square = &entry->square;
    *square = (puzzles_square){-1, -1};
    for (int i = 0; i < LONGEST_SENTENCE; i++) {
        if (bracketed ? at->depth == depth : square->row >= 0 && square->col >= 0)
            return square->row >= 0 && square->col >= 0;
        if (at->token == TOKEN_OPEN || (!bracketed && at->token < TOKEN_WORD)) return false;
        if (!read_name_and_value(at, entry)) return false;
    }
    return false;
}

static bool read_pair(struct cursor *at, const struct setting *setting, struct entry *entry) {
    const struct cursor start = *at;
    puzzles_square *square = &entry->square;
    if (at->token == TOKEN_NUMBER ? read_bare(at, square) : read_bracketed(at, square)) {
        const enum form form = setting->reading->form;
        if (form == FORM_XY || (form != FORM_PAIRS && setting->columns_first))
            *square = (puzzles_square){square->col, square->row};
        return true;
    }
    *at = start;
    struct entry named = *entry;
    if (start.token == TOKEN_NUMBER || !read_named(at, &named)) return false;
    *entry = named;
    return true;
}

/* A solver's model lists other facts too: free(1,1) queen(2,1) free(3,1). */
static void skip_other_facts(struct cursor *at) {
    while (is_call(at) && !is_word(at, "q queen")) {
        struct cursor end = after(at);
        do advance(&end);
        while (end.token == TOKEN_NUMBER || end.token == TOKEN_COMMA);
        if (!take(&end, TOKEN_CLOSE) || !(is_call(&end) || ends_line(&end))) return;
        *at = end;
    }
}

static bool read_fact(struct cursor *at, const struct setting *setting, struct entry *entry) {
    skip_other_facts(at);
    if (!is_word(at, "q queen") || !read_pair(at, setting, entry)) return false;
    skip_other_facts(at);
    return true;
}

/* "8 8" above 64 pairs is their board's size. */
static void drop_size_line(struct draft *draft) {
    const size_t count = rows_of(draft);
    const puzzles_square first = listed_square(draft, 0);
    if (count <= LEAST_TOUR || (int64_t)first.row * first.col + 1 != (int64_t)count ||
        puzzles_knight_is_jump(first, listed_square(draft, 1)))
        return;
    draft->cells.count -= 2;
    memmove(draft->cells.at, draft->cells.at + 2, draft->cells.count * sizeof *draft->cells.at);
}

enum outcome read_pairs(struct cursor *at, struct draft *draft) {
    const bool queens = draft->setting->queens, is_bare = at->token == TOKEN_NUMBER;
    struct cursor fact = *at;
    skip_other_facts(&fact);
    const bool is_model = queens && is_call(&fact) && is_word(&fact, "q queen");
    draft->layout = LAYOUT_PAIRS;
    const enum outcome outcome = read_list(at, draft, is_model ? read_fact : read_pair);
    if (outcome == PROPOSED && !queens && is_bare) drop_size_line(draft);
    return outcome;
}

/* The rest of "Queen 1 is in column 2", where her number is her row. */
static bool read_place_in_words(struct cursor *at, int32_t queen, struct entry *entry) {
    struct cursor end = *at;
    take(&end, TOKEN_COLON);
    while (end.token == TOKEN_WORD && !is_word(&end, "row col column")) advance(&end);
    const bool names_row = is_word(&end, "row");
    int32_t place;
    if (!take(&end, TOKEN_WORD) || !take_number(&end, &place)) return false;
    if (is_mark(&end, '.')) advance(&end);
    if (!ends_line(&end)) return false;
    entry->square = names_row ? (puzzles_square){place, queen} : (puzzles_square){queen, place};
    *at = end;
    return true;
}

static bool read_key_and_value(struct cursor *at, const struct setting *setting,
                               struct entry *entry) {
    const bool by_column = is_word(at, "col column"), is_queen = is_word(at, "queen");
    if (is_word(at, "row r q queen queens x col column") && take(at, TOKEN_WORD) &&
        (is_mark(at, '_') || is_joined(at, TOKEN_OPEN)))
        advance(at);
    int32_t key, value;
    if (!take_number(at, &key)) return false;
    if (at->token == TOKEN_QUOTE || (at->token == TOKEN_CLOSE && at->value == ']')) advance(at);
    if (is_queen && read_place_in_words(at, key, entry)) return true;
    if (!take(at, TOKEN_COLON) && !take(at, TOKEN_ARROW)) return false;
    entry->square = (puzzles_square){key, CELL_BLANK};
    if (!by_column && take_vacancy(at))
        return ends_line(at) || at->token == TOKEN_CLOSE || at->token == TOKEN_COMMA;
    /* "1: 2413" is a whole board. */
    if (key <= 2 && at->length > LONGEST_KEYED_VALUE && stated_size(setting).rows < at->value)
        return false;
    if (!take_number(at, &value)) return false;
    entry->square = by_column ? (puzzles_square){value, key} : (puzzles_square){key, value};
    return at->token != TOKEN_NUMBER && at->token != TOKEN_ARROW;
}

enum outcome read_keyed(struct cursor *at, struct draft *draft) {
    draft->layout = LAYOUT_KEYED;
    return read_list(at, draft, read_key_and_value);
}
