#include "play/records/referee.h"

#include "os/date.h"
#include "os/system.h"
#include "play/challenges.h"
#include "play/records/times.h"
#include "play/state.h"

/* ---- Challenges ------------------------------------------------------------------------------ */

/* False unless the board is a challenge that has never been won. */
static bool open_attempt(const struct play *play, struct attempt *attempt) {
    struct challenge challenge;
    if (!challenges_current(play, kind_of(play), &challenge)) return false;
    *attempt = ledger_attempt(store_ledger(play->store), challenge);
    return !attempt->won_on;
}

void referee_note_time(struct play *play) {
    struct referee *referee = &play->referee;
    if (!referee->is_timing) return;
    struct attempt attempt = ledger_attempt(store_ledger(play->store), referee->timed);
    const uint64_t passed = (uint64_t)((os_seconds() - referee->since) * 1000);
    if (passed == 0 || attempt.won_on) return;
    referee->since += (double)passed / 1000;
    attempt.milliseconds += passed;
    store_add_note(play->store, note_of_attempt(attempt));
}

void referee_stop_clock(struct play *play) {
    referee_note_time(play);
    play->referee.is_timing = false;
}

static void restart_clock(struct play *play) {
    struct attempt attempt;
    referee_stop_clock(play);
    if (play->viewer || !open_attempt(play, &attempt) || is_solved(play)) return;
    play->referee.is_timing = true;
    play->referee.timed = attempt.challenge;
    play->referee.since = os_seconds();
}

/* A solved board that undo brings back from before the clock ran is no win. */
static void judge_challenge(struct play *play) {
    const struct referee before = play->referee;
    struct attempt attempt;
    restart_clock(play);
    if (!before.is_timing || !open_attempt(play, &attempt) || !is_solved(play) ||
        !same_challenge(attempt.challenge, before.timed))
        return;
    attempt.won_on = os_today();
    store_add_note(play->store, note_of_attempt(attempt));
}

/* ---- The 92 solutions ------------------------------------------------------------------------ */

static bool is_free_play(const struct play *play) {
    struct challenge challenge;
    return kind_of(play) == PUZZLES_QUEENS && size_of(play).rows == USUAL_SIDE &&
           !challenges_current(play, PUZZLES_QUEENS, &challenge);
}

static void set_helped(struct play *play, bool helped) {
    if (is_free_play(play) && helped != store_ledger(play->store)->free_play_helped)
        store_add_note(play->store, note_of_free_play(helped));
}

static void remember_queens(struct play *play) {
    play->referee.position = puzzles_game_position(game_of(play));
    play->referee.had_free_queens = is_free_play(play) && puzzles_board_count(board_of(play)) > 0;
}

/* Queens that came from a file, or that undo brought back from an earlier board, may have been
 * placed with help. */
static bool queens_came_ready_made(const struct play *play) {
    const size_t position = puzzles_game_position(game_of(play));
    size_t count = 0;
    if (position < play->referee.position) return !play->referee.had_free_queens;
    return puzzles_game_turn(game_of(play), position, &count)->action == PUZZLES_CLEAR;
}

/* Its place in the listing, from 1; or 0 if memory ran out. */
static size_t rank_of(const puzzles_board *solution) {
    struct survey survey = {0};
    puzzles_board *empty = NULL;
    if (puzzles_board_copy(solution, 0, &empty) == PUZZLES_OK)
        survey_start(&survey, empty, solution);
    puzzles_board_free(empty);
    while (survey.search && survey.rank == 0) survey_work(&survey, 0);
    const size_t rank = (size_t)survey.rank;
    survey_stop(&survey);
    return rank;
}

/* Emptying the board makes a fresh start, unless redo could still fill it again. */
static void judge_free_play(struct play *play) {
    const puzzles_game *game = game_of(play);
    size_t count = 0;
    if (puzzles_board_count(board_of(play)) == 0) {
        if (!puzzles_game_turn(game, puzzles_game_position(game) + 1, &count))
            set_helped(play, false);
    } else if (queens_came_ready_made(play) ||
               store_settings(play->store)->queens_aid == AID_HEAT) {
        set_helped(play, true);
    }
    const struct ledger *ledger = store_ledger(play->store);
    if (ledger->free_play_helped || !is_plain(board_of(play)) || !is_solved(play)) return;
    const size_t rank = rank_of(board_of(play));
    if (rank == 0 || ledger->found[rank - 1]) return;
    store_add_note(play->store, note_of_find(rank));
    voice_notify(&play->voice, "A new find: you have %zu" TIE "of" TIE "the" TIE "%d.",
                 ledger_count_found(store_ledger(play->store)), CLASSIC_SOLUTIONS);
}

/* ---- What happens ---------------------------------------------------------------------------- */

void referee_view_changed(struct play *play) {
    restart_clock(play);
    remember_queens(play);
    if (play->viewer) referee_count_look(play);
}

void referee_board_changed(struct play *play) {
    judge_challenge(play);
    if (is_free_play(play)) judge_free_play(play);
    remember_queens(play);
}

void referee_count_hint(struct play *play) {
    struct attempt attempt;
    set_helped(play, true);
    if (!open_attempt(play, &attempt)) return;
    attempt.hints++;
    store_add_note(play->store, note_of_attempt(attempt));
}

void referee_count_look(struct play *play) {
    struct attempt attempt;
    set_helped(play, true);
    if (!open_attempt(play, &attempt) || attempt.looked) return;
    attempt.looked = true;
    store_add_note(play->store, note_of_attempt(attempt));
}

void referee_describe(const struct play *play, struct scene *scene) {
    struct challenge challenge;
    if (!scene->solved || !challenges_current(play, kind_of(play), &challenge)) return;
    const struct attempt attempt = ledger_attempt(store_ledger(play->store), challenge);
    if (attempt.won_on)
        phrase_add(&scene->status.words, " You took %s.", records_words_for(attempt).text);
}
