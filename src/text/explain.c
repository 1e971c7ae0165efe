/* Rows and columns are named as the board labels them, so row 1 is at the bottom. */
#include "text/explain.h"

#include <inttypes.h>

struct phrase explain_attack(puzzles_square first, puzzles_square second, int32_t rows) {
    const puzzles_line line = puzzles_queens_line(first, second);
    const char *along = line == PUZZLES_ROW      ? "row"
                        : line == PUZZLES_COLUMN ? "column"
                                                 : "diagonal";
    return phrase_of("%s attacks %s along a %s", square_name(first, rows).text,
                     square_name(second, rows).text, along);
}

static struct phrase explain_too_small(struct size size) {
    return phrase_of("%s has no solution: %s", size_name(size).text,
                     size.rows == 2 ? "any queen attacks all the other squares"
                                    : "any queen in the middle row leaves at most one safe square "
                                      "above and one below, and those two share a column");
}

static struct phrase explain_too_narrow(struct size size) {
    const int32_t side = size.rows < size.cols ? size.rows : size.cols;
    const char *why = "no jump reaches its centre";
    if (side == 1) why = "a knight cannot move on a single line";
    if (side == 2)
        why = "every jump that fits goes two squares along the board, so the knight never reaches "
              "the line next to its own";
    if (size.rows == 2 && size.cols == 2) why = "no jump fits on it";
    return phrase_of("%s has no tour: %s", size_name(size).text, why);
}

static struct phrase explain_wrong_colour(struct size size, const char *start) {
    const uint64_t others = (uint64_t)area_of(size) / 2;
    return phrase_of("%s has %s squares of the corners' colour and %s of the other, and a knight "
                     "changes colour every move, so a tour must start on the corners' colour, "
                     "which %s is not",
                     size_name(size).text, word_number(others + 1).text, word_number(others).text,
                     start);
}

/* Both reasons about a side of 4 rest on this. */
static struct phrase explain_four_lines(struct size size, const char *conclusion) {
    const char *lines = size.rows == 4 ? "rows" : "columns";
    return phrase_of("on %s, a jump from the two outer %s always lands on the two middle ones, and "
                     "they are half the board, so %s would have to alternate between outer and "
                     "middle; but it also alternates colours, so it would visit outer squares of "
                     "one colour only",
                     size_name(size).text, lines, conclusion);
}

struct phrase explain_obstacle(puzzles_obstacle obstacle, struct size size, bool closed) {
    const struct word board = size_name(size);
    const struct word first = square_name(obstacle.first, size.rows);
    const struct word second = square_name(obstacle.second, size.rows);
    switch (obstacle.reason) {
    case PUZZLES_NO_REASON: break;
    case PUZZLES_TOO_SMALL: return explain_too_small(size);
    case PUZZLES_ATTACK: return explain_attack(obstacle.first, obstacle.second, size.rows);
    case PUZZLES_BLOCKED_ROW:
        return phrase_of("row %" PRId32 " has no safe square", size.rows - obstacle.first.row);
    case PUZZLES_BLOCKED_COLUMN:
        return phrase_of("column %s has no safe square", file_name(obstacle.first.col).text);
    case PUZZLES_TOO_NARROW: return explain_too_narrow(size);
    case PUZZLES_ODD_SQUARES:
        return phrase_of("%s has no closed tour: a knight changes colour every move, so it takes "
                         "an even number of moves to come home, and the number of squares is odd",
                         board.text);
    case PUZZLES_FOUR_LINES: return explain_four_lines(size, "a closed tour");
    case PUZZLES_WRONG_COLOUR: return explain_wrong_colour(size, first.text);
    case PUZZLES_MIDDLE_LINES:
        return explain_four_lines(size,
                                  phrase_of("a tour from %s, in the middle,", first.text).text);
    case PUZZLES_SMALL_BOARD:
        return phrase_of("%s has no %stour: it is so cramped that every path gets stuck, as trying "
                         "them all shows",
                         board.text, closed ? "closed " : "");
    case PUZZLES_SMALL_START:
        return phrase_of("%s has tours, but none from %s: every path from there gets stuck, as "
                         "trying them all shows",
                         board.text, first.text);
    case PUZZLES_DEAD_END: return phrase_of("the knight on %s has no jump left", first.text);
    case PUZZLES_UNREACHABLE: return phrase_of("%s can no longer be reached", first.text);
    case PUZZLES_TWO_ENDS:
        return phrase_of("%s and %s each have one way in and none out, and only one can be last",
                         first.text, second.text);
    case PUZZLES_NO_WAY_OUT: return phrase_of("%s has one way in and none out", first.text);
    case PUZZLES_NO_WAY_HOME:
        return phrase_of("the tour can no longer end a jump from its start, %s", first.text);
    }
    return phrase_of("a search of every way to go on finds no solution");
}

struct phrase explain_hint(puzzles_hint hint, struct size size) {
    switch (hint.ground) {
    case PUZZLES_NO_GROUND: break;
    case PUZZLES_ONLY_IN_ROW:
        return phrase_of("it is the only safe square in row %" PRId32, size.rows - hint.square.row);
    case PUZZLES_ONLY_IN_COLUMN:
        return phrase_of("it is the only safe square in column %s",
                         file_name(hint.square.col).text);
    case PUZZLES_ONLY_JUMP: return phrase_of("it is the only jump");
    case PUZZLES_NOW_OR_LAST:
        return phrase_of("it has one other way in, so if you pass it by, it can only be last");
    }
    return (struct phrase){""};
}

struct phrase explain_refusal(const puzzles_board *board, puzzles_square square,
                              puzzles_status status) {
    const int32_t rows = puzzles_board_rows(board);
    const size_t count = puzzles_board_count(board);
    const struct word name = square_name(square, rows);
    if (status == PUZZLES_OCCUPIED && puzzles_board_kind(board) == PUZZLES_QUEENS)
        return phrase_of("%s already has a queen", name.text);
    if (status == PUZZLES_OCCUPIED)
        return phrase_of("%s was already visited, at move %zu", name.text,
                         puzzles_board_number(board, square));
    if (status == PUZZLES_FULL)
        return phrase_of("the board already has its %zu queen%s: remove one first", count,
                         plural(count));
    if (status == PUZZLES_LOCKED)
        return phrase_of("the queen on %s is given, and must stay", name.text);
    if (status == PUZZLES_NOT_A_JUMP)
        return phrase_of("%s to %s is not a knight's move: that is two squares one way and one "
                         "the other",
                         square_name(puzzles_board_squares(board)[count - 1], rows).text,
                         name.text);
    return phrase_of("%s", puzzles_status_message(status));
}

/* The pieces that a plain search has after a step, and the square of that step. */
struct after_step {
    struct size size;
    puzzles_square square;
    const puzzles_square *pieces;
    size_t count;
};

static bool is_among(const struct after_step *step, puzzles_square square) {
    for (size_t i = 0; i < step->count; i++)
        if (same_square(step->pieces[i], square)) return true;
    return false;
}

static bool row_has_queen(const struct after_step *step, int32_t row) {
    for (size_t i = 0; i < step->count; i++)
        if (step->pieces[i].row == row) return true;
    return false;
}

/* Whether a square was safe before the step took its queen back. */
static bool was_safe(const struct after_step *step, puzzles_square square) {
    for (size_t i = 0; i < step->count; i++)
        if (puzzles_queens_line(step->pieces[i], square) != PUZZLES_NO_LINE) return false;
    return puzzles_queens_line(step->square, square) == PUZZLES_NO_LINE;
}

static struct phrase why_queen_is_taken_back(const struct after_step *step) {
    puzzles_square next = {step->square.row + 1, 0};
    while (row_has_queen(step, next.row)) next.row++;
    while (next.col < step->size.cols && !was_safe(step, next)) next.col++;
    return phrase_of(next.col < step->size.cols ? "row %" PRId32 " has no safe square left to try"
                                                : "row %" PRId32 " has no safe square",
                     step->size.rows - next.row);
}

static struct phrase why_knight_goes_back(const struct after_step *step) {
    for (uint32_t direction = 0; direction < PUZZLES_KNIGHT_DIRECTIONS; direction++) {
        const puzzles_square next = puzzles_knight_jump(step->square, direction);
        if (size_holds(step->size, next) && !is_among(step, next))
            return phrase_of("every jump onward has been tried");
    }
    return phrase_of("dead end");
}

struct phrase explain_step(const puzzles_search *search, puzzles_kind kind, struct size size) {
    puzzles_square pieces[PUZZLES_MAX_KNIGHT_BOARD];
    const puzzles_steps steps = puzzles_search_steps(search);
    const size_t count = puzzles_search_squares(search, pieces, PUZZLES_MAX_KNIGHT_BOARD);
    const size_t full = pieces_to_win(kind, size);
    const struct word name = square_name(steps.square, size.rows);
    if (steps.action == PUZZLES_PLACE && kind == PUZZLES_QUEENS)
        return phrase_of("row %" PRId32 " has a safe square: place %s",
                         size.rows - steps.square.row, name.text);
    if (steps.action == PUZZLES_PLACE)
        return phrase_of("move %zu: jump from %s to %s", count,
                         square_name(pieces[count - 2], size.rows).text, name.text);

    const struct after_step step = {size, steps.square, pieces, count};
    struct phrase phrase = count + 1 == full        ? phrase_of("look for another way")
                           : kind == PUZZLES_QUEENS ? why_queen_is_taken_back(&step)
                                                    : why_knight_goes_back(&step);
    phrase_add(&phrase, ": take back %s", name.text);
    return phrase;
}
