/* Working out what a table means, and whether that is a solution. */
#ifndef TEXT_READ_JUDGE_H
#define TEXT_READ_JUDGE_H

#include "text/read/read.h"
#include "text/read/source.h"
#include "text/read/table.h"

enum { LEAST_TOUR = 12 /* squares, but for 1x1 */ };

/* Gives the reading's visitor the verdict, or fails. The table's cells may be changed. */
void judge_table(struct source *source, const struct reading *reading, struct table *table);

/* Fails, because the board is past the reading's limit. */
void refuse_size(struct source *source, const struct reading *reading, uint64_t line);

/* The rest is shared by tour.c, queens.c and list.c. */

struct trial {
    struct source *source;
    const struct reading *reading;
    struct table *table;
    struct size stated; /* by the file or else the caller, or 0x0 */
    struct verdict verdict;
    bool size_assumed;
    const char *assumption; /* another that the verdict must own up to, or NULL */
};

void judge_tour(struct trial *trial);
void judge_queens(struct trial *trial);

/* Settles the size. Returns false if that ends the trial: it is too large, or not what was stated.
 */
bool trial_begin(struct trial *trial, struct size size);

/* Cleared memory, or NULL after a failure. */
void *trial_allocate(struct trial *trial, size_t count, size_t size);

/* Puts a piece on the verdict's board, if it has one. A piece that is refused is the fault. */
void trial_place(struct trial *trial, puzzles_square square);
void trial_mark_fault(struct trial *trial, puzzles_square square);

/* The text follows "valid: ", or "invalid: 8x8, " and so on. */
void trial_conclude(struct trial *trial, enum judgement judgement, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Works out the size of a table of squares or pairs, begins the trial, and makes each of the
 * table's rows a row and a column from 0 at the top left. Returns false if the trial has ended. */
bool begin_list(struct trial *trial);

static inline puzzles_square listed_square(const struct table *table, size_t index) {
    return (puzzles_square){table->cells[2 * index], table->cells[2 * index + 1]};
}

/* Sets a bit, and says whether it was set before. */
static inline bool test_and_set(uint8_t *bits, size_t index) {
    const uint8_t bit = (uint8_t)(1U << (index % 8));
    const bool was_set = bits[index / 8] & bit;
    bits[index / 8] |= bit;
    return was_set;
}

#endif
