#include "ui/screens/screens.h"

const struct screen *const screens[SCREEN_COUNT] = {
    [SCREEN_HOME] = &home_screen,
    [SCREEN_QUEENS] = &queens_screen,
    [SCREEN_KNIGHT] = &knight_screen,
    [SCREEN_SOLUTIONS] = &solutions_screen,
    [SCREEN_TABLE] = &table_screen,
    [SCREEN_STEPS] = &steps_screen,
    [SCREEN_QUEENS_SEARCH] = &queens_search_screen,
    [SCREEN_KNIGHT_SEARCH] = &knight_search_screen,
};
