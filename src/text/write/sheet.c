/* A challenge as a page to print: black on white, with empty squares to write in. It measures 180
 * by 230 mm, which fits both A4 and Letter, and a unit is a quarter of a millimetre. */
#include "text/write.h"

enum {
    WIDTH = 720,
    HEIGHT = 920,
    UNITS_IN_A_MM = 4,
    BOARD = 620,     /* the most that the board's longer side takes */
    BOARD_TOP = 170, /* under the title and the rules */
    LABEL = 18       /* the height of a row's or column's name */
};

static const char *const titles[] = {
    [PUZZLES_QUEENS] = "Queens", [PUZZLES_KNIGHT] = "Knight's tour"};

/* Where the board lies on the page. */
struct frame {
    struct size size;
    int left, cell;
};

static int left_of(struct frame frame, int32_t col) {
    return frame.left + (int)col * frame.cell;
}

static int top_of(struct frame frame, int32_t row) {
    return BOARD_TOP + (int)row * frame.cell;
}

/* Centred on x and, near enough in any font, on y. */
static void write_text(struct sink *sink, int x, int y, int height, bool bold, const char *text) {
    sink_print(sink, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>%s</text>\n", x,
               y + height * 7 / 20, height, bold ? " font-weight=\"bold\"" : "", text);
}

static void write_heading(struct sink *sink, struct challenge challenge, size_t goal) {
    const bool knight = challenge.kind == PUZZLES_KNIGHT;
    const struct phrase rule =
        knight
            ? phrase_of("Write 1 to %zu, a number a square, each a knight's move from the last.",
                        goal)
            : phrase_of("Place %zu queens so that no two share a row, column or diagonal.", goal);
    write_text(sink, WIDTH / 2, 45, 36, true,
               phrase_of("%s: %s", titles[challenge.kind], level_names[challenge.level]).text);
    write_text(sink, WIDTH / 2, 100, 19, false, rule.text);
    write_text(sink, WIDTH / 2, 128, 19, false,
               knight ? "A knight moves two squares one way and one the other."
                      : "No queen may stand on a black square, but attacks pass over it.");
}

static void write_square(struct sink *sink, struct frame frame, const puzzles_board *puzzle,
                         puzzles_square square) {
    const int x = left_of(frame, square.col), y = top_of(frame, square.row), cell = frame.cell;
    const size_t clue = puzzles_board_clue(puzzle, square);
    sink_print(
        sink,
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#000\"/>\n", x,
        y, cell, cell);
    /* Set in, so that blocked neighbours can still be counted. */
    if (puzzles_board_is_blocked(puzzle, square))
        sink_print(sink, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n", x + 4, y + 4,
                   cell - 8, cell - 8);
    if (clue)
        write_text(sink, x + cell / 2, y + cell / 2, cell * 9 / 20, true, word_number(clue).text);
}

/* The outline, and the names that hints and the answer key use. */
static void write_border(struct sink *sink, struct frame frame) {
    const struct size size = frame.size;
    sink_print(
        sink, "<path d=\"M%d %dH%dV%dH%dz\" fill=\"none\" stroke=\"#000\" stroke-width=\"4\"/>\n",
        frame.left, BOARD_TOP, left_of(frame, size.cols), top_of(frame, size.rows), frame.left);
    for (int32_t col = 0; col < size.cols; col++)
        write_text(sink, left_of(frame, col) + frame.cell / 2, top_of(frame, size.rows) + LABEL,
                   LABEL, false, file_name(col).text);
    for (int32_t row = 0; row < size.rows; row++)
        write_text(sink, frame.left - LABEL - 2, top_of(frame, row) + frame.cell / 2, LABEL, false,
                   word_number((uint64_t)(size.rows - row)).text);
}

void write_sheet(struct sink *sink, struct challenge challenge, const puzzles_board *puzzle) {
    const struct size size = challenge.size;
    const struct word id = challenge_id(challenge);
    const int cell = BOARD / (int)longer_side(size);
    const struct frame frame = {size, (WIDTH - cell * (int)size.cols) / 2, cell};
    sink_print(sink,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%dmm\" height=\"%dmm\""
               " viewBox=\"0 0 %d %d\"\n font-family=\"Helvetica, Arial, sans-serif\""
               " text-anchor=\"middle\">\n<title>Challenge %s</title>\n"
               "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
               WIDTH / UNITS_IN_A_MM, HEIGHT / UNITS_IN_A_MM, WIDTH, HEIGHT, id.text, WIDTH,
               HEIGHT);
    write_heading(sink, challenge, puzzles_board_goal(puzzle));
    for (puzzles_square square = {0, 0}; square.row < size.rows; square.row++)
        for (square.col = 0; square.col < size.cols; square.col++)
            write_square(sink, frame, puzzle, square);
    write_border(sink, frame);
    const int foot = top_of(frame, size.rows) + 70;
    write_text(sink, WIDTH / 2, foot, 24, true, id.text);
    write_text(sink, WIDTH / 2, foot + 32, 16, false,
               "There is one solution, and it can be found without guessing.");
    sink_print(sink, "</svg>\n");
}
