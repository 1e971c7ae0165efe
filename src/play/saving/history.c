#include "play/saving/history.h"

#include "text/save.h"

#include <stdlib.h>

static bool make_room(struct history *history, size_t turn) {
    if (turn < history->capacity) return true;
    const size_t capacity = 2 * (turn + 1);
    size_t *setup_turns = realloc(history->setup_turns, capacity * sizeof *setup_turns);
    if (!setup_turns) return false;
    history->setup_turns = setup_turns;
    history->capacity = capacity;
    return true;
}

static const puzzles_move *last_clear(const puzzles_game *game, size_t turn) {
    size_t count = 0;
    const puzzles_move *moves = puzzles_game_turn(game, turn, &count);
    while (count-- > 0)
        if (moves[count].action == PUZZLES_CLEAR) return &moves[count];
    return NULL;
}

static void index_turn(struct history *history, size_t turn) {
    const bool clears = turn == 0 || last_clear(history->game, turn);
    history->setup_turns[turn] = clears ? turn : history->setup_turns[turn - 1];
}

bool history_adopt(struct history *history, puzzles_game *game, size_t last_turn) {
    *history = (struct history){.game = game, .last_turn = last_turn};
    if (!make_room(history, last_turn)) return false;
    for (size_t turn = 0; turn <= last_turn; turn++) index_turn(history, turn);
    return true;
}

void history_free(struct history *history) {
    puzzles_game_free(history->game);
    free(history->setup_turns);
}

puzzles_status history_play(struct history *history, const puzzles_move *moves, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const struct size size = {moves[i].rows, moves[i].cols};
        if (moves[i].action == PUZZLES_CLEAR && longer_side(size) > MAX_SCREEN_SIDE)
            return PUZZLES_TOO_LARGE;
    }
    const size_t turn = puzzles_game_position(history->game) + 1;
    if (!make_room(history, turn)) return PUZZLES_NO_MEMORY;
    const puzzles_status status = puzzles_game_play(history->game, moves, count);
    if (status != PUZZLES_OK) return status;
    history->last_turn = turn;
    index_turn(history, turn);
    return PUZZLES_OK;
}

puzzles_move history_setup(const struct history *history, size_t turn) {
    const puzzles_move *clear = last_clear(history->game, history->setup_turns[turn]);
    return clear ? *clear : (puzzles_move){0};
}

const puzzles_move *history_setup_moves(const struct history *history, size_t *count) {
    const size_t turn = history->setup_turns[puzzles_game_position(history->game)];
    const puzzles_move *moves = puzzles_game_turn(history->game, turn, count);
    const puzzles_move *clear = last_clear(history->game, turn);
    *count -= (size_t)(clear - moves);
    return clear;
}

bool history_gives(const struct history *history, puzzles_square square) {
    size_t count = 0;
    const puzzles_move *moves = history_setup_moves(history, &count);
    for (size_t i = 1; i < count; i++)
        if (moves[i].action >= PUZZLES_BLOCK && !is_own_move(moves[i]) &&
            same_square(moves[i].square, square))
            return true;
    return false;
}

/* The board does not tell a clue for the last move from one whose number happens to be the goal,
 * but they part when a square is freed. The move that set it does tell. */
static uint64_t clue_as_played(const puzzles_game *game, puzzles_square square) {
    for (size_t turn = puzzles_game_position(game); turn > 0; turn--) {
        size_t count = 0;
        const puzzles_move *moves = puzzles_game_turn(game, turn, &count);
        while (count-- > 0)
            if (moves[count].action == PUZZLES_CLUE && same_square(moves[count].square, square))
                return moves[count].label;
    }
    return PUZZLES_LAST_MOVE;
}

void history_snapshot(const struct history *history, struct snapshot *snapshot) {
    const puzzles_game *game = history->game;
    const puzzles_board *board = puzzles_game_board(game);
    snapshot_puzzle(snapshot, board, 0);
    snapshot->moves[0] = history_setup(history, puzzles_game_position(game));
    const bool graded = level_of_setup(snapshot->moves[0]) != UNGRADED;
    for (puzzles_move *move = snapshot->moves + 1; move < snapshot->moves + snapshot->count;
         move++) {
        if (graded && !history_gives(history, move->square)) set_own_move(move);
        if (move->action == PUZZLES_CLUE && move->label == PUZZLES_LAST_MOVE)
            move->label = clue_as_played(game, move->square);
    }
    snapshot_add_pieces(snapshot, puzzles_board_squares(board), puzzles_board_count(board),
                        puzzles_game_locked(game));
}

static bool same_board(const puzzles_game *first, const puzzles_game *second) {
    const puzzles_board *a = puzzles_game_board(first), *b = puzzles_game_board(second);
    bool same = same_puzzle(a, b) && puzzles_board_count(a) == puzzles_board_count(b) &&
                puzzles_game_locked(first) == puzzles_game_locked(second);
    for (size_t i = 0; same && i < puzzles_board_count(a); i++)
        same = same_square(puzzles_board_squares(a)[i], puzzles_board_squares(b)[i]);
    return same;
}

bool game_reaches(puzzles_game *game, size_t last_turn, const puzzles_game *wanted) {
    puzzles_status status = puzzles_game_redo(game, last_turn - puzzles_game_position(game));
    while (status == PUZZLES_OK && !same_board(game, wanted)) status = puzzles_game_undo(game, 1);
    return status == PUZZLES_OK;
}
