/* The list of screens, and what some of them share. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "ui/ui.h"

/* In the order of the manual. */
enum screen_id {
    SCREEN_HOME,
    SCREEN_QUEENS,
    SCREEN_KNIGHT,
    SCREEN_SOLUTIONS,
    SCREEN_TABLE,
    SCREEN_STEPS,
    SCREEN_QUEENS_SEARCH,
    SCREEN_KNIGHT_SEARCH,
    SCREEN_COUNT
};

extern const struct screen *const screens[SCREEN_COUNT];

extern const struct screen home_screen, queens_screen, knight_screen, solutions_screen,
    table_screen, steps_screen, queens_search_screen, knight_search_screen;

extern const struct binding common_keys[], path_keys[];

/* From questions.c: the keys that ask before they act. */
void ask_to_save(struct ui *ui);
void ask_to_save_position(struct ui *ui);
void ask_to_open(struct ui *ui);
void ask_for_new_tour(struct ui *ui);
void ask_for_number(struct ui *ui);

#endif
