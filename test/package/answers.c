/* For processors without the test libraries: prints counts and classic tours in the forms of
 * test/data, and fails unless some larger tours are sound. */
#include <puzzles.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void require(bool holds) {
    if (!holds) exit(1);
}

static uint64_t count_queens(int32_t size, uint32_t flags) {
    const puzzles_counter_options options = {.flags = flags, .threads = 2};
    puzzles_board *board = NULL;
    puzzles_counter *counter = NULL;
    uint64_t count = 0;
    require(puzzles_board_new(PUZZLES_QUEENS, size, size, &board) == PUZZLES_OK);
    require(puzzles_counter_new(board, &options, &counter) == PUZZLES_OK);
    require(puzzles_counter_run(counter, UINT64_MAX, &count) == PUZZLES_OK);
    puzzles_counter_free(counter);
    puzzles_board_free(board);
    return count;
}

static void print_classic_tour(puzzles_square start) {
    puzzles_tour *tour = NULL;
    uint32_t numbers[64];
    require(puzzles_tour_new(8, 8, start, 0, &tour) == PUZZLES_OK);
    require(puzzles_tour_numbers(tour, 0, 64, numbers) == PUZZLES_OK);
    for (int i = 0; i < 64; i++) printf("%2" PRIu32 "%c", numbers[i], i % 8 < 7 ? ' ' : '\n');
    puzzles_tour_free(tour);
}

/* A board takes only new squares a jump away, so a path that fills it is a tour. */
static void replay_tour(int32_t rows, int32_t cols, uint32_t flags) {
    puzzles_tour *tour = NULL;
    puzzles_board *board = NULL;
    puzzles_obstacle obstacle;
    require(puzzles_tour_new(rows, cols, (puzzles_square){0, 2}, flags, &tour) == PUZZLES_OK);
    require(puzzles_board_new(PUZZLES_KNIGHT, rows, cols, &board) == PUZZLES_OK);
    for (size_t move = 0; move < (size_t)rows * (size_t)cols; move++) {
        puzzles_square square;
        require(puzzles_tour_squares(tour, move, 1, &square) == PUZZLES_OK);
        require(puzzles_board_place(board, square) == PUZZLES_OK);
    }
    require(puzzles_board_obstacle(board, flags, &obstacle) == PUZZLES_OK);
    require(obstacle.reason == PUZZLES_NO_REASON);
    puzzles_board_free(board);
    puzzles_tour_free(tour);
}

int main(void) {
    for (int32_t size = 1; size <= 13; size++)
        printf("%" PRId32 "\t%" PRIu64 "\t%" PRIu64 "\n", size, count_queens(size, 0),
               count_queens(size, PUZZLES_DISTINCT));
    print_classic_tour((puzzles_square){0, 0});
    print_classic_tour((puzzles_square){4, 4});
    replay_tour(77, 59, 0);
    replay_tour(4, 501, 0);
    replay_tour(3, 1000, PUZZLES_CLOSED);
    replay_tour(100, 99, PUZZLES_CLOSED);
    return 0;
}
