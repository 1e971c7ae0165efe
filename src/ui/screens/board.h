/* The player's board, for the two puzzles' screens: its cursor and the keys that both have. */
#ifndef UI_SCREENS_BOARD_H
#define UI_SCREENS_BOARD_H

#include "ui/ui.h"

/* Such a screen's state. Only board.c looks inside. */
struct board_state {
    puzzles_square cursor;
    bool entered;
};

extern const struct binding board_keys[];

void board_play_cursor(struct ui *ui);
void board_rub_cursor(struct ui *ui);

/* For the members of struct screen. */
void board_describe(struct ui *ui, struct picture *picture);
void board_enter_on_last_piece(struct ui *ui);
void board_look_at(struct ui *ui, puzzles_square square);
void board_click(struct ui *ui, puzzles_square square);

#endif
