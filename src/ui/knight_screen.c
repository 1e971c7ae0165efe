/* The player's knight. */
#include "text/explain.h"
#include "ui/files.h"
#include "ui/overlay.h"
#include "ui/play.h"
#include "ui/prose.h"
#include "ui/viewers.h"

#include <string.h>

struct jumps {
    puzzles_square squares[PUZZLES_KNIGHT_DIRECTIONS];
    size_t count;
};

/* In the classic order, which is how the digit keys number them. */
static struct jumps legal_jumps(const puzzles_board *board) {
    struct jumps jumps = {0};
    const size_t count = puzzles_board_count(board);
    for (uint32_t direction = 0; count > 0 && direction < PUZZLES_KNIGHT_DIRECTIONS; direction++) {
        const puzzles_square next =
            puzzles_knight_jump(puzzles_board_squares(board)[count - 1], direction);
        if (size_holds(size_of_board(board), next) && !puzzles_board_number(board, next))
            jumps.squares[jumps.count++] = next;
    }
    return jumps;
}

bool require_start(struct app *app) {
    if (puzzles_board_count(board_of(app)) > 0) return true;
    app_refuse(app, "Choose a start first: press Enter on a square, or n to type one.");
    return false;
}

static void jump_to_cursor(struct app *app) {
    play_move(app, PUZZLES_PLACE, *cursor_of(app));
}

static void jump_by_digit(struct app *app) {
    if (!require_start(app)) return;
    const struct jumps jumps = legal_jumps(board_of(app));
    const size_t number = app->key - '0';
    if (number <= jumps.count)
        play_move(app, PUZZLES_PLACE, jumps.squares[number - 1]);
    else if (jumps.count == 0)
        app_refuse(app, "The knight has no jump left.");
    else
        app_refuse(app, "There is no jump %zu: the knight has %zu.", number, jumps.count);
}

static void toggle_closed(struct app *app) {
    bool *closed = &app->save.settings.closed;
    *closed = !*closed;
    app->store.changed = app->store.played[PUZZLES_KNIGHT] = true;
    app_notify(app,
               *closed ? "Closed tours: end a jump from the start." : "Open tours: end anywhere.");
}

static bool looks_like_square(const char *text) {
    puzzles_square square;
    struct phrase ignored;
    return parse_square(text, (struct size){INT32_MAX, INT32_MAX}, &square, &ignored);
}

/* Finds a size at either end of the entry, and leaves the start, which may be nothing. */
static void split_off_size(struct phrase *entry, struct size *size) {
    struct phrase ignored;
    if (looks_like_square(entry->text)) return;
    if (parse_size(entry->text, size, &ignored)) entry->text[0] = '\0';
    for (const char *space = entry->text; (space = strchr(space, ' ')); space++) {
        const struct phrase parts[2] = {phrase_of("%.*s", (int)(space - entry->text), entry->text),
                                        phrase_of("%s", space + 1)};
        for (size_t start = 0; start < 2; start++) {
            if (!looks_like_square(parts[start].text) ||
                !parse_size(parts[1 - start].text, size, &ignored))
                continue;
            *entry = parts[start];
            return;
        }
    }
}

static bool begin_tour(struct app *app, const char *entry, struct phrase *error) {
    struct size size = size_of_board(board_of(app));
    struct phrase start = phrase_of("%s", entry);
    struct pieces path = {.count = 0};
    split_off_size(&start, &size);
    if (longer_side(size) > MAX_SCREEN_SIDE) {
        *error = phrase_of("sides go up to %d on screen", MAX_SCREEN_SIDE);
        return false;
    }
    if (start.text[0] && !parse_square(start.text, size, &path.squares[path.count++], error))
        return false;
    back_to_board(app);
    play_new_board(app, size, &path, PUZZLES_PLACE, 0);
    app->cue = obstacle_of(app).reason == PUZZLES_NO_REASON ? CUE_PLACED : CUE_LOST;
    return true;
}

void ask_for_new_tour(struct app *app) {
    open_prompt(app, phrase_of("Start where? Type e4 or 4,4, and a size if you like: a1" TIE "5x6"),
                begin_tour);
}

struct phrase knight_title(const struct app *app) {
    return phrase_of("%s on %s", flags_of(app) ? "Closed tour" : "Knight's tour",
                     size_name(size_of_board(board_of(app))).text);
}

static void describe_jumps(const struct app *app, struct scene *scene) {
    const enum knight_aid aid = app->save.settings.knight_aid;
    const struct jumps jumps = legal_jumps(board_of(app));
    if (aid == AID_EXITS) scene->label_width = larger(scene->label_width, 3);
    if (aid == AID_NO_KNIGHT || jumps.count == 0) return;
    for (size_t i = 0; i < jumps.count; i++) {
        struct phrase label = phrase_of("%zu", i + 1);
        if (aid == AID_EXITS)
            phrase_add(&label, ":%zu", puzzles_knight_exits(board_of(app), jumps.squares[i]));
        scene_label(scene, jumps.squares[i], ROLE_PIECE, label.text);
        scene_accent(scene, jumps.squares[i], ACCENT_OFFER);
    }
    scene->status.words = phrase_of("Press a digit, or Enter on a square.");
    if (aid == AID_EXITS)
        scene->details =
            phrase_of("(1:5) is the key 1, with 5 moves onward. Warnsdorff's rule: take "
                      "the jump with the fewest.\n\n");
}

static struct message full_board_message(const puzzles_board *board, bool must_close) {
    const puzzles_square *path = puzzles_board_squares(board);
    const size_t count = puzzles_board_count(board);
    if (puzzles_knight_is_jump(path[0], path[count - 1]))
        return (struct message){
            phrase_of("Solved, and closed: the last square is a jump from the first!"), ROLE_GOOD};
    if (must_close)
        return (struct message){
            phrase_of("A whole tour, but not a closed one: it does not end a jump from its start."),
            ROLE_BAD};
    return (struct message){phrase_of("Solved! Every square, once each."), ROLE_GOOD};
}

/* Only what is plain to see, or was hopeless from the start, is told without being asked. */
static void describe_outcome(const struct app *app, struct scene *scene) {
    const puzzles_board *board = board_of(app);
    const size_t count = puzzles_board_count(board);
    const puzzles_obstacle obstacle = count <= 1 ? obstacle_of(app) : (puzzles_obstacle){0};
    if (is_full(board)) {
        scene->status = full_board_message(board, flags_of(app) != 0);
    } else if (obstacle.reason != PUZZLES_NO_REASON) {
        scene->status.words = sentence(explain_obstacle(obstacle, scene->size, flags_of(app) != 0));
        scene->status.ink = ROLE_BAD;
    } else if (count > 0 && legal_jumps(board).count == 0) {
        scene->status.words =
            phrase_of("Dead end: no jump is left. u" TIE "undoes, and z" TIE "rewinds.");
        scene->status.ink = ROLE_BAD;
    }
}

static void describe(const struct app *app, struct scene *scene) {
    const puzzles_square *path = puzzles_board_squares(board_of(app));
    const size_t count = puzzles_board_count(board_of(app));
    scene->title = knight_title(app);
    scene->status.words = phrase_of(count ? "Press Enter on a square to jump there."
                                          : "Press Enter on a square to start.");
    scene_add_knight(scene, path, count);
    describe_jumps(app, scene);
    describe_outcome(app, scene);
    scene_list_moves(scene, path, count);
    if (count <= 1)
        phrase_add(&scene->details, "Visit every square once. Jump yourself, or see the computer's "
                                    "tour: t shows it whole, and s a move at a time.");
    describe_play(app, scene);
}

static const struct binding knight_keys[] = {
    {"Enter, Space",
     "Start here, or jump here",
     jump_to_cursor,
     {INPUT_ENTER, ' '},
     1,
     "jump",
     false},
    {"1 to 8",
     "Take the jump with that mark",
     jump_by_digit,
     {'1', '2', '3', '4', '5', '6', '7', '8'},
     0,
     NULL,
     true},
    {"n", "New game: type a start", ask_for_new_tour, {'n'}, 9, "new", false},
    {"t", "Table of the computer's tour", show_table, {'t'}, 2, "table", false},
    {"s", "Step through that tour", start_stepping, {'s'}, 3, "step", false},
    {"f", "Save the whole tour, as rt.txt", ask_to_save, {'f'}, 4, "save", false},
    {"C", "Closed tours on or off", toggle_closed, {'C'}, 12, "closed", false},
    {0},
};

const struct screen knight_screen = {
    .name = "Knight",
    .help = "Visit every square exactly once. A knight jumps two squares one way and one square "
            "the other. The jumps open to you are marked (1), (2) and so on.\n\n"
            "Corners and edges have few ways in, so visit them early. A tour is closed if it ends "
            "a jump from its start. The computer's tour always goes on from your moves.",
    .keymaps = {knight_keys, board_keys, common_keys},
    .describe = describe,
};
