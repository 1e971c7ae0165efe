#include "play/store.h"

#include "os/file.h"
#include "text/notation.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct store {
    struct save save;
    char *path;
    bool changed, played[2];
    struct phrase trouble, news;
};

/* Returns 0 if the file may be written over. */
static int load(struct store *store, struct save *save) {
    char *bytes = NULL, *kept = NULL;
    size_t length = 0;
    int error = os_read_file(store->path, MAX_SAVE_BYTES, &bytes, &length);
    if (error == ENOENT || error == ENOTDIR) return 0;
    if (error && error != EFBIG) return error;
    struct phrase cause = phrase_of("%s", strerror(error));
    const enum save_result result = error ? SAVE_DAMAGED : save_read(bytes, length, save, &cause);
    free(bytes);
    if (result == SAVE_LOADED) return 0;
    if (result == SAVE_NO_MEMORY) return ENOMEM;
    error = os_set_aside(store->path, result == SAVE_TOO_NEW ? "newer" : "damaged", &kept);
    if (error) return error;
    store->news = phrase_of("The saved game %s, so it was set aside as %s (%s).",
                            result == SAVE_TOO_NEW ? "is from a newer release" : "is damaged",
                            phrase_printable(kept).text, cause.text);
    free(kept);
    return 0;
}

static void free_store(struct store *store) {
    save_free(&store->save);
    free(store->path);
    free(store);
}

struct store *store_open(const char *path) {
    struct store *store = calloc(1, sizeof *store);
    if (!store) return NULL;
    store->save.settings.sound = SOUND_BELL;
    if (path) store->path = malloc(strlen(path) + 1);
    if (store->path) {
        memcpy(store->path, path, strlen(path) + 1);
        load(store, &store->save);
    }
    puzzles_game **games = store->save.games;
    for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++)
        if (!games[kind]) puzzles_game_new(kind, USUAL_SIDE, USUAL_SIDE, &games[kind]);
    if (games[PUZZLES_QUEENS] && games[PUZZLES_KNIGHT] && (!path || store->path)) return store;
    free_store(store);
    return NULL;
}

static int write_merged(struct store *store, enum os_durability durability) {
    struct save on_disk = {0}, merged = store->save;
    int error = load(store, &on_disk);
    for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++)
        if (on_disk.games[kind] && !store->played[kind]) merged.games[kind] = on_disk.games[kind];
    if (merged.games[PUZZLES_KNIGHT] == on_disk.games[PUZZLES_KNIGHT])
        merged.settings.closed = on_disk.settings.closed;
    struct sink text = {0};
    save_write(&text, &merged);
    if (!error) error = text.error ? text.error : os_make_parents(store->path);
    if (!error) error = os_write_file(store->path, text.bytes, text.length, durability);
    sink_free(&text);
    save_free(&on_disk);
    return error;
}

static void save(struct store *store, enum os_durability durability) {
    if (!store->changed) return;
    if (!store->path) {
        store->trouble = phrase_of("The game cannot be saved: there is no home folder.");
        return;
    }
    const int error = write_merged(store, durability);
    if (error) {
        store->trouble = phrase_of("The game cannot be saved to %s: %s.",
                                   phrase_printable(store->path).text, strerror(error));
        return;
    }
    store->trouble.text[0] = '\0';
    store->changed = store->played[PUZZLES_QUEENS] = store->played[PUZZLES_KNIGHT] = false;
}

void store_keep(struct store *store) {
    save(store, OS_QUICK);
}

void store_sync(struct store *store) {
    save(store, OS_DURABLE);
}

bool store_close(struct store *store, struct phrase *trouble) {
    store_sync(store);
    const bool saved = !store->changed;
    if (!saved) *trouble = store->trouble;
    free_store(store);
    return saved;
}

const struct settings *store_settings(const struct store *store) {
    return &store->save.settings;
}

void store_change_settings(struct store *store, struct settings settings) {
    if (settings.closed != store->save.settings.closed) store->played[PUZZLES_KNIGHT] = true;
    store->save.settings = settings;
    store->changed = true;
}

const puzzles_game *store_game(const struct store *store, puzzles_kind kind) {
    return store->save.games[kind];
}

puzzles_move store_setup(const struct store *store, puzzles_kind kind) {
    const puzzles_game *game = store->save.games[kind];
    for (size_t turn = puzzles_game_position(game), count;; turn--) {
        const puzzles_move *moves = puzzles_game_turn(game, turn, &count);
        while (count-- > 0)
            if (moves[count].action == PUZZLES_CLEAR) return moves[count];
    }
}

static puzzles_status note(struct store *store, puzzles_kind kind, puzzles_status status) {
    if (status == PUZZLES_OK) store->changed = store->played[kind] = true;
    return status;
}

puzzles_status store_play(struct store *store, puzzles_kind kind, const puzzles_move *moves,
                          size_t count) {
    return note(store, kind, puzzles_game_play(store->save.games[kind], moves, count));
}

puzzles_status store_undo(struct store *store, puzzles_kind kind, size_t turns) {
    return note(store, kind, puzzles_game_undo(store->save.games[kind], turns));
}

puzzles_status store_redo(struct store *store, puzzles_kind kind, size_t turns) {
    return note(store, kind, puzzles_game_redo(store->save.games[kind], turns));
}

const char *store_trouble(const struct store *store) {
    return store->trouble.text[0] ? store->trouble.text : NULL;
}

struct phrase store_take_news(struct store *store) {
    const struct phrase news = store->news;
    store->news.text[0] = '\0';
    return news;
}
