/* A program written against release 1.0, in the common subset of C and C++. It uses every function
 * and pins every constant. It is never edited: if it stops passing, the library has broken its
 * promise. What a later release adds gets a client of its own. */
#include <puzzles.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check((condition), __LINE__)
#define OK(call) check((call) == PUZZLES_OK, __LINE__)

static void check(bool holds, int line) {
    if (holds) return;
    fprintf(stderr, "client.c:%d does not hold\n", line);
    exit(1);
}

static const puzzles_square a8 = {0, 0}, b8 = {0, 1}, b6 = {2, 1}, b4 = {4, 1}, d5 = {3, 3};

static void check_sequence(const int *values, size_t bytes) {
    for (size_t i = 0; i < bytes / sizeof *values; i++) CHECK(values[i] == (int)i);
}

static void use_constants(void) {
    const int statuses[] = {PUZZLES_OK,         PUZZLES_FOUND,       PUZZLES_PAUSED,
                            PUZZLES_EXHAUSTED,  PUZZLES_NO_MEMORY,   PUZZLES_BAD_ARGUMENT,
                            PUZZLES_TOO_LARGE,  PUZZLES_UNSUPPORTED, PUZZLES_OFF_BOARD,
                            PUZZLES_OCCUPIED,   PUZZLES_VACANT,      PUZZLES_FULL,
                            PUZZLES_NOT_A_JUMP, PUZZLES_LOCKED,      PUZZLES_NO_HISTORY};
    const int reasons[] = {PUZZLES_NO_REASON,    PUZZLES_TOO_SMALL,      PUZZLES_ATTACK,
                           PUZZLES_BLOCKED_ROW,  PUZZLES_BLOCKED_COLUMN, PUZZLES_TOO_NARROW,
                           PUZZLES_ODD_SQUARES,  PUZZLES_FOUR_LINES,     PUZZLES_WRONG_COLOUR,
                           PUZZLES_MIDDLE_LINES, PUZZLES_SMALL_BOARD,    PUZZLES_SMALL_START,
                           PUZZLES_DEAD_END,     PUZZLES_UNREACHABLE,    PUZZLES_TWO_ENDS,
                           PUZZLES_NO_WAY_OUT,   PUZZLES_NO_WAY_HOME};
    const int kinds[] = {PUZZLES_QUEENS, PUZZLES_KNIGHT};
    const int flags[] = {0, PUZZLES_CLOSED, PUZZLES_DISTINCT};
    const int lines[] = {PUZZLES_NO_LINE, PUZZLES_ROW, PUZZLES_COLUMN, PUZZLES_DIAGONAL};
    const int actions[] = {PUZZLES_PLACE, PUZZLES_REMOVE, PUZZLES_GIVE, PUZZLES_CLEAR};
    const int methods[] = {PUZZLES_QUICKEST, PUZZLES_IN_ORDER, PUZZLES_PLAIN, PUZZLES_WARNSDORFF};
    const int kernels[] = {PUZZLES_KERNEL_BEST, PUZZLES_KERNEL_PORTABLE, PUZZLES_KERNEL_AVX2,
                           PUZZLES_KERNEL_AVX512};
    check_sequence(statuses, sizeof statuses);
    check_sequence(reasons, sizeof reasons);
    check_sequence(kinds, sizeof kinds);
    check_sequence(flags, sizeof flags);
    check_sequence(lines, sizeof lines);
    check_sequence(actions, sizeof actions);
    check_sequence(methods, sizeof methods);
    check_sequence(kernels, sizeof kernels);

    /* Limits may widen. */
    const long limits[][2] = {{PUZZLES_MAX_QUEENS_BOARD, 1000},
                              {PUZZLES_MAX_QUEENS_LISTED, 32},
                              {PUZZLES_MAX_QUEENS_BUILT, 100000000},
                              {4, PUZZLES_MIN_CHALLENGE},
                              {PUZZLES_MAX_CHALLENGE, 26},
                              {PUZZLES_MAX_KNIGHT_BOARD, 10000},
                              {PUZZLES_MAX_TOUR, 100000000},
                              {PUZZLES_MAX_CLASSIC_SIDE, 8},
                              {PUZZLES_MAX_THREADS, 1024}};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) CHECK(limits[i][0] >= limits[i][1]);
    CHECK(strchr(puzzles_version(), '.') != NULL);
    CHECK(strlen(puzzles_status_message(PUZZLES_FULL)) > 0);
}

static void use_queens_board(void) {
    puzzles_board *board = NULL, *copy = NULL;
    OK(puzzles_board_new(PUZZLES_QUEENS, 8, 8, &board));
    CHECK(puzzles_board_kind(board) == PUZZLES_QUEENS);
    CHECK(puzzles_board_rows(board) == 8 && puzzles_board_cols(board) == 8);
    OK(puzzles_board_place(board, b4));
    OK(puzzles_board_place(board, b8));
    CHECK(puzzles_board_place(board, b8) == PUZZLES_OCCUPIED);
    CHECK(puzzles_board_number(board, b8) == 2 && puzzles_board_squares(board)[0].row == 4);
    CHECK(puzzles_queens_line(a8, d5) == PUZZLES_DIAGONAL);
    CHECK(puzzles_queens_is_safe(board, d5) && !puzzles_queens_is_safe(board, a8));

    puzzles_conflict conflict;
    puzzles_obstacle obstacle;
    CHECK(puzzles_queens_conflicts(board, &conflict, 1) == 1);
    CHECK(conflict.first.row == 4 && conflict.second.row == 0 && conflict.line == PUZZLES_COLUMN);
    OK(puzzles_board_obstacle(board, 0, &obstacle));
    CHECK(obstacle.reason == PUZZLES_ATTACK && obstacle.first.row == 4 && obstacle.second.row == 0);
    OK(puzzles_board_copy(board, 1, &copy));
    OK(puzzles_board_remove(copy, b4));
    CHECK(puzzles_board_count(copy) == 0 && puzzles_board_count(board) == 2);
    puzzles_board_free(copy);
    puzzles_board_free(board);
}

static void use_game(void) {
    const puzzles_move moves[] = {{PUZZLES_CLEAR, {0, 0}, 6, 6, 42},
                                  {PUZZLES_GIVE, {0, 1}, 0, 0, 0},
                                  {PUZZLES_REMOVE, {0, 1}, 0, 0, 0}};
    puzzles_game *game = NULL;
    OK(puzzles_game_new(PUZZLES_QUEENS, 8, 8, &game));
    OK(puzzles_game_play(game, moves, 2));
    CHECK(puzzles_game_play(game, &moves[2], 1) == PUZZLES_LOCKED &&
          puzzles_game_locked(game) == 1);
    OK(puzzles_game_undo(game, 1));
    CHECK(puzzles_board_rows(puzzles_game_board(game)) == 8);
    OK(puzzles_game_redo(game, 1));
    size_t count = 0;
    const puzzles_move *turn = puzzles_game_turn(game, puzzles_game_position(game), &count);
    CHECK(count == 2 && turn[0].action == PUZZLES_CLEAR && turn[0].rows == 6 && turn[0].cols == 6);
    CHECK(turn[0].label == 42 && turn[1].square.col == 1);
    puzzles_game_free(game);
}

static void use_queens_searches(void) {
    puzzles_board *board = NULL;
    puzzles_search *search = NULL;
    puzzles_square queens[8];
    OK(puzzles_board_new(PUZZLES_QUEENS, 8, 8, &board));
    OK(puzzles_search_new(board, PUZZLES_PLAIN, 0, &search));
    CHECK(puzzles_search_run(search, 217) == PUZZLES_PAUSED);
    CHECK(puzzles_search_run(search, 1) == PUZZLES_FOUND);
    const puzzles_steps steps = puzzles_search_steps(search);
    CHECK(steps.placed == 113 && steps.removed == 105 && steps.action == PUZZLES_PLACE &&
          steps.square.col == 3);
    puzzles_search_free(search);

    OK(puzzles_search_new(board, PUZZLES_IN_ORDER, 0, &search));
    OK(puzzles_search_skip_to_end(search));
    CHECK(puzzles_search_run_back(search, UINT64_MAX) == PUZZLES_FOUND);
    CHECK(puzzles_search_squares(search, queens, 8) == 8 && queens[0].col == 7 &&
          queens[7].col == 4);
    CHECK(puzzles_search_run(search, UINT64_MAX) == PUZZLES_EXHAUSTED);
    puzzles_search_free(search);
    puzzles_board_free(board);
}

static uint64_t count_of(const puzzles_board *board, puzzles_counter_options options) {
    puzzles_counter *counter = NULL;
    uint64_t count = 0;
    OK(puzzles_counter_new(board, &options, &counter));
    while (puzzles_counter_run(counter, 1000, &count) == PUZZLES_PAUSED)
        CHECK(puzzles_counter_progress(counter) <= 1);
    puzzles_counter_free(counter);
    return count;
}

static void use_counter_and_challenge(void) {
    const puzzles_counter_options all = {0, 0, 0, 0, PUZZLES_KERNEL_BEST};
    const puzzles_counter_options first = {PUZZLES_DISTINCT, 2, 1, 2, PUZZLES_KERNEL_PORTABLE};
    const puzzles_counter_options second = {PUZZLES_DISTINCT, 1, 2, 2, PUZZLES_KERNEL_BEST};
    puzzles_board *board = NULL;
    OK(puzzles_board_new(PUZZLES_QUEENS, 12, 12, &board));
    CHECK(count_of(board, all) == 14200 &&
          count_of(board, first) + count_of(board, second) == UINT64_C(8) * 1787);
    puzzles_board_free(board);

    OK(puzzles_queens_challenge(8, 1, &board));
    const puzzles_square c4 = {4, 2}, b1 = {7, 1};
    CHECK(puzzles_board_count(board) == 2 && puzzles_board_number(board, c4) &&
          puzzles_board_number(board, b1));
    CHECK(count_of(board, all) == 1);
    puzzles_board_free(board);

    int32_t columns[4];
    OK(puzzles_queens_construct(4, 0, 4, columns));
    CHECK(columns[0] + columns[3] == 3 && abs(columns[0] - columns[1]) == 2);
}

static void use_knight(void) {
    puzzles_board *board = NULL;
    puzzles_search *search = NULL;
    OK(puzzles_board_new(PUZZLES_KNIGHT, 8, 8, &board));
    OK(puzzles_board_place(board, a8));
    CHECK(puzzles_knight_is_jump(a8, b6) && puzzles_knight_exits(board, b6) == 5);
    CHECK(puzzles_knight_jump(a8, PUZZLES_KNIGHT_DIRECTIONS + 2).row == 2);
    OK(puzzles_search_new(board, PUZZLES_WARNSDORFF, 0, &search));
    CHECK(puzzles_search_run(search, 63) == PUZZLES_FOUND);
    puzzles_search_free(search);

    puzzles_square path[64];
    OK(puzzles_search_new(board, PUZZLES_QUICKEST, PUZZLES_CLOSED, &search));
    CHECK(puzzles_search_run(search, UINT64_MAX) == PUZZLES_FOUND);
    CHECK(puzzles_search_squares(search, path, 64) == 64 && puzzles_knight_is_jump(path[63], a8));
    puzzles_search_free(search);
    puzzles_board_free(board);
}

static void use_tour(void) {
    puzzles_obstacle obstacle;
    puzzles_tour *tour = NULL;
    OK(puzzles_tour_obstacle(5, 5, b8, 0, &obstacle));
    CHECK(obstacle.reason == PUZZLES_WRONG_COLOUR);
    CHECK(puzzles_tour_new(7, 7, a8, PUZZLES_CLOSED, &tour) == PUZZLES_EXHAUSTED);

    uint32_t numbers[2];
    puzzles_square last;
    OK(puzzles_tour_new(8, 8, a8, 0, &tour));
    OK(puzzles_tour_numbers(tour, 1, 2, numbers));
    OK(puzzles_tour_squares(tour, 63, 1, &last));
    CHECK(numbers[0] == 54 && numbers[1] == 39 && last.row == 7 && last.col == 6);
    puzzles_tour_free(tour);
}

int main(void) {
    use_constants();
    use_queens_board();
    use_game();
    use_queens_searches();
    use_counter_and_challenge();
    use_knight();
    use_tour();
    return 0;
}
