#include "plan.h"

#include "lib/board.h"

#include <stdlib.h>

/* ---- What is left to tour ---- */

typedef enum role { ABSENT, ORDINARY, GIVEN_END } role;

struct site {
    role role;
    uint8_t slot, earlier; /* as in pz_step, while an order is being tried */
};

/* Every puzzle comes down to one cycle, or one path, through the squares that are not absent. */
struct task {
    const puzzles_board *board;
    struct site *sites; /* in reading order */
    size_t size;
    bool is_cycle;
    int32_t free_ends[2]; /* how many the path has on each colour */
    uint64_t weight;
};

static const size_t NOWHERE = SIZE_MAX;

static puzzles_square square_at(const puzzles_board *board, size_t index) {
    return (puzzles_square){(int32_t)index / board->cols, (int32_t)index % board->cols};
}

static int32_t colour_of(puzzles_square square) {
    return (square.row + square.col) % 2;
}

static bool are_neighbours(const puzzles_board *board, size_t a, size_t b) {
    return puzzles_knight_is_jump(square_at(board, a), square_at(board, b));
}

/* Finds the squares of the first and last moves. Returns false if a clue asks for more. */
static bool find_ends(const puzzles_board *board, size_t *first, size_t *last) {
    *first = *last = NOWHERE;
    for (size_t i = 0; i < pz_area(board); i++) {
        const size_t number = board->numbers[i] ? board->numbers[i] : pz_clue_at(board, i);
        if (number == 1) *first = i;
        if (number == board->goal) *last = i;
        if (number > 1 && number < board->goal && !board->numbers[i]) return false;
    }
    return true;
}

static void admit_unvisited(struct task *task) {
    const puzzles_board *board = task->board;
    for (size_t i = 0; i < pz_area(board); i++)
        if (!board->blocked[i] && !board->numbers[i]) task->sites[i].role = ORDINARY;
}

/* What remains runs from the knight to the last square, or if closed, back to the first. Where
 * nothing tells its two directions apart but the numbering, it counts twice. A puzzle that is
 * already settled gets its answer as the weight, and no squares. */
static void set_roles(struct task *task, bool closed, size_t first, size_t last) {
    const puzzles_board *board = task->board;
    const size_t knight =
        board->count > 0 ? pz_index(board, board->squares[board->count - 1]) : first;
    const bool numbered = first != NOWHERE || last != NOWHERE;
    const bool both_ends = first != NOWHERE && last != NOWHERE;
    const bool closes = both_ends && are_neighbours(board, first, last);
    task->weight = closed && (board->goal == 1 || (both_ends && !closes)) ? 0 : 1;
    if (task->weight == 0 || board->count == board->goal || board->goal == 1) return;

    admit_unvisited(task);
    /* A closed tour of two squares goes back along its one jump, so it is only a path. */
    task->is_cycle = closed && board->goal > 2 && !both_ends && knight == first;
    if (task->is_cycle) {
        if (first != NOWHERE) task->sites[first].role = ORDINARY;
        if (numbered) task->weight = 2;
        return;
    }
    if (closed && last == NOWHERE && knight != first) last = first;
    if (knight != NOWHERE) task->sites[knight].role = GIVEN_END;
    if (last != NOWHERE) task->sites[last].role = GIVEN_END;
    if (!closed && !numbered) task->weight = 2;
}

/* Colours alternate along a tour. So a path has an end on each colour if they are equally common,
 * and both ends on a colour that has one square more. Anything else leaves no tour. */
static void balance_colours(struct task *task) {
    int32_t *ends = task->free_ends;
    ends[0] = ends[1] = task->is_cycle ? 0 : 1;
    for (size_t i = 0; i < pz_area(task->board); i++) {
        if (task->sites[i].role == ABSENT) continue;
        const int32_t colour = colour_of(square_at(task->board, i));
        task->size++;
        ends[colour] += task->sites[i].role == ORDINARY;
        ends[1 - colour]--;
    }
    if (ends[0] >= 0 && ends[1] >= 0) return;
    task->size = 0;
    task->weight = 0;
}

/* ---- The order ---- */

enum { TRANSPOSED = 1, FROM_THE_RIGHT = 2, FROM_THE_BOTTOM = 4, ORIENTATIONS = 8 };

/* Column by column, down the even rows and back up the odd ones. Each square then brings about one
 * new neighbour to the frontier as it leaves, and the frontier never exceeds two columns' worth. */
static puzzles_square nth_square(const puzzles_board *board, int orientation, int32_t nth) {
    const bool transposed = orientation & TRANSPOSED;
    const int32_t rows = transposed ? board->cols : board->rows;
    const int32_t cols = transposed ? board->rows : board->cols;
    const int32_t place = nth % rows;
    int32_t row = 2 * place < rows ? 2 * place : 2 * (rows - place) - 1, col = nth / rows;
    if (orientation & FROM_THE_RIGHT) col = cols - 1 - col;
    if (orientation & FROM_THE_BOTTOM) row = rows - 1 - row;
    return transposed ? (puzzles_square){col, row} : (puzzles_square){row, col};
}

enum { TAKEN = UINT8_MAX }; /* as a site's slot */

struct frontier {
    const struct site *holders[PZ_SLOTS];
    size_t unseen; /* squares that have neither been taken nor held a slot */
};

static uint64_t in_field(uint64_t degree, int field) {
    return degree << (2 * field);
}

/* A square cannot have more jumps than it has neighbours that were taken. */
static uint64_t barred_bits(const struct frontier *frontier) {
    uint64_t barred = 0;
    for (int slot = 0; slot < PZ_SLOTS; slot++) {
        const struct site *holder = frontier->holders[slot];
        barred |= in_field(!holder ? 3 : holder->earlier == 1 ? 2 : 0, slot);
    }
    return barred;
}

static uint64_t last_pattern(const struct task *task) {
    return in_field((uint64_t)task->free_ends[0], PZ_FREE_END) |
           in_field((uint64_t)task->free_ends[1], PZ_FREE_END + 1);
}

static uint64_t finished_pattern(const struct task *task, const struct frontier *frontier) {
    if (frontier->unseen > 0) return PZ_NO_PATTERN;
    uint64_t pattern = last_pattern(task);
    for (int slot = 0; slot < PZ_SLOTS; slot++)
        if (frontier->holders[slot]) pattern |= in_field(2, slot);
    return pattern;
}

static bool give_slot(struct frontier *frontier, struct site *site) {
    for (int slot = 0; slot < PZ_SLOTS; slot++) {
        if (frontier->holders[slot]) continue;
        frontier->holders[slot] = site;
        frontier->unseen--;
        site->slot = (uint8_t)slot;
        return true;
    }
    return false;
}

/* Moves the frontier past a square. Returns false if slots run out. */
static bool take(const struct task *task, struct frontier *frontier, puzzles_square square,
                 pz_step *step) {
    const puzzles_board *board = task->board;
    struct site *own = &task->sites[pz_index(board, square)];
    if (own->earlier > 0)
        frontier->holders[own->slot] = NULL;
    else
        frontier->unseen--;
    *step = (pz_step){.barred = barred_bits(frontier), .slot = own->slot, .earlier = own->earlier};
    own->slot = TAKEN;
    for (uint32_t direction = 0; direction < PUZZLES_KNIGHT_DIRECTIONS; direction++) {
        const puzzles_square to = puzzles_knight_jump(square, direction);
        if (!pz_on_board(board->rows, board->cols, to)) continue;
        struct site *next = &task->sites[pz_index(board, to)];
        if (next->role == ABSENT || next->slot == TAKEN) continue;
        if (next->earlier++ == 0 && !give_slot(frontier, next)) return false;
        step->links[step->link_count++] = next->slot;
    }
    if (own->role == GIVEN_END)
        step->links[step->link_count++] = PZ_GIVEN_END;
    else if (task->free_ends[colour_of(square)] > 0)
        step->links[step->link_count++] = (uint8_t)(PZ_FREE_END + colour_of(square));
    step->finished = finished_pattern(task, frontier);
    return true;
}

static const uint64_t TOO_WIDE = UINT64_MAX;

/* Fills in the steps of one order. Returns a bound on its patterns, or TOO_WIDE. */
static uint64_t try_order(const struct task *task, int orientation, pz_step *steps) {
    const puzzles_board *board = task->board;
    for (size_t i = 0; i < pz_area(board); i++) task->sites[i].slot = task->sites[i].earlier = 0;
    struct frontier frontier = {.unseen = task->size};
    uint64_t cost = 0;
    for (int32_t nth = 0; nth < board->rows * board->cols; nth++) {
        const puzzles_square square = nth_square(board, orientation, nth);
        if (task->sites[pz_index(board, square)].role == ABSENT) continue;
        if (!take(task, &frontier, square, steps++)) return TOO_WIDE;
        uint64_t patterns = 1;
        for (int slot = 0; slot < PZ_SLOTS; slot++)
            if (frontier.holders[slot]) patterns *= frontier.holders[slot]->earlier > 1 ? 3 : 2;
        cost += patterns;
    }
    return cost;
}

static puzzles_status choose_order(const struct task *task, pz_tour_plan *plan) {
    pz_step *steps = malloc(task->size * sizeof *steps);
    if (!steps) return PUZZLES_NO_MEMORY;
    uint64_t least = TOO_WIDE;
    int best = 0;
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        const uint64_t cost = try_order(task, orientation, steps);
        if (cost >= least) continue;
        least = cost;
        best = orientation;
    }
    if (try_order(task, best, steps) == TOO_WIDE) {
        free(steps);
        return PUZZLES_TOO_LARGE;
    }
    *plan = (pz_tour_plan){steps, task->size, last_pattern(task), task->weight};
    return PUZZLES_OK;
}

puzzles_status pz_plan_tours(const puzzles_board *board, bool closed, pz_tour_plan *plan) {
    struct task task = {.board = board, .sites = calloc(pz_area(board), sizeof(struct site))};
    if (!task.sites) return PUZZLES_NO_MEMORY;
    size_t first, last;
    if (!find_ends(board, &first, &last)) {
        free(task.sites);
        return PUZZLES_UNSUPPORTED;
    }
    set_roles(&task, closed, first, last);
    balance_colours(&task);
    *plan = (pz_tour_plan){.weight = task.weight};
    const puzzles_status status = task.size > 0 ? choose_order(&task, plan) : PUZZLES_OK;
    free(task.sites);
    return status;
}

/* ---- Choices ---- */

static uint64_t added_by(uint8_t link) {
    return link == PZ_GIVEN_END ? 0 : in_field(1, link);
}

size_t pz_step_choices(const pz_step *step, pz_choice choices[PZ_MOST_CHOICES]) {
    /* A given end must choose its last link, which is to end the tour. */
    const bool must_end = step->link_count > 0 && step->links[step->link_count - 1] == PZ_GIVEN_END;
    size_t count = 0;
    if (step->earlier >= 2 && !must_end)
        choices[count++] = (pz_choice){.own = in_field(2, step->slot)};
    for (int i = must_end ? step->link_count - 1 : 0; i < step->link_count; i++) {
        const uint8_t y = step->links[i];
        if (step->earlier >= 1)
            choices[count++] = (pz_choice){added_by(y), in_field(1, step->slot), 1, step->slot, y};
        for (int j = 0; j < i; j++) {
            const uint8_t x = step->links[j];
            choices[count++] = (pz_choice){added_by(x) + added_by(y), 0, 2, x, y};
        }
    }
    return count;
}
