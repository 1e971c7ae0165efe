/* The interactive program without its terminal: it takes input, advances by a given time, and draws
 * on a canvas. It keeps the saved game up to date by itself, so it may be freed at any moment. */
#ifndef UI_APP_H
#define UI_APP_H

#include "text/notation.h"
#include "text/save.h"
#include "ui/canvas.h"
#include "ui/input.h"

/* What the command line asked for. NULL means "as it was last time". */
struct launch {
    const puzzles_kind *puzzle; /* NULL: the main menu, or the puzzle of the opened file */
    const struct size *size;    /* within MAX_SCREEN_SIDE */
    const char *start;          /* the knight's square, as typed */
    const struct challenge *challenge;
    const char *open_path;
    const enum sound *sound;
};

enum cue { CUE_NONE, CUE_PLACED, CUE_REFUSED, CUE_WON, CUE_LOST };

struct app;

/* Resumes from `save_path`, or keeps no saved game if that is NULL. Returns NULL, with the cause in
 * `error` and the saved game's boards untouched, if the launch cannot be done. */
struct app *app_new(const struct launch *launch, const char *save_path, struct phrase *error);
void app_free(struct app *app);

/* Clicks are matched against the last drawing. */
void app_input(struct app *app, struct input input);

/* Tells it that time has passed, and lets it work for a few milliseconds. */
void app_advance(struct app *app, double seconds);

/* How long until app_advance has something to do: 0 while a search runs, negative when only input
 * can change anything. */
double app_idle_seconds(const struct app *app);

void app_draw(struct app *app, struct canvas *canvas);
bool app_has_quit(const struct app *app);

/* The sound that is due, given once. */
enum cue app_take_cue(struct app *app);
enum sound app_sound(const struct app *app);

/* Says that WAVs cannot be played, and why. app_sound then gives the bell until the player chooses
 * again. */
void app_sound_failed(struct app *app, const char *cause);

#endif
