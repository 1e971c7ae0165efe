#include "ui/store.h"

#include "os/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* What could not be read must not be written over. */
static void stop_keeping(struct app *app, const char *cause) {
    app_notify(app, "This game will not be saved: %s cannot be used (%s).",
               phrase_printable(app->store.path).text, cause);
    free(app->store.path);
    app->store.path = NULL;
}

static void set_aside(struct app *app, bool too_new, const char *cause) {
    char *kept = NULL;
    if (os_set_aside(app->store.path, too_new ? "newer" : "damaged", &kept) != 0) {
        stop_keeping(app, cause);
        return;
    }
    app_notify(app, "The saved game %s, so it was set aside as %s (%s).",
               too_new ? "is from a newer release" : "is damaged", phrase_printable(kept).text,
               cause);
    free(kept);
}

/* Leaves `save` alone if there is no sound one. */
static void load(struct app *app, struct save *save) {
    char *bytes = NULL;
    size_t length = 0;
    const int failure = os_read_file(app->store.path, MAX_SAVE_BYTES, &bytes, &length);
    if (failure == ENOENT || failure == ENOTDIR) return;
    struct phrase cause = phrase_of("%s", strerror(failure));
    enum save_result result = SAVE_DAMAGED;
    if (!failure) result = save_read(bytes, length, save, &cause);
    free(bytes);
    if ((failure && failure != EFBIG) || result == SAVE_NO_MEMORY)
        stop_keeping(app, cause.text);
    else if (result != SAVE_LOADED)
        set_aside(app, result == SAVE_TOO_NEW, cause.text);
}

bool games_open(struct app *app, const char *path) {
    app->save.settings.sound = SOUND_BELL;
    if (path) {
        app->store.path = malloc(strlen(path) + 1);
        if (!app->store.path) return false;
        memcpy(app->store.path, path, strlen(path) + 1);
        load(app, &app->save);
    }
    puzzles_game **games = app->save.games;
    return games[PUZZLES_QUEENS] || (puzzles_game_new(PUZZLES_QUEENS, USUAL_SIDE, USUAL_SIDE,
                                                      &games[PUZZLES_QUEENS]) == PUZZLES_OK &&
                                     puzzles_game_new(PUZZLES_KNIGHT, USUAL_SIDE, USUAL_SIDE,
                                                      &games[PUZZLES_KNIGHT]) == PUZZLES_OK);
}

/* Waiting for the disk would be felt on every key. The rename alone outlasts the program and the
 * connection. */
static int write_text(const char *path, const struct sink *text) {
    if (text->error) return text->error;
    if (text->length > MAX_SAVE_BYTES) return EFBIG;
    int failure = os_write_file(path, text->bytes, text->length, OS_QUICK);
    if (failure != ENOENT) return failure;
    failure = os_make_parents(path);
    return failure ? failure : os_write_file(path, text->bytes, text->length, OS_QUICK);
}

/* Another copy may have saved since this one did, so a game that was not played here is taken from
 * the file. */
static void write_merged(struct app *app, struct sink *text) {
    struct save on_disk = {0}, merged = app->save;
    load(app, &on_disk);
    for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++)
        if (on_disk.games[kind] && !app->store.played[kind])
            merged.games[kind] = on_disk.games[kind];
    if (merged.games[PUZZLES_KNIGHT] == on_disk.games[PUZZLES_KNIGHT])
        merged.settings.closed = on_disk.settings.closed;
    save_write(text, &merged);
    save_free(&on_disk);
}

void games_keep(struct app *app) {
    struct store *store = &app->store;
    if (!store->changed || !store->path) return;
    store->changed = false;
    struct sink text = {0};
    write_merged(app, &text);
    const int failure = store->path ? write_text(store->path, &text) : 0;
    sink_free(&text);
    if (!failure) store->played[PUZZLES_QUEENS] = store->played[PUZZLES_KNIGHT] = false;
    if (failure && !store->warned)
        app_notify(app, "The game goes on, but cannot be saved to %s: %s.",
                   phrase_printable(store->path).text, strerror(failure));
    store->warned = store->warned || failure;
}

void games_close(struct app *app) {
    save_free(&app->save);
    free(app->store.path);
}
