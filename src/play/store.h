/* The two games, the settings and the records, kept on disk between runs. Every change goes through
 * here, so none is missed. No failure to save stops the game. */
#ifndef PLAY_STORE_H
#define PLAY_STORE_H

#include "play/records/ledger.h"
#include "text/save.h"

struct store;

/* Resumes from the file, or starts new games. A `path` of NULL means that the user has no folder
 * to save in, which store_trouble then says. Returns NULL only if memory ran out. */
struct store *store_open(const char *path);

/* Saves and syncs what is left, and frees the store. Returns false, with a sentence for standard
 * error in `trouble`, if something is lost. */
bool store_close(struct store *store, struct phrase *trouble);

const struct settings *store_settings(const struct store *store);
void store_change_settings(struct store *store, struct settings settings);

/* Valid until the next call that takes the store as other than const. */
const puzzles_game *store_game(const struct store *store, puzzles_kind kind);

/* The PUZZLES_CLEAR that began the board as it stands, found in constant time. */
puzzles_move store_setup(const struct store *store, puzzles_kind kind);

/* As history_setup_moves and history_gives. */
const puzzles_move *store_setup_moves(const struct store *store, puzzles_kind kind, size_t *count);
bool store_gives(const struct store *store, puzzles_kind kind, puzzles_square square);

/* As puzzles_game_play, _undo and _redo. They change memory only, until store_keep. A board past
 * MAX_SCREEN_SIDE could not be resumed, so it is PUZZLES_TOO_LARGE. */
puzzles_status store_play(struct store *store, puzzles_kind kind, const puzzles_move *moves,
                          size_t count);
puzzles_status store_undo(struct store *store, puzzles_kind kind, size_t turns);
puzzles_status store_redo(struct store *store, puzzles_kind kind, size_t turns);

/* The records: what the file held when this copy last saved, and the notes added since. */
const struct ledger *store_ledger(const struct store *store);

/* Takes one of the notes of records/ledger.h. It too changes memory only, until store_keep. */
void store_add_note(struct store *store, struct phrase note);

/* Writes the changes so far, which then outlast the program. Call it when a burst of input is over,
 * before showing its result. It costs nothing if nothing has changed since the last call. */
void store_keep(struct store *store);

/* Also waits for the disk, so that they outlast a power cut, and tries again after a failure.
 * Call it when the player pauses. */
void store_sync(struct store *store);

/* A sentence with the cause, for as long as a change is unsaved after an attempt; else NULL. */
const char *store_trouble(const struct store *store);

/* Sentences to be told once, such as that a damaged file was set aside; empty if there are none. */
struct phrase store_take_news(struct store *store);

#endif
