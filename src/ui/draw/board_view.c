#include "ui/draw/board_view.h"

#include <ctype.h>

enum {
    TALLEST_SQUARE = 5,
    LARGE_SQUARE = 3, /* the height from which pieces stand on tokens */
    RIGHT_MARGIN = 2  /* for a frame that overhangs, and the scroll marks */
};

static const struct {
    char left, right;
    enum role paper;
} accents[ACCENT_COUNT] = {
    [ACCENT_WRONG] = {'!', '!', ROLE_WRONG},     [ACCENT_GIVEN] = {'=', '=', ROLE_PREVIOUS},
    [ACCENT_CURRENT] = {0, 0, ROLE_CURRENT},     [ACCENT_PREVIOUS] = {'<', '>', ROLE_PREVIOUS},
    [ACCENT_OFFER] = {'(', ')', ROLE_OFFER},     [ACCENT_HINT] = {'*', '*', ROLE_CURRENT},
    [ACCENT_HEAT_LOW] = {0, 0, ROLE_HEAT_LOW},   [ACCENT_HEAT_MID] = {0, 0, ROLE_HEAT_MID},
    [ACCENT_HEAT_HIGH] = {0, 0, ROLE_HEAT_HIGH}, [ACCENT_STARVED] = {0, 0, ROLE_WRONG},
    [ACCENT_END] = {0, 0, ROLE_HEAT_MID},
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
    view->gutter = size.rows > 9 ? 3 : 2;
    view->has_file_labels = true;
    view->shown = size;
    view->label_width = larger(1, picture_label_width(picture));
    for (int tall = canvas->colour ? TALLEST_SQUARE : 1; tall >= 1; tall--) {
        view->square_height = tall;
        view->square_width = larger(2 * tall + 1, view->label_width + 2);
        /* The seams of half blocks would take an 80x24 frame past 4 kB, so small squares go
         * without. */
        view->shifted = canvas->unicode && tall % 2 == 0 && tall > LARGE_SQUARE;
        if (board_view_width(view) <= width && board_view_height(view) <= height) break;
    }
    if (view->square_height == 1) {
        /* Frames may share the column between two labels. */
        if (board_view_width(view) > width) view->square_width = larger(3, view->label_width + 1);
        view->has_file_labels = height != size.rows;
        view->shown.rows = clamp(height - view->has_file_labels, 1, size.rows);
        view->shown.cols =
            clamp((width - view->gutter - RIGHT_MARGIN) / view->square_width, 1, size.cols);
    }
    view->first.row = scroll_to(view->first.row, picture->focus.row, view->shown.rows, size.rows);
    view->first.col = scroll_to(view->first.col, picture->focus.col, view->shown.cols, size.cols);
}

/* A square's area, in half rows. */
static struct area halves_of(const struct board_view *view, puzzles_square square) {
    const int height = 2 * view->square_height;
    return (struct area){view->x + view->gutter +
                             (square.col - view->first.col) * view->square_width,
                         2 * view->y + view->shifted + (square.row - view->first.row) * height,
                         view->square_width, height};
}

static int middle_row(struct area halves) {
    return (halves.y + halves.height / 2) / 2;
}

static int middle_column(struct area halves) {
    return halves.x + halves.width / 2;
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

static bool has_cursor(const struct picture *picture, puzzles_square square) {
    return picture->focus_is_cursor && same_square(square, picture->focus);
}

static bool has_token(const struct board_view *view, const struct mark *mark) {
    return mark->figure && view->square_height >= LARGE_SQUARE;
}

/* A glyph alone is lost on a large square, so it is set in its own silhouette. Each line of these
 * is half a row, and the middle two hold the glyph. */
static void paint_token(const struct board_view *view, struct canvas *canvas, enum figure figure,
                        struct area halves) {
    static const char *const silhouettes[][2][6] = {
        [FIGURE_QUEEN] = {{"       ", " # # # ", " ##### ", " ##### ", "  ###  ", "       "},
                          {"#  #  #", "## # ##", "#######", "#######", " ##### ", " ##### "}},
        [FIGURE_KNIGHT] = {{"       ", "   ##  ", " ##### ", " ##### ", "   ### ", "       "},
                           {"   ##  ", " ##### ", "#######", "# #####", "   ####", "  #####"}}};
    const char *const *lines =
        silhouettes[figure][canvas->unicode && view->square_height > LARGE_SQUARE];
    const int left = middle_column(halves) - 3, top = 2 * middle_row(halves) - 2;
    for (int y = canvas->unicode ? 0 : 2; y < (canvas->unicode ? 6 : 4); y++)
        for (int x = 0; lines[y][x]; x++)
            if (lines[y][x] == '#')
                canvas_paint(canvas, (struct area){left + x, top + y, 1, 1}, ROLE_TOKEN);
}

static void paint_square(const struct board_view *view, const struct picture *picture,
                         struct canvas *canvas, puzzles_square square) {
    const struct mark *mark = &picture->scene.marks[square.row][square.col];
    const struct area halves = halves_of(view, square);

    /* As in chess, a1 is dark. */
    const enum role own =
        (picture->scene.size.rows - square.row + square.col) % 2 ? ROLE_DARK : ROLE_LIGHT;
    canvas_paint(canvas, halves, mark->accent ? accents[mark->accent].paper : own);
    if (has_cursor(picture, square)) canvas_paint(canvas, halves, ROLE_CURSOR);
    if (has_token(view, mark)) paint_token(view, canvas, mark->figure, halves);
}

/* The columns that a square's label takes: from `left`, up to but not including `right`. */
struct span {
    int left, right;
};

/* In the smallest squares, numbers line up on the right as they do in rt.txt. With no colour to
 * show the squares, everything else lines up with them. */
static struct span span_of(const struct board_view *view, const struct canvas *canvas,
                           struct area halves, const char *label, enum accent accent) {
    const int width = larger(1, canvas_text_width(canvas, label));
    const bool is_number = isdigit((unsigned char)label[0]) && !accents[accent].left;
    int left = halves.x + larger(1, (halves.width - width) / 2);
    if (!canvas->colour || (view->square_height == 1 && is_number))
        left = halves.x + 1 + view->label_width - width;
    return (struct span){left, left + width};
}

/* Where the real cursor and a column's letter go. */
static int anchor_of(const struct board_view *view, const struct canvas *canvas,
                     struct area halves) {
    return span_of(view, canvas, halves, "", ACCENT_NONE).left;
}

static void label_square(const struct board_view *view, const struct picture *picture,
                         struct canvas *canvas, puzzles_square square) {
    const struct mark *mark = &picture->scene.marks[square.row][square.col];
    const struct area halves = halves_of(view, square);
    const struct word word = picture_label(picture, square);
    const char *label = word.text;
    const int left = span_of(view, canvas, halves, label, mark->accent).left,
              y = middle_row(halves);
    if (label[0])
        canvas_write(canvas, left, y, label,
                     has_token(view, mark)                              ? ROLE_TOKEN_PIECE
                     : mark->attacked && mark->accent != ACCENT_STARVED ? ROLE_MARK
                                                                        : ROLE_PIECE);
    else if (!canvas->colour)
        canvas_put(canvas, left, y, '.', ROLE_PLAIN);
}

/* A frame may overhang into the next square, whose first column is never part of its label. */
static void frame_square(const struct board_view *view, const struct picture *picture,
                         struct canvas *canvas, puzzles_square square) {
    const struct mark *mark = &picture->scene.marks[square.row][square.col];
    const struct area halves = halves_of(view, square);
    const int y = middle_row(halves);
    const bool token = has_token(view, mark);
    struct span span =
        span_of(view, canvas, halves, picture_label(picture, square).text, mark->accent);
    const char left = accents[mark->accent].left, right = accents[mark->accent].right;
    if (left) {
        canvas_put(canvas, --span.left, y, (uint32_t)left, token ? ROLE_TOKEN_PIECE : ROLE_PIECE);
        canvas_put(canvas, span.right++, y, (uint32_t)right, token ? ROLE_TOKEN_PIECE : ROLE_PIECE);
    }
    if (!has_cursor(picture, square) || span.left <= halves.x) return;
    if (view->square_height > 1) span = (struct span){halves.x + 1, halves.x + halves.width - 1};
    canvas_put(canvas, span.left - 1, y, '[', ROLE_PIECE);
    canvas_put(canvas, span.right, y, ']', ROLE_PIECE);
}

static void draw_edges(const struct board_view *view, struct size size, struct canvas *canvas) {
    const puzzles_square end = {view->first.row + view->shown.rows,
                                view->first.col + view->shown.cols};
    const int right = view->x + board_view_width(view) - 1;
    const int bottom = view->y + board_view_height(view) - 1;
    for (puzzles_square at = view->first; at.row < end.row; at.row++)
        canvas_write(canvas, view->x, middle_row(halves_of(view, at)),
                     phrase_of("%*d", view->gutter - 1, (int)(size.rows - at.row)).text,
                     ROLE_FAINT);
    for (puzzles_square at = view->first; view->has_file_labels && at.col < end.col; at.col++)
        canvas_write(canvas, anchor_of(view, canvas, halves_of(view, at)), bottom,
                     file_name(at.col).text, ROLE_FAINT);
    if (view->first.row > 0) canvas_put(canvas, right, view->y, U'▲', ROLE_KEY);
    if (end.row < size.rows)
        canvas_put(canvas, right, view->y + view->shown.rows - 1, U'▼', ROLE_KEY);
    if (view->first.col > 0) canvas_put(canvas, view->x + view->gutter - 1, bottom, '<', ROLE_KEY);
    if (end.col < size.cols) canvas_put(canvas, right, bottom, '>', ROLE_KEY);
}

typedef void draw_square(const struct board_view *view, const struct picture *picture,
                         struct canvas *canvas, puzzles_square square);

static void for_each_shown(const struct board_view *view, const struct picture *picture,
                           struct canvas *canvas, draw_square *draw) {
    for (int32_t row = 0; row < view->shown.rows; row++)
        for (int32_t col = 0; col < view->shown.cols; col++)
            draw(view, picture, canvas,
                 (puzzles_square){view->first.row + row, view->first.col + col});
}

void board_view_draw(const struct board_view *view, const struct picture *picture,
                     struct canvas *canvas) {
    if (canvas->colour) for_each_shown(view, picture, canvas, paint_square);
    for_each_shown(view, picture, canvas, label_square);
    for_each_shown(view, picture, canvas, frame_square);
    draw_edges(view, picture->scene.size, canvas);
    const struct area focus = halves_of(view, picture->focus);
    canvas_place_cursor(canvas, anchor_of(view, canvas, focus), middle_row(focus));
    /* Where it is not needed, it would only hide what is under it. */
    canvas->cursor_shown = picture->focus_is_cursor || !canvas->colour;
}
