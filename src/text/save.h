/* The saved game: both puzzles' histories and the settings, as versioned text. See puzzles(5). */
#ifndef TEXT_SAVE_H
#define TEXT_SAVE_H

#include "text/sink.h"

#include <puzzles.h>

enum { MAX_SAVE_BYTES = 16 << 20 };

enum sound { SOUND_OFF, SOUND_BELL, SOUND_WAV, SOUND_COUNT };

/* "off", "bell" and "wav". */
extern const char *const sound_names[SOUND_COUNT];

enum queens_aid { AID_CONFLICTS, AID_ATTACKS, AID_HEAT, AID_NO_QUEENS, QUEENS_AID_COUNT };
enum knight_aid { AID_JUMPS, AID_EXITS, AID_NO_KNIGHT, KNIGHT_AID_COUNT };

struct settings {
    puzzles_kind puzzle; /* the one played last */
    enum sound sound;
    enum queens_aid queens_aid;
    enum knight_aid knight_aid;
    bool closed;
};

struct save {
    struct settings settings;
    /* By puzzles_kind. No board is past MAX_SCREEN_SIDE. The label of a PUZZLES_CLEAR is the seed
     * of the challenge that follows it, if one does. */
    puzzles_game *games[2];
};

enum save_result { SAVE_LOADED, SAVE_DAMAGED, SAVE_TOO_NEW, SAVE_NO_MEMORY };

void save_write(struct sink *sink, const struct save *save);

/* Replays the text through the rules into new games, which the caller frees. Unless all of it is
 * sound, `save` is left alone and `error` has the cause. */
enum save_result save_read(const char *bytes, size_t length, struct save *save,
                           struct phrase *error);

/* Frees the games. */
void save_free(struct save *save);

#endif
