/* What the files that draw a board share. They work in this order, each over the last:
 *
 *   squares.c   the colour of each square
 *   strokes.c   the knight's path and the lines of attack
 *   labels.c    numbers and small marks
 *   figures.c   the pieces
 *   board.c     the cursor and the edges
 *
 * No state is told by colour alone: each also has a shape or a sign. */
#ifndef UI_DRAW_BOARD_H
#define UI_DRAW_BOARD_H

#include "ui/draw/board_view.h"

struct easel {
    const struct board_view *view;
    const struct picture *picture;
    struct canvas *canvas;
};

static inline const struct mark *mark_at(const struct easel *easel, puzzles_square square) {
    return &easel->picture->scene.marks[square.row][square.col];
}

static inline bool has_cursor(const struct easel *easel, puzzles_square square) {
    return easel->picture->focus_is_cursor && same_square(square, easel->picture->focus);
}

static inline bool has_room_for_figures(const struct easel *easel) {
    return easel->canvas->unicode && easel->view->square_height > 2;
}

void paint_square(const struct easel *easel, puzzles_square square);
void draw_strokes(const struct easel *easel);
void label_square(const struct easel *easel, puzzles_square square);
void draw_figure(const struct easel *easel, puzzles_square square);

/* Whether the wave that greets a win is passing over the square. */
bool is_in_wave(const struct scene *scene, puzzles_square square);

/* The conflict whose line of attack passes over the square, ends included; or NULL. */
const puzzles_conflict *conflict_over(const struct scene *scene, puzzles_square square);

/* Writes digits five half rows high in the middle of a square, with strokes one or two pixels wide.
 * False, with nothing drawn, if they do not fit. */
bool draw_large_number(const struct easel *easel, puzzles_square square, const char *digits,
                       int stroke, enum role ink);

#endif
