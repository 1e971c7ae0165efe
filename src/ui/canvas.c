#include "ui/canvas.h"

#include <stdlib.h>

bool canvas_resize(struct canvas *canvas, int width, int height) {
    struct cell *cells = calloc((size_t)width * (size_t)height + 1, sizeof *cells);
    if (!cells) return false;
    free(canvas->cells);
    canvas->cells = cells;
    canvas->width = width;
    canvas->height = height;
    return true;
}

void canvas_free(struct canvas *canvas) {
    free(canvas->cells);
    *canvas = (struct canvas){0};
}
