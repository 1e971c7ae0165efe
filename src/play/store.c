/* Saving is three steps under a lock: see what the file holds now (saving/journal.h), work out the
 * records that bring it to the games in memory (saving/link.h), and add them. Nothing is queued, so
 * trying again after a failure is just taking the same steps again. */
#include "play/store.h"

#include "os/file.h"
#include "play/saving/journal.h"
#include "play/saving/link.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Seconds to wait for another copy to finish saving. It may have been stopped, and never finish. */
static const double usual_patience = 0.25, last_patience = 2;

struct kept_game {
    struct history history;
    struct link link;
    bool unsaved;
};

struct store {
    struct kept_game games[2];
    struct settings settings;
    struct settings saved_settings; /* this copy's, when it last saved */
    struct sink notes;              /* not yet saved */
    struct journal journal;         /* its path is NULL if there is nowhere to save */
    bool untried;                   /* something has changed since the last attempt to save */
    int error;                      /* from that attempt */
    struct phrase trouble;
};

/* ---- Failures -------------------------------------------------------------------------------- */

static const char *cause_of(int error) {
    if (error == EBUSY) return "another program is holding it";
    if (error == EINVAL) return "it is not an ordinary file";
    return error == EBADMSG ? "it is damaged, or from a newer release" : strerror(error);
}

/* Finishes a sentence that begins with `subject`. */
static struct phrase cannot_be_saved(const struct store *store, const char *subject) {
    if (!store->journal.path)
        return phrase_of("%s cannot be saved: there is no home folder.", subject);
    return phrase_of("%s cannot be saved to %s: %s.", subject,
                     phrase_printable(store->journal.path).text, cause_of(store->error));
}

static void note_outcome(struct store *store, int error) {
    store->error = error;
    if (error) store->trouble = cannot_be_saved(store, "The game goes on, but");
}

const char *store_trouble(const struct store *store) {
    return store->error ? store->trouble.text : NULL;
}

struct phrase store_take_news(struct store *store) {
    const struct phrase news = store->journal.news;
    store->journal.news.text[0] = '\0';
    return news;
}

/* ---- Saving ---------------------------------------------------------------------------------- */

static bool has_unsaved(const struct store *store) {
    return store->games[PUZZLES_QUEENS].unsaved || store->games[PUZZLES_KNIGHT].unsaved ||
           !same_settings(store->settings, store->saved_settings) || store->notes.length > 0 ||
           store->journal.distrusted;
}

/* Another copy's settings stay, unless they were changed here too or go with a game played here. */
static struct settings settings_to_save(const struct store *store) {
    if (store->journal.version == 0) return store->settings;
    struct settings merged =
        merge_settings(store->saved_settings, store->settings, store->journal.contents.settings);
    if (store->games[store->settings.puzzle].unsaved) merged.puzzle = store->settings.puzzle;
    if (store->games[PUZZLES_KNIGHT].unsaved) merged.closed = store->settings.closed;
    return merged;
}

static int write_changes(struct store *store) {
    struct journal *journal = &store->journal;
    struct contents contents = journal->contents;
    struct sink records = {0};
    struct link links[2]; /* as they will be if the records are written */
    for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++) {
        struct kept_game *game = &store->games[kind];
        const bool lost = link_compare(&game->link, contents.games[kind]);
        links[kind] = game->link;
        if (game->unsaved || (lost && game->history.last_turn > 0))
            link_write(&links[kind], &game->history,
                       (struct game_writer){&records, kind, &contents.games[kind]});
    }
    contents.settings = settings_to_save(store);
    save_write_settings(&records, journal->contents.settings, contents.settings);
    if (store->notes.length > 0) sink_write(&records, store->notes.bytes, store->notes.length);
    const int error = journal_add(journal, &records, contents);
    sink_free(&records);
    /* A ledger made afresh from the file has the other copies' notes, but may lack these. */
    ledger_read(&journal->ledger, &store->notes, NULL);
    if (error) return error;
    for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++) {
        link_rewritten(&links[kind], contents.games[kind], journal->contents.games[kind]);
        store->games[kind].link = links[kind];
        store->games[kind].unsaved = false;
    }
    store->saved_settings = store->settings;
    store->notes.length = 0;
    return 0;
}

/* Runs `write` under the lock, with the journal up to date. */
static int update_file(struct store *store, double patience, int (*write)(struct store *)) {
    struct journal *journal = &store->journal;
    if (!journal->path) return ENOENT;
    int error = journal_lock(journal, patience);
    if (error == ENOENT) {
        error = os_make_parents(journal->path);
        if (!error) error = journal_lock(journal, patience);
    }
    if (!error) error = journal_catch_up(journal);
    if (!error) error = write(store);
    journal_unlock(journal);
    return error;
}

static void save(struct store *store, double patience) {
    store->untried = false;
    if (!store->journal.path) return;
    note_outcome(store, has_unsaved(store) ? update_file(store, patience, write_changes) : 0);
}

/* A copy that has held the lock too long once is not waited for at every move. */
static double patience_now(const struct store *store) {
    return store->error == EBUSY ? 0 : usual_patience;
}

void store_keep(struct store *store) {
    if (store->untried) save(store, patience_now(store));
}

void store_sync(struct store *store) {
    save(store, patience_now(store));
    if (!store->error) note_outcome(store, journal_sync(&store->journal));
}

/* ---- Opening and closing --------------------------------------------------------------------- */

/* A file that cannot be read now is left alone. When it can be, this run's games are added to it
 * like those of a second copy. */
static bool resume(struct journal *journal, struct save *save) {
    if (journal->path) {
        journal_lock(journal, usual_patience); /* reading can do without */
        const int error = journal_read(journal, save);
        journal_unlock(journal);
        if (!error) return true;
        journal->news = phrase_of("The saved game in %s cannot be read (%s), so this is a new one.",
                                  phrase_printable(journal->path).text, cause_of(error));
    }
    struct phrase cause;
    return save_read("", 0, save, &cause) == SAVE_LOADED;
}

static bool load(struct store *store) {
    struct save save;
    if (!resume(&store->journal, &save)) return false;
    store->settings = store->saved_settings = save.settings;
    bool loaded = true;
    for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++) {
        struct kept_game *game = &store->games[kind];
        game->link = link_to(save.outlines[kind]);
        loaded &= history_adopt(&game->history, save.games[kind], save.outlines[kind].last_turn);
        save.games[kind] = NULL;
    }
    save_free(&save);
    return loaded;
}

static void free_store(struct store *store) {
    history_free(&store->games[PUZZLES_QUEENS].history);
    history_free(&store->games[PUZZLES_KNIGHT].history);
    sink_free(&store->notes);
    ledger_free(&store->journal.ledger);
    free(store->journal.path);
    free(store);
}

struct store *store_open(const char *path) {
    struct store *store = calloc(1, sizeof *store);
    if (!store) return NULL;
    if (path) {
        store->journal.path = malloc(strlen(path) + 1);
        if (store->journal.path) memcpy(store->journal.path, path, strlen(path) + 1);
    } else {
        note_outcome(store, ENOENT);
    }
    if ((!path || store->journal.path) && load(store)) return store;
    free_store(store);
    return NULL;
}

/* A copy that resumed from this one's board may have undone it and played on, or trimmed it away.
 * Then it is added once more. */
static int restore_board(struct store *store, puzzles_kind kind) {
    struct journal *journal = &store->journal;
    struct kept_game *game = &store->games[kind];
    link_compare(&game->link, journal->contents.games[kind]);
    if (game->history.last_turn == 0 || !game->link.broken) return 0;
    struct save save;
    int error = journal_read(journal, &save);
    if (error) return error;
    struct contents contents = journal->contents;
    struct sink records = {0};
    if (!game_reaches(save.games[kind], save.outlines[kind].last_turn, game->history.game))
        link_write_aside(&game->history,
                         (struct game_writer){&records, kind, &contents.games[kind]});
    save_free(&save);
    error = journal_add(journal, &records, contents);
    sink_free(&records);
    return error;
}

static int write_last_changes(struct store *store) {
    int error = write_changes(store);
    if (!error) error = restore_board(store, PUZZLES_QUEENS);
    return error ? error : restore_board(store, PUZZLES_KNIGHT);
}

bool store_close(struct store *store, struct phrase *trouble) {
    const bool has_turns = store->games[PUZZLES_QUEENS].history.last_turn > 0 ||
                           store->games[PUZZLES_KNIGHT].history.last_turn > 0;
    int error = 0;
    if (has_turns || has_unsaved(store))
        error = update_file(store, last_patience, write_last_changes);
    /* If all was saved already, failing to look at the file once more has lost nothing. */
    if (!has_unsaved(store)) error = journal_sync(&store->journal);
    store->error = error;
    if (error) *trouble = cannot_be_saved(store, "The latest changes to the game");
    free_store(store);
    return !error;
}

/* ---- The games and the settings -------------------------------------------------------------- */

static puzzles_status note_change(struct store *store, puzzles_kind kind, puzzles_status status) {
    if (status == PUZZLES_OK) store->untried = store->games[kind].unsaved = true;
    return status;
}

const struct settings *store_settings(const struct store *store) {
    return &store->settings;
}

void store_change_settings(struct store *store, struct settings settings) {
    /* Whether a tour must close is part of the knight's game. */
    if (settings.closed != store->settings.closed) note_change(store, PUZZLES_KNIGHT, PUZZLES_OK);
    if (!same_settings(settings, store->settings)) store->untried = true;
    store->settings = settings;
}

const struct ledger *store_ledger(const struct store *store) {
    return &store->journal.ledger;
}

void store_add_note(struct store *store, struct phrase note) {
    const struct sink line = {.bytes = note.text, .length = strlen(note.text)};
    ledger_read(&store->journal.ledger, &line, NULL);
    sink_write(&store->notes, line.bytes, line.length);
    store->untried = true;
}

const puzzles_game *store_game(const struct store *store, puzzles_kind kind) {
    return store->games[kind].history.game;
}

puzzles_move store_setup(const struct store *store, puzzles_kind kind) {
    const struct history *history = &store->games[kind].history;
    return history_setup(history, puzzles_game_position(history->game));
}

const puzzles_move *store_setup_moves(const struct store *store, puzzles_kind kind, size_t *count) {
    return history_setup_moves(&store->games[kind].history, count);
}

bool store_gives(const struct store *store, puzzles_kind kind, puzzles_square square) {
    return history_gives(&store->games[kind].history, square);
}

puzzles_status store_play(struct store *store, puzzles_kind kind, const puzzles_move *moves,
                          size_t count) {
    struct kept_game *game = &store->games[kind];
    const size_t position = puzzles_game_position(game->history.game);
    const puzzles_status status = history_play(&game->history, moves, count);
    if (status == PUZZLES_OK) link_played(&game->link, position);
    return note_change(store, kind, status);
}

puzzles_status store_undo(struct store *store, puzzles_kind kind, size_t turns) {
    return note_change(store, kind, puzzles_game_undo(store->games[kind].history.game, turns));
}

puzzles_status store_redo(struct store *store, puzzles_kind kind, size_t turns) {
    return note_change(store, kind, puzzles_game_redo(store->games[kind].history.game, turns));
}
