/* What a board must keep to beyond the rules: the blocked squares and clues that its file states,
 * which go on the verdict's board, and the puzzle that it is meant to answer.
 *
 * Those that return a bool return false if they have ended the trial. */
#ifndef TEXT_READ_TERMS_H
#define TEXT_READ_TERMS_H

#include "text/read/judge.h"

/* Whether the file states any. */
bool has_own_terms(const struct trial *trial);

/* Puts those on the verdict's board, and sets the trial's goal. */
bool settle_terms(struct trial *trial);

/* Adds a clue that the path has not reached. */
bool add_clue(struct trial *trial, puzzles_square square, size_t move);

/* Holds a queen, or a move that is lawful on an empty board, to the terms. The move is placed. */
bool admit_queen(struct trial *trial, puzzles_square square);
bool admit_move(struct trial *trial, puzzles_square square, size_t move);

#endif
