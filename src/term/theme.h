/* What each role looks like. */
#ifndef TERM_THEME_H
#define TERM_THEME_H

#include "ui/draw/canvas.h"

enum palette { PALETTE_NONE, PALETTE_8, PALETTE_256 };

/* Colours are ANSI or xterm numbers (1 is red), or THEME_DEFAULT for the terminal's own. */
enum { THEME_DEFAULT = -1 };

struct look {
    int16_t ink, paper;
    bool bold, reverse;
};

struct look theme_look(enum palette palette, enum role ink, enum role paper);

#endif
