/* Text keeps the terminal's own paper, so its colours must read on both black and white. The board
 * brings both ink and paper, and so looks the same everywhere. */
#include "term/theme.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

static const struct {
    int16_t of_256, of_8;
    bool bold;
} roles[ROLE_COUNT] = {
    [ROLE_PLAIN] = {THEME_DEFAULT, THEME_DEFAULT, false},
    [ROLE_TITLE] = {THEME_DEFAULT, THEME_DEFAULT, true},
    [ROLE_FAINT] = {244, THEME_DEFAULT, false},
    [ROLE_KEY] = {33, THEME_DEFAULT, true},
    [ROLE_GOOD] = {34, GREEN, true},
    [ROLE_BAD] = {167, RED, true},
    [ROLE_SELECTED] = {THEME_DEFAULT, THEME_DEFAULT, true},
    [ROLE_PIECE] = {16, BLACK, false},
    [ROLE_TOKEN_PIECE] = {231, WHITE, false},
    [ROLE_MARK] = {88, RED, false},
    [ROLE_LIGHT] = {223, WHITE, false},
    [ROLE_DARK] = {180, YELLOW, false},
    [ROLE_CURSOR] = {33, CYAN, false},
    [ROLE_WRONG] = {203, RED, false},
    [ROLE_CURRENT] = {220, MAGENTA, false},
    [ROLE_PREVIOUS] = {229, MAGENTA, false},
    [ROLE_OFFER] = {114, GREEN, false},
    [ROLE_HEAT_LOW] = {194, GREEN, false},
    [ROLE_HEAT_MID] = {150, GREEN, false},
    [ROLE_HEAT_HIGH] = {71, MAGENTA, false},
    [ROLE_TOKEN] = {236, BLUE, false},
};

static int16_t colour_of(enum palette palette, enum role role) {
    if (palette == PALETTE_NONE) return THEME_DEFAULT;
    if (palette == PALETTE_8) return roles[role].of_8;
    return roles[role].of_256;
}

struct look theme_look(enum palette palette, enum role ink, enum role paper) {
    if (ink == ROLE_BACKDROP)
        return (struct look){
            .ink = colour_of(palette, paper), .paper = THEME_DEFAULT, .reverse = true};
    return (struct look){.ink = colour_of(palette, ink),
                         .paper = colour_of(palette, paper),
                         .bold = roles[ink].bold,
                         .reverse = ink == ROLE_SELECTED};
}
