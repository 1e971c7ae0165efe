/* The styles in which people and programs print boards, as templates. In a template:
 *
 *   $n  a piece's number       $r  its row       $c  its column      $x  a grid's cell
 *   $i  its square's number    $k  its rank      $f  its file        $F  in capitals
 *   $R  the board's rows       $C  its columns
 */
#ifndef UNIT_READ_STYLES_H
#define UNIT_READ_STYLES_H

#include "text/read/read.h"

enum trait {
    QUEENS = 1 << 0,
    KNIGHT = 1 << 1,
    BOTH = QUEENS | KNIGHT,
    FROM_0 = 1 << 2, /* with neither of these, numbers count from either */
    FROM_1 = 1 << 3,
    SHUFFLED = 1 << 4,     /* the pieces come in any order */
    SEVERAL = 1 << 5,      /* a file may hold more than one */
    SIDE_BY_SIDE = 1 << 6, /* two grids share their lines */
    UNPADDED = 1 << 7,
    ONE_DIGIT = 1 << 8
};

/* Prints `item` for each piece, cell or column. A part that is NULL prints nothing. */
struct run {
    const char *open, *item, *between, *close;
};

struct list_style {
    unsigned traits;
    enum form form; /* what the reader must be told */
    struct run pieces;
};

static const struct list_style list_styles[] = {
    /* Squares */
    {BOTH | SEVERAL, FORM_ANY, {"", "$f$k", " ", "\n"}},
    {BOTH, FORM_ANY, {"['", "$f$k", "', '", "']\n"}},
    {BOTH, FORM_ANY, {"", "$F$k", "\n", "\n"}},
    {BOTH, FORM_ANY, {"", "$f$k", "", "\n"}},
    {BOTH, FORM_SQUARES, {"", "$f$k", ",", "\n"}},
    {QUEENS | SHUFFLED, FORM_ANY, {"", "Q$f$k", ", ", "\n"}},
    {QUEENS | FROM_1, FORM_ANY, {"", "Queen $n is at $f$k", "\n", "\n"}},
    {KNIGHT, FORM_ANY, {"", "$f$k", " -> ", "\n"}},
    {KNIGHT, FORM_ANY, {"", "$f$k", "-", "\n"}},
    {KNIGHT | FROM_1, FORM_ANY, {"", "$n. N$f$k", " ", "\n"}},
    {KNIGHT | FROM_1, FORM_ANY, {"", "$n. $f$k", "\n", "\n"}},
    {KNIGHT, FORM_ANY, {"", "Move $n: $f$k", "\n", "\n"}},
    /* Pairs */
    {BOTH | SEVERAL, FORM_ANY, {"[", "($r, $c)", ", ", "]\n"}},
    {BOTH, FORM_ANY, {"", "$r,$c", " ", "\n"}},
    {BOTH, FORM_ANY, {"", "$r $c", "\n", "\n"}},
    {BOTH, FORM_ANY, {"(", "($r . $c)", " ", ")\n"}},
    {BOTH, FORM_ANY, {"Vector(", "Square($r,$c)", ", ", ")\n"}},
    {BOTH, FORM_ANY, {"[", "Cell(row=$r, col=$c)", ", ", "]\n"}},
    {BOTH | FROM_1, FORM_ANY, {"", "R$r C$c", "\n", "\n"}},
    {BOTH, FORM_PAIRS, {"", "($r,$c)", " ", "\n"}},
    {BOTH, FORM_XY, {"", "($c,$r)", " ", "\n"}},
    {QUEENS | SHUFFLED | FROM_1, FORM_ANY, {"Answer: 1\n", "q($r,$c)", " ", "\nSATISFIABLE\n"}},
    {KNIGHT, FORM_ANY, {"", "($r,$c)", " -> ", "\n"}},
    {KNIGHT, FORM_ANY, {"", "$n: ($r, $c)", "\n", "\n"}},
    /* Tables and sentences */
    {KNIGHT, FORM_ANY, {"move,col,row\n", "$n,$c,$r", "\n", "\n"}},
    {KNIGHT, FORM_ANY, {"step;row;col;state\n", "$n;$r;$c;ok", "\n", "\n"}},
    {KNIGHT, FORM_ANY, {"move,row,col,ms\n", "$n,$r,$c,17", "\n", "\n"}},
    {KNIGHT, FORM_ANY, {"", "Step $n: the knight goes to row $r, column $c", "\n", "\n"}},
    {QUEENS, FORM_ANY, {"queen,row,col\n", "$n,$r,$c", "\n", "\n"}},
    {QUEENS, FORM_ANY, {"", "Queen $n at row $r, column $c", "\n", "\n"}},
    {QUEENS | SHUFFLED, FORM_ANY, {"", "Column $c has its queen in row $r.", "\n", "\n"}},
    {QUEENS | SHUFFLED, FORM_ANY, {"", "Row $r: $c", "\n", "\n"}},
    /* Columns */
    {QUEENS | SEVERAL, FORM_ANY, {"", "$c", " ", "\n"}},
    {QUEENS | SEVERAL, FORM_ANY, {"[", "$c", ", ", "]\n"}},
    {QUEENS | SEVERAL, FORM_ANY, {"The search gave [", "$c", ", ", "] at last\n"}},
    {QUEENS | SEVERAL, FORM_ANY, {"Solution: ", "$c", " ", " found\n"}},
    {QUEENS | SEVERAL | FROM_1, FORM_ANY, {"q = [", "$c", ", ", "];\n----------\n"}},
    {QUEENS | SEVERAL | ONE_DIGIT, FORM_ANY, {"", "$c", "", "\n"}},
    {QUEENS, FORM_ANY, {"", "$c", "\n", "\n"}},
    {QUEENS, FORM_COLUMNS, {"", "$c", ",", "  # by rows\n"}},
    /* Keys and literals */
    {QUEENS | SHUFFLED | FROM_1, FORM_ANY, {"[", "Q_$r = $c", ",\n ", "]\n"}},
    {QUEENS | SHUFFLED, FORM_ANY, {"", "x$r = $c", "\n", "\n"}},
    {QUEENS | SHUFFLED | SEVERAL, FORM_ANY, {"{", "$r: $c", ", ", "}\n"}},
    {QUEENS | SHUFFLED, FORM_ANY, {"{\n  ", "\"$r\": $c", ",\n  ", "\n}\n"}},
    {QUEENS, FORM_ANY, {"{\"placement\": [", "$c", ", ", "]}\n"}},
    {QUEENS | FROM_0 | SEVERAL, FORM_ANY, {"{\"size\":$R,\"queens\":[", "[$r,$c]", ",", "]}\n"}},
    {KNIGHT | FROM_0 | SEVERAL,
     FORM_ANY,
     {"{\"path\":[", "[$r,$c]", ",", "],\"rows\":$R,\"cols\":$C}\n"}},
    {BOTH | FROM_0, FORM_ANY, {"[", "{\"col\": $c, \"row\": $r}", ", ", "]\n"}},
    {KNIGHT | FROM_0, FORM_ANY, {"[", "{'move': $n, 'row': $r, 'col': $c}", ",\n ", "]\n"}},
    /* Squares by number. Queens off the corners do not show where the numbers start. */
    {KNIGHT, FORM_CELLS, {"", "$i", " ", "\n"}},
    {QUEENS | FROM_0, FORM_CELLS, {"", "$i", " ", "\n"}},
};

struct marks {
    const char *queen, *light, *dark;
};

static const struct marks usual_marks[] = {
    {"Q", ".", "."}, {"Q", "-", "-"}, {"Q", "_", "_"}, {"1", "0", "0"}, {"♛", "·", "·"},
    {"X", ".", "."}, {"*", ".", "."}, {"Q", "O", "O"}, {"♕", "□", "■"}, {"#", ".", "."},
};

struct grid_style {
    unsigned traits;
    enum form form;
    struct run row;
    struct run board;   /* its item is unused: the rows stand there */
    struct run header;  /* above the rows */
    struct run rule;    /* above and below them */
    struct marks marks; /* or else any of the usual ones */
};

#define SPACED .row = {"", "$x", " ", "\n"}
#define BITS .marks = {"1", "0", "0"}

static const struct grid_style grid_styles[] = {
    {BOTH | SEVERAL, SPACED},
    {BOTH, SPACED, .form = FORM_GRID},
    {BOTH | SIDE_BY_SIDE, SPACED},
    {BOTH, SPACED, .board = {.between = "\n"}},
    {BOTH | SEVERAL | UNPADDED, .row = {"", "$x", ",", "\n"}},
    {BOTH | UNPADDED, .row = {"", "$x", "\t", "\n"}},
    {BOTH | UNPADDED, .row = {"\"", "$x", "\";\"", "\"\n"}},
    {QUEENS | SEVERAL, .row = {"", "$x", "", "\n"}, .marks = {"Q", ".", "."}},
    /* Rules and boxes */
    {BOTH, .row = {"| ", "$x", " | ", " |\n"}, .rule = {"+", "----", "+", "+\n"}},
    {BOTH, .row = {"│ ", "$x", " │ ", " │\n"}, .rule = {"├", "────", "┼", "┤\n"}},
    {KNIGHT, .row = {"", "$x", "  ", "\n"}, .rule = {"", "--", "  ", "\n"}},
    {QUEENS, .row = {"", "$x", "  ", "\n"}, .rule = {"", "-", "  ", "\n"}, BITS},
    {QUEENS, .row = {"|", "$x", "|", "|\n"}, .marks = {" Q ", "   ", "###"}},
    {QUEENS, .row = {"|", "$x", "|", "|\n"}, .marks = {" Q ", ":::", "   "}},
    {QUEENS, .row = {"|", "$x", "|", "|\n"}, .marks = {"Q", " ", " "}},
    /* Labels */
    {BOTH, .row = {"$k | ", "$x", " ", "\n"}},
    {BOTH, .row = {"Row $r: ", "$x", " ", "\n"}},
    {BOTH, .row = {"$k  ", "$x", "  ", "\n"}, .header = {"   ", "$f", "  ", "\n"}},
    {BOTH, .row = {"$k  ", "$x", "  ", "  $k\n"}, .header = {"   ", "$F", "  ", "\n"}},
    {BOTH | UNPADDED | FROM_0, .row = {"$r,", "$x", ",", "\n"}, .header = {",", "$c", ",", "\n"}},
    {BOTH, .row = {"| $k | ", "$x", " | ", " |\n"}, .header = {"|   | ", "$f", " | ", " |\n"},
     .rule = {"|---|", "---", "|", "|\n"}},
    {QUEENS | ONE_DIGIT | FROM_1, .row = {"$r ", "$x", " ", "\n"},
     .header = {"  ", "$f", " ", "\n"}, .marks = {"Q", " ", " "}},
    /* Literals */
    {BOTH | SEVERAL, .row = {"[", "$x", ", ", "]"}, .board = {"[", "", ",\n ", "]\n"}, BITS},
    {BOTH, .row = {"[", "$x", " ", "]"}, .board = {"[", "", "\n ", "]\n"}, BITS},
    {BOTH, .row = {"| ", "$x", ", ", "\n"}, .board = {"t = \n[", "", " ", " |];\n-----\n"}, BITS},
    {QUEENS, .row = {"[", "$x", ", ", "]"}, .board = {"[", "", ", ", "]\n"},
     .marks = {"True", "False", "False"}},
    {QUEENS, .row = {"\"", "$x", "", "\""}, .board = {"[", "", ",", "]\n"},
     .marks = {"Q", ".", "."}},
    {QUEENS, .row = {"[\"", "$x", "\", \"", "\"]"}, .board = {"[", "", ", ", "]\n"},
     .marks = {"\\u2655", "\\u00b7", "\\u00b7"}},
    /* One line: FEN, whose runs of 1s are added up, and flat boards */
    {QUEENS | ONE_DIGIT, .row = {"", "$x", "", ""}, .board = {"", "", "/", " w - - 0 1\n"},
     .marks = {"Q", "1", "1"}},
    {QUEENS | SEVERAL, .row = {"", "$x", " ", ""}, .board = {"", "", " ", "\n"}, BITS},
    {BOTH, .row = {"", "$x", ",", ""}, .board = {"", "", ",", "\n"}, BITS, .form = FORM_FLAT},
};

#endif
