/* Puts a canvas on the terminal. Curses sends only what has changed. */
#ifndef TERM_PAINT_H
#define TERM_PAINT_H

#include "ui/draw/canvas.h"

#include <stddef.h>

/* Call once curses has started. Returns whether there is colour. */
bool paint_start(bool reverses_colour);
void paint_stop(void);

/* Gives the canvas the terminal's size. False if memory ran out. */
bool paint_fit(struct canvas *canvas);

struct painting {
    size_t bytes; /* an estimate, since curses does not tell */
    bool finished;
};

/* Sends about `room` bytes at most, of a canvas that paint_fit has sized; call again for the rest.
 * Words go before the board, because they are cheap and say what a key did. */
struct painting paint(const struct canvas *canvas, size_t room);

/* Makes the next painting send everything. */
void paint_afresh(void);

void paint_bell(void);

#endif
