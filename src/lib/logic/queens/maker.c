/* Makes a graded queens challenge. It draws a solution and blocks every other square, then frees
 * those squares in random order, keeping each free if the level's rules still solve the puzzle. The
 * rules are sound, so a puzzle that they solve has one solution. If the rules of a lower level are
 * enough for the result, it starts again.
 *
 * Two limits keep it from freeing all that it could. The last few squares stay blocked untried, as
 * there are so few minimal easy puzzles that seeds would repeat them. And the hard rule gets one
 * sweep, so a hard challenge has one sticking point: without that, 16x16 takes some sixty hard
 * crosses, and with it about ten.
 *
 * An ID stands for the order in which random numbers are drawn here, so that must never change. */
#include "lib/logic/logic.h"
#include "lib/logic/queens/rules.h"
#include "lib/random.h"

#include <stdlib.h>

enum { MOST_SQUARES = PUZZLES_MAX_GRADED_QUEENS * PUZZLES_MAX_GRADED_QUEENS };
enum { UNITS_A_QUEEN = 2 }; /* of budget, for placing one */

/* An attempt to solve a puzzle, which can pause after any square. It sweeps the board with one rule
 * at a time, and takes up a harder rule only when the easier ones settle nothing. */
struct grading {
    struct position position;
    struct position premises; /* the position as the sweep began, from which it argues */
    size_t rule;
    int32_t row;        /* where the sweep stands */
    uint32_t swept;     /* the columns of that row that it has passed */
    bool progressed;    /* whether this sweep has settled a square */
    puzzles_level used; /* the hardest rule that was needed */
};

enum stage { DRAWING, GRADING, MADE };

struct queens_maker {
    puzzles_maker base;
    int32_t side;
    puzzles_level level;
    uint64_t random;
    enum stage stage;
    struct position puzzle; /* the last that the rules solved */
    puzzles_level grade;    /* of that puzzle */
    puzzles_square untried[MOST_SQUARES], trying;
    uint32_t untried_count;
    struct grading grading; /* of the puzzle with `trying` freed */
};

/* Puts a queen on a random safe square of each row, and frees her square in the puzzle. Fails at a
 * row that has none: starting again is simpler than backtracking, and quick at these sizes. */
static bool draw_solution(struct queens_maker *maker) {
    maker->puzzle = pz_position_blocked(maker->side);
    struct position position = maker->puzzle;
    for (int32_t i = 0; i < maker->side; i++)
        position.safe[ROWS][i] = position.safe[COLUMNS][i] = pz_first_bits(maker->side);
    for (int32_t row = 0; row < maker->side; row++) {
        uint32_t safe = position.safe[ROWS][row];
        if (!safe) return false;
        for (uint32_t skip = pz_random_below(&maker->random, (uint32_t)pz_population(safe)); skip;
             skip--)
            safe &= safe - 1;
        const puzzles_square queen = {row, pz_lowest(safe)};
        pz_position_place(&position, queen);
        pz_position_set_safe(&maker->puzzle, queen, true);
    }
    return true;
}

static void try_next_square(struct queens_maker *maker) {
    if (maker->untried_count == (uint32_t)maker->side / 2) {
        maker->stage = maker->grade == maker->level ? MADE : DRAWING;
        return;
    }
    puzzles_square *drawn = &maker->untried[pz_random_below(&maker->random, maker->untried_count)];
    maker->trying = *drawn;
    *drawn = maker->untried[--maker->untried_count];
    maker->grading = (struct grading){.position = maker->puzzle, .used = PUZZLES_EASY};
    pz_position_set_safe(&maker->grading.position, maker->trying, true);
    maker->grading.premises = maker->grading.position;
    maker->stage = GRADING;
}

/* This and the other steps return the budget that they spent. */
static uint64_t step_drawing(struct queens_maker *maker) {
    if (draw_solution(maker)) {
        maker->untried_count = 0;
        for (int32_t row = 0; row < maker->side; row++)
            for (int32_t col = 0; col < maker->side; col++) {
                const puzzles_square square = {row, col};
                if (!pz_is_safe(&maker->puzzle, square))
                    maker->untried[maker->untried_count++] = square;
            }
        maker->grade = PUZZLES_EASY;
        try_next_square(maker);
    }
    return (uint64_t)maker->side * UNITS_A_QUEEN;
}

static uint64_t step_sweep(struct grading *grading) {
    const uint32_t ahead = grading->position.safe[ROWS][grading->row] & ~grading->swept;
    if (!ahead) {
        grading->row++;
        grading->swept = 0;
        return 1;
    }
    const struct queens_rule *rule = &pz_queens_rules[grading->rule];
    struct argument argument = {.square = {grading->row, pz_lowest(ahead)}};
    grading->swept |= pz_bit(argument.square.col);
    if (rule->settles(&grading->premises, &argument)) {
        if (rule->action == PUZZLES_PLACE)
            pz_position_place(&grading->position, argument.square);
        else
            pz_position_set_safe(&grading->position, argument.square, false);
        grading->progressed = true;
        if (rule->level > grading->used) grading->used = rule->level;
    }
    return 1 + (uint64_t)argument.trials * UNITS_A_QUEEN;
}

static bool may_sweep(const struct grading *grading, puzzles_level level) {
    if (grading->rule == QUEENS_RULES) return false;
    const puzzles_level needed = pz_queens_rules[grading->rule].level;
    return needed <= level && !(needed == PUZZLES_HARD && grading->used == PUZZLES_HARD);
}

static uint64_t step_grading(struct queens_maker *maker) {
    struct grading *grading = &maker->grading;
    if (grading->row < maker->side) return step_sweep(grading);
    grading->rule = grading->progressed ? 0 : grading->rule + 1;
    grading->premises = grading->position;
    grading->row = 0;
    grading->progressed = false;
    const bool solved = !grading->position.open[ROWS];
    if (solved) {
        pz_position_set_safe(&maker->puzzle, maker->trying, true);
        maker->grade = grading->used;
    }
    if (solved || !may_sweep(grading, maker->level)) try_next_square(maker);
    return 1;
}

static puzzles_status make_board(const struct position *puzzle, puzzles_board **board) {
    const puzzles_status status =
        puzzles_board_new(PUZZLES_QUEENS, puzzle->side, puzzle->side, board);
    if (status != PUZZLES_OK) return status;
    for (int32_t row = 0; row < puzzle->side; row++)
        for (int32_t col = 0; col < puzzle->side; col++) {
            const puzzles_square square = {row, col};
            if (!pz_is_safe(puzzle, square)) puzzles_board_block(*board, square, true);
        }
    return PUZZLES_OK;
}

static puzzles_status run(puzzles_maker *base, uint64_t budget, puzzles_board **board) {
    struct queens_maker *maker = (struct queens_maker *)base;
    for (uint64_t spent = 0; spent < budget && maker->stage != MADE;)
        spent += maker->stage == DRAWING ? step_drawing(maker) : step_grading(maker);
    return maker->stage == MADE ? make_board(&maker->puzzle, board) : PUZZLES_PAUSED;
}

static void free_maker(puzzles_maker *maker) {
    free(maker);
}

puzzles_maker *pz_queens_maker_new(int32_t side, puzzles_level level, uint64_t seed) {
    struct queens_maker *maker = malloc(sizeof *maker);
    if (!maker) return NULL;
    /* With the level mixed in, a seed's easy challenge does not give away its hard one. */
    *maker = (struct queens_maker){.base = {run, free_maker},
                                   .side = side,
                                   .level = level,
                                   .random = pz_random(&seed) + (uint64_t)level};
    return &maker->base;
}
