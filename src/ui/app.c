/* The app's life: taking keys and time, and handing them to the screen on top. */
#include "ui/launch.h"
#include "ui/overlay.h"
#include "ui/play.h"
#include "ui/prose.h"
#include "ui/store.h"

#include <stdarg.h>
#include <stdlib.h>

static const double errand_time_limit = 10; /* seconds */

/* A request gets this much work at once, so that a quick answer never shows as "thinking" and keys
 * typed ahead find it ready. */
enum { SLICES_AT_ONCE = 25 };

PRINTF_LIKE(1, 0) static struct phrase phrase_from(const char *format, va_list arguments) {
    char text[2 * sizeof(struct phrase)];
    vsnprintf(text, sizeof text, format, arguments);
    return phrase_of("%s", text);
}

void app_say(struct app *app, enum role ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    app->message = (struct message){phrase_from(format, arguments), ink};
    va_end(arguments);
}

void app_refuse(struct app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    app->message = (struct message){phrase_from(format, arguments), ROLE_BAD};
    va_end(arguments);
    app->cue = CUE_REFUSED;
}

void app_notify(struct app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    phrase_add(&app->notice, "%s%s", app->notice.text[0] ? " " : "",
               phrase_from(format, arguments).text);
    va_end(arguments);
}

bool succeeded(struct app *app, puzzles_status status) {
    if (status != PUZZLES_OK) app_refuse(app, "That failed: %s.", puzzles_status_message(status));
    return status == PUZZLES_OK;
}

void close_overlay(struct app *app) {
    if (app->overlay && app->overlay->leave) app->overlay->leave(app);
    app->overlay = NULL;
}

void show_screen(struct app *app, const struct screen *screen) {
    close_overlay(app);
    if (app->screen && app->screen->leave) app->screen->leave(app);
    app->screen = screen;
    app->errand.work = NULL;
    tally_stop(&app->tally);
    survey_stop(&app->survey);
}

void start_errand(struct app *app, bool (*work)(struct app *app, double seconds),
                  void (*finish)(struct app *app)) {
    app->errand = (struct errand){work, finish, 0};
}

void app_advance(struct app *app, double seconds) {
    tally_work(&app->tally, seconds);
    survey_work(&app->survey, seconds);
    if (app->screen->advance && !app->overlay) app->screen->advance(app, seconds);
    struct errand *errand = &app->errand;
    if (!errand->work) return;
    errand->spent += seconds;
    if (errand->work(app, seconds) || errand->spent > errand_time_limit) {
        errand->work = NULL;
        errand->finish(app);
        games_keep(app);
    }
}

double app_idle_seconds(const struct app *app) {
    if (app->errand.work || app->tally.counter || app->survey.search) return 0;
    return app->screen->idle_seconds && !app->overlay ? app->screen->idle_seconds(app) : -1;
}

static void settle(struct app *app) {
    for (int slice = 0; slice < SLICES_AT_ONCE && app_idle_seconds(app) == 0; slice++)
        app_advance(app, 0);
    games_keep(app);
}

struct app *app_new(const struct launch *launch, const char *save_path, struct phrase *error) {
    struct app *app = calloc(1, sizeof *app);
    if (!app) {
        *error = phrase_of("%s", puzzles_status_message(PUZZLES_NO_MEMORY));
        return NULL;
    }
    if (!launch_app(app, launch, save_path, error)) {
        app_free(app);
        return NULL;
    }
    games_keep(app);
    app_advance(app, 0);
    return app;
}

void app_free(struct app *app) {
    if (!app) return;
    show_screen(app, NULL);
    coach_free(&app->coach);
    puzzles_search_free(app->tour.search);
    sink_free(&app->unsaved.contents);
    free(app->unsaved.path);
    games_close(app);
    free(app);
}

/* A new request ends whatever the last one began or showed. */
static void forget_last_request(struct app *app) {
    app->message.words.text[0] = app->notice.text[0] = '\0';
    app->last_pointer = app->pointer;
    app->pointer = (struct pointer){0};
    app->errand.work = NULL;
}

/* An errand that has already spoken was only adding detail. */
static void stop_errand(struct app *app) {
    app->errand.work = NULL;
    app->notice.text[0] = '\0';
    if (!app->message.words.text[0]) app_say(app, ROLE_PLAIN, "Stopped, so that is undecided.");
}

/* Where the words take the board's room, they and their marks go at the next key. */
static void make_room(struct app *app) {
    app->message.words.text[0] = app->notice.text[0] = '\0';
    app->pointer = (struct pointer){.has_hint = app->pointer.has_hint, .hint = app->pointer.hint};
}

static bool is_movement(const struct binding *binding) {
    const puzzles_square step = direction_of(binding->keys[0]);
    return binding->by_key && (step.row != 0 || step.col != 0);
}

static bool opens_overlay(const struct binding *binding) {
    return binding->run == open_menu || binding->run == open_help;
}

void press_below(struct app *app, uint32_t key) {
    const struct binding *binding = screen_binding_for(app->screen, key);
    if (!binding) return;
    close_overlay(app);
    app->key = key;
    if (is_movement(binding) || opens_overlay(binding)) {
        if (app->crowded) make_room(app);
        binding->run(app);
        return;
    }
    if (key == INPUT_ESCAPE && app->errand.work) {
        stop_errand(app);
    } else {
        forget_last_request(app);
        binding->run(app);
    }
    settle(app);
}

static void press(struct app *app, uint32_t key) {
    if (!app->overlay) {
        press_below(app, key);
        return;
    }
    app->key = key;
    const struct binding *binding = screen_binding_for(app->overlay, key);
    if (binding)
        binding->run(app);
    else
        app->overlay->type(app, key);
    if (!app->overlay) settle(app);
}

static bool area_holds(struct area area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static void click(struct app *app, int x, int y) {
    for (size_t i = 0; i < app->hotspot_count; i++) {
        const struct hotspot spot = app->hotspots[i];
        if (!area_holds(spot.area, x, y)) continue;
        const struct screen *top = app->overlay ? app->overlay : app->screen;
        if (spot.key)
            press(app, spot.key);
        else if (top->choose)
            top->choose(app, spot.row);
        return;
    }
    puzzles_square square;
    if (app->overlay && app->overlay->choose)
        close_overlay(app);
    else if (!app->overlay && app->board_drawn && board_view_square_at(&app->view, x, y, &square))
        click_square(app, square);
}

void app_input(struct app *app, struct input input) {
    /* Keys would act unseen in a window that shows nothing. */
    if (app->too_small)
        app->has_quit = app->has_quit || input.key == 'q' || input.key == 'x';
    else if (input.key == INPUT_CLICK)
        click(app, input.x, input.y);
    else
        press(app, input.key);
}

bool app_has_quit(const struct app *app) {
    return app->has_quit;
}

enum cue app_take_cue(struct app *app) {
    const enum cue cue = app->cue;
    app->cue = CUE_NONE;
    return cue;
}

enum sound app_sound(const struct app *app) {
    const enum sound chosen = app->save.settings.sound;
    return chosen == SOUND_WAV && app->wavs_failed ? SOUND_BELL : chosen;
}

void app_sound_failed(struct app *app, const char *cause) {
    if (!app->wavs_failed) app_notify(app, "No WAVs, so using" TIE "the" TIE "bell: %s.", cause);
    app->wavs_failed = true;
}
