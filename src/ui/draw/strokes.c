/* Lines from square to square, in braille dots: a cell has two across and four down. */
#include "ui/draw/board.h"

#include <stdlib.h>

/* In smaller squares than this, a whole tour is a tangle, so only a trail of jumps is drawn. */
enum { WHOLE_PATH_HEIGHT = 4, TRAIL_JUMPS = 10 };

struct dot {
    int x, y;
};

static struct dot centre_of(const struct easel *easel, puzzles_square square) {
    const struct area halves = board_view_halves(easel->view, square);
    const bool on_text_row = !has_room_for_figures(easel);
    return (struct dot){2 * halves.x + halves.width,
                        on_text_row ? 4 * board_view_middle(easel->view, square).y + 2
                                    : 2 * halves.y + halves.height};
}

/* The digital differential analyser: one dot for each step along the longer direction. The true
 * centre lies between dots, so a thick line adds the dot on its other side. */
static void draw_line(const struct easel *easel, puzzles_square from, puzzles_square to,
                      enum role ink, bool thick) {
    const struct dot a = centre_of(easel, from), b = centre_of(easel, to);
    const int across = abs(b.x - a.x), down = abs(b.y - a.y), steps = larger(across, down);
    for (int step = 0; step <= steps && steps > 0; step++) {
        const int x = (2 * (a.x * (steps - step) + b.x * step) + steps) / (2 * steps);
        const int y = (2 * (a.y * (steps - step) + b.y * step) + steps) / (2 * steps);
        canvas_dot(easel->canvas, x, y, ink);
        if (thick) canvas_dot(easel->canvas, x - (down >= across), y - (down < across), ink);
    }
}

/* `age` is 0 for the jump that matters most. */
static void draw_jump(const struct easel *easel, size_t jump, size_t age, bool fades) {
    const struct pieces *path = &easel->picture->scene.pieces;
    const enum role ink = !fades || age < 3 ? ROLE_PATH
                          : age < 6         ? ROLE_PATH_OLDER
                                            : ROLE_PATH_OLDEST;
    draw_line(easel, path->squares[jump], path->squares[(jump + 1) % path->count], ink,
              fades && age < (easel->view->square_height >= WHOLE_PATH_HEIGHT ? 6U : 1U));
}

/* The trail follows the knight. A table has none, so there it leads away from the start. */
static void draw_path(const struct easel *easel) {
    const struct scene *scene = &easel->picture->scene;
    const struct pieces *path = &scene->pieces;
    if (path->count < 2 || scene->path_view == PATH_NUMBERS) return;
    const puzzles_square last = path->squares[path->count - 1];
    const bool has_knight = mark_at(easel, last)->figure;
    const bool whole = easel->view->square_height >= WHOLE_PATH_HEIGHT ||
                       (scene->path_view == PATH_LINE && !has_knight);
    const bool closes =
        whole && path->count == scene->goal && puzzles_knight_is_jump(last, path->squares[0]);
    const size_t jumps = path->count - 1 + closes;
    const bool fades = !whole || (has_knight && !scene->solved);
    for (size_t age = whole || jumps < TRAIL_JUMPS ? jumps : TRAIL_JUMPS; age-- > 0;)
        draw_jump(easel, has_knight ? jumps - 1 - age : age, age, fades);
}

void draw_strokes(const struct easel *easel) {
    const struct scene *scene = &easel->picture->scene;
    if (scene->kind == PUZZLES_KNIGHT) draw_path(easel);
    for (size_t i = 0; has_room_for_figures(easel) && i < scene->conflict_count; i++)
        draw_line(easel, scene->conflicts[i].first, scene->conflicts[i].second, ROLE_ALARM, true);
}
