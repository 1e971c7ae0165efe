/* The walk through a file: wherever a board may begin, ask for a reading and judge it. What lies
 * between the boards is accounted for line by line. */
#include "text/read/choose.h"
#include "text/read/json.h"
#include "text/read/judge.h"
#include "text/read/leftover.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_BOARDS = 100000000,
    QUOTED_BYTES = 60,
    /* Recognisers look ahead, so a text could be built to have each part read very many times. */
    MAX_TOKENS_A_BYTE = 200,
    SPARE_TOKENS = 1 << 24
};

struct walk {
    struct source source;
    struct setting setting;
    struct draft drafts[2], *draft, *spare;
    struct object object;
    struct cursor line_start;
    struct leftover leftover, above; /* of this line, and of the last */
    uint64_t board_line;             /* the last that had part of a board */
    uint64_t lone_number_line;       /* of the last board, if it is as likely to be a count */
    bool after_list, after_unfinished;
};

/* ---- Lines between boards -------------------------------------------------------------------- */

static void name_skipped(struct walk *walk, const struct cursor *from) {
    const struct reading *reading = walk->setting.reading;
    char start[QUOTED_BYTES + sizeof "..."] = "";
    if (!reading->skip || walk->source.stopped) return;
    const char *text = from->offset < walk->source.start || ends_line(from) ? "..." : text_at(from);
    size_t length = 0;
    while (text[length] && text[length] != '\n' && text[length] != '\r' && length <= QUOTED_BYTES)
        length++;
    const bool is_cut = length > QUOTED_BYTES;
    if (is_cut)
        for (length = QUOTED_BYTES; length > 0 && (text[length] & 0xC0) == 0x80;) length--;
    snprintf(start, sizeof start, "%.*s%s", (int)length, text, is_cut ? "..." : "");
    reading->skip(reading->context, from->line, phrase_printable(start).text);
}

static void refuse_leftover(struct walk *walk, const struct leftover *leftover, uint64_t line) {
    source_fail(&walk->source, line, "%s", explain_damage(leftover, &walk->setting).text);
}

static void end_line(struct walk *walk, uint64_t line) {
    const struct leftover *leftover = &walk->leftover;
    const bool under_list = walk->after_list && line == walk->board_line + 1;
    if (is_damaged(leftover) || is_failed_board(leftover, &walk->setting) ||
        (under_list && may_be_entry(leftover, walk->after_unfinished)))
        refuse_leftover(walk, leftover, line);
    else if (leftover->has_numbers && (line != walk->board_line || leftover->cells > 0))
        name_skipped(walk, &walk->line_start);
    walk->above = line == walk->board_line ? (struct leftover){0} : *leftover;
    walk->leftover = (struct leftover){0};
    walk->setting.after_answer = false;
}

/* A title may say how the board under it is written, as "(column, row)" does. */
static void heed_title(struct setting *setting, const struct cursor *at) {
    if (at->token != TOKEN_WORD) return;
    setting->after_text = true;
    setting->after_answer |= is_word(at, "solution answer result board");
    const bool column = is_word(at, "col column");
    if (!column && !is_word(at, "row")) return;
    struct cursor next = after(at);
    take(&next, TOKEN_COMMA);
    if (!is_word(&next, column ? "row" : "col column")) return;
    advance(&next);
    if (next.token != TOKEN_WORD && next.token != TOKEN_NUMBER) setting->columns_first = column;
}

/* A board never begins in the middle of another's remains. */
static bool may_begin(const struct walk *walk, const struct cursor *at) {
    const struct leftover *leftover = &walk->leftover;
    if (starts_line(at)) return true;
    if (leftover->suspect || is_damaged(leftover)) return false;
    if (at->token == TOKEN_OPEN || at->previous == TOKEN_COLON) return true;
    if (at->previous == TOKEN_ARROW) return leftover->cells < 2;
    if (at->token == TOKEN_QUOTE) return at->spaces > 0 || at->previous != TOKEN_WORD;
    return at->spaces > 0 && (at->previous == TOKEN_WORD || leftover->run == 0) &&
           (at->previous == TOKEN_WORD || leftover->words > 0 || leftover->cells == 0);
}

/* ---- Boards ---------------------------------------------------------------------------------- */

static enum judgement judge(struct walk *walk, struct draft *draft) {
    struct setting *setting = &walk->setting;
    if (++setting->boards > MAX_BOARDS)
        source_fail(&walk->source, draft->line, "a file may hold up to %s boards",
                    word_number(MAX_BOARDS).text);
    walk->source.idle_bytes = 0;
    setting->after_digits = draft->layout == LAYOUT_DIGITS;
    return walk->source.stopped ? JUDGED_INVALID : judge_draft(draft, &setting->last_size);
}

static void judge_panels(struct walk *walk) {
    const struct draft *all = walk->draft;
    const size_t width = all->width / all->panels;
    for (size_t panel = 0; panel < all->panels; panel++) {
        draft_reset(walk->spare, all->line);
        walk->spare->width = width;
        walk->spare->mislabelled = all->mislabelled;
        if (all->mislabelled) walk->spare->fault = all->fault;
        for (size_t row = 0; row < rows_of(all); row++)
            for (size_t col = 0; col < width; col++)
                add_cell(walk->spare, all->cells.at[row * all->width + panel * width + col]);
        judge(walk, walk->spare);
    }
}

/* "[0]" is the solution of 1x1 if it opens a series of sizes, or is plainly the file's answer. */
static bool is_lone_number(const struct walk *walk) {
    const struct setting *setting = &walk->setting;
    const struct draft *draft = walk->draft;
    if (draft->layout != LAYOUT_COLUMNS || draft->cells.count != 1 || setting->announced ||
        stated_size(setting).rows == 1)
        return false;
    return setting->boards > 0 ||
           (setting->after_text && !(draft->line == 1 && setting->after_answer));
}

static void take_board(struct walk *walk, const struct cursor *start, const struct cursor *end) {
    struct draft *draft = walk->draft;
    read_late_claims(*end, &walk->object, &walk->setting);
    walk->object.has_had_board = true;
    walk->board_line = end->line - starts_line(end);
    walk->after_list = draft->layout != LAYOUT_GRID && draft->width <= 2 && starts_line(start);
    if (draft->width == 2 && walk->leftover.ends_entry && walk->leftover.has_numbers)
        refuse_leftover(walk, &walk->leftover, start->line);
    walk->lone_number_line = is_lone_number(walk) ? draft->line : 0;
    if (draft->panels > 1)
        judge_panels(walk);
    else
        walk->after_unfinished = judge(walk, draft) == JUDGED_INCOMPLETE || draft->mislabelled;
    if (walk->after_list && may_be_entry(&walk->above, walk->after_unfinished))
        refuse_leftover(walk, &walk->above, start->line - 1);
    walk->leftover = walk->above = (struct leftover){0};
}

/* Returns whether the cursor moved. */
static bool read_here(struct walk *walk, struct cursor *at) {
    const struct cursor start = *at;
    const enum member member = read_member(at, &walk->object, &walk->setting);
    if (member == MEMBER_UNKNOWN) name_skipped(walk, &start);
    if (member == MEMBER_EMPTY) {
        draft_reset(walk->draft, start.line);
        walk->draft->layout = LAYOUT_PAIRS;
        walk->draft->width = 2;
        take_board(walk, &start, at);
    }
    if (member != MEMBER_NONE) return true;
    if (!may_begin(walk, at)) return false;
    switch (choose_reading(at, &walk->draft, &walk->spare)) {
    case DECLINED: return false;
    case REFUSED:
        source_fail(&walk->source, walk->draft->line, "%s", walk->draft->fault.text);
        break;
    case PROPOSED: take_board(walk, &start, at); break;
    case NO_BOARD:
        walk->setting.after_text = true;
        for (struct cursor line = start; line.offset < at->offset && !ends_line(&line);
             skip_line(&line))
            if (line.token != TOKEN_WORD) name_skipped(walk, &line);
    }
    return true;
}

static void walk_through(struct walk *walk) {
    struct source *source = &walk->source;
    struct cursor at = first_token(source);
    while (!source->stopped) {
        if (starts_line(&at) || at.line != walk->line_start.line) walk->line_start = at;
        if (ends_line(&at)) {
            end_line(walk, at.line);
            if (at.token == TOKEN_END) break;
        } else if (read_here(walk, &at)) {
            continue;
        } else {
            heed_title(&walk->setting, &at);
            add_leftover(&walk->leftover, &at, &walk->setting);
        }
        if (source->tokens > SPARE_TOKENS + MAX_TOKENS_A_BYTE * at.offset)
            source_fail(source, at.line, "too much of this text is nearly a board, but is none");
        advance(&at);
    }
    if (walk->object.is_open && at.depth >= walk->object.depth)
        source_fail(source, at.line, "the text ends inside a JSON object");
    if (walk->lone_number_line)
        source_fail(source, walk->lone_number_line,
                    "one number among other text may be a count, or a board if --size is 1");
    if (walk->setting.boards == 0)
        source_fail(source, 1, "expected %s, but found no board",
                    walk->setting.queens
                        ? "columns such as 2 4 1 3, squares such as b4 d3, or a grid"
                        : "rows of move numbers, or squares such as a1 b3");
}

bool read_boards(FILE *file, const struct reading *reading, struct phrase *error) {
    struct walk *walk = calloc(1, sizeof *walk);
    if (!walk) {
        *error = phrase_of("%s", puzzles_status_message(PUZZLES_NO_MEMORY));
        return false;
    }
    struct reading sized = *reading;
    const struct size size = reading->puzzle ? size_of_board(reading->puzzle) : (struct size){0, 0};
    if (reading->puzzle) sized.size = &size;
    walk->source.file = file;
    walk->source.horizon = UINT64_MAX;
    walk->setting = (struct setting){
        .reading = &sized, .source = &walk->source, .queens = reading->kind == PUZZLES_QUEENS};
    walk->draft = &walk->drafts[0];
    walk->spare = &walk->drafts[1];
    walk->draft->setting = walk->spare->setting = &walk->setting;
    walk_through(walk);
    const bool understood = !walk->source.failed;
    if (!understood) *error = walk->source.error;
    for (size_t i = 0; i < 2; i++) {
        free(walk->drafts[i].cells.at);
        free(walk->drafts[i].labels.at);
    }
    free(walk->setting.blocked.at);
    free(walk->setting.clues.at);
    free(walk);
    return understood;
}
