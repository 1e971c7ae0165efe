#include "text/read/leftover.h"

#include <string.h>

enum { LEAST_CELLS = 3, LEAST_DIGITS = 4, MOST_DIGITS = 10, SMALL_NUMBER = 12 };

/* The character that many bytes before the token, on its line. */
static char before(const struct cursor *at, uint64_t bytes) {
    if (at->offset < bytes) return '\n';
    return *source_text(at->source, at->offset - bytes);
}

/* A caption's numbers are counts or times if they could not be on a board like the last. */
static bool is_cell(const struct leftover *leftover, const struct cursor *at,
                    const struct setting *setting) {
    const int64_t most = setting->queens ? setting->last_size.rows : area_of(setting->last_size);
    const char sign = before(at, 1);
    if ((sign == '-' && at->value == 1) || (sign == ':' && is_digit(before(at, 2)))) return false;
    if (at->previous == TOKEN_WORD && at->spaces == 0 && is_letter(before(at, 2))) return false;
    return leftover->words + leftover->captioned == 0 || at->value <= SMALL_NUMBER ||
           at->value <= most;
}

/* Columns such as 3142, but for one character. */
static bool has_spoilt_digits(const struct cursor *at) {
    const struct word word = quote_from(at);
    const size_t length = strlen(word.text);
    size_t digits = 0;
    for (size_t i = 0; i < length; i++)
        digits += is_digit(word.text[i]) && (size_t)(word.text[i] - '0') <= length;
    return length >= LEAST_DIGITS && length <= MOST_DIGITS && digits == length - 1 &&
           !strpbrk(word.text, ".:#s") && strspn(word.text, "0123456789") < length &&
           (unsigned char)text_at(at)[length] < ' ';
}

/* A letter or a sign that is not the x of 3x4, the s of seconds, the name in n=4 or A), or the end
 * of a word or a sentence. */
static bool is_stray(const struct cursor *at) {
    if (at->token == TOKEN_COMMA) return starts_line(at) && is_digit(text_at(at)[1]);
    if (at->token != TOKEN_WORD && at->token != TOKEN_OTHER) return false;
    if (at->spaces == 0 && (at->previous == TOKEN_WORD || at->previous == TOKEN_QUOTE))
        return false;
    if (starts_line(at) && *text_at(at) == '$') return false; /* a shell's prompt */
    const char next = text_at(at)[at->length];
    if (at->token == TOKEN_WORD && starts_line(at) && (next == ')' || next == '.')) return false;
    return !is_call(at) && !(is_word(at, "x s") && at->previous <= TOKEN_REAL && !starts_line(at));
}

static void add_stray(struct leftover *leftover, const struct cursor *at) {
    const bool ends_number = at->previous == TOKEN_NUMBER && at->spaces == 0;
    if (letter_number(at) && is_digit(text_at(at)[1]) && !ends_number) return; /* a square */
    struct cursor from = *at;
    while (ends_number && is_digit(before(&from, 1)) && at->offset - from.offset < MOST_DIGITS)
        from.offset--;
    if (!leftover->stray.text[0] || !leftover->suspect) leftover->stray = quote_from(&from);
    leftover->suspect = true;
    leftover->marred |= !is_word(at, "a");
    const bool stands_as_cell = at->spaces > 0 || starts_line(at) || at->previous == TOKEN_COMMA ||
                                at->previous == TOKEN_BAR;
    leftover->cells += stands_as_cell && leftover->words == 0 && at->token != TOKEN_COMMA;
}

static void note_signs(struct leftover *leftover, const struct cursor *at,
                       const struct setting *setting) {
    const bool is_first = starts_line(at) || (at->previous == TOKEN_COLON && setting->after_answer);
    if (is_first && setting->queens && has_spoilt_digits(at)) {
        leftover->spoilt_digits = true;
        leftover->stray = quote_from(at);
    }
    leftover->has_numbers |= at->token == TOKEN_NUMBER || at->token == TOKEN_REAL;
    const bool is_no_cell =
        at->token == TOKEN_REAL || (is_mark(at, '-') && is_digit(text_at(at)[1]) && at->spaces > 0);
    if (is_no_cell && !leftover->stray.text[0]) leftover->stray = quote_from(at);
    leftover->cut_short |= is_mark(at, '.') && strncmp(text_at(at), "...", 3) == 0;
    if (!is_call(at))
        leftover->ends_entry =
            at->token == TOKEN_COMMA && at->previous == TOKEN_CLOSE && at->depth > 0;
    struct cursor end = *at;
    leftover->vacancies += take_vacancy(&end);
    if (!starts_line(at)) return;
    end = *at;
    leftover->numbered = is_word(at, PIECE_WORDS " row");
    leftover->keyed = leftover->numbered && take(&end, TOKEN_WORD) && take(&end, TOKEN_NUMBER) &&
                      end.token == TOKEN_COLON;
}

void add_leftover(struct leftover *leftover, const struct cursor *at,
                  const struct setting *setting) {
    note_signs(leftover, at, setting);
    if (at->token == TOKEN_COLON &&
        (leftover->words > 0 || (at->depth <= 0 && leftover->cells < LEAST_CELLS))) {
        *leftover = (struct leftover){.captioned = true,
                                      .has_numbers = leftover->has_numbers,
                                      .numbered = leftover->numbered,
                                      .keyed = leftover->keyed,
                                      .marred = leftover->marred};
    } else if (at->token == TOKEN_NUMBER) {
        if (!is_cell(leftover, at, setting)) return;
        leftover->begins_with_cell |= leftover->words == 0 && !leftover->captioned;
        leftover->cells++;
        if (++leftover->run > leftover->longest_run) leftover->longest_run = leftover->run;
    } else if (is_prose(at)) {
        if (!leftover->stray.text[0]) leftover->stray = quote_from(at);
        leftover->words++;
        leftover->run = 0;
        leftover->suspect = false;
    } else if (is_stray(at)) {
        add_stray(leftover, at);
    } else if (at->token != TOKEN_COMMA && at->token != TOKEN_BAR) {
        leftover->run = 0;
    }
}

bool is_damaged(const struct leftover *leftover) {
    return leftover->spoilt_digits || leftover->longest_run >= LEAST_CELLS ||
           (leftover->cells >= LEAST_CELLS && leftover->cells > 2 * leftover->words);
}

bool is_failed_board(const struct leftover *leftover, const struct setting *setting) {
    if (setting->boards == 0 || (leftover->captioned && !setting->after_answer)) return false;
    return (leftover->vacancies >= LEAST_CELLS && leftover->words <= leftover->vacancies) ||
           (setting->queens && leftover->captioned && leftover->words == 0 &&
            leftover->longest_run > 1);
}

bool may_be_entry(const struct leftover *leftover, bool list_is_unfinished) {
    return leftover->keyed ||
           (leftover->has_numbers &&
            (leftover->ends_entry || (leftover->numbered && leftover->marred))) ||
           (leftover->suspect && (leftover->cells > 0 || leftover->words == 0)) ||
           (list_is_unfinished && leftover->begins_with_cell && leftover->cells > 1);
}

struct phrase explain_damage(const struct leftover *leftover, const struct setting *setting) {
    const enum form form = setting->reading->form;
    if (leftover->cut_short) return phrase_of("this board is cut short by '...'");
    if (form != FORM_ANY) return phrase_of("this is not a board --as %s", form_names[form]);
    if (!leftover->stray.text[0])
        return phrase_of("these numbers are not a board: expected %s",
                         setting->queens ? "columns, pairs, or the rows of a grid"
                                         : "pairs from 0 or 1, or the rows of a grid");
    return phrase_of("expected %s, but found '%s'",
                     setting->queens ? "a column, a square, a queen or an empty square"
                                     : "a move number, a square or an empty square",
                     phrase_printable(leftover->stray.text).text);
}

bool is_damaged_line(const struct setting *setting, struct cursor at, struct phrase *cause) {
    struct leftover leftover = {0};
    size_t marks = 0;
    for (; !ends_line(&at); advance(&at)) {
        add_leftover(&leftover, &at, setting);
        marks += at.token == TOKEN_MARK;
    }
    const bool damaged = leftover.stray.text[0] && !leftover.captioned &&
                         (is_damaged(&leftover) || (leftover.suspect && marks > 1));
    if (damaged) *cause = explain_damage(&leftover, setting);
    return damaged;
}
