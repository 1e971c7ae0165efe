/* The keys that every screen has. */
#include "ui/overlay.h"
#include "ui/play.h"

static void quit(struct app *app) {
    app->has_quit = true;
}

static void other_puzzle(struct app *app) {
    play_puzzle(app, playing_knight(app) ? PUZZLES_QUEENS : PUZZLES_KNIGHT);
}

static void next_sound(struct app *app) {
    static const char *const news[SOUND_COUNT] = {"Sound: off.", "Sound: the terminal's bell.",
                                                  "Sound: WAV files."};
    struct settings *settings = &app->save.settings;
    settings->sound = (enum sound)((settings->sound + 1) % SOUND_COUNT);
    app->wavs_failed = false;
    app->store.changed = true;
    app->cue = CUE_PLACED;
    app_notify(app, "%s", news[settings->sound]);
}

const struct binding common_keys[] = {
    {"Tab", "Go to the other puzzle", other_puzzle, {INPUT_TAB}, 13, "other puzzle", false},
    {"b", "Sound: off, bell or WAV", next_sound, {'b'}, 16, "sound", false},
    {"m, F10",
     "Menu of what this screen can do",
     open_menu,
     {'m', INPUT_F10},
     RANK_ALWAYS,
     "menu",
     false},
    {"?, F1",
     "Help: the rules and the keys",
     open_help,
     {'?', INPUT_F1},
     RANK_ALWAYS + 1,
     "help",
     false},
    {"q, x", "Quit; the games are kept", quit, {'q', 'x'}, RANK_ALWAYS + 2, "quit", false},
    {0},
};
