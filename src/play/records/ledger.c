#include "play/records/ledger.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* ---- The table of attempts ------------------------------------------------------------------- */

void ledger_free(struct ledger *ledger) {
    free(ledger->attempts);
    free(ledger->slots);
    *ledger = (struct ledger){0};
}

/* The challenge's slot, or the empty one where it would go. Only seeds are hashed, since few
 * challenges share one. */
static size_t *slot_of(const struct ledger *ledger, struct challenge challenge) {
    size_t at = (size_t)(challenge.seed * UINT64_C(0x9E3779B97F4A7C15) >> 32);
    for (;; at++) {
        size_t *slot = &ledger->slots[at % ledger->slot_count];
        if (!*slot || same_challenge(ledger->attempts[*slot - 1].challenge, challenge)) return slot;
    }
}

/* The table is kept at most half full. */
static bool make_room(struct ledger *ledger) {
    if (ledger->count < ledger->slot_count / 2) return true;
    const size_t room = ledger->count ? 2 * ledger->count : 16;
    struct attempt *attempts = realloc(ledger->attempts, room * sizeof *attempts);
    if (!attempts) return false;
    ledger->attempts = attempts;
    size_t *slots = calloc(2 * room, sizeof *slots);
    if (!slots) return false;
    free(ledger->slots);
    ledger->slots = slots;
    ledger->slot_count = 2 * room;
    for (size_t i = 0; i < ledger->count; i++) *slot_of(ledger, attempts[i].challenge) = i + 1;
    return true;
}

struct attempt ledger_attempt(const struct ledger *ledger, struct challenge challenge) {
    const size_t slot = ledger->count ? *slot_of(ledger, challenge) : 0;
    return slot ? ledger->attempts[slot - 1] : (struct attempt){.challenge = challenge};
}

static bool merge(struct ledger *ledger, struct attempt news) {
    if (!make_room(ledger)) return false;
    size_t *slot = slot_of(ledger, news.challenge);
    if (!*slot) {
        ledger->attempts[ledger->count] = news;
        *slot = ++ledger->count;
        return true;
    }
    struct attempt *known = &ledger->attempts[*slot - 1];
    if (known->won_on) return true;
    if (news.milliseconds > known->milliseconds) known->milliseconds = news.milliseconds;
    if (news.hints > known->hints) known->hints = news.hints;
    known->looked |= news.looked;
    known->won_on = news.won_on;
    return true;
}

/* ---- Writing --------------------------------------------------------------------------------- */

struct phrase note_of_attempt(struct attempt attempt) {
    return phrase_of("note challenge %s ms %" PRIu64 " hints %" PRIu64 " looked %d won %" PRIu32
                     "\n",
                     challenge_id(attempt.challenge).text, attempt.milliseconds, attempt.hints,
                     attempt.looked, attempt.won_on);
}

struct phrase note_of_find(size_t solution) {
    return phrase_of("note found %zu\n", solution);
}

struct phrase note_of_free_play(bool helped) {
    return phrase_of("note helped %d\n", helped);
}

void ledger_write(const struct ledger *ledger, struct sink *notes) {
    for (size_t i = 0; i < ledger->count; i++)
        sink_print(notes, "%s", note_of_attempt(ledger->attempts[i]).text);
    for (size_t i = 0; i < CLASSIC_SOLUTIONS; i++)
        if (ledger->found[i]) sink_print(notes, "%s", note_of_find(i + 1).text);
    if (ledger->free_play_helped) sink_print(notes, "%s", note_of_free_play(true).text);
}

/* ---- Reading --------------------------------------------------------------------------------- */

struct words {
    const char *at, *end;
};

static bool is_space(char character) {
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

/* A word that is too long to be one of ours comes back empty. */
static struct word next_word(struct words *words) {
    struct word word = {""};
    while (words->at < words->end && is_space(*words->at)) words->at++;
    const char *start = words->at;
    while (words->at < words->end && !is_space(*words->at)) words->at++;
    const size_t length = (size_t)(words->at - start);
    if (length < sizeof word.text) memcpy(word.text, start, length);
    return word;
}

static bool take(struct words *words, const char *wanted) {
    struct words rest = *words;
    if (strcmp(next_word(&rest).text, wanted) != 0) return false;
    *words = rest;
    return true;
}

static bool take_number(struct words *words, const char *name, uint64_t least, uint64_t most,
                        uint64_t *number) {
    return take(words, name) && parse_number(next_word(words).text, least, most, number);
}

/* The limits leave the totals room to grow. */
static bool parse_attempt(struct words words, struct attempt *attempt) {
    struct phrase error;
    uint64_t looked = 0, date = 0;
    if (!take(&words, "challenge") ||
        !parse_challenge(next_word(&words).text, &attempt->challenge, &error) ||
        !take_number(&words, "ms", 0, INT64_MAX, &attempt->milliseconds) ||
        !take_number(&words, "hints", 0, INT64_MAX, &attempt->hints) ||
        !take_number(&words, "looked", 0, 1, &looked) ||
        !take_number(&words, "won", 0, 99991231, &date))
        return false;
    attempt->looked = looked;
    attempt->won_on = (uint32_t)date;
    return true;
}

static bool read_note(struct ledger *ledger, struct words line, struct sink *others) {
    struct words words = line;
    struct attempt attempt;
    uint64_t number = 0;
    take(&words, "note");
    if (parse_attempt(words, &attempt)) return merge(ledger, attempt);
    if (take_number(&words, "found", 1, CLASSIC_SOLUTIONS, &number))
        ledger->found[number - 1] = true;
    else if (take_number(&words, "helped", 0, 1, &number))
        ledger->free_play_helped = number;
    else if (others)
        sink_write(others, line.at, (size_t)(line.end - line.at));
    return true;
}

bool ledger_read(struct ledger *ledger, const struct sink *notes, struct sink *others) {
    for (size_t start = 0, at = 0; at < notes->length; at++) {
        if (notes->bytes[at] != '\n') continue;
        if (!read_note(ledger, (struct words){notes->bytes + start, notes->bytes + at + 1}, others))
            return false;
        start = at + 1;
    }
    return true;
}
