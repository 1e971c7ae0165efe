/* The player's queens board. */
#include "os/system.h"
#include "text/explain.h"
#include "ui/files.h"
#include "ui/play.h"
#include "ui/prose.h"
#include "ui/viewers.h"

#include <string.h>

enum { MAX_CONFLICTS = MAX_SCREEN_SIDE * (MAX_SCREEN_SIDE - 1) / 2 };

static void place_or_remove(struct app *app) {
    const puzzles_square square = *cursor_of(app);
    play_move(app, puzzles_board_number(board_of(app), square) ? PUZZLES_REMOVE : PUZZLES_PLACE,
              square);
}

void start_challenge(struct app *app, struct challenge challenge) {
    puzzles_board *board = NULL;
    if (!succeeded(app, puzzles_queens_challenge(challenge.size, challenge.seed, &board))) return;
    struct pieces given;
    pieces_of_board(&given, board);
    play_new_board(app, size_of_board(board), &given, PUZZLES_GIVE, challenge.seed);
    puzzles_board_free(board);
}

bool current_challenge(const struct app *app, struct challenge *challenge) {
    const puzzles_game *game = game_of(app);
    if (playing_knight(app) || puzzles_game_locked(game) == 0) return false;
    for (size_t turn = puzzles_game_position(game);; turn--) {
        size_t count = 0;
        const puzzles_move *first = puzzles_game_turn(game, turn, &count);
        if (first->action != PUZZLES_CLEAR) continue;
        *challenge = (struct challenge){first->rows, first->label};
        return challenge->size >= PUZZLES_MIN_CHALLENGE;
    }
}

static void new_challenge(struct app *app) {
    const int32_t size = puzzles_board_rows(board_of(app));
    if (size < PUZZLES_MIN_CHALLENGE)
        app_refuse(app, "Challenges start at %dx%d: + makes the board larger.",
                   PUZZLES_MIN_CHALLENGE, PUZZLES_MIN_CHALLENGE);
    else
        start_challenge(app, (struct challenge){size, os_fresh_seed() % FRESH_SEEDS});
}

/* The newest conflict is the one that the player has just made. */
static void describe_conflicts(const puzzles_board *board, struct scene *scene) {
    puzzles_conflict conflicts[MAX_CONFLICTS];
    const size_t count = puzzles_queens_conflicts(board, conflicts, MAX_CONFLICTS);
    for (size_t i = 0; i < count; i++) {
        scene_accent(scene, conflicts[i].first, ACCENT_WRONG);
        scene_accent(scene, conflicts[i].second, ACCENT_WRONG);
    }
    if (count == 0) return;
    const puzzles_conflict newest = conflicts[count - 1];
    scene->status.words = sentence(explain_attack(newest.first, newest.second, scene->size.rows));
    scene->status.ink = ROLE_BAD;
    if (count > 1) phrase_add(&scene->details, "%zu pairs of queens attack each other.\n\n", count);
}

static struct phrase short_number(uint64_t number) {
    if (number < 10000) return phrase_of("%d", (int)number);
    if (number < 1000000) return phrase_of("%sk", word_number(number / 1000).text);
    return phrase_of("%sM", word_number(number / 1000000).text);
}

static bool is_free(const puzzles_board *board, puzzles_square square) {
    return !puzzles_board_number(board, square) && puzzles_queens_is_safe(board, square);
}

static void mark_heat(const struct survey *survey, const puzzles_board *board,
                      struct scene *scene) {
    uint64_t hottest = 1;
    for (puzzles_square at = {0, 0}; at.row < scene->size.rows; at.row++)
        for (at.col = 0; at.col < scene->size.cols; at.col++)
            if (is_free(board, at) && survey->through[at.row][at.col] > hottest)
                hottest = survey->through[at.row][at.col];
    for (puzzles_square at = {0, 0}; at.row < scene->size.rows; at.row++) {
        for (at.col = 0; at.col < scene->size.cols; at.col++) {
            if (!is_free(board, at)) continue;
            const uint64_t count = survey->through[at.row][at.col];
            const struct phrase label = short_number(count);
            scene_label(scene, at, ROLE_PIECE, label.text);
            scene->label_width = larger(scene->label_width, (int)strlen(label.text));
            if (count > 0)
                scene_accent(scene, at, (enum accent)(ACCENT_HEAT_LOW + (3 * count - 1) / hottest));
        }
    }
}

static void describe_heat(const struct app *app, struct scene *scene) {
    const struct survey *survey = &app->survey;
    if (survey->known) {
        mark_heat(survey, board_of(app), scene);
        scene->status.words = phrase_of("Numbers: solutions through a square.");
    } else {
        scene->status_is_news = true;
        scene->status.words = phrase_of(survey->search ? "Counting solutions for the heat map..."
                                                       : "Too many to map: place more queens.");
    }
}

static struct message solved_message(const struct survey *survey) {
    struct phrase words = phrase_of("Solved!");
    if (survey->rank > 0)
        phrase_add(&words, " This is solution %s", word_number(survey->rank).text);
    if (survey->known) phrase_add(&words, TIE "of" TIE "%s", word_number(survey->total).text);
    if (survey->rank > 0) phrase_add(&words, ".");
    return (struct message){words, ROLE_GOOD};
}

static void describe_goal(const struct app *app, struct scene *scene) {
    const size_t locked = puzzles_game_locked(game_of(app));
    struct challenge challenge;
    if (current_challenge(app, &challenge)) {
        scene->title = phrase_of("Challenge %s", challenge_id(challenge).text);
        scene->status.words = phrase_of("Find the one way to finish this.");
    } else {
        scene->title = phrase_of("Queens on %s", size_name(scene->size).text);
        scene->status.words = phrase_of("No two may share a line or diagonal.");
    }
    for (size_t i = 0; i < locked; i++)
        scene_accent(scene, scene->pieces.squares[i], ACCENT_LOCKED);
}

static void describe(const struct app *app, struct scene *scene) {
    const puzzles_board *board = board_of(app);
    const size_t count = puzzles_board_count(board), locked = puzzles_game_locked(game_of(app));
    const enum queens_aid aid = app->save.settings.queens_aid;
    scene_add_queens(scene, puzzles_board_squares(board), count);
    describe_goal(app, scene);

    const puzzles_obstacle obstacle = obstacle_of(app);
    if (obstacle.reason == PUZZLES_TOO_SMALL)
        scene->status =
            (struct message){sentence(explain_obstacle(obstacle, scene->size, false)), ROLE_BAD};
    else if (is_solved(app))
        scene->status = solved_message(&app->survey);
    else if (aid == AID_HEAT)
        describe_heat(app, scene);
    if (aid == AID_ATTACKS) scene_mark_attacked(scene);
    if (aid != AID_NO_QUEENS || is_full(board)) describe_conflicts(board, scene);

    scene_list_moves(scene, puzzles_board_squares(board), count);
    if (count == locked)
        phrase_add(&scene->details,
                   "%sMove with the arrows, and press Enter to place a queen or to "
                   "remove her.",
                   locked ? "Queens between = signs are given. " : "");
    describe_play(app, scene);
}

static const struct binding queens_keys[] = {
    {"Enter, Space",
     "Place or remove a queen",
     place_or_remove,
     {INPUT_ENTER, ' '},
     1,
     "place",
     false},
    {"s", "Browse all the solutions", start_browsing, {'s'}, 2, "solutions", false},
    {"n", "New challenge", new_challenge, {'n'}, 9, "challenge", false},
    {"f", "Save the board to a file", ask_to_save, {'f'}, 12, "save", false},
    {0},
};

const struct screen queens_screen = {
    .name = "Queens",
    .help = "Put as many queens on the board as it has rows, so that no two share a row, a column "
            "or a diagonal. Queens that attack each other are marked with ! signs.\n\n"
            "A board can be lost long before any queen is attacked: c tells you, and z goes back. "
            "In a challenge some queens are given, and there is exactly one way to finish.",
    .keymaps = {queens_keys, board_keys, common_keys},
    .describe = describe,
};
