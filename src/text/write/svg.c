/* A board as a picture for a slide. It keeps to shapes, text and presentation attributes, which
 * office programs import as well as browsers do. The board's top left corner is at 0,0. */
#include "text/write/parts.h"

#include <inttypes.h>
#include <string.h>

enum {
    CELL = 60,          /* the side of a square, in the picture's units */
    MOST_LABELS = 26,   /* along one side; longer sides label every second line, or third... */
    MOST_NUMBERED = 31, /* the longest side on which moves are numbered: three digits at most */
    MOST_PIXELS = 2400  /* of the size that the picture asks for */
};

static const char INK[] = "#22303c", LIGHT[] = "#f3e7cf", DARK[] = "#c9a77c", FAINT[] = "#e6d4b3",
                  PATH[] = "#1f4e8c", START[] = "#1b7a3d", END[] = "#b3261e", PAPER[] = "#ffffff",
                  STONE[] = "#77828c", CHISEL[] = "#aab3bb", CLUE[] = "#ffd95e";

/* How many lines share a label. Lettering and marks grow by this much, to stay readable. */
static int32_t zoom_of(struct size size) {
    return (longer_side(size) + MOST_LABELS - 1) / MOST_LABELS;
}

static int32_t middle(int32_t line) {
    return line * CELL + CELL / 2;
}

/* Centred on x and, near enough in any font, on y. */
static void write_text(struct sink *sink, int32_t x, int32_t y, int32_t height, const char *colour,
                       const char *text) {
    sink_print(sink,
               "<text x=\"%" PRId32 "\" y=\"%" PRId32 "\" font-size=\"%" PRId32
               "\" fill=\"%s\">%s</text>\n",
               x, y + height * 7 / 20, height, colour, text);
}

/* ---- The board ------------------------------------------------------------------------------- */

static struct phrase title_of(const struct pieces *pieces) {
    const struct size size = pieces->size;
    if (pieces->kind == PUZZLES_QUEENS)
        return phrase_of("%s queen%s on %s", word_number(pieces->count).text, plural(pieces->count),
                         size_name(size).text);
    if (pieces->count == 0) return phrase_of("Knight's tour puzzle on %s", size_name(size).text);
    const char *kind = is_closed_tour(pieces)  ? "Closed knight's"
                       : is_whole_tour(pieces) ? "Knight's"
                                               : "Unfinished knight's";
    return phrase_of("%s tour of %s from %s to %s", kind, size_name(size).text,
                     square_name(piece_at(pieces, 0), size.rows).text,
                     square_name(piece_at(pieces, pieces->count - 1), size.rows).text);
}

static void write_head(struct sink *sink, const struct pieces *pieces) {
    const int32_t margin = (pieces->size.rows < 100 ? 44 : 100) * zoom_of(pieces->size);
    const int32_t width = pieces->size.cols * CELL + 2 * margin;
    const int32_t height = pieces->size.rows * CELL + 2 * margin;
    const int32_t shrink = ((width > height ? width : height) + MOST_PIXELS - 1) / MOST_PIXELS;
    sink_print(sink,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRId32 "\" height=\"%" PRId32
               "\" viewBox=\"%" PRId32 " %" PRId32 " %" PRId32 " %" PRId32 "\"\n"
               " font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\""
               " stroke-linejoin=\"round\">\n<title>%s</title>\n",
               width / shrink, height / shrink, -margin, -margin, width, height,
               title_of(pieces).text);
    sink_print(sink,
               "<rect x=\"%" PRId32 "\" y=\"%" PRId32 "\" width=\"%" PRId32 "\" height=\"%" PRId32
               "\" fill=\"%s\"/>\n",
               -margin, -margin, width, height, PAPER);
}

/* The dark squares are the dashes of wide lines along the longer side. a1 is dark, as in chess.
 * Tiny squares are fainter, or they would drown what is on them. */
static void write_squares(struct sink *sink, struct size size) {
    const int32_t width = size.cols * CELL, height = size.rows * CELL;
    const bool wide = size.cols >= size.rows;
    sink_print(sink, "<rect width=\"%" PRId32 "\" height=\"%" PRId32 "\" fill=\"%s\"/>\n", width,
               height, LIGHT);
    sink_print(sink, "<g stroke=\"%s\" stroke-width=\"%d\" stroke-dasharray=\"%d\">\n",
               longer_side(size) <= MOST_NUMBERED ? DARK : FAINT, CELL, CELL);
    for (int32_t line = 0; line < (wide ? size.rows : size.cols); line++) {
        const int32_t from = (size.rows - 1 + line) % 2 * CELL;
        sink_print(sink, "<path d=\"M%" PRId32 " %" PRId32 "%c%" PRId32 "\"/>\n",
                   wide ? from : middle(line), wide ? middle(line) : from, wide ? 'H' : 'V',
                   wide ? width : height);
    }
    sink_print(sink,
               "</g>\n<rect width=\"%" PRId32 "\" height=\"%" PRId32
               "\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>\n",
               width, height, INK);
}

/* Grey slabs with a cross, pale enough that the knight's line shows as it passes over them. */
static void write_blocked(struct sink *sink, const struct pieces *pieces) {
    for (size_t i = 0; i < puzzle_area(pieces); i++) {
        if (!is_blocked_at(pieces, i)) continue;
        const puzzles_square square = square_at(pieces->size, i);
        const int32_t x = square.col * CELL, y = square.row * CELL;
        sink_print(sink,
                   "<rect x=\"%" PRId32 "\" y=\"%" PRId32
                   "\" width=\"%d\" height=\"%d\" rx=\"5\" fill=\"%s\"/>\n",
                   x + 2, y + 2, CELL - 4, CELL - 4, STONE);
        if (longer_side(pieces->size) > MOST_NUMBERED) continue;
        sink_print(sink,
                   "<path d=\"M%" PRId32 " %" PRId32 "l20 20m0-20l-20 20\" stroke=\"%s\""
                   " stroke-width=\"4\" stroke-linecap=\"round\"/>\n",
                   x + CELL / 2 - 10, y + CELL / 2 - 10, CHISEL);
    }
}

static void write_labels(struct sink *sink, struct size size) {
    const int32_t zoom = zoom_of(size), height = 20 * zoom;
    for (int32_t col = 0; col < size.cols; col += zoom)
        write_text(sink, middle(col), size.rows * CELL + height, height, INK, file_name(col).text);
    for (int32_t rank = 1; rank <= size.rows; rank += zoom) {
        const struct word label = word_number((uint64_t)rank);
        const int32_t inset = (14 + 5 * (int32_t)strlen(label.text)) * zoom;
        write_text(sink, -inset, middle(size.rows - rank), height, INK, label.text);
    }
}

/* ---- Queens ---------------------------------------------------------------------------------- */

/* A crown with a ball on each of its five points, on a base, about the middle of a square. */
static const char QUEEN_SHAPE[] =
    "<path d=\"M-14 12L-21-12L-11 1L-11-17L-4-1L0-20L4-1L11-17L11 1L21-12L14 12Z"
    "M-14 14H14L16 18V22H-16V18Z\"/>"
    "<circle cx=\"-21\" cy=\"-13\" r=\"3\"/><circle cx=\"-11\" cy=\"-18\" r=\"3\"/>"
    "<circle cy=\"-21\" r=\"3\"/>"
    "<circle cx=\"11\" cy=\"-18\" r=\"3\"/><circle cx=\"21\" cy=\"-13\" r=\"3\"/>";

static void write_crowns(struct sink *sink, const struct pieces *queens) {
    for (size_t i = 0; i < queens->count; i++) {
        const puzzles_square queen = piece_at(queens, i);
        sink_print(sink, "<g transform=\"translate(%" PRId32 " %" PRId32 ")\" fill=\"%s\">%s</g>\n",
                   middle(queen.col), middle(queen.row), INK, QUEEN_SHAPE);
    }
}

/* ---- Tours ----------------------------------------------------------------------------------- */

static void open_stroke(struct sink *sink, puzzles_square from) {
    sink_print(sink, "<path d=\"M%" PRId32 " %" PRId32, middle(from.col), middle(from.row));
}

static void add_jump(struct sink *sink, puzzles_square from, puzzles_square to) {
    sink_print(sink, "l%" PRId32 " %" PRId32, (to.col - from.col) * CELL,
               (to.row - from.row) * CELL);
}

/* One element a batch, since XML parsers refuse very long attributes. The jump that closes a tour
 * is dotted. */
static void write_jumps(struct sink *sink, const struct pieces *tour) {
    sink_print(sink,
               "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\">\n",
               PATH, longer_side(tour->size) <= MOST_NUMBERED ? 3 : 6);
    const puzzles_square start = piece_at(tour, 0);
    puzzles_square squares[BATCH], last = start;
    for (size_t done = 1, count; (count = next_batch(sink, tour, done)) > 0; done += count) {
        tour->read_squares(tour, done, count, squares);
        open_stroke(sink, last);
        for (size_t i = 0; i < count; last = squares[i++]) add_jump(sink, last, squares[i]);
        sink_print(sink, "\"/>\n");
    }
    if (is_closed_tour(tour)) {
        open_stroke(sink, last);
        add_jump(sink, last, start);
        sink_print(sink, "\" stroke-dasharray=\"1 8\"/>\n");
    }
    sink_print(sink, "</g>\n");
}

/* The start is a large green disc and the end a red square, so colour is not all that tells. */
static void write_move(struct sink *sink, const struct pieces *tour, size_t index, bool numbered) {
    const puzzles_square square = piece_at(tour, index);
    const bool first = index == 0, last = !first && index == tour->count - 1;
    const int32_t radius = numbered ? (first ? 21 : last ? 18 : 15) : 12 * zoom_of(tour->size);
    const int32_t x = middle(square.col), y = middle(square.row);
    sink_print(sink,
               "<rect x=\"%" PRId32 "\" y=\"%" PRId32 "\" width=\"%" PRId32 "\" height=\"%" PRId32
               "\" rx=\"%" PRId32 "\" fill=\"%s\" stroke=\"%s\" stroke-width=\"2\"/>\n",
               x - radius, y - radius, 2 * radius, 2 * radius, last ? radius / 5 : radius,
               first  ? START
               : last ? END
                      : PAPER,
               first || last ? PAPER : PATH);
    if (numbered)
        write_text(sink, x, y, tour->count < 100 ? 17 : 14, first || last ? PAPER : INK,
                   word_number(index + 1).text);
}

static void write_moves(struct sink *sink, const struct pieces *tour) {
    const bool numbered = longer_side(tour->size) <= MOST_NUMBERED;
    const size_t stride = numbered || tour->count == 1 ? 1 : tour->count - 1;
    for (size_t i = 0; i < tour->count; i += stride) write_move(sink, tour, i, numbered);
}

/* A clue that is still to be reached is a yellow diamond. */
static void write_clues(struct sink *sink, const struct pieces *tour) {
    for (size_t i = 0; i < puzzle_area(tour); i++) {
        const size_t clue = clue_ahead_at(tour, i);
        if (clue == 0) continue;
        const puzzles_square square = square_at(tour->size, i);
        const int32_t x = middle(square.col), y = middle(square.row);
        sink_print(sink,
                   "<path d=\"M%" PRId32 " %" PRId32 "l25 25l-25 25l-25-25z\" fill=\"%s\""
                   " stroke=\"%s\" stroke-width=\"2\"/>\n",
                   x, y - 25, CLUE, INK);
        write_text(sink, x, y, clue < 100 ? 19 : 15, INK, word_number(clue).text);
    }
}

void write_svg(struct sink *sink, const struct pieces *pieces) {
    write_head(sink, pieces);
    write_squares(sink, pieces->size);
    write_blocked(sink, pieces);
    write_labels(sink, pieces->size);
    if (pieces->kind == PUZZLES_QUEENS) {
        write_crowns(sink, pieces);
    } else {
        if (pieces->count > 0) write_jumps(sink, pieces);
        write_moves(sink, pieces);
        write_clues(sink, pieces);
    }
    sink_print(sink, "</svg>\n");
}
