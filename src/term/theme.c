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
    [ROLE_LABEL] = {16, BLACK, false},
    [ROLE_KEY_LABEL] = {16, BLACK, true},
    [ROLE_QUIET] = {242, BLACK, false},
    [ROLE_ON_TOKEN] = {231, WHITE, true},
    [ROLE_PATH] = {16, BLACK, false},
    [ROLE_PATH_OLDER] = {19, BLUE, false},
    [ROLE_PATH_OLDEST] = {25, BLUE, false},
    [ROLE_PIECE] = {17, BLACK, false},
    [ROLE_GIVEN] = {60, BLUE, false},
    [ROLE_ALARM] = {124, RED, false},
    [ROLE_NUMERAL] = {238, BLACK, false},
    [ROLE_LIGHT] = {223, WHITE, false},
    [ROLE_DARK] = {180, YELLOW, false},
    [ROLE_SHADED_LIGHT] = {252, CYAN, false},
    [ROLE_SHADED_DARK] = {250, CYAN, false},
    [ROLE_BLOCKED] = {95, BLUE, false},
    [ROLE_CLUE] = {194, CYAN, false},
    [ROLE_POINTED] = {75, GREEN, false},
    [ROLE_WRONG] = {217, MAGENTA, false},
    [ROLE_GOLD] = {220, GREEN, false},
    [ROLE_PREVIOUS] = {229, BLUE, false},
    [ROLE_OFFER] = {117, MAGENTA, false},
    [ROLE_HEAT_LOW] = {195, CYAN, false},
    [ROLE_HEAT_MID] = {153, BLUE, false},
    [ROLE_HEAT_HIGH] = {111, MAGENTA, false},
};

static int16_t colour_of(enum palette palette, enum role role) {
    if (palette == PALETTE_NONE) return THEME_DEFAULT;
    if (palette == PALETTE_8) return roles[role].of_8;
    return roles[role].of_256;
}

static bool is_piece(enum role role) {
    return role == ROLE_PIECE || role == ROLE_GIVEN || role == ROLE_ALARM;
}

/* Of the eight colours, two are too dark for black writing. And bold black is often shown as grey.
 */
static struct look mend_for_8(struct look look, enum role ink) {
    if (look.ink != BLACK || is_piece(ink) || ink == ROLE_NUMERAL) return look;
    look.bold = look.paper == BLUE || look.paper == MAGENTA;
    if (look.bold) look.ink = WHITE;
    return look;
}

struct look theme_look(enum palette palette, enum role ink, enum role paper) {
    if (ink == ROLE_BACKDROP)
        return (struct look){
            .ink = colour_of(palette, paper), .paper = THEME_DEFAULT, .reverse = true};
    const struct look look = {.ink = colour_of(palette, ink),
                              .paper = colour_of(palette, paper),
                              .bold = roles[ink].bold,
                              .reverse = ink == ROLE_SELECTED ||
                                         (palette == PALETTE_NONE && is_piece(paper))};
    return palette == PALETTE_8 ? mend_for_8(look, ink) : look;
}
