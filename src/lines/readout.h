/* Reading out what a screen would draw. */
#ifndef LINES_READOUT_H
#define LINES_READOUT_H

#include "lines/talk.h"

/* "a8, c7 and e6", added to the line being said. */
void readout_squares(struct talk *talk, const puzzles_square *squares, size_t count, int32_t rows);

/* The queens, the given ones apart; or the knight's path. */
void readout_pieces(struct talk *talk, const struct scene *scene);

/* What the aids mark: in a line, as after each move, or in full, a row at a time. */
void readout_aids_briefly(struct talk *talk, const struct scene *scene);
void readout_aids(struct talk *talk, const struct scene *scene);

/* The move numbers, a row at a time. */
void readout_table(struct talk *talk, const struct scene *scene);

/* All that there is to see. */
void readout_board(struct talk *talk);

/* The blocked squares, and the clues that lie ahead. */
void readout_puzzle(struct talk *talk, const struct scene *scene);

#endif
