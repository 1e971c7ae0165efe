#include "lines/sound.h"

#include "os/file.h"
#include "os/sound.h"
#include "os/system.h"

#include <stdlib.h>

/* Returns NULL, or why it cannot be heard. */
static const char *start_wav(enum cue cue) {
    static const char *const names[] = {
        [CUE_PLACED] = "placed", [CUE_REFUSED] = "refused", [CUE_WON] = "won", [CUE_LOST] = "lost"};
    static const char *const folders[] = {INSTALLED_SOUNDS, "../data/sounds"};
    FILE *file = NULL;
    for (size_t i = 0; !file && i < sizeof folders / sizeof *folders; i++) {
        char *path = os_program_relative_path(phrase_of("%s/%s.wav", folders[i], names[cue]).text);
        if (path && os_open_regular(path, &file) == 0) os_sound_play(path);
        free(path);
    }
    if (!file) return "the sound files are missing";
    fclose(file);
    return NULL;
}

void sound_attend(struct talk *talk) {
    const enum cue cue = play_take_cue(talk->play);
    const bool wavs = play_sound(talk->play) == SOUND_WAV;
    const char *failure = wavs && cue != CUE_NONE ? start_wav(cue) : NULL;
    if (!failure) failure = os_sound_poll();
    if (failure && wavs) play_sound_failed(talk->play, failure);

    /* A script gets text and nothing else. */
    const bool rings = cue != CUE_NONE && cue != CUE_PLACED && os_is_terminal(stdout);
    if (rings && play_sound(talk->play) == SOUND_BELL) talk->rings = true;
}
