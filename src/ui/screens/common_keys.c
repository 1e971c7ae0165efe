/* The keys that every screen has, and those of every screen with a path. */
#include "play/knight.h"
#include "ui/overlays/overlay.h"
#include "ui/overlays/records.h"
#include "ui/screens/screens.h"

static void quit(struct ui *ui) {
    ui->has_quit = true;
}

static void other_puzzle(struct ui *ui) {
    ui_go_to_puzzle(ui, play_kind(ui->play) == PUZZLES_KNIGHT ? PUZZLES_QUEENS : PUZZLES_KNIGHT);
}

const struct binding common_keys[] = {
    {"N", "Choose a challenge, or type its ID", .run = open_chooser, .keys = {'N'},
     .only_looks = true, .footer = "levels", .group = GROUP_PROGRAM},
    {"Tab", "Go to the other puzzle", .run = other_puzzle, .keys = {INPUT_TAB}, .footer = "switch",
     .group = GROUP_PROGRAM, .rank = 13, .when = WHEN_NO_START},
    {"b", "Sound: off, bell or WAV", play_next_sound, .keys = {'b'}, .footer = "sound",
     .group = GROUP_PROGRAM},
    {"m, F10", "Menu of what this screen can do", .run = open_menu, .keys = {'m', INPUT_F10},
     .only_looks = true, .footer = "menu", .group = GROUP_PROGRAM, .rank = RANK_ALWAYS + 1},
    {"?, F1", "Help: the rules and the keys", .run = open_help, .keys = {'?', INPUT_F1},
     .only_looks = true, .footer = "help", .group = GROUP_PROGRAM, .rank = RANK_ALWAYS + 2},
    {"q, x", "Quit; the games are kept", .run = quit, .keys = {'q', 'x'}, .footer = "quit",
     .group = GROUP_PROGRAM, .rank = RANK_LAST},
    {0},
};

static void next_path_view(struct ui *ui) {
    if (ui->view.has_lines)
        knight_next_path_view(ui->play);
    else
        play_notify(ui->play, "Numbers only: the line needs UTF-8, and a window with room for it.");
}

const struct binding path_keys[] = {
    {"v", "View: line, numbers or both", .run = next_path_view, .keys = {'v'}, .footer = "view",
     .group = GROUP_BOARD, .rank = 19},
    {0},
};
