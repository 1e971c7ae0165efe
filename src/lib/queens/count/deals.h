/* Numbers the ways to deal the free columns of a board to its upper and lower half.
 *
 * Reflections of an empty board map deals to deals with as many solutions, so there only one deal
 * of each such family gets a number, and stands for the rest. */
#ifndef LIB_QUEENS_COUNT_DEALS_H
#define LIB_QUEENS_COUNT_DEALS_H

#include <puzzles.h>

enum { PZ_MAX_SIZE = PUZZLES_MAX_QUEENS_LISTED, PZ_MAX_HALF = PZ_MAX_SIZE / 2 };

/* Columns are dealt in rounds: the middle one alone, and then each with its mirror image. */
struct pz_deals {
    uint32_t count;
    bool symmetric;
    int rounds, upper_count;
    uint32_t columns[PZ_MAX_HALF]; /* in each round */
    /* The ways to go on, by round, columns that the upper half still needs, and reflections used.
     */
    uint32_t ways[PZ_MAX_HALF + 1][PZ_MAX_HALF + 1][4];
};

/* The upper half gets half of the columns, rounded down. Only a board with no queens and no blocked
 * squares may be called symmetric. */
void pz_deals_init(struct pz_deals *deals, int size, uint32_t free_columns, bool symmetric);

/* The upper half's columns in a deal. Near numbers give similar deals. */
uint32_t pz_deal(const struct pz_deals *deals, uint32_t number);

/* How many deals one stands for; 0 if it has no number.
 *
 * On an empty board of odd size, the queen of the middle column is above the middle row, below it,
 * or on it. The first case stands for the second too. So where the lower half is dealt that column,
 * the weight holds only for the solutions with a queen in the centre. */
uint32_t pz_deal_weight(const struct pz_deals *deals, uint32_t upper);

#endif
