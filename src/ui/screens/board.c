#include "ui/screens/board.h"

#include "play/advice.h"
#include "play/challenges.h"
#include "play/moves.h"
#include "play/viewers/viewers.h"
#include "ui/overlays/overlay.h"
#include "ui/screens/screens.h"

#include <string.h>

/* The board may have shrunk since the cursor last moved. */
static puzzles_square *cursor_of(const struct ui *ui) {
    struct board_state *state = ui->base.state;
    state->cursor = ui_step(ui, state->cursor, (puzzles_square){0, 0});
    return &state->cursor;
}

void board_describe(struct ui *ui, struct picture *picture) {
    picture->focus = *cursor_of(ui);
    picture->focus_is_cursor = true;
}

void board_look_at(struct ui *ui, puzzles_square square) {
    *cursor_of(ui) = square;
}

/* Only the first time: after that, the cursor stays where the player left it. */
void board_enter_on_last_piece(struct ui *ui) {
    struct board_state *state = ui->base.state;
    const puzzles_board *board = play_board(ui->play, play_kind(ui->play));
    const size_t count = puzzles_board_count(board);
    if (!state->entered && count > 0) state->cursor = puzzles_board_squares(board)[count - 1];
    state->entered = true;
}

/* A click moves the cursor, and a second click acts as Enter. */
void board_click(struct ui *ui, puzzles_square square) {
    if (same_square(square, *cursor_of(ui))) ui_pass_down(ui, INPUT_ENTER);
    *cursor_of(ui) = square;
}

void board_play_cursor(struct ui *ui) {
    moves_play_square(ui->play, *cursor_of(ui));
}

void board_rub_cursor(struct ui *ui) {
    challenges_rub(ui->play, *cursor_of(ui));
}

static void block_cursor(struct ui *ui) {
    moves_toggle_block(ui->play, *cursor_of(ui));
}

static void move_cursor(struct ui *ui) {
    puzzles_square *cursor = cursor_of(ui);
    *cursor = ui_step(ui, *cursor, direction_of(ui->key));
}

static bool play_typed_square(struct ui *ui, const char *entry, struct phrase *error) {
    puzzles_square square;
    if (!entry[strspn(entry, " ")]) return true;
    if (!parse_square(entry, ui_board_size(ui), &square, error)) return false;
    *cursor_of(ui) = square;
    board_play_cursor(ui);
    return true;
}

static void ask_for_square(struct ui *ui) {
    const struct word example = square_name(*cursor_of(ui), ui_board_size(ui).rows);
    open_prompt(ui, phrase_of("Play which square? Type its name, such as %s.", example.text),
                play_typed_square);
}

static void go_home(struct ui *ui) {
    ui->at_home = true;
}

const struct binding board_keys[] = {
    {"Arrows, hjkl", "Move; or click, and again to play", .run = move_cursor, .keys = {ARROW_KEYS},
     .by_key = true, .only_looks = true},
    {"g", "Type a square, and play it", .run = ask_for_square, .keys = {'g'}, .footer = "go to"},
    {"c", "Check: can it still be won?", advice_check, .keys = {'c'}, .footer = "check",
     .group = GROUP_COMPUTER},
    {"i", "Hint; again to play it", advice_hint, .keys = {'i'}, .action = ACTION_HINT,
     .footer = "hint", .group = GROUP_COMPUTER, .rank = 4, .when = WHEN_REASONING | WHEN_PLAYING},
    {"z", "Rewind to where it can be won", advice_rewind, .keys = {'z'}, .action = ACTION_REWIND,
     .footer = "rewind", .rank = 6, .when = WHEN_LOST},
    {"u", "Undo", moves_undo, .keys = {'u'}, .action = ACTION_UNDO, .footer = "undo", .rank = 5,
     .when = WHEN_REASONING | WHEN_PLAYING | WHEN_LOST},
    {"U, Ctrl-R", "Redo", moves_redo, .keys = {'U', INPUT_CTRL_R}, .action = ACTION_REDO,
     .footer = "redo"},
    {"r", "Reset the board", moves_reset, .keys = {'r'}, .action = ACTION_RESET, .footer = "reset",
     .group = GROUP_BOARD, .rank = 7, .when = WHEN_LOST | WHEN_WON},
    {"+", "Larger board", moves_grow, .keys = {'+', '='}, .action = ACTION_LARGER,
     .footer = "larger", .group = GROUP_BOARD, .rank = 12, .when = WHEN_NO_START | WHEN_WON},
    {"-", "Smaller board", moves_shrink, .keys = {'-'}, .footer = "smaller", .group = GROUP_BOARD},
    {"#", "Block the square, or free it", .run = block_cursor, .keys = {'#'}, .footer = "block",
     .group = GROUP_BOARD},
    {"a", "Aids: change what is marked", moves_next_aid, .keys = {'a'}, .footer = "aids",
     .group = GROUP_BOARD},
    {"w", "Watch the search from here", watch_open, .keys = {'w'}, .footer = "watch",
     .group = GROUP_COMPUTER, .rank = 11, .when = WHEN_FRESH},
    {"F", "Save the position as it stands", .run = ask_to_save_position, .keys = {'F'},
     .footer = "save mine", .group = GROUP_FILES, .rank = 9, .when = WHEN_LOST},
    {"o", "Open a file", .run = ask_to_open, .keys = {'o'}, .footer = "open", .group = GROUP_FILES},
    {"Esc", "Stop a search, or main menu", .run = go_home, .keys = {INPUT_ESCAPE}, .footer = "home",
     .group = GROUP_PROGRAM},
    {0},
};
