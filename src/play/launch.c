/* Beginning a sitting, by resuming the saved games and doing what the command line asked for, and
 * ending it. */
#include "play/moves.h"
#include "play/opening.h"
#include "play/queens.h"
#include "play/state.h"

#include <stdlib.h>

static const struct size usual_size = {USUAL_SIDE, USUAL_SIDE};

static bool has_history(const struct play *play, puzzles_kind kind) {
    size_t count = 0;
    return puzzles_game_turn(store_game(play->store, kind), 1, &count) != NULL;
}

/* Asking for the board that is already there resumes it. `start` has one square or none. */
static bool is_on_board(const struct play *play, struct size size, const struct pieces *start) {
    const puzzles_board *board = board_of(play);
    return size.rows == puzzles_board_rows(board) && size.cols == puzzles_board_cols(board) &&
           (start->count == 0 || puzzles_board_number(board, start->squares[0]) == 1);
}

static bool is_playing(const struct play *play, struct challenge wanted) {
    struct challenge current;
    return queens_current_challenge(play, &current) && current.size == wanted.size &&
           current.seed == wanted.seed;
}

static void set_up_board(struct play *play, const struct launch *launch,
                         const struct pieces *start) {
    const struct size size = launch->size ? *launch->size : usual_size;
    if (launch->challenge) {
        if (!is_playing(play, *launch->challenge)) queens_start_challenge(play, *launch->challenge);
    } else if ((launch->size || launch->start) && !is_on_board(play, size, start)) {
        start_new_board(play, size, start, PUZZLES_PLACE, 0);
    }
}

static void open_puzzle(struct play *play, const struct launch *launch, const struct pieces *start,
                        struct opened *opened) {
    moves_go_to_puzzle(play, opened->board ? puzzles_board_kind(opened->board) : *launch->puzzle);
    const bool resumed = has_history(play, kind_of(play));
    const bool had_pieces = puzzles_board_count(board_of(play)) > 0;
    const size_t position = puzzles_game_position(game_of(play));
    if (opened->board)
        adopt_opened(play, opened);
    else
        set_up_board(play, launch, start);
    const bool replaced = puzzles_game_position(game_of(play)) != position;
    if (replaced && had_pieces)
        voice_notify(&play->voice, "%s brings your last board back.", key_for(play, ACTION_UNDO));
    if (!replaced && resumed) voice_notify(&play->voice, "Resumed your game.");
}

static struct play *resume(const char *save_path, const struct key_names *keys) {
    struct play *play = calloc(1, sizeof *play);
    if (play) play->store = store_open(save_path);
    if (!play || !play->store) {
        free(play);
        return NULL;
    }
    play->puzzles[PUZZLES_QUEENS] = &queens_puzzle;
    play->puzzles[PUZZLES_KNIGHT] = &knight_puzzle;
    play->voice.keys = *keys;
    return play;
}

struct play *play_open(const struct launch *launch, const char *save_path,
                       const struct key_names *keys, struct phrase *error) {
    /* Whatever can be refused is read before the saved game is touched. */
    struct pieces start = {.count = 0};
    struct opened opened = {0};
    if (launch->start && !parse_square(launch->start, launch->size ? *launch->size : usual_size,
                                       &start.squares[start.count++], error))
        return NULL;
    if (launch->open_path &&
        !read_board_file(launch->open_path, launch->puzzle, launch->size, &opened, error))
        return NULL;
    struct play *play = resume(save_path, keys);
    if (!play) {
        puzzles_board_free(opened.board);
        *error = phrase_of("%s", puzzles_status_message(PUZZLES_NO_MEMORY));
        return NULL;
    }
    if (launch->sound) {
        struct settings settings = *play_settings(play);
        settings.sound = *launch->sound;
        store_change_settings(play->store, settings);
    }
    if (launch->puzzle || opened.board)
        open_puzzle(play, launch, &start, &opened);
    else if (has_history(play, PUZZLES_QUEENS) || has_history(play, PUZZLES_KNIGHT))
        voice_notify(&play->voice, "Resumed: your games are as you left them.");
    play_keep(play);
    return play;
}

bool play_close(struct play *play, struct phrase *trouble) {
    change_view(play, NULL);
    coach_free(&play->coach);
    puzzles_search_free(play->finder.search);
    const bool saved = store_close(play->store, trouble);
    free(play);
    return saved;
}
