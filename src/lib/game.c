/* Undo and redo for both puzzles: a list of moves, and a position in it. No move needs an inverse,
 * because any position is reached by replaying from the last PUZZLES_CLEAR before it. */
#include "lib/board.h"

#include <stdlib.h>
#include <string.h>

struct state {
    puzzles_board *board;
    size_t locked;
};

struct puzzles_game {
    puzzles_kind kind;
    struct state now;
    puzzles_move *moves;
    size_t *turn_ends; /* for each turn, the index just past its last move */
    size_t capacity;   /* of both arrays, since a turn has at least one move */
    size_t last_turn, position;
};

static puzzles_status apply(puzzles_kind kind, struct state *state, const puzzles_move *move) {
    puzzles_board *const board = state->board;
    puzzles_status status = PUZZLES_BAD_ARGUMENT;
    switch (move->action) {
    case PUZZLES_PLACE: return puzzles_board_place(board, move->square);
    case PUZZLES_REMOVE: {
        const size_t number = puzzles_board_number(board, move->square);
        if (number > 0 && number <= state->locked) return PUZZLES_LOCKED;
        return puzzles_board_remove(board, move->square);
    }
    case PUZZLES_GIVE:
        if (state->locked == puzzles_board_count(board))
            status = puzzles_board_place(board, move->square);
        if (status == PUZZLES_OK) state->locked++;
        break;
    case PUZZLES_CLEAR:
        status = puzzles_board_new(kind, move->rows, move->cols, &state->board);
        if (status != PUZZLES_OK) break;
        puzzles_board_free(board);
        state->locked = 0;
        break;
    }
    return status;
}

/* Applies the moves to a state that it takes over, and makes that the game's if all are legal. */
static puzzles_status adopt(puzzles_game *game, struct state state, const puzzles_move *moves,
                            size_t count) {
    for (size_t i = 0; i < count; i++) {
        const puzzles_status status = apply(game->kind, &state, &moves[i]);
        if (status != PUZZLES_OK) {
            puzzles_board_free(state.board);
            return status;
        }
    }
    puzzles_board_free(game->now.board);
    game->now = state;
    return PUZZLES_OK;
}

static puzzles_status seek(puzzles_game *game, size_t position) {
    const size_t end = game->turn_ends[position];
    size_t first = end - 1;
    while (game->moves[first].action != PUZZLES_CLEAR) first--;
    const puzzles_status status = adopt(game, (struct state){0}, game->moves + first, end - first);
    if (status == PUZZLES_OK) game->position = position;
    return status;
}

static bool reserve(puzzles_game *game, size_t needed) {
    if (needed <= game->capacity) return true;
    if (needed > SIZE_MAX / 2 / sizeof *game->moves) return false;
    const size_t capacity = 2 * needed;
    size_t *turn_ends = realloc(game->turn_ends, capacity * sizeof *turn_ends);
    if (!turn_ends) return false;
    game->turn_ends = turn_ends;
    puzzles_move *moves = realloc(game->moves, capacity * sizeof *moves);
    if (!moves) return false;
    game->moves = moves;
    game->capacity = capacity;
    return true;
}

puzzles_status puzzles_game_new(puzzles_kind kind, int32_t rows, int32_t cols,
                                puzzles_game **game) {
    puzzles_game *made = calloc(1, sizeof *made);
    if (!made) return PUZZLES_NO_MEMORY;
    made->kind = kind;
    puzzles_status status = PUZZLES_NO_MEMORY;
    if (reserve(made, 1)) {
        made->moves[0] = (puzzles_move){.action = PUZZLES_CLEAR, .rows = rows, .cols = cols};
        made->turn_ends[0] = 1;
        status = seek(made, 0);
    }
    if (status != PUZZLES_OK) {
        puzzles_game_free(made);
        return status;
    }
    *game = made;
    return PUZZLES_OK;
}

void puzzles_game_free(puzzles_game *game) {
    if (!game) return;
    puzzles_board_free(game->now.board);
    free(game->moves);
    free(game->turn_ends);
    free(game);
}

const puzzles_board *puzzles_game_board(const puzzles_game *game) {
    return game->now.board;
}

size_t puzzles_game_locked(const puzzles_game *game) {
    return game->now.locked;
}

static puzzles_status play(puzzles_game *game, const puzzles_move *moves, size_t count) {
    const size_t first = game->turn_ends[game->position];
    if (!reserve(game, first + count)) return PUZZLES_NO_MEMORY;
    struct state next = {.locked = game->now.locked};
    puzzles_status status =
        puzzles_board_copy(game->now.board, game->now.board->count, &next.board);
    if (status == PUZZLES_OK) status = adopt(game, next, moves, count);
    if (status != PUZZLES_OK) return status;
    memcpy(game->moves + first, moves, count * sizeof *moves);
    game->last_turn = ++game->position;
    game->turn_ends[game->position] = first + count;
    return PUZZLES_OK;
}

puzzles_status puzzles_game_play(puzzles_game *game, const puzzles_move *moves, size_t count) {
    if (count == 0) return PUZZLES_BAD_ARGUMENT;
    /* The moves may be one of the game's own turns, which growing the list would move. */
    puzzles_move *copy = calloc(count, sizeof *copy);
    if (!copy) return PUZZLES_NO_MEMORY;
    memcpy(copy, moves, count * sizeof *copy);
    const puzzles_status status = play(game, copy, count);
    free(copy);
    return status;
}

puzzles_status puzzles_game_undo(puzzles_game *game, size_t turns) {
    if (turns > game->position) return PUZZLES_NO_HISTORY;
    return seek(game, game->position - turns);
}

puzzles_status puzzles_game_redo(puzzles_game *game, size_t turns) {
    if (turns > game->last_turn - game->position) return PUZZLES_NO_HISTORY;
    return seek(game, game->position + turns);
}

size_t puzzles_game_position(const puzzles_game *game) {
    return game->position;
}

const puzzles_move *puzzles_game_turn(const puzzles_game *game, size_t turn, size_t *count) {
    *count = 0;
    if (turn > game->last_turn) return NULL;
    const size_t first = turn > 0 ? game->turn_ends[turn - 1] : 0;
    *count = game->turn_ends[turn] - first;
    return game->moves + first;
}
