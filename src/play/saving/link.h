/* How one game in memory lines up with that game in the file, and so what is left to write.
 *
 * Usually the two have the same turns. But once another copy of the program has played the puzzle,
 * this copy's next move would land on the wrong board, and an undo could cost the other its turns.
 * So this copy then goes to the end of the file's history, adds a snapshot of its own board as one
 * turn, and goes on from there. With copies A and B that both began on an empty board:
 *
 *     turn in the file    1           2           3                    4           5
 *     record              place a8    place c7    clear 8x8 place h1   place f2    clear 8x8 ...
 *     turn in memory      A's 1       A's 2       B's 1                B's 2       A's 3
 *
 * No copy ever replaces a turn that it has not seen, so undo reaches the boards of both. */
#ifndef PLAY_SAVING_LINK_H
#define PLAY_SAVING_LINK_H

#include "play/saving/history.h"
#include "text/save.h"

struct link {
    /* Unless the link is broken, the file has the boards after turns `first` to `last` in memory,
     * in a row from its own turn `first_in_file`. */
    bool broken;
    size_t first, last, first_in_file;
    uint64_t fingerprint; /* of the game in the file, when that was last true */
    bool has_new_turns;   /* that are unwritten, whether or not they have been undone since */
};

/* For a game just read from the file. */
struct link link_to(struct game_outline in_file);

/* Notes that a turn was played from that position. */
void link_played(struct link *link, size_t position);

/* Notes what the file holds now. Returns true if it has lost the game, which should then be written
 * whether or not it has changed. */
bool link_compare(struct link *link, struct game_outline in_file);

/* Writes the records that bring the file's game to the board in memory. */
void link_write(struct link *link, const struct history *history, struct game_writer writer);

/* Writes the board in memory as a turn that redo reaches, and keeps the file's position. */
void link_write_aside(const struct history *history, struct game_writer writer);

/* Notes that this copy has rewritten the file, perhaps trimming the game. */
void link_rewritten(struct link *link, struct game_outline before, struct game_outline after);

#endif
