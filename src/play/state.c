#include "play/state.h"

bool is_full(const puzzles_board *board) {
    return puzzles_board_count(board) ==
           pieces_to_win(puzzles_board_kind(board), size_of_board(board));
}

puzzles_obstacle obstacle_of(const struct play *play) {
    puzzles_obstacle obstacle = {0};
    puzzles_board_obstacle(board_of(play), flags_of(play), &obstacle);
    return obstacle;
}

bool is_solved(const struct play *play) {
    return is_full(board_of(play)) && obstacle_of(play).reason == PUZZLES_NO_REASON;
}

void start_errand(struct play *play, bool (*work)(struct play *play),
                  void (*finish)(struct play *play)) {
    play->errand = (struct errand){work, finish, 0};
}

void change_view(struct play *play, struct viewer *viewer) {
    if (play->viewer) play->viewer->type->free(play->viewer);
    play->viewer = viewer;
    play->errand.work = NULL;
    play->celebration_left = 0;
    play->voice.has_spotlight = false;
    tally_stop(&play->tally);
    survey_stop(&play->survey);
}

void celebrate(struct play *play) {
    play->voice.cue = CUE_WON;
    play->celebration_left = play->has_effects;
}

void restart_aids(struct play *play) {
    survey_stop(&play->survey);
    if (puzzle_of(play)->start_aids) puzzle_of(play)->start_aids(play);
}

void board_changed(struct play *play) {
    tally_stop(&play->tally);
    if (puzzle_of(play)->board_changed) puzzle_of(play)->board_changed(play);
    restart_aids(play);
}

bool start_new_board(struct play *play, struct size size, const struct pieces *pieces,
                     puzzles_action action, uint64_t label) {
    puzzles_move moves[MAX_SCREEN_SQUARES + 1];
    moves[0] = (puzzles_move){PUZZLES_CLEAR, .rows = size.rows, .cols = size.cols, .label = label};
    const size_t count = pieces ? pieces->count : 0;
    for (size_t i = 0; i < count; i++)
        moves[i + 1] = (puzzles_move){.action = action, .square = pieces->squares[i]};
    if (!voice_check(&play->voice, store_play(play->store, kind_of(play), moves, count + 1)))
        return false;
    board_changed(play);
    return true;
}
