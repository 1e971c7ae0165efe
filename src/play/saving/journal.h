/* The file of the saved game, which other copies of the program may be adding to as well. Functions
 * that return an int give 0 or an errno value. */
#ifndef PLAY_SAVING_JOURNAL_H
#define PLAY_SAVING_JOURNAL_H

#include "os/shared.h"
#include "play/records/ledger.h"
#include "text/save.h"

/* What a file says, without the turns themselves. */
struct contents {
    struct settings settings;
    struct game_outline games[2];
};

/* Start with `path` alone. */
struct journal {
    char *path;
    struct phrase news; /* for the player, about files that could not be used whole */
    struct os_lock lock;
    bool locked;

    /* The file as it was last read or written, which it still is while it has this stamp. */
    struct os_stamp stamp;
    uint64_t version; /* 0 if there was none */
    size_t length;    /* of its whole records */
    struct contents contents;

    /* What its notes say. The owner takes in those that it adds, and frees this. */
    struct ledger ledger;

    bool unsynced;   /* something written may not be on the disk yet */
    bool distrusted; /* the disk has failed to take some of it, so all must be written again */
};

/* Waits that many seconds at most for another copy to finish, and then gives EBUSY. */
int journal_lock(struct journal *journal, double patience);
void journal_unlock(struct journal *journal);

/* Reads the file into `save`, which the caller frees on success. No file gives new games. So does
 * one that is damaged or too new, if it can be set aside, which needs the lock. */
int journal_read(struct journal *journal, struct save *save);

/* Brings `contents` up to date, in constant time unless another has written. Needs the lock. */
int journal_catch_up(struct journal *journal);

/* Adds records, after which the file says `contents`. Needs the lock, and to have caught up under
 * it. If the file had to be rewritten, journal->contents tells what became of its games. */
int journal_add(struct journal *journal, const struct sink *records, struct contents contents);

/* Waits for the disk, if this copy has written since it last did. */
int journal_sync(struct journal *journal);

#endif
