/* A queens challenge: queens, and crosses on the squares that the player has ruled out. */
#include "play/state.h"

static bool has_cross(const struct play *play, puzzles_square square) {
    return puzzles_board_is_blocked(board_of(play), square) && !is_given(play, square);
}

/* A queen takes the place of a cross. */
static void play_square(struct play *play, puzzles_square square) {
    const puzzles_action action =
        puzzles_board_number(board_of(play), square) ? PUZZLES_REMOVE : PUZZLES_PLACE;
    const puzzles_move moves[] = {{PUZZLES_UNBLOCK, .square = square}, {action, .square = square}};
    const bool crossed = has_cross(play, square);
    play_turn(play, moves + !crossed, 1 + (size_t)crossed);
}

static void rub(struct play *play, puzzles_square square) {
    const puzzles_move moves[] = {
        {PUZZLES_REMOVE, .square = square},
        {has_cross(play, square) ? PUZZLES_UNBLOCK : PUZZLES_BLOCK, .square = square}};
    const bool has_queen = puzzles_board_number(board_of(play), square) > 0;
    if (is_given(play, square))
        voice_refuse(&play->voice, "%s is blocked by the challenge.",
                     square_name(square, size_of(play).rows).text);
    else
        play_turn(play, moves + !has_queen, 1 + (size_t)has_queen);
}

static bool is_board_solved(const puzzles_board *board) {
    return is_full(board) && puzzles_queens_conflicts(board, NULL, 0) == 0;
}

static void describe(const struct play *play, struct scene *scene) {
    puzzle_of(play)->describe(play, scene);
    scene->lists_moves = false;
}

static bool is_mistake(const puzzles_board *board, const struct pieces *solution,
                       puzzles_square square, struct mistake *mistake) {
    const bool belongs = same_square(solution->squares[square.row], square);
    const char *name = belongs ? "cross" : "queen";
    *mistake = (struct mistake){
        {belongs ? PUZZLES_UNBLOCK : PUZZLES_REMOVE, .square = square},
        phrase_of("the %s on %s", name, square_name(square, puzzles_board_rows(board)).text)};
    return belongs ? puzzles_board_is_blocked(board, square)
                   : puzzles_board_number(board, square) > 0;
}

static struct phrase all_is_well(size_t left) {
    return phrase_of("Winnable: 1" TIE "solution remains, with %zu still to place.", left);
}

const struct grading queens_grading = {
    .play_square = play_square,
    .rub = rub,
    .placed = puzzles_board_count,
    .is_solved = is_board_solved,
    .describe = describe,
    .is_mistake = is_mistake,
    .all_is_well = all_is_well,
};
