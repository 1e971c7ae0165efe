/* The order in which the squares are taken, and what each may choose. counter.c has the method.
 *
 * A square holds one of 16 slots while it is on the frontier. A pattern has two bits for each
 * slot's degree, which is 0 for an empty slot. Two more fields, just like slots, count the free
 * ends of the tour that have been chosen on each colour. */
#ifndef LIB_KNIGHT_COUNT_PLAN_H
#define LIB_KNIGHT_COUNT_PLAN_H

#include <puzzles.h>

enum {
    PZ_SLOTS = 16,
    PZ_FREE_END = PZ_SLOTS, /* plus the colour */
    PZ_GIVEN_END = PZ_FREE_END + 2,
    PZ_MOST_LINKS = 5,    /* four jumps to later columns, and ending the tour here */
    PZ_MOST_CHOICES = 16, /* of none, one or two of those */
};

/* The taking of one square. */
typedef struct pz_step {
    uint64_t barred;   /* bits that no pattern has between this square's leaving and its choice */
    uint64_t finished; /* the pattern after it if no link is left to choose; or else all ones */
    uint8_t slot;      /* the square's own, if `earlier` is not 0 */
    uint8_t earlier;   /* how many of its neighbours were taken before it */
    uint8_t link_count;
    uint8_t links[PZ_MOST_LINKS]; /* later neighbours' slots, and last perhaps one of the ends */
} pz_step;

typedef struct pz_tour_plan {
    pz_step *steps; /* the owner frees them */
    size_t step_count;
    uint64_t last_pattern;
    uint64_t weight; /* what each cycle or path counts for; with no steps, the answer */
} pz_tour_plan;

/* One way for a square to bring its degree up to 2. */
typedef struct pz_choice {
    uint64_t added; /* to the pattern by the links: a 1 in the field of each */
    uint64_t own;   /* the square's degree before, in its field */
    uint8_t link_count;
    uint8_t x, y; /* what it connects: two links, or its own slot and one link */
} pz_choice;

/* Returns PUZZLES_UNSUPPORTED for a clue in mid-tour, and PUZZLES_TOO_LARGE if slots run out. */
puzzles_status pz_plan_tours(const puzzles_board *board, bool closed, pz_tour_plan *plan);

/* Stores a step's choices, and returns how many there are. */
size_t pz_step_choices(const pz_step *step, pz_choice choices[PZ_MOST_CHOICES]);

#define PZ_NO_PATTERN UINT64_MAX

/* The pattern that a choice turns into `after`, or PZ_NO_PATTERN. The two differ by a constant, so
 * patterns in rising order come from patterns in rising order. */
static inline uint64_t pz_pattern_before(const pz_step *step, const pz_choice *choice,
                                         uint64_t after) {
    const uint64_t between = after - choice->added;
    const bool has_links = ((after | after >> 1) & choice->added) == choice->added;
    return has_links && !(between & step->barred) ? between + choice->own : PZ_NO_PATTERN;
}

#endif
