#include "play/speaker.h"

#include "os/file.h"
#include "os/sound.h"

#include <stdlib.h>

#ifndef INSTALLED_SOUNDS
#define INSTALLED_SOUNDS "../share/puzzles/sounds"
#endif

/* From the executable, so that a prefix can be moved. The second is in a build tree. */
static const char *const folders[] = {INSTALLED_SOUNDS, "../data/sounds"};

static const char *const files[] = {[CUE_PLACED] = "placed.wav",
                                    [CUE_REFUSED] = "refused.wav",
                                    [CUE_WON] = "won.wav",
                                    [CUE_LOST] = "lost.wav"};

static bool play_if_there(const char *folder, enum cue cue) {
    char *path = os_program_relative_path(phrase_of("%s/%s", folder, files[cue]).text);
    FILE *file = NULL;
    const bool there = path && os_open_regular(path, &file) == 0;
    if (there) {
        fclose(file);
        os_sound_play(path);
    }
    free(path);
    return there;
}

static bool play_cue(enum cue cue) {
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (play_if_there(folders[i], cue)) return true;
    return false;
}

/* A bell for every move would be a nuisance. */
static bool is_worth_a_bell(enum cue cue) {
    return cue != CUE_NONE && cue != CUE_PLACED;
}

struct sounding speaker_attend(struct speaker *speaker, struct play *play) {
    const enum cue cue = play_take_cue(play);
    const enum sound sound = play_sound(play);
    if (cue != CUE_NONE) speaker->last = cue;

    const bool missing = sound == SOUND_WAV && cue != CUE_NONE && !play_cue(cue);
    const char *failure = missing ? "the sound files are missing" : os_sound_poll();
    if (!failure || sound != SOUND_WAV)
        return (struct sounding){.rings = sound == SOUND_BELL && is_worth_a_bell(cue)};
    play_sound_failed(play, failure);
    return (struct sounding){.rings = is_worth_a_bell(speaker->last), .failed = true};
}
