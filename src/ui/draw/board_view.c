#include "ui/draw/board_view.h"

enum {
    TALLEST_SQUARE = 5,
    RIGHT_MARGIN = 2 /* for a bracket that overhangs, and the scroll marks */
};

int board_view_width(const struct board_view *view) {
    return view->gutter + view->shown.cols * view->square_width + RIGHT_MARGIN;
}

int board_view_height(const struct board_view *view) {
    return view->shown.rows * view->square_height + view->shifted + view->has_file_labels;
}

static int32_t scroll_to(int32_t first, int32_t focus, int32_t shown, int32_t all) {
    /* Two lines of context show every square that the knight can jump to. */
    const int context = smaller(2, (shown - 1) / 2);
    return clamp(clamp(first, focus + context - shown + 1, focus - context), 0, all - shown);
}

void board_view_fit(struct board_view *view, const struct picture *picture,
                    const struct canvas *canvas, int width, int height) {
    const struct size size = picture->scene.size;
    const int label_width = picture_label_width(picture);
    view->gutter = size.rows > 9 ? 3 : 2;
    view->has_file_labels = true;
    view->shown = size;
    /* With neither colour nor Unicode, a large square would be only empty space. */
    for (int tall = canvas->colour || canvas->unicode ? TALLEST_SQUARE : 1; tall >= 1; tall--) {
        view->square_height = tall;
        view->square_width = larger(2 * tall + 1, label_width + 2);
        view->shifted = canvas->unicode && canvas->colour && tall == 2;
        if (board_view_width(view) <= width && board_view_height(view) <= height) break;
    }
    view->has_lines = canvas->unicode && view->square_height > 1;
    if (view->square_height == 1) {
        if (board_view_width(view) > width) view->square_width = larger(3, label_width + 1);
        view->has_file_labels = height != size.rows;
        view->shown.rows = clamp(height - view->has_file_labels, 1, size.rows);
        view->shown.cols =
            clamp((width - view->gutter - RIGHT_MARGIN) / view->square_width, 1, size.cols);
    }
    view->first.row = scroll_to(view->first.row, picture->focus.row, view->shown.rows, size.rows);
    view->first.col = scroll_to(view->first.col, picture->focus.col, view->shown.cols, size.cols);
}

struct area board_view_halves(const struct board_view *view, puzzles_square square) {
    const int height = 2 * view->square_height;
    return (struct area){view->x + view->gutter +
                             (square.col - view->first.col) * view->square_width,
                         2 * view->y + view->shifted + (square.row - view->first.row) * height,
                         view->square_width, height};
}

struct area board_view_middle(const struct board_view *view, puzzles_square square) {
    const struct area halves = board_view_halves(view, square);
    return (struct area){halves.x + halves.width / 2, (halves.y + halves.height / 2) / 2, 1, 1};
}

bool board_view_square_at(const struct board_view *view, int x, int y, puzzles_square *square) {
    const int across = x - view->x - view->gutter, down = y - view->y;
    if (across < 0 || across >= view->shown.cols * view->square_width || down < 0 ||
        down >= view->shown.rows * view->square_height + view->shifted)
        return false;
    *square = (puzzles_square){view->first.row +
                                   smaller(down / view->square_height, view->shown.rows - 1),
                               view->first.col + across / view->square_width};
    return true;
}
