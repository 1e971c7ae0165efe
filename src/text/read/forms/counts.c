/* Numbers that are laid out like a board, but are known to be something else. */
#include "text/read/forms/forms.h"
#include "text/read/forms/list.h"
#include "text/read/forms/row.h"

/* Solutions of N queens, all and distinct, from N = 1 (OEIS A000170 and A002562). */
static const int32_t counts[][2] = {{1, 1},    {0, 0},    {0, 0},      {2, 1},
                                    {10, 2},   {4, 1},    {40, 6},     {92, 12},
                                    {352, 46}, {724, 92}, {2680, 341}, {14200, 1787}};

enum { KNOWN_COUNTS = sizeof counts / sizeof *counts, LEAST_LINES = 3 };

/* Reads a line that begins with two numbers, and moves to its end. */
static bool read_size_line(struct cursor *at, int32_t *side, int32_t *count) {
    take(at, TOKEN_BAR);
    *side = at->value;
    if (!take(at, TOKEN_NUMBER)) return false;
    if (at->token >= TOKEN_COMMA && at->token <= TOKEN_ARROW) advance(at);
    *count = at->token == TOKEN_NUMBER ? at->value : -1;
    return take(at, TOKEN_NUMBER) || take(at, TOKEN_REAL);
}

static bool is_count(int32_t side, int32_t count) {
    if (side > KNOWN_COUNTS) return count > counts[KNOWN_COUNTS - 1][1];
    return side > 0 && (count == counts[side - 1][0] || count == counts[side - 1][1]);
}

/* A header such as "N, solutions, seconds". */
static bool skip_header(struct cursor *at) {
    struct cursor end = *at;
    bool has_measure = false;
    take(&end, TOKEN_BAR);
    if (!is_word(&end, "n size side board queens")) return false;
    for (; !ends_line(&end); advance(&end)) {
        if (end.token == TOKEN_NUMBER || end.token == TOKEN_COLON) return false;
        has_measure |= is_word(&end, "solutions tours count total time ms seconds nodes steps");
    }
    advance(&end);
    skip_rule(&end);
    if (has_measure) *at = end;
    return has_measure;
}

/* The sizes rise, and either a header names the rest, or the counts are the published ones. */
enum outcome read_counts(struct cursor *at, struct draft *draft) {
    if (!starts_line(at)) return DECLINED;
    struct cursor next = *at;
    const bool headed = skip_header(&next);
    int32_t last = 0, side, count, lines = 0;
    bool is_past_board = false;
    while (read_size_line(&next, &side, &count) && side > last &&
           (headed || (draft->setting->queens && is_count(side, count)))) {
        int32_t numbers = 2;
        for (; !ends_line(&next); advance(&next)) numbers += next.token == TOKEN_NUMBER;
        if (!headed && numbers > 3 && count <= numbers) break;
        is_past_board |= count > side || (side == 3 && last == 2 && count == 0);
        last = side;
        lines++;
        *at = next;
        advance(&next);
    }
    return lines >= (headed ? 2 : LEAST_LINES) && (headed || is_past_board) ? NO_BOARD : DECLINED;
}

enum outcome read_field_names(struct cursor *at, struct draft *draft) {
    struct entry first = {0}, entry;
    int32_t count = 0;
    if (!starts_line(at)) return DECLINED;
    while (!ends_line(at)) {
        if (take(at, TOKEN_QUOTE) || take(at, TOKEN_COMMA) || take(at, TOKEN_BAR)) continue;
        if (!read_square(at, draft->setting, &entry) || entry.square.row != ++count)
            return DECLINED;
        if (count == 1) first = entry;
        if (entry.square.col != first.square.col) return DECLINED;
    }
    struct cursor next = after(at);
    skip_rule(&next);
    if (!take(&next, TOKEN_QUOTE)) take(&next, TOKEN_BAR);
    return count > 0 && next.token == TOKEN_NUMBER && text_at(&next)[next.length] != '.' ? NO_BOARD
                                                                                         : DECLINED;
}
