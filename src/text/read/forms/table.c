/* A line for each piece, in fields that a header names. Other fields may hold anything:
 *
 *     move,row,col,note
 *     1,0,0,start
 *
 * Without a header, three numbers a line are read so if the first ones count up. */
#include "text/read/forms/forms.h"
#include "text/read/forms/list.h"
#include "text/read/forms/row.h"

enum role { ROLE_ROW, ROLE_COLUMN, ROLE_LABEL, ROLE_SQUARE, ROLE_OTHER };

enum { MOST_FIELDS = 16, LEAST_UNHEADED = 4 };

/* A line's fields, by their first tokens. */
struct record {
    struct cursor fields[MOST_FIELDS];
    bool simple[MOST_FIELDS]; /* it has no other token */
    size_t count;
};

static bool is_divider(const struct cursor *at) {
    return at->token == TOKEN_COMMA || at->token == TOKEN_SEMICOLON || at->token == TOKEN_BAR;
}

/* Splits a line at its dividers or else its spaces, and moves to its end. */
static bool split(struct cursor *at, bool by_dividers, struct record *record) {
    bool is_new = true;
    record->count = 0;
    for (take(at, TOKEN_BAR); !ends_line(at); advance(at)) {
        if (at->token == TOKEN_QUOTE) continue;
        if (is_new || (!by_dividers && at->spaces > 0)) {
            if (record->count == MOST_FIELDS) return false;
            record->fields[record->count] = *at;
            record->simple[record->count++] = true;
        } else if (!is_divider(at)) {
            record->simple[record->count - 1] = false;
        }
        is_new = is_divider(at);
    }
    return record->count > 0;
}

static bool has_divider(struct cursor at) {
    for (int i = 0; i < MOST_FIELDS && !ends_line(&at); i++, advance(&at))
        if (is_divider(&at)) return true;
    return false;
}

static enum role role_of(const struct cursor *name, const size_t places[ROLE_OTHER]) {
    if (is_word(name, "x y")) return places[ROLE_ROW] == MOST_FIELDS ? ROLE_ROW : ROLE_COLUMN;
    if (is_word(name, ROW_WORDS)) return ROLE_ROW;
    if (is_word(name, COLUMN_WORDS)) return ROLE_COLUMN;
    if (is_word(name, "square position")) return ROLE_SQUARE;
    return is_word(name, PIECE_WORDS " n no index order") ? ROLE_LABEL : ROLE_OTHER;
}

static bool read_header(const struct record *record, size_t places[ROLE_OTHER]) {
    for (size_t role = 0; role < ROLE_OTHER; role++) places[role] = MOST_FIELDS;
    for (size_t i = 0; i < record->count; i++) {
        const enum role role = role_of(&record->fields[i], places);
        if (record->fields[i].token == TOKEN_NUMBER) return false;
        if (role != ROLE_OTHER && places[role] == MOST_FIELDS) places[role] = i;
    }
    const bool has_pairs = places[ROLE_ROW] < MOST_FIELDS && places[ROLE_COLUMN] < MOST_FIELDS;
    if (has_pairs) places[ROLE_SQUARE] = MOST_FIELDS;
    return has_pairs || (places[ROLE_SQUARE] < MOST_FIELDS && record->count > 1);
}

static bool read_field(const struct record *record, size_t place, int32_t *number) {
    if (place >= record->count) return false;
    *number = record->fields[place].value;
    return record->fields[place].token == TOKEN_NUMBER && record->simple[place];
}

static bool add_record(struct draft *draft, struct record *record,
                       const size_t places[ROLE_OTHER]) {
    struct entry entry;
    const size_t square = places[ROLE_SQUARE];
    if (square < record->count ? !read_square(&record->fields[square], draft->setting, &entry)
                               : !read_field(record, places[ROLE_ROW], &entry.square.row) ||
                                     !read_field(record, places[ROLE_COLUMN], &entry.square.col))
        return false;
    if (places[ROLE_LABEL] < MOST_FIELDS) {
        if (!read_field(record, places[ROLE_LABEL], &entry.label)) return false;
        add_number(draft, &draft->labels, entry.label);
    }
    add_cell(draft, entry.square.row);
    add_cell(draft, entry.square.col);
    return true;
}

/* One wrong number does not hide that the others are labels. */
static bool counts_up(const struct numbers *labels) {
    size_t in_step = 0;
    for (size_t i = 1; i < labels->count; i++) in_step += labels->at[i] == labels->at[i - 1] + 1;
    return labels->count >= LEAST_UNHEADED && 2 * in_step > labels->count;
}

/* Most lines are ruled out at a glance. */
static bool may_be_table(struct cursor at) {
    if (!starts_line(&at)) return false;
    int numbers = 0;
    for (; numbers <= 3 && (at.token == TOKEN_NUMBER || is_divider(&at)); advance(&at))
        numbers += at.token == TOKEN_NUMBER;
    return numbers == 0 || (numbers == 3 && ends_line(&at));
}

struct header {
    const size_t *places; /* of each role among the fields, or MOST_FIELDS */
    size_t fields;
    bool is_written, by_dividers;
};

/* A refusal speaks for the whole table, lest its later lines pass for a grid. */
static void skip_records(struct cursor *at) {
    while (after(at).token == TOKEN_NUMBER) {
        advance(at);
        while (!ends_line(at)) advance(at);
    }
}

static enum outcome read_records(struct cursor *at, struct cursor next, struct draft *draft,
                                 const struct header *header) {
    struct record record;
    while (!ends_line(&next) && !at->source->stopped) {
        if (skip_rule(&next)) continue;
        if (!split(&next, header->by_dividers, &record) || record.count > header->fields) break;
        if (!add_record(draft, &record, header->places)) {
            if (!header->is_written || record.count < header->fields ||
                record.fields[0].token != TOKEN_NUMBER || at->source->met_horizon)
                break;
            *at = next;
            skip_records(at);
            return refuse_draft(draft, next.line,
                                "expected a row and a column, as the header says");
        }
        *at = next;
        advance(&next);
    }
    if (header->is_written ? draft->cells.count == 0 : !counts_up(&draft->labels)) return DECLINED;
    place_by_labels(draft, draft->setting->queens ? "queen" : "move");
    return PROPOSED;
}

enum outcome read_table(struct cursor *at, struct draft *draft) {
    if (!may_be_table(*at)) return DECLINED;
    const bool by_dividers = has_divider(*at);
    struct cursor next = *at;
    struct record record;
    size_t places[ROLE_OTHER];
    if (!split(&next, by_dividers, &record)) return DECLINED;
    const size_t fields = record.count;
    const bool headed = read_header(&record, places);
    if (headed) {
        advance(&next);
        skip_rule(&next);
    } else {
        const bool swapped = draft->setting->reading->form == FORM_XY;
        if (fields != 3) return DECLINED;
        next = *at;
        places[ROLE_LABEL] = 0;
        places[ROLE_ROW] = swapped ? 2 : 1;
        places[ROLE_COLUMN] = swapped ? 1 : 2;
        places[ROLE_SQUARE] = MOST_FIELDS;
    }
    draft->layout = places[ROLE_SQUARE] < MOST_FIELDS ? LAYOUT_SQUARES : LAYOUT_PAIRS;
    draft->width = 2;
    return read_records(at, next, draft, &(struct header){places, fields, headed, by_dividers});
}
