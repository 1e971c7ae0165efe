#include "text/shard.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, SQUARES_A_DIGIT = 4 };

static const char hex_digits[] = "0123456789abcdef";

/* The words of a line. Those from SIZE to COUNT are written NAME=VALUE. */
enum field {
    TITLE,
    LINE_VERSION,
    SIZE,
    GIVEN,
    BLOCKED,
    DISTINCT,
    SPLIT,
    SHARD,
    COUNT,
    END,
    FIELDS
};

static const char *const names[FIELDS] = {
    "puzzles-shard", "version", "size",  "given", "blocked",
    "distinct",      "split",   "shard", "count", "end",
};

static void shard_give(struct shard *shard, const puzzles_square *squares, size_t count) {
    for (size_t i = 0; i < count; i++) shard->given[squares[i].row] |= 1U << squares[i].col;
}

void shard_describe(struct shard *shard, const puzzles_board *board) {
    shard_give(shard, puzzles_board_squares(board), puzzles_board_count(board));
    for (puzzles_square square = {0, 0}; square.row < shard->size; square.row++)
        for (square.col = 0; square.col < shard->size; square.col++)
            if (puzzles_board_is_blocked(board, square))
                shard->blocked[square.row] |= 1U << square.col;
}

static bool has_blocked(const struct shard *shard) {
    for (int32_t row = 0; row < shard->size; row++)
        if (shard->blocked[row]) return true;
    return false;
}

/* ---- Writing --------------------------------------------------------------------------------- */

/* In reading order, so that the order in which they were typed makes no difference. */
static struct phrase given_squares(const struct shard *shard) {
    struct phrase list = {""};
    for (puzzles_square square = {0, 0}; square.row < shard->size; square.row++)
        for (square.col = 0; square.col < shard->size; square.col++)
            if (shard->given[square.row] >> square.col & 1)
                phrase_add(&list, "%s%s", *list.text ? "," : "",
                           square_name(square, shard->size).text);
    return *list.text ? list : phrase_of("none");
}

/* As bits, since the names of a thousand squares would make a very long line. */
static struct phrase blocked_squares(const struct shard *shard) {
    if (!has_blocked(shard)) return phrase_of("none");
    struct phrase digits = {""};
    const int32_t size = shard->size;
    for (int32_t first = 0; first < size * size; first += SQUARES_A_DIGIT) {
        uint32_t digit = 0;
        for (int32_t i = first; i < first + SQUARES_A_DIGIT; i++)
            digit = 2 * digit + (i < size * size && (shard->blocked[i / size] >> i % size & 1));
        phrase_add(&digits, "%c", hex_digits[digit]);
    }
    return digits;
}

static struct phrase value_of(const struct shard *shard, enum field field) {
    switch (field) {
    case SIZE: return phrase_of("%" PRId32, shard->size);
    case GIVEN: return given_squares(shard);
    case BLOCKED: return blocked_squares(shard);
    case DISTINCT: return phrase_of("%s", shard->distinct ? "yes" : "no");
    case SPLIT: return phrase_of("%" PRIu32, shard->split);
    case SHARD: return phrase_of("%" PRIu32 "/%" PRIu32, shard->number, shard->of);
    default: return phrase_of("%" PRIu64, shard->count);
    }
}

static const char *name_of(const struct shard *shard, enum field field) {
    return field == COUNT && shard->distinct ? "eighths" : names[field];
}

static struct phrase field_of(const struct shard *shard, enum field field) {
    return phrase_of("%s=%s", name_of(shard, field), value_of(shard, field).text);
}

struct phrase shard_line(const struct shard *shard) {
    struct phrase line = phrase_of("%s %d", names[TITLE], VERSION);
    for (enum field field = SIZE; field <= COUNT; field++)
        if (field != BLOCKED || has_blocked(shard))
            phrase_add(&line, " %s", field_of(shard, field).text);
    phrase_add(&line, " %s", names[END]);
    return line;
}

static enum field first_difference(const struct shard *one, const struct shard *other) {
    if (one->size != other->size) return SIZE;
    if (memcmp(one->given, other->given, sizeof one->given) != 0) return GIVEN;
    if (memcmp(one->blocked, other->blocked, sizeof one->blocked) != 0) return BLOCKED;
    if (one->distinct != other->distinct) return DISTINCT;
    if (one->split != other->split) return SPLIT;
    return one->of != other->of ? SHARD : END;
}

bool shards_match(const struct shard *one, const struct shard *other, struct phrase fields[2]) {
    const enum field field = first_difference(one, other);
    if (field == END) return true;
    fields[0] = field_of(one, field);
    fields[1] = field_of(other, field);
    return false;
}

/* ---- Reading --------------------------------------------------------------------------------- */

static bool read_positive(const char *text, uint32_t most, uint32_t *number) {
    uint64_t wide;
    if (!parse_number(text, 1, most, &wide)) return false;
    *number = (uint32_t)wide;
    return true;
}

static bool read_size(const char *text, struct shard *shard) {
    uint32_t size;
    if (!read_positive(text, PUZZLES_MAX_QUEENS_LISTED, &size)) return false;
    shard->size = (int32_t)size;
    return true;
}

static bool read_given(const char *text, struct shard *shard) {
    if (strcmp(text, "none") == 0) return true;
    puzzles_square *squares;
    size_t count;
    struct phrase error;
    if (!parse_squares(text, (struct size){shard->size, shard->size}, &squares, &count, &error))
        return false;
    shard_give(shard, squares, count);
    free(squares);
    return count > 0;
}

static bool read_blocked(const char *text, struct shard *shard) {
    const int32_t size = shard->size;
    for (int32_t i = 0; i < size * size; i++) {
        const char letter = text[i / SQUARES_A_DIGIT];
        const char *digit = letter ? strchr(hex_digits, letter) : NULL;
        if (!digit) return false;
        const uint32_t bit =
            (uint32_t)(digit - hex_digits) >> (SQUARES_A_DIGIT - 1 - i % SQUARES_A_DIGIT) & 1;
        shard->blocked[i / size] |= bit << i % size;
    }
    return strcmp(text, blocked_squares(shard).text) == 0;
}

bool parse_share(const char *text, uint32_t *number, uint32_t *of) {
    const char *slash = strchr(text, '/');
    return slash && read_positive(slash + 1, UINT32_MAX, of) &&
           read_positive(phrase_of("%.*s", (int)(slash - text), text).text, *of, number);
}

static bool read_value(const char *text, enum field field, struct shard *shard) {
    switch (field) {
    case SIZE: return read_size(text, shard);
    case GIVEN: return read_given(text, shard);
    case BLOCKED: return read_blocked(text, shard);
    case DISTINCT:
        shard->distinct = strcmp(text, "yes") == 0;
        return shard->distinct || strcmp(text, "no") == 0;
    case SPLIT: return read_positive(text, UINT32_MAX, &shard->split);
    case SHARD: return parse_share(text, &shard->number, &shard->of);
    default: return parse_number(text, 0, UINT64_MAX, &shard->count);
    }
}

static bool read_field(const char *word, enum field field, struct shard *shard,
                       struct phrase *error) {
    const char *name = name_of(shard, field);
    const size_t length = strlen(name);
    if (strncmp(word, name, length) != 0 || word[length] != '=')
        *error = phrase_of("expected %s=, not '%s'", name, phrase_printable(word).text);
    else if (!read_value(word + length + 1, field, shard))
        *error = phrase_of("'%s' has an impossible value", phrase_printable(word).text);
    else
        return true;
    return false;
}

/* Cuts a text into words, and returns how many it has stored: at most one too many. */
static size_t cut_into_words(char *text, const char *words[FIELDS + 1]) {
    size_t count = 0;
    while (count <= FIELDS && *(text += strspn(text, " \t"))) {
        words[count++] = text;
        text += strcspn(text, " \t");
        if (*text) *text++ = '\0';
    }
    return count;
}

static bool is_whole(const char *line, const char **words, size_t count, size_t wanted,
                     struct phrase *error) {
    uint64_t version = VERSION;
    if (count == 0 || strncmp(words[TITLE], names[TITLE], strlen(words[TITLE])) != 0)
        *error = phrase_of("'%s' is not a line from 'queens count --shard'",
                           phrase_printable(line).text);
    else if (count > LINE_VERSION &&
             parse_number(words[LINE_VERSION], VERSION + 1, UINT64_MAX, &version))
        *error = phrase_of("version %" PRIu64 " of the shard line needs a newer program", version);
    else if (count < wanted || strcmp(words[wanted - 1], names[END]) != 0)
        *error = phrase_of("the line is cut short or damaged: it should have %zu words, the last "
                           "of them '%s'",
                           wanted, names[END]);
    else if (count > wanted)
        *error =
            phrase_of("'%s' follows the end of the shard", phrase_printable(words[wanted]).text);
    else if (strcmp(words[TITLE], names[TITLE]) != 0 ||
             !parse_number(words[LINE_VERSION], VERSION, VERSION, &version))
        *error = phrase_of("the line should begin '%s %d'", names[TITLE], VERSION);
    else
        return true;
    return false;
}

bool parse_shard(const char *line, struct shard *shard, struct phrase *error) {
    struct phrase copy = phrase_of("%s", line);
    const char *words[FIELDS + 1];
    const size_t count = cut_into_words(copy.text, words);
    const bool blocked =
        count > BLOCKED && strncmp(words[BLOCKED], names[BLOCKED], strlen(names[BLOCKED])) == 0;
    if (!is_whole(line, words, count, blocked ? FIELDS : FIELDS - 1, error)) return false;
    *shard = (struct shard){0};
    const char *const *word = &words[SIZE];
    for (enum field field = SIZE; field <= COUNT; field++)
        if ((field != BLOCKED || blocked) && !read_field(*word++, field, shard, error))
            return false;
    return true;
}
