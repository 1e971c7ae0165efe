#include "ui/advice.h"

#include "text/explain.h"
#include "ui/play.h"
#include "ui/prose.h"

static bool consult(struct app *app, double seconds) {
    (void)seconds;
    return coach_work(&app->coach);
}

static void ask_coach(struct app *app, void (*finish)(struct app *app)) {
    coach_start(&app->coach, board_of(app), flags_of(app));
    start_errand(app, consult, finish);
}

static struct word name_of(const struct app *app, puzzles_square square) {
    return square_name(square, puzzles_board_rows(board_of(app)));
}

static puzzles_square square_of_move(const struct app *app, size_t move) {
    return puzzles_board_squares(board_of(app))[move - 1];
}

static struct phrase visible_reason(const struct app *app) {
    return explain_obstacle(app->coach.obstacle, size_of_board(board_of(app)), flags_of(app) != 0);
}

static bool knows_losing_move(const struct coach *coach) {
    return coach->earliest_loss == coach->latest_loss;
}

static struct phrase name_losing_move(const struct app *app) {
    const size_t move = app->coach.latest_loss;
    if (!knows_losing_move(&app->coach))
        return phrase_of("move" TIE "%zu or earlier (the search ran out of time)", move);
    const char *what = !playing_knight(app) ? "queen on" : move == 1 ? "start on" : "jump to";
    return phrase_of("move" TIE "%zu, the %s %s", move, what,
                     name_of(app, square_of_move(app, move)).text);
}

/* Tells what check, hint and rewind all say in the same words. False if that is nothing. */
static bool tell_if_no_advice(struct app *app) {
    if (app->coach.outlook == OUTLOOK_UNDECIDED) {
        app_say(app, ROLE_PLAIN,
                "Undecided: the search ran out of time. It may still be winnable.");
        return true;
    }
    if (app->coach.outlook == OUTLOOK_WINNABLE || app->coach.latest_loss > 0) return false;
    app_say(app, ROLE_BAD, "%s", sentence(visible_reason(app)).text);
    app->cue = CUE_LOST;
    return true;
}

static void point_at_loss(struct app *app) {
    app->pointer.obstacle = app->coach.obstacle;
    app->pointer.has_fault = knows_losing_move(&app->coach);
    app->pointer.fault = square_of_move(app, app->coach.latest_loss);
}

static void tell_loss(struct app *app) {
    const puzzles_reason reason = app->coach.obstacle.reason;
    app->cue = CUE_LOST;
    if (reason == PUZZLES_ATTACK) {
        app->pointer.obstacle = app->coach.obstacle;
        app_say(app, ROLE_BAD, "%s", sentence(visible_reason(app)).text);
        return;
    }
    point_at_loss(app);
    /* A knight that is stuck further on would seem to be stuck at the move that is named. */
    const bool shows_later = playing_knight(app) && reason != PUZZLES_NO_REASON &&
                             app->coach.latest_loss < puzzles_board_count(board_of(app));
    app_say(app, ROLE_BAD, "Lost since %s%s %s. z" TIE "rewinds.", name_losing_move(app).text,
            shows_later ? "; now" : ":",
            reason == PUZZLES_NO_REASON ? "every way on gets stuck" : visible_reason(app).text);
}

static void tell_chances(struct app *app) {
    const struct tally *tally = &app->tally;
    const puzzles_board *board = board_of(app);
    const size_t left =
        pieces_to_win(app->save.settings.puzzle, size_of_board(board)) - puzzles_board_count(board);
    if (playing_knight(app))
        app_say(app, ROLE_GOOD, "Winnable: a %stour can still be made, with %zu square%s to visit.",
                flags_of(app) ? "closed " : "", left, plural(left));
    else if (tally->known)
        app_say(app, ROLE_GOOD, "Winnable: %s" TIE "solution%s remain%s, with %zu still to place.",
                word_number(tally->total).text, plural(tally->total), tally->total == 1 ? "s" : "",
                left);
    else
        app_say(app, ROLE_GOOD, "Winnable, with %zu still to place.", left);
}

static bool wait_for_tally(struct app *app, double seconds) {
    (void)seconds;
    return !app->tally.counter;
}

static void tell_verdict(struct app *app) {
    if (tell_if_no_advice(app)) return;
    if (app->coach.outlook == OUTLOOK_LOST) {
        tell_loss(app);
        return;
    }
    tell_chances(app);
    if (playing_knight(app)) return;
    tally_start(&app->tally, board_of(app), 0);
    start_errand(app, wait_for_tally, tell_chances);
}

/* A solved board says so by itself. */
void ask_for_check(struct app *app) {
    if (is_solved(app))
        app->cue = CUE_WON;
    else
        ask_coach(app, tell_verdict);
}

static void tell_hint(struct app *app) {
    if (tell_if_no_advice(app)) return;
    if (app->coach.outlook == OUTLOOK_LOST) {
        const bool more = app->coach.latest_loss < puzzles_board_count(board_of(app));
        point_at_loss(app);
        app_say(app, ROLE_BAD, "Take back %s%s: z" TIE "does that.", name_losing_move(app).text,
                more ? ", and all after it" : "");
        return;
    }
    const struct hint hint = coach_hint(&app->coach);
    app->pointer.has_hint = true;
    app->pointer.hint = *cursor_of(app) = hint.square;
    app_say(app, ROLE_GOOD, "Try %s%s%s. i" TIE "again plays it.", name_of(app, hint.square).text,
            hint.reason.text[0] ? ": " : "", hint.reason.text);
}

void ask_for_hint(struct app *app) {
    if (app->last_pointer.has_hint)
        play_move(app, PUZZLES_PLACE, app->last_pointer.hint);
    else if (!is_solved(app))
        ask_coach(app, tell_hint);
}

/* Whether the last turns were just the placing of the pieces after the first `kept`. */
static bool undo_would_keep(const struct app *app, size_t kept) {
    size_t turn = puzzles_game_position(game_of(app));
    for (size_t pieces = puzzles_board_count(board_of(app)); pieces > kept; pieces--) {
        size_t count = 0;
        const puzzles_move *moves = puzzles_game_turn(game_of(app), turn--, &count);
        if (count != 1 || moves->action != PUZZLES_PLACE) return false;
    }
    return true;
}

/* Where the history never held that position, the pieces are removed in one turn and put back in
 * another, which is then undone, so that redo still comes back. */
static puzzles_status take_back_to(struct app *app, size_t kept) {
    puzzles_game *game = game_of(app);
    struct pieces pieces;
    pieces_of_board(&pieces, board_of(app));
    const size_t count = pieces.count - kept;
    if (undo_would_keep(app, kept)) return puzzles_game_undo(game, count);

    puzzles_move moves[MAX_SCREEN_SQUARES];
    for (size_t i = 0; i < count; i++)
        moves[i] = (puzzles_move){PUZZLES_REMOVE, .square = pieces.squares[pieces.count - 1 - i]};
    puzzles_status status = puzzles_game_play(game, moves, count);
    for (size_t i = 0; i < count; i++)
        moves[i] = (puzzles_move){PUZZLES_PLACE, .square = pieces.squares[kept + i]};
    if (status == PUZZLES_OK) status = puzzles_game_play(game, moves, count);
    return status == PUZZLES_OK ? puzzles_game_undo(game, 1) : status;
}

static void rewind_board(struct app *app) {
    if (tell_if_no_advice(app)) return;
    if (app->coach.outlook == OUTLOOK_WINNABLE) {
        app_say(app, ROLE_GOOD, "Nothing to rewind: this can still be won.");
        return;
    }
    const size_t kept = app->coach.latest_loss - 1;
    const size_t taken = puzzles_board_count(board_of(app)) - kept;
    const puzzles_status status = take_back_to(app, kept);
    board_changed(app);
    if (!succeeded(app, status)) return;
    const bool sure = knows_losing_move(&app->coach);
    app_say(app, sure ? ROLE_GOOD : ROLE_PLAIN, "Took back %zu move%s: %s. U" TIE "redoes.", taken,
            plural(taken), sure ? "this can be won" : "whether this can be won is undecided");
}

void ask_for_rewind(struct app *app) {
    if (!is_solved(app)) ask_coach(app, rewind_board);
}

/* The key of a jump would look like a move's number between the signs of a fault. */
static void mark_fault(puzzles_square square, struct scene *scene) {
    if (scene->marks[square.row][square.col].accent == ACCENT_OFFER)
        scene_label(scene, square, ROLE_PIECE, "");
    scene_accent(scene, square, ACCENT_WRONG);
}

static void mark_obstacle(puzzles_obstacle obstacle, struct scene *scene) {
    const puzzles_square first = obstacle.first;
    switch (obstacle.reason) {
    case PUZZLES_BLOCKED_ROW:
    case PUZZLES_BLOCKED_COLUMN:
        for (int32_t i = 0; i < scene->size.rows; i++) {
            const puzzles_square square = obstacle.reason == PUZZLES_BLOCKED_ROW
                                              ? (puzzles_square){first.row, i}
                                              : (puzzles_square){i, first.col};
            scene_label(scene, square, ROLE_PIECE, "×");
            scene_accent(scene, square, ACCENT_BLOCKED);
        }
        break;
    case PUZZLES_ATTACK:
    case PUZZLES_TWO_ENDS:
        mark_fault(obstacle.second, scene);
        mark_fault(first, scene);
        break;
    case PUZZLES_DEAD_END:
    case PUZZLES_UNREACHABLE:
    case PUZZLES_NO_WAY_OUT:
    case PUZZLES_NO_WAY_HOME: mark_fault(first, scene); break;
    default: break;
    }
}

void describe_pointer(const struct pointer *pointer, struct scene *scene) {
    mark_obstacle(pointer->obstacle, scene);
    if (pointer->has_fault) mark_fault(pointer->fault, scene);
    if (pointer->has_hint) scene_accent(scene, pointer->hint, ACCENT_HINT);
}
