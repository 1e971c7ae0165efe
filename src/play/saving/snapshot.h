/* A board as one turn that sets it up, whatever came before. */
#ifndef PLAY_SAVING_SNAPSHOT_H
#define PLAY_SAVING_SNAPSHOT_H

#include "text/open.h"

struct snapshot {
    /* A PUZZLES_CLEAR, and then at most a clue and a piece for each square. */
    puzzles_move moves[1 + 2 * MAX_SCREEN_SIDE * MAX_SCREEN_SIDE];
    size_t count;
};

/* Of a board's size, blocked squares and clues. A clue for the goal becomes PUZZLES_LAST_MOVE. */
void snapshot_puzzle(struct snapshot *snapshot, const puzzles_board *board, uint64_t label);

/* Adds pieces, of which the first `locked` are given. */
void snapshot_add_pieces(struct snapshot *snapshot, const puzzles_square *pieces, size_t count,
                         size_t locked);

/* Whether two boards have the same size, blocked squares and clues, whatever their pieces. */
bool same_puzzle(const puzzles_board *a, const puzzles_board *b);

#endif
