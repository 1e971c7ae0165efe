/* The published numbers of solutions, and running a counter to its end. */
#ifndef SUPPORT_COUNTS_H
#define SUPPORT_COUNTS_H

#include <puzzles.h>

/* From test/data/queens-counts.tsv. */
uint64_t published_count(int32_t size, bool distinct);

bool kernel_runs_here(puzzles_kernel kernel);

/* Runs on that budget again and again, and checks on the way that progress rises from 0 to 1. */
uint64_t count_in_slices(const puzzles_board *board, puzzles_counter_options options,
                         uint64_t budget);

uint64_t count_empty_board(int32_t size, puzzles_counter_options options);

#endif
