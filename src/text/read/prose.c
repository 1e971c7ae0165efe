#include "text/read/prose.h"

#include <string.h>

enum { LEAST_RULE = 3, LEAST_LETTERED_ROW = 3, LEAST_CAPTIONED_NUMBERS = 4, LEAST_CONSTANTS = 3 };

/* What some tokens hold. */
struct census {
    size_t words, prose_words, labels;
    size_t numbers, places, marks;        /* a place is a square or a pair */
    size_t minus_ones, constants, falses; /* among the marks */
    size_t codes; /* squares such as "CS101", which in a title are something else */
    size_t opened, closed, bars, colons, commas;
};

static struct census take_census(const struct token *tokens, size_t count) {
    struct census census = {0};
    for (const struct token *token = tokens; token < tokens + count; token++) {
        switch (token->kind) {
        case TOKEN_WORD:
            census.words++;
            census.prose_words += token->value == WORD_PROSE;
            break;
        case TOKEN_LABEL: census.labels++; break;
        case TOKEN_NUMBER: census.numbers++; break;
        case TOKEN_PAIR: census.places++; break;
        case TOKEN_SQUARE:
            census.places++;
            census.codes += token->second > LETTERS;
            break;
        case TOKEN_MARK:
            census.marks += (size_t)token->length;
            census.minus_ones += token->second == '1';
            census.constants += is_letter((char)token->second);
            census.falses += token->second == 'f';
            break;
        case TOKEN_OPEN: census.opened++; break;
        case TOKEN_CLOSE: census.closed++; break;
        case TOKEN_BAR: census.bars++; break;
        case TOKEN_COLON: census.colons++; break;
        case TOKEN_COMMA:
        case TOKEN_SEMICOLON: census.commas++; break;
        default: break;
        }
    }
    return census;
}

static bool ends_line(const struct token *token) {
    return token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END;
}

void refuse_note(struct source *source, puzzles_kind puzzle, const struct note *note) {
    if (keyword_of(note->word.text) == KEYWORD_SUBJECT && may_be_row(note, 2))
        source_fail(source, note->line,
                    "expected a numbered square or pair, but found other words with it");
    else
        source_fail(source, note->line, "expected %s, but found '%s'",
                    puzzle == PUZZLES_QUEENS ? "a column, a square, a queen or an empty square"
                                             : "a move number, a square or an empty square",
                    phrase_printable(note->word.text).text);
}

/* Replaces the whole line with one token. */
static void sum_up_line(struct prose *prose, enum token_kind kind, bool value) {
    struct token last = prose->head[prose->count - 1];
    while (!ends_line(&last)) next_token(&prose->lexer, &last);
    prose->head[0] = (struct token){.kind = kind, .value = value};
    prose->head[1] = last;
    prose->count = 2;
}

/* ---- Lines without words --------------------------------------------------------------------- */

/* "-----", "+--+--+" and "|:-:|" are rules. "- - -" and "___ ___" are rows of empty squares. */
static bool is_rule(const struct prose *prose, const struct census *census) {
    if (census->numbers || census->places || census->labels || census->opened) return false;
    const bool under_header = prose->line == prose->markdown_rule && census->bars > 0;
    bool ruled = census->marks > 0 && census->colons > 0;
    for (const struct token *token = prose->head; token < prose->head + prose->count; token++) {
        ruled |= token->kind == TOKEN_FRAME;
        if (token->kind != TOKEN_MARK) continue;
        if (token->value == CELL_QUEEN || !token->second || !strchr("-_*#", token->second))
            return false;
        ruled |= under_header && token->second == '-';
        const bool alone = census->marks == (size_t)token->length;
        ruled |= token->length >= LEAST_RULE &&
                 (alone || (token->value == CELL_BLANK && (token->second == '-' || census->bars)));
    }
    return ruled;
}

/* A "True" or a "None" that is in no row is only what some function returned. */
static bool is_returned_value(const struct prose *prose, const struct census *census) {
    return census->constants > 0 && census->marks < LEAST_CONSTANTS && !prose->goes_on &&
           census->places + census->opened + census->closed + census->commas == 0;
}

static void sort_wordless_line(struct prose *prose, const struct census *census) {
    const bool only_label = prose->count == 2 && census->labels == 1;
    if (only_label || is_returned_value(prose, census)) {
        prose->note = (struct note){.line = prose->line};
        if (!only_label) prose->note.word = prose->lexer.word;
        sum_up_line(prose, TOKEN_NOTE, false);
    } else if (is_rule(prose, census)) {
        const struct token first = prose->head[0];
        const bool plain = prose->count == 2 && first.kind == TOKEN_MARK;
        sum_up_line(prose, TOKEN_RULE, first.kind == TOKEN_BAR);
        prose->head[0].length = plain ? first.length : 0;
        prose->head[0].second = first.second;
    }
}

/* ---- Lines with words ------------------------------------------------------------------------ */

static bool is_lone_letter(const struct token *token) {
    return token->kind == TOKEN_WORD && token->value == WORD_LETTER;
}

/* "A | 1 14 9 | A" */
static bool take_letter_labels(struct prose *prose, const struct census *census) {
    if (census->numbers + census->marks + census->bars < LEAST_LETTERED_ROW || census->places)
        return false;
    struct token *first = prose->head, *last = prose->head + prose->count - 2;
    first += first->kind == TOKEN_BAR;
    last -= last->kind == TOKEN_BAR;
    const bool left = is_lone_letter(first) && first[1].second != '=';
    const bool right = last > first && is_lone_letter(last);
    if (census->words != (size_t)left + right) return false;
    if (left) first->kind = TOKEN_LETTER;
    if (right) last->kind = TOKEN_LETTER;
    return true;
}

/* Where the board would begin in "Solution 3: 2 4 1 3" or "path = [...", or 0. */
static size_t past_caption(const struct prose *prose) {
    size_t start = prose->count;
    while (prose->head[start - 1].kind != TOKEN_WORD) start--;
    for (size_t i = start; i < prose->count; i++)
        if (prose->head[i].kind == TOKEN_COLON) return i + 1;
    for (; start < prose->count; start++) {
        if (prose->head[start].kind == TOKEN_OPEN) return start;
        if (prose->head[start].kind == TOKEN_LABEL) return start + 1;
    }
    return 0;
}

/* A row of marks, or "Solution: 15863724". A round number is a size, and "Checks: [True, True,
 * True, True]" is no row. */
static bool begins_queens(const struct prose *prose, size_t start, const struct census *rest) {
    if (prose->lexer.puzzle != PUZZLES_QUEENS || start == prose->count) return false;
    const struct token *first = &prose->head[start];
    if (first->kind == TOKEN_NUMBER && first->length >= LEAST_CAPTIONED_NUMBERS)
        return keyword_of(prose->note.word.text) == KEYWORD_ANSWER && first->value % 100 != 0;
    return rest->marks >= LEAST_CAPTIONED_NUMBERS && first->second != '-' &&
           (rest->constants < rest->marks || rest->falses > 0);
}

static void skip_line(struct prose *prose) {
    struct note *note = &prose->note;
    if (may_name_a_move(prose->head, prose->count)) {
        note->least_width = 2;
        if (note->most_width < 2) note->most_width = 2;
    }
    sum_up_line(prose, TOKEN_NOTE, false);
}

/* "Move 3: b3" is part of a board and "Tour: a1 b3" begins one, but "Start: a1" is only a note. */
static bool take_caption(struct prose *prose) {
    const size_t start = past_caption(prose);
    if (start == 0) return false;
    const struct census caption = take_census(prose->head, start);
    const struct census rest = take_census(prose->head + start, prose->count - start);
    if (caption.places + caption.numbers + caption.labels > caption.words + 1 ||
        (prose->head[0].kind != TOKEN_WORD && caption.prose_words == 0))
        return false;
    const size_t blanks = rest.numbers > 0 ? rest.minus_ones + rest.constants : 0;
    const size_t cells = rest.numbers + blanks + 2 * rest.places;
    const bool is_board = cells >= LEAST_CAPTIONED_NUMBERS || rest.opened > rest.closed ||
                          (caption.marks == 0 && begins_queens(prose, start, &rest));
    const bool is_unvisited_row =
        prose->lexer.puzzle == PUZZLES_KNIGHT && keyword_of(prose->note.word.text) == KEYWORD_ROW;
    if (start == 2 && caption.labels == 1 && (cells > 0 || is_board || is_unvisited_row)) {
        prose->taken = start;
    } else if (is_board) {
        prose->taken = start - 1;
        prose->head[start - 1].kind = TOKEN_NOTE;
    } else {
        skip_line(prose);
    }
    return true;
}

/* "# N = 8" and "*** Run 2 ***" */
static bool is_ornamented_title(const struct prose *prose, const struct census *census) {
    const struct token *first = prose->head;
    const bool ornament =
        first->kind == TOKEN_FRAME ||
        (first->kind == TOKEN_MARK && (first->length > 1 || first->second == '#'));
    return ornament && first[1].kind == TOKEN_WORD && first[1].spaced && census->numbers <= 2;
}

/* "3a" or "1. a3x", but not "5ms" or "Ex1". */
static bool is_damaged_square(const struct note *note, const struct census *census) {
    const char *word = note->word.text;
    return note->terse && census->words == 1 && census->numbers + census->places == 0 &&
           (is_digit(word[0]) || is_digit(word[1])) && word[strlen(word) - 1] != 's';
}

/* A line with far more cells than words is no title. In doubt, the width of the board decides. */
static void weigh_note(struct prose *prose, const struct census *census) {
    struct note *note = &prose->note;
    note->terse = census->prose_words == 0;
    const size_t cells =
        census->numbers + census->places + census->labels + (note->terse ? census->marks : 0);
    const bool begins_as_row = prose->head->kind != TOKEN_WORD;
    const size_t most_excess = !begins_as_row || census->codes ? 3 : note->terse ? 0 : 1;
    const bool garbled = prose->count == 2 && !begins_as_row && prose->head->value == WORD_GARBLED;
    const bool is_list = census->places - census->codes > census->words + !note->terse;
    if (cells > census->words + most_excess || is_list || garbled)
        refuse_note(prose->lexer.source, prose->lexer.puzzle, note);
    const bool plain = !census->places && !census->opened && !census->colons && !census->labels;
    if ((plain && cells > census->words) ||
        (note->terse && cells > 0 && (begins_as_row || census->commas))) {
        note->least_width = cells + 1;
        note->most_width = cells + census->words;
    } else if (is_damaged_square(note, census)) {
        note->least_width = note->most_width = 2;
    }
}

static void read_head(struct prose *prose) {
    prose->taken = prose->count = 0;
    prose->line = prose->lexer.line;
    bool has_word = false, has_cell = false;
    for (struct token *token = prose->head; prose->count < HEAD_TOKENS; token++) {
        next_token(&prose->lexer, token);
        prose->count++;
        if (token->kind == TOKEN_WORD && !has_word)
            prose->note = (struct note){.line = prose->line, .word = prose->lexer.word};
        has_word |= token->kind == TOKEN_WORD;
        has_cell |= token->kind == TOKEN_NUMBER || token->kind == TOKEN_SQUARE;
        if (ends_line(token)) break;
    }
    if (has_cell && !has_word) return;
    if (has_word && ends_line(&prose->head[prose->count - 1]))
        prose->count = read_sentence(&prose->header, prose->head, prose->count);
    if (has_word) read_header(&prose->header, prose->head, prose->count);
    const struct census census = take_census(prose->head, prose->count);
    if (census.words == 0) {
        sort_wordless_line(prose, &census);
    } else if (!take_letter_labels(prose, &census) && !take_caption(prose)) {
        if (!is_ornamented_title(prose, &census)) weigh_note(prose, &census);
        if (census.bars > 1 && census.prose_words > 0) prose->markdown_rule = prose->line + 1;
        skip_line(prose);
    }
}

const struct token *next_board_token(struct prose *prose) {
    if (!prose->in_line) read_head(prose);
    struct token *token = prose->head;
    if (prose->taken < prose->count) {
        token += prose->taken++;
    } else {
        prose->line = prose->lexer.line;
        next_token(&prose->lexer, token);
    }
    if (token->kind == TOKEN_WORD) {
        const struct note stray = {.line = prose->line, .word = prose->lexer.word};
        refuse_note(prose->lexer.source, prose->lexer.puzzle, &stray);
        token->kind = TOKEN_END;
    }
    prose->in_line = !ends_line(token);
    if (prose->in_line) prose->goes_on = token->kind == TOKEN_COMMA || token->kind == TOKEN_OPEN;
    return token;
}
