/* Judges a knight's tour, given as a grid of move numbers or as a list of moves. */
#include "text/read/judge.h"

#include <inttypes.h>
#include <stdlib.h>

/* The path so far, all of it legal. */
struct walk {
    struct trial *trial;
    size_t length;
    puzzles_square first, last;
};

static struct word name(const struct walk *walk, puzzles_square square) {
    return square_name(square, walk->trial->verdict.size.rows);
}

static bool check_jump(struct walk *walk, puzzles_square to) {
    if (walk->length == 0 || puzzles_knight_is_jump(walk->last, to)) return true;
    trial_mark_fault(walk->trial, to);
    trial_conclude(walk->trial, JUDGED_INVALID, "move %zu to %zu, %s to %s, is not a knight's move",
                   walk->length, walk->length + 1, name(walk, walk->last).text,
                   name(walk, to).text);
    return false;
}

static void step(struct walk *walk, puzzles_square to) {
    if (walk->length++ == 0) walk->first = to;
    walk->last = to;
    trial_place(walk->trial, to);
}

static void conclude_walk(const struct walk *walk) {
    struct trial *trial = walk->trial;
    const struct size size = trial->verdict.size;
    const struct phrase ends =
        phrase_of("from %s to %s", name(walk, walk->first).text, name(walk, walk->last).text);
    const bool closed = puzzles_knight_is_jump(walk->last, walk->first);
    if ((int64_t)walk->length < area_of(size))
        trial_conclude(trial, JUDGED_INCOMPLETE, "%zu of %" PRId64 " squares visited%s%s",
                       walk->length, area_of(size), walk->length > 1 ? ", " : "",
                       walk->length > 1 ? ends.text : "");
    else if (trial->table->claims.closed && !closed)
        trial_conclude(trial, JUDGED_INVALID, "the tour %s is said to be closed, but is open",
                       ends.text);
    else
        trial_conclude(trial, JUDGED_VALID, "%s tour of %s %s", closed ? "closed" : "open",
                       size_name(size).text, ends.text);
}

/* ---- Lists of moves -------------------------------------------------------------------------- */

static void conclude_revisit(struct walk *walk, puzzles_square square) {
    size_t earlier = 0;
    while (!same_square(listed_square(walk->trial->table, earlier), square)) earlier++;
    trial_mark_fault(walk->trial, square);
    trial_conclude(walk->trial, JUDGED_INVALID, "%s is visited twice, at moves %zu and %zu",
                   name(walk, square).text, earlier + 1, walk->length + 1);
}

static bool follow_list(struct walk *walk, uint8_t *visited) {
    const struct table *table = walk->trial->table;
    const struct size size = walk->trial->verdict.size;
    for (size_t i = 0; i < table->rows; i++) {
        const puzzles_square square = listed_square(table, i);
        if (!size_holds(size, square)) {
            trial_conclude(walk->trial, JUDGED_INVALID, "move %zu, to %s, is off the board", i + 1,
                           name(walk, square).text);
            return false;
        }
        if (!check_jump(walk, square)) return false;
        const bool comes_home =
            (int64_t)i == area_of(size) && i + 1 == table->rows && same_square(square, walk->first);
        if (comes_home) break;
        if (test_and_set(visited, (size_t)square.row * (size_t)size.cols + (size_t)square.col)) {
            conclude_revisit(walk, square);
            return false;
        }
        step(walk, square);
    }
    return true;
}

static void judge_list(struct trial *trial) {
    if (!begin_list(trial)) return;
    uint8_t *visited = trial_allocate(trial, (size_t)area_of(trial->verdict.size) / 8 + 1, 1);
    struct walk walk = {.trial = trial};
    if (visited && follow_list(&walk, visited)) conclude_walk(&walk);
    free(visited);
}

/* ---- Grids of move numbers ------------------------------------------------------------------- */

/* Where each move is. A place is a square packed into 32 bits, or 0 for a missing move. */
struct numbering {
    int32_t base; /* the number of the first move */
    uint32_t *places;
    size_t area;
    int column_bits;
    size_t repeated, repeats; /* the earliest move that is there more than once */
    int32_t excess;           /* the first number that is too large, or 0 */
    puzzles_square repeat_square, excess_square;
};

static puzzles_square find_number(const struct table *table, int32_t number) {
    size_t i = 0;
    while (table->cells[i] != number) i++;
    return (puzzles_square){(int32_t)(i / table->width), (int32_t)(i % table->width)};
}

/* A search that is stuck one square short leaves a zero too, but seldom a jump from its start. */
static bool is_one_short(const struct table *table) {
    const size_t area = table->rows * table->width;
    return table->zeros == 1 && table->ones == 1 && table->numbers == area && area >= LEAST_TOUR &&
           (size_t)table->largest + 1 == area &&
           !puzzles_knight_is_jump(find_number(table, 0), find_number(table, 1));
}

/* One zero is the start. Several are unvisited squares, unless something else marks those, or the
 * other numbers run as far as those of a whole tour from 0. */
static int32_t find_base(const struct table *table) {
    const size_t area = table->rows * table->width, largest = (size_t)table->largest;
    if (table->zeros == 0 || is_one_short(table)) return 1;
    if (table->numbers < area) return 0;
    return table->zeros == 1 ? largest == area : largest + 1 != area;
}

static void add_number(struct numbering *numbering, int32_t number, puzzles_square square) {
    const size_t move = (size_t)(number - numbering->base);
    if (move >= numbering->area) {
        if (numbering->excess) return;
        numbering->excess = number;
        numbering->excess_square = square;
    } else if (!numbering->places[move]) {
        numbering->places[move] = (uint32_t)(square.row << numbering->column_bits | square.col) + 1;
    } else if (numbering->repeats == 0 || move < numbering->repeated) {
        numbering->repeated = move;
        numbering->repeat_square = square;
        numbering->repeats = 2;
    } else {
        numbering->repeats += move == numbering->repeated;
    }
}

static void find_places(struct numbering *numbering, const int32_t *cell, struct size size) {
    while (size.cols >> numbering->column_bits) numbering->column_bits++;
    for (int32_t row = 0; row < size.rows; row++)
        for (int32_t col = 0; col < size.cols; col++, cell++)
            if (*cell >= numbering->base) add_number(numbering, *cell, (puzzles_square){row, col});
}

static puzzles_square square_of(const struct numbering *numbering, size_t move) {
    const int32_t place = (int32_t)numbering->places[move] - 1;
    const int bits = numbering->column_bits;
    return (puzzles_square){place >> bits, place & ((1 << bits) - 1)};
}

static void conclude_misnumbered(struct trial *trial, const struct numbering *numbering) {
    const size_t base = (size_t)numbering->base;
    struct phrase fault = {""};
    if (numbering->repeats == 2)
        fault = phrase_of("%zu appears twice", numbering->repeated + base);
    else if (numbering->repeats > 2)
        fault = phrase_of("%zu appears %zu times", numbering->repeated + base, numbering->repeats);
    else if (numbering->excess)
        fault = phrase_of("%" PRId32 " is past the last move", numbering->excess);
    const bool has_culprit = numbering->repeats || numbering->excess;
    if (has_culprit)
        trial_mark_fault(trial,
                         numbering->repeats ? numbering->repeat_square : numbering->excess_square);
    size_t missing = 0;
    while (missing < numbering->area && numbering->places[missing]) missing++;
    if (missing < trial->verdict.pieces)
        phrase_add(&fault, "%s%zu is missing", has_culprit ? " and " : "", missing + base);
    trial_conclude(trial, JUDGED_INVALID, "%s", fault.text);
}

static void follow_grid(struct trial *trial, const struct numbering *numbering) {
    struct walk walk = {.trial = trial};
    for (size_t move = 0; move < trial->verdict.pieces; move++) {
        if (!numbering->places[move] || (numbering->repeats && move == numbering->repeated)) {
            trial->assumption = NULL;
            conclude_misnumbered(trial, numbering);
            return;
        }
        const puzzles_square square = square_of(numbering, move);
        if (numbering->base == 0)
            trial->assumption = move == 1
                                    ? "move 1 is the file's 0; a dot marks an unvisited square"
                                    : "move 1 is the file's 0";
        if (!check_jump(&walk, square)) return;
        step(&walk, square);
    }
    if (numbering->base == 0) trial->assumption = NULL;
    conclude_walk(&walk);
}

static void judge_grid(struct trial *trial, struct size size) {
    const struct table *table = trial->table;
    struct numbering numbering = {.base = find_base(table), .area = table->rows * table->width};
    trial->verdict.pieces = table->numbers - (numbering.base == 1 ? table->zeros : 0);
    if (!trial_begin(trial, size)) return;
    if (numbering.base == 1 && table->zeros == 1)
        trial->assumption = "the 0 is taken for an unvisited square";
    numbering.places = trial_allocate(trial, numbering.area, sizeof *numbering.places);
    if (!numbering.places) return;
    find_places(&numbering, table->cells, size);
    follow_grid(trial, &numbering);
    free(numbering.places);
}

/* ---- Which of the two ------------------------------------------------------------------------ */

/* Labels repeat the grid's own 1, which numbers that merely run in order do not. */
static void trim_labels(struct table *table) {
    table_trim_empty(table);
    const size_t left = table_has_labels(table, LEFT), right = table_has_labels(table, RIGHT);
    if (table->ones > left + right || table->numbers == (left + right) * table->rows)
        table_trim(table, left, right);
}

/* Two numbers a line are pairs, unless they are the move numbers of a board two squares wide. */
static bool is_narrow_grid(const struct trial *trial) {
    const struct table *table = trial->table;
    const size_t area = 2 * table->rows, largest = (size_t)table->largest;
    if (table->rows == 0 || table->shape == SHAPE_SQUARES) return false;
    if (trial->stated.rows > 0 &&
        (trial->stated.cols != 2 || (size_t)trial->stated.rows != table->rows))
        return false;
    if (table->numbers < area)
        return table->ones <= 1 && (!table->bracketed || trial->stated.rows > 0);
    if (table->claims.size.rows > 0 || table->rows == 1) return false;
    return (largest == area || largest + 1 == area) && table->zeros <= 1 && table->ones == 1 &&
           !puzzles_knight_is_jump(listed_square(table, 0), listed_square(table, 1));
}

/* Such a row may be a grid without its line breaks, squares by their index, or pairs. */
static bool is_shapeless(const struct table *table) {
    const size_t count = table->rows * table->width, largest = (size_t)table->largest;
    return count >= LEAST_TOUR ? largest <= count : largest + 1 < table->numbers;
}

void judge_tour(struct trial *trial) {
    struct table *table = trial->table;
    trim_labels(table);
    const struct size size = {(int32_t)table->rows, (int32_t)table->width};
    const bool flat = size.rows == 1 || size.cols == 1;
    if (table->width == 2 && !is_narrow_grid(trial))
        judge_list(trial);
    else if (flat && area_of(size) == area_of(trial->stated))
        judge_grid(trial, trial->stated);
    else if (flat && is_shapeless(table))
        source_fail(trial->source, table->line,
                    "%s numbers in one row or column do not show the board's shape: put each row "
                    "of a grid, or each pair, on its own line, or give the grid's %s",
                    word_number((uint64_t)area_of(size)).text,
                    trial->reading->for_screen ? "size: puzzles knight SIZE --open FILE"
                                               : "--size");
    else
        judge_grid(trial, size);
}
