/* The pieces, and large digits. In a large square they are drawn in pixels, four to a cell, each
 * about twice as tall as it is wide. In a small one a piece is a character on a dark token. */
#include "ui/draw/board.h"

#include <string.h>

enum { MOST_PIXEL_ROWS = 10, DIGIT_ROWS = 5, DIGIT_COLUMNS = 3 };

/* For squares 3, 4 and 5 rows high. */
/* clang-format off */
static const char *const sprites[][3][MOST_PIXEL_ROWS] = {
    [FIGURE_QUEEN] = {
        {" #   #  #   # ",
         " ##  #  #  ## ",
         "  ## #### ##  ",
         "  ##########  ",
         "    ######    ",
         "  ##########  "},
        {"        ##        ",
         " ##  #  ##  #  ## ",
         "  #  ## ## ##  #  ",
         "  ### ###### ###  ",
         "   ############   ",
         "     ########     ",
         "   ############   ",
         "                  "},
        {"                      ",
         "     ##   ##   ##     ",
         " ##   #   ##   #   ## ",
         "  #   ##  ##  ##   #  ",
         "  ### ### ## ### ###  ",
         "   ################   ",
         "    ##############    ",
         "      ##########      ",
         "    ##############    ",
         "                      "}},
    [FIGURE_KNIGHT] = {
        {"      # #     ",
         "    ######    ",
         "  #########   ",
         " ###    ####  ",
         "      ######  ",
         "    ########  "},
        {"       # ##       ",
         "     ########     ",
         "   #### #######   ",
         " ###############  ",
         " ####   ########  ",
         "      #########   ",
         "    ############  ",
         "                  "},
        {"         #  #         ",
         "        #######       ",
         "      ###########     ",
         "    ####  ########    ",
         "  #################   ",
         " ######   #########   ",
         "  ##    ###########   ",
         "       ###########    ",
         "     ###############  ",
         "                      "}}};

static const char *const digit_rows[DIGIT_ROWS] = {
    "### ##  ### ### # # ### ### ### ### ###",
    "# #  #    #   # # # #   #     # # # # #",
    "# #  #  ### ### ### ### ###   # ### ###",
    "# #  #  #     #   #   # # #   # # #   #",
    "### ### ### ###   # ### ###   # ### ###"};
/* clang-format on */

bool draw_large_number(const struct easel *easel, puzzles_square square, const char *digits,
                       int stroke, enum role ink) {
    enum { PITCH = DIGIT_COLUMNS + 1 };
    const struct area halves = board_view_halves(easel->view, square);
    const int width = ((int)strlen(digits) * PITCH - 1) * stroke;
    if (width + 2 > 2 * halves.width) return false;
    const int left = 2 * halves.x + halves.width - width / 2;
    const int top = halves.y + (halves.height - DIGIT_ROWS + 1) / 2;
    /* The path would otherwise show through them. */
    for (int y = top; y < top + DIGIT_ROWS; y++)
        for (int x = left; x < left + width; x++) canvas_put(easel->canvas, x / 2, y / 2, ' ', ink);
    for (int y = 0; y < DIGIT_ROWS; y++) {
        for (int x = 0; x < width; x++) {
            const int column = x / stroke % PITCH, digit = digits[x / stroke / PITCH] - '0';
            if (column < DIGIT_COLUMNS && digit_rows[y][digit * PITCH + column] == '#')
                canvas_pixel(easel->canvas, left + x, top + y, ink);
        }
    }
    return true;
}

static enum role colour_of(const struct mark *mark) {
    if (mark->accent == ACCENT_WRONG) return ROLE_ALARM;
    return mark->accent == ACCENT_GIVEN ? ROLE_GIVEN : ROLE_PIECE;
}

/* A piece that is to blame has the question mark that chess books give a bad move. Where the line
 * of a conflict shows well, that says it. */
static bool is_questioned(const struct easel *easel, puzzles_square square) {
    return mark_at(easel, square)->accent == ACCENT_WRONG &&
           !((easel->canvas->colour || has_room_for_figures(easel)) &&
             conflict_over(&easel->picture->scene, square));
}

static void draw_sprite(const struct easel *easel, puzzles_square square) {
    const struct mark *mark = mark_at(easel, square);
    const struct area halves = board_view_halves(easel->view, square);
    const char *const *rows = sprites[mark->figure][easel->view->square_height - 3];
    const int left = 2 * halves.x + halves.width - (int)strlen(rows[0]) / 2;
    for (int y = 0; y < halves.height; y++)
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] == '#')
                canvas_pixel(easel->canvas, left + x, halves.y + y, colour_of(mark));
    const int corner = halves.x + halves.width - 1, bottom = (halves.y + halves.height) / 2 - 1;
    if (is_questioned(easel, square))
        canvas_put(easel->canvas, corner, bottom, '?', ROLE_KEY_LABEL);
    if (mark->accent == ACCENT_GIVEN && !easel->canvas->colour)
        canvas_put(easel->canvas, corner, bottom, U'♕', ROLE_LABEL);
}

/* It is as tall as its square, or three rows, and where half cells can be had its sides bulge. */
static void paint_token(const struct easel *easel, puzzles_square square, enum role colour) {
    struct canvas *canvas = easel->canvas;
    const struct area halves = board_view_halves(easel->view, square);
    const struct area middle = board_view_middle(easel->view, square);
    const int top = canvas->colour ? larger(halves.y, 2 * middle.y - 2) : 2 * middle.y;
    const int bottom = smaller(halves.y + halves.height, 2 * middle.y + (canvas->colour ? 4 : 2));
    canvas_paint(canvas,
                 (struct area){middle.x - 1, top,
                               smaller(3, halves.x + halves.width - middle.x + 1), bottom - top},
                 colour);
    if (!easel->view->shifted) return;
    canvas_put(canvas, middle.x - 2, middle.y, U'▐', colour);
    canvas_put(canvas, middle.x + 2, middle.y, U'▌', colour);
}

static void draw_token(const struct easel *easel, puzzles_square square) {
    struct canvas *canvas = easel->canvas;
    const struct mark *mark = mark_at(easel, square);
    const struct area middle = board_view_middle(easel->view, square);
    const bool queen = mark->figure == FIGURE_QUEEN, given = mark->accent == ACCENT_GIVEN;
    paint_token(easel, square, colour_of(mark));
    /* A letter cannot be centred in two rows, so it gets a crown or a mane to fill the other. */
    if (!canvas->unicode && easel->view->square_height > 1)
        canvas_write(canvas, middle.x - 1, middle.y - 1, queen ? "\\|/" : "/^\\", ROLE_ON_TOKEN);
    canvas_put(canvas, middle.x, middle.y, !queen ? U'♞' : given ? U'♕' : U'♛', ROLE_ON_TOKEN);
    if (given && !canvas->unicode)
        canvas_write(canvas, middle.x - 1, middle.y, "(Q)", ROLE_ON_TOKEN);
    if (is_questioned(easel, square))
        canvas_put(canvas, middle.x + 1, middle.y, '?', ROLE_ON_TOKEN);
}

void draw_figure(const struct easel *easel, puzzles_square square) {
    if (!mark_at(easel, square)->figure) return;
    if (has_room_for_figures(easel))
        draw_sprite(easel, square);
    else
        draw_token(easel, square);
}
