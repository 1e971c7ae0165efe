/* The inside of a board. Names shared between the library's files begin with pz_, so that they
 * cannot clash with those of a program that links it statically. */
#ifndef LIB_BOARD_H
#define LIB_BOARD_H

#include <puzzles.h>

struct puzzles_board {
    puzzles_kind kind;
    int32_t rows, cols;
    size_t count, capacity;  /* pieces now, and on a solved board */
    puzzles_square *squares; /* oldest first */
    uint16_t *numbers;       /* in reading order: a square's place in `squares` from 1, or 0 */
};

static inline bool pz_on_board(int32_t rows, int32_t cols, puzzles_square square) {
    return square.row >= 0 && square.row < rows && square.col >= 0 && square.col < cols;
}

/* puzzles_board_obstacle for each puzzle, with the arguments already checked. */
puzzles_obstacle pz_queens_obstacle(const puzzles_board *board);
puzzles_obstacle pz_knight_obstacle(const puzzles_board *board, bool closed);

#endif
