#include "play/state.h"

#include "text/explain.h"

bool is_full(const puzzles_board *board) {
    return puzzles_board_count(board) == puzzles_board_goal(board);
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

bool start_snapshot(struct play *play, const struct snapshot *snapshot) {
    if (!voice_check(&play->voice,
                     store_play(play->store, kind_of(play), snapshot->moves, snapshot->count)))
        return false;
    board_changed(play);
    return true;
}

bool start_empty_board(struct play *play, struct size size) {
    struct snapshot snapshot;
    snapshot.moves[0] = (puzzles_move){PUZZLES_CLEAR, .rows = size.rows, .cols = size.cols};
    snapshot.count = 1;
    return start_snapshot(play, &snapshot);
}

bool start_copy_of(struct play *play, const puzzles_board *board) {
    struct snapshot snapshot;
    snapshot_puzzle(&snapshot, board, 0);
    snapshot_add_pieces(&snapshot, puzzles_board_squares(board), puzzles_board_count(board), 0);
    return start_snapshot(play, &snapshot);
}

struct phrase words_for(const struct play *play, puzzles_obstacle obstacle) {
    return explain_board_obstacle(board_of(play), obstacle, flags_of(play) != 0);
}
