/* Every reason that a hint gives, as the player reads it, checked with no help from the library. */
#include "support/check.h"
#include "support/session.h"

enum reason { ONLY_IN_ROW, ONLY_IN_COLUMN, ONLY_JUMP, NOW_OR_LAST, NO_REASON, REASON_COUNT };

static bool is_safe(const puzzles_board *board, puzzles_square square) {
    for (size_t i = 0; i < puzzles_board_count(board); i++) {
        const puzzles_square queen = puzzles_board_squares(board)[i];
        const int down = abs(queen.row - square.row), across = abs(queen.col - square.col);
        if (down == 0 || across == 0 || down == across) return false;
    }
    return true;
}

static int safe_in_line(const puzzles_board *board, puzzles_square through, bool row) {
    int count = 0;
    for (int32_t i = 0; i < puzzles_board_rows(board); i++)
        count += is_safe(board, (puzzles_square){row ? through.row : i, row ? i : through.col});
    return count;
}

static int free_jumps(const puzzles_board *board, puzzles_square from) {
    int count = 0;
    for (puzzles_square at = {0, 0}; at.row < puzzles_board_rows(board); at.row++)
        for (at.col = 0; at.col < puzzles_board_cols(board); at.col++)
            count += abs((at.row - from.row) * (at.col - from.col)) == 2 &&
                     !puzzles_board_number(board, at);
    return count;
}

/* The reason that a person would find first for that square, and how the game must word it. */
static enum reason true_reason(const puzzles_board *board, puzzles_square hint,
                               struct phrase *words) {
    const size_t count = puzzles_board_count(board);
    if (puzzles_board_kind(board) == PUZZLES_QUEENS) {
        *words = phrase_of(": it is the only safe square in row %d.",
                           (int)(puzzles_board_rows(board) - hint.row));
        if (safe_in_line(board, hint, true) == 1) return ONLY_IN_ROW;
        *words = phrase_of(": it is the only safe square in column %c.", 'a' + hint.col);
        if (safe_in_line(board, hint, false) == 1) return ONLY_IN_COLUMN;
    } else if (count > 0) {
        *words = phrase_of(": it is the only jump.");
        if (free_jumps(board, puzzles_board_squares(board)[count - 1]) == 1) return ONLY_JUMP;
        *words = phrase_of(": it has one other way in");
        if (free_jumps(board, hint) == 1) return NOW_OR_LAST;
    }
    *words = phrase_of(". ");
    return NO_REASON;
}

static void follow_hints(puzzles_kind kind, int side, uint64_t *seed, int seen[REASON_COUNT]) {
    struct session s = session_on(kind, word_number((uint64_t)side).text);
    session_type(&s, phrase_of("g%u,%u\nz", (unsigned)pz_random_below(seed, (uint32_t)side),
                               (unsigned)pz_random_below(seed, (uint32_t)side))
                         .text);
    while (!strstr(session_status(&s).text, "Solved")) {
        session_type(&s, "i");
        const puzzles_square hint = session_cursor(&s);
        struct phrase words;
        seen[true_reason(session_board(&s), hint, &words)]++;
        assert_contains(session_status(&s).text,
                        phrase_of("Try %s%s", square_name(hint, side).text, words.text).text);
        session_type(&s, "i");
    }
    session_free(&s);
}

static void hints_give_the_true_reason_or_none(void **state) {
    (void)state;
    uint64_t seed = 11;
    int seen[REASON_COUNT] = {0};
    for (int round = 0; round < 60; round++)
        follow_hints(PUZZLES_QUEENS, 5 + round % 6, &seed, seen);
    for (int round = 0; round < 12; round++)
        follow_hints(PUZZLES_KNIGHT, 5 + round % 3, &seed, seen);
    for (size_t reason = 0; reason < REASON_COUNT; reason++) assert_true(seen[reason] >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(hints_give_the_true_reason_or_none)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
