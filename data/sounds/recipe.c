/* Synthesises the four sounds into the current folder:
 *
 *     cc recipe.c -lm -o /tmp/recipe && /tmp/recipe
 *
 * Each is a few strikes on an imaginary marimba: a sine wave and a faint overtone two octaves up,
 * both dying away. A test checks that the files here match this recipe. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { SAMPLE_RATE = 22050, BYTES_PER_SAMPLE = 2, MAX_STRIKES = 4 };

/* MIDI note numbers. */
enum {
    G3 = 55,
    B_FLAT_3 = 58,
    C4 = 60,
    E_FLAT_4 = 63,
    G4 = 67,
    C5 = 72,
    E5 = 76,
    G5 = 79,
    C6 = 84
};

struct strike {
    int note; /* 0 ends the list */
    double start, half_life, loudness;
};

static const struct sound {
    const char *file;
    double seconds;
    struct strike strikes[MAX_STRIKES];
} sounds[] = {
    /* Wood on wood */
    {"placed.wav", 0.08, {{E5, 0, 0.008, 0.30}, {G4, 0, 0.012, 0.20}}},
    /* Two low knocks */
    {"refused.wav", 0.22, {{B_FLAT_3, 0, 0.020, 0.45}, {G3, 0.09, 0.025, 0.45}}},
    /* A major chord going up */
    {"won.wav",
     0.80,
     {{C5, 0, 0.06, 0.25}, {E5, 0.09, 0.06, 0.25}, {G5, 0.18, 0.07, 0.25}, {C6, 0.27, 0.11, 0.28}}},
    /* A minor chord coming down */
    {"lost.wav", 0.70, {{G4, 0, 0.06, 0.30}, {E_FLAT_4, 0.14, 0.06, 0.30}, {C4, 0.28, 0.09, 0.35}}},
};

static double strike_at(struct strike strike, double time) {
    const double age = time - strike.start;
    if (age < 0) return 0;
    const double hertz = 440 * exp2((strike.note - 69) / 12.0);
    const double phase = 2 * acos(-1) * hertz * age;
    const double decay = exp2(-age / strike.half_life);
    const double attack = fmin(age / 0.002, 1); /* a sudden start would click */
    return strike.loudness * attack * decay * (sin(phase) + 0.25 * decay * sin(4 * phase));
}

static int16_t sample_at(const struct sound *sound, double time) {
    double level = 0;
    for (int i = 0; i < MAX_STRIKES && sound->strikes[i].note; i++)
        level += strike_at(sound->strikes[i], time);
    const double release = fmin((sound->seconds - time) / 0.03, 1); /* so would a sudden end */
    return (int16_t)lround(INT16_MAX * level * release);
}

static void put_little_endian(FILE *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) fputc((int)(value >> 8 * i & 0xFF), file);
}

static void put_header(FILE *file, uint32_t data_bytes) {
    enum { REST_OF_HEADER = 36, FORMAT_BYTES = 16, PCM = 1, MONO = 1 };
    fputs("RIFF", file);
    put_little_endian(file, REST_OF_HEADER + data_bytes, 4);
    fputs("WAVEfmt ", file);
    put_little_endian(file, FORMAT_BYTES, 4);
    put_little_endian(file, PCM, 2);
    put_little_endian(file, MONO, 2);
    put_little_endian(file, SAMPLE_RATE, 4);
    put_little_endian(file, SAMPLE_RATE * BYTES_PER_SAMPLE, 4);
    put_little_endian(file, BYTES_PER_SAMPLE, 2);
    put_little_endian(file, 8 * BYTES_PER_SAMPLE, 2);
    fputs("data", file);
    put_little_endian(file, data_bytes, 4);
}

static bool write_sound(const struct sound *sound) {
    FILE *file = fopen(sound->file, "wb");
    if (!file) return false;
    const uint32_t samples = (uint32_t)lround(sound->seconds * SAMPLE_RATE);
    put_header(file, samples * BYTES_PER_SAMPLE);
    for (uint32_t i = 0; i < samples; i++) {
        const int16_t sample = sample_at(sound, (double)i / SAMPLE_RATE);
        put_little_endian(file, (uint16_t)sample, BYTES_PER_SAMPLE);
    }
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

int main(void) {
    for (size_t i = 0; i < sizeof sounds / sizeof *sounds; i++) {
        if (write_sound(&sounds[i])) continue;
        perror(sounds[i].file);
        return 1;
    }
    return 0;
}
