/* The player's board: what both puzzles share. */
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "ui/state.h"

/* Go to a puzzle's board, or back to the current one. */
void play_puzzle(struct app *app, puzzles_kind kind);
void back_to_board(struct app *app);
void go_home(struct app *app);

/* Plays a turn, and returns the rules' answer without telling the player. */
puzzles_status play_turn(struct app *app, const puzzles_move *moves, size_t count);

/* Plays one move with its cue, or says why not. */
void play_move(struct app *app, puzzles_action action, puzzles_square square);

/* Changes to a new board that holds those pieces, as one turn. `action` places or gives them. */
bool play_new_board(struct app *app, struct size size, const struct pieces *pieces,
                    puzzles_action action, uint64_t label);

/* To be called whenever the board, or what is marked on it, has changed. */
void board_changed(struct app *app);

/* A click moves the cursor, and a second click acts as Enter. */
void click_square(struct app *app, puzzles_square square);

/* Moves a square by the arrow key being handled, as far as the edge. */
void move_by_key(const struct app *app, puzzles_square *square);

bool is_full(const puzzles_board *board);
puzzles_obstacle obstacle_of(const struct app *app);
bool is_solved(const struct app *app);

/* "4 of 8 placed" or "move 3 of 64". */
struct phrase progress_of(puzzles_kind kind, struct size size, size_t count);

/* Adds the count, the cursor and what was pointed out. Call it last. */
void describe_play(const struct app *app, struct scene *scene);

/* From queens_screen.c. */
void start_challenge(struct app *app, struct challenge challenge);
bool current_challenge(const struct app *app, struct challenge *challenge);

/* From knight_screen.c. */
void ask_for_new_tour(struct app *app);
struct phrase knight_title(const struct app *app);

/* Whether the knight has a start. If not, the player is told how to choose one. */
bool require_start(struct app *app);

#endif
