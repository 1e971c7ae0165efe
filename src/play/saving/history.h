/* A game, with an index of where each of its boards began. */
#ifndef PLAY_SAVING_HISTORY_H
#define PLAY_SAVING_HISTORY_H

#include "play/saving/snapshot.h"

struct history {
    puzzles_game *game;
    size_t last_turn;
    size_t *setup_turns; /* for each turn, the latest one up to it that has a PUZZLES_CLEAR */
    size_t capacity;
};

/* Takes over the game, even if memory runs out, which gives false. Free the history either way. */
bool history_adopt(struct history *history, puzzles_game *game, size_t last_turn);
void history_free(struct history *history);

/* As puzzles_game_play, but refuses a board that a saved game cannot hold. */
puzzles_status history_play(struct history *history, const puzzles_move *moves, size_t count);

/* The PUZZLES_CLEAR that began the board as it is after that turn. */
puzzles_move history_setup(const struct history *history, size_t turn);

/* The moves of that PUZZLES_CLEAR's turn, from it onwards, for the board as it stands. */
const puzzles_move *history_setup_moves(const struct history *history, size_t *count);

/* Whether one of those moves, and not as the player's own, blocks the square or gives it a clue. */
bool history_gives(const struct history *history, puzzles_square square);

/* Of the board as it stands. */
void history_snapshot(const struct history *history, struct snapshot *snapshot);

/* Whether undo or redo brings `game` to the board that `wanted` has now. Moves its position. */
bool game_reaches(puzzles_game *game, size_t last_turn, const puzzles_game *wanted);

#endif
