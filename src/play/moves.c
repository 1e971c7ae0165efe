#include "play/moves.h"

#include "play/state.h"
#include "text/explain.h"

void moves_back_to_board(struct play *play) {
    change_view(play, NULL);
    restart_aids(play);
}

void moves_go_to_puzzle(struct play *play, puzzles_kind kind) {
    struct settings settings = *store_settings(play->store);
    if (kind != settings.puzzle) {
        settings.puzzle = kind;
        store_change_settings(play->store, settings);
    }
    moves_back_to_board(play);
}

void moves_play_square(struct play *play, puzzles_square square) {
    const puzzles_move move = {puzzle_of(play)->action_on(board_of(play), square),
                               .square = square};
    const puzzles_status status = store_play(play->store, kind_of(play), &move, 1);
    if (status != PUZZLES_OK) {
        voice_refuse(&play->voice, "%s",
                     sentence(explain_refusal(board_of(play), square, status)).text);
        return;
    }
    board_changed(play);
    /* Only what the scene announces by itself counts as lost here, so the sound spoils nothing. */
    const bool lost = is_full(board_of(play)) || puzzle_of(play)->is_plainly_lost(play);
    play->voice.cue = lost ? CUE_LOST : CUE_PLACED;
    if (is_solved(play)) celebrate(play);
}

static void follow_history(struct play *play, puzzles_status status, const char *verb) {
    if (status == PUZZLES_NO_HISTORY)
        voice_refuse(&play->voice, "There is nothing to %s.", verb);
    else if (voice_check(&play->voice, status))
        board_changed(play);
}

void moves_undo(struct play *play) {
    follow_history(play, store_undo(play->store, kind_of(play), 1), "undo");
}

void moves_redo(struct play *play) {
    follow_history(play, store_redo(play->store, kind_of(play), 1), "redo");
}

static void reset_to_given(struct play *play) {
    struct pieces given;
    pieces_of_board(&given, board_of(play));
    given.count = puzzles_game_locked(game_of(play));
    const uint64_t label = store_setup(play->store, kind_of(play)).label;
    if (start_new_board(play, size_of(play), &given, PUZZLES_GIVE, label))
        voice_notify(&play->voice,
                     "Reset: %s again leaves the challenge, and %s brings your queens back.",
                     key_for(play, ACTION_RESET), key_for(play, ACTION_UNDO));
}

void moves_reset(struct play *play) {
    const size_t count = puzzles_board_count(board_of(play));
    const size_t given = puzzles_game_locked(game_of(play));
    if (count == 0)
        voice_notify(&play->voice, "The board is already empty.");
    else if (given > 0 && count > given)
        reset_to_given(play);
    else if (start_new_board(play, size_of(play), NULL, PUZZLES_PLACE, 0))
        voice_notify(&play->voice, "Reset: %s brings the board back.", key_for(play, ACTION_UNDO));
}

void moves_resize(struct play *play, struct size size) {
    const bool had_pieces = puzzles_board_count(board_of(play)) > 0;
    if (size.rows < 1 || size.cols < 1 || longer_side(size) > MAX_SCREEN_SIDE)
        voice_refuse(&play->voice, "Sides go from 1 to %d on screen.", MAX_SCREEN_SIDE);
    else if (start_new_board(play, size, NULL, PUZZLES_PLACE, 0) && had_pieces)
        voice_notify(&play->voice, "%s brings the old board back.", key_for(play, ACTION_UNDO));
}

void moves_grow(struct play *play) {
    moves_resize(play, (struct size){size_of(play).rows + 1, size_of(play).cols + 1});
}

void moves_shrink(struct play *play) {
    moves_resize(play, (struct size){size_of(play).rows - 1, size_of(play).cols - 1});
}

void moves_next_aid(struct play *play) {
    struct settings settings = *store_settings(play->store);
    voice_notify(&play->voice, "Aids: %s.", puzzle_of(play)->next_aid(&settings));
    store_change_settings(play->store, settings);
    restart_aids(play);
}
