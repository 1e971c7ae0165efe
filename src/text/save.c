/* The saved game is a header, the settings, each game as one turn a line, and a last line that
 * shows that nothing was cut off. */
#include "text/save.h"

#include "text/notation.h"
#include "text/open.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

const char *const sound_names[SOUND_COUNT] = {"off", "bell", "wav"};

/* The words for the values of an enum, in its order. */
struct choice {
    const char *key;
    const char *const *words;
    size_t count;
};

static const char *const kind_words[] = {"queens", "knight"};
static const struct choice puzzle = {"puzzle", kind_words, 2};
static const struct choice sound = {"sound", sound_names, SOUND_COUNT};
static const struct choice queens_aid = {
    "queens-aid", (const char *const[]){"conflicts", "attacks", "heat", "none"}, QUEENS_AID_COUNT};
static const struct choice knight_aid = {
    "knight-aid", (const char *const[]){"jumps", "exits", "none"}, KNIGHT_AID_COUNT};
static const struct choice tours = {"tours", (const char *const[]){"open", "closed"}, 2};
static const struct choice action = {NULL,
                                     (const char *const[]){"place", "remove", "give", "clear"}, 4};

/* ---- Writing --------------------------------------------------------------------------------- */

static void write_text(struct sink *sink, const char *text) {
    sink_write(sink, text, strlen(text));
}

static void write_setting(struct sink *sink, const struct choice *choice, size_t value) {
    sink_print(sink, "%s %s\n", choice->key, choice->words[value]);
}

/* Without printf, because the whole history is written on every key. */
static void write_square(struct sink *sink, puzzles_square square, int32_t rows) {
    const int32_t rank = rows - square.row;
    char name[4] = {' ', (char)('a' + square.col)};
    size_t length = 2;
    if (rank >= 10) name[length++] = (char)('0' + rank / 10);
    name[length++] = (char)('0' + rank % 10);
    sink_write(sink, name, length);
}

static void write_move(struct sink *sink, const puzzles_move *move, int32_t *rows) {
    write_text(sink, action.words[move->action]);
    if (move->action == PUZZLES_CLEAR) {
        *rows = move->rows;
        sink_print(sink, " %" PRId32 "x%" PRId32, move->rows, move->cols);
    } else {
        write_square(sink, move->square, *rows);
    }
    if (move->label != 0) sink_print(sink, " seed %" PRIu64, move->label);
}

static void write_game(struct sink *sink, puzzles_kind kind, const puzzles_game *game) {
    sink_print(sink, "\ngame %s\n", kind_words[kind]);
    int32_t rows = 0;
    for (size_t turn = 0;; turn++) {
        size_t count;
        const puzzles_move *moves = puzzles_game_turn(game, turn, &count);
        if (!moves) break;
        for (size_t i = 0; i < count; i++) {
            write_move(sink, &moves[i], &rows);
            write_text(sink, i + 1 < count ? " " : "\n");
        }
    }
    sink_print(sink, "position %zu\n", puzzles_game_position(game));
}

void save_write(struct sink *sink, const struct save *save) {
    sink_print(sink, "puzzles save %d\n", VERSION);
    write_setting(sink, &puzzle, save->settings.puzzle);
    write_setting(sink, &sound, save->settings.sound);
    write_setting(sink, &queens_aid, save->settings.queens_aid);
    write_setting(sink, &knight_aid, save->settings.knight_aid);
    write_setting(sink, &tours, save->settings.closed);
    write_game(sink, PUZZLES_QUEENS, save->games[PUZZLES_QUEENS]);
    write_game(sink, PUZZLES_KNIGHT, save->games[PUZZLES_KNIGHT]);
    write_text(sink, "\nend\n");
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* Only the first failure is kept, and after it nothing is at the cursor, so every loop ends. */
struct loader {
    const char *next, *end;
    size_t line;
    struct word word; /* the one at the cursor; empty at the end */
    bool starts_line;
    enum save_result result;
    struct phrase error;
    struct size size;    /* of the board that the next move is on */
    puzzles_move *moves; /* of the turn being read */
    size_t capacity;
};

static bool is_whole(const struct loader *loader) {
    return loader->result == SAVE_LOADED;
}

static void fail(struct loader *loader, enum save_result result, const char *cause) {
    if (!is_whole(loader)) return;
    loader->result = result;
    loader->error = result == SAVE_DAMAGED ? phrase_of("line %zu: %s", loader->line, cause)
                                           : phrase_of("%s", cause);
    loader->next = loader->end;
    loader->word = (struct word){""};
}

static void fail_expecting(struct loader *loader, const char *expected) {
    struct phrase cause = phrase_of("expected %s, but ", expected);
    if (loader->word.text[0])
        phrase_add(&cause, "found \"%s\"", phrase_printable(loader->word.text).text);
    else
        phrase_add(&cause, "the file ends");
    fail(loader, SAVE_DAMAGED, cause.text);
}

static void require_status(struct loader *loader, puzzles_status status) {
    if (status == PUZZLES_OK) return;
    fail(loader, status == PUZZLES_NO_MEMORY ? SAVE_NO_MEMORY : SAVE_DAMAGED,
         puzzles_status_message(status));
}

static bool is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static void advance(struct loader *loader) {
    const size_t line = loader->line;
    for (; loader->next < loader->end && is_space(*loader->next); loader->next++)
        loader->line += *loader->next == '\n';
    loader->starts_line = loader->line > line;
    loader->word = (struct word){""};
    for (size_t length = 0; loader->next < loader->end && !is_space(*loader->next); length++) {
        if (length + 1 < sizeof loader->word.text && *loader->next != '\0')
            loader->word.text[length] = *loader->next++;
        else
            fail(loader, SAVE_DAMAGED, "this is not the text of a saved game");
    }
}

static bool is_at(const struct loader *loader, const char *word) {
    return strcmp(loader->word.text, word) == 0;
}

static void expect(struct loader *loader, const char *word) {
    if (!is_at(loader, word)) fail_expecting(loader, phrase_of("\"%s\"", word).text);
    advance(loader);
}

/* The number at the cursor, which stays on it so that a refusal names the right line. */
static uint64_t number_at(struct loader *loader, uint64_t least, uint64_t most) {
    uint64_t number = least;
    if (!parse_number(loader->word.text, least, most, &number)) fail_expecting(loader, "a number");
    return number;
}

static size_t read_choice(struct loader *loader, const struct choice *choice) {
    for (size_t value = 0; value < choice->count; value++) {
        if (!is_at(loader, choice->words[value])) continue;
        advance(loader);
        return value;
    }
    fail_expecting(loader, phrase_of("a word such as \"%s\"", choice->words[0]).text);
    return 0;
}

static size_t read_setting(struct loader *loader, const struct choice *choice) {
    expect(loader, choice->key);
    return read_choice(loader, choice);
}

static void read_size(struct loader *loader) {
    struct phrase cause;
    if (!parse_size(loader->word.text, &loader->size, &cause))
        fail_expecting(loader, "a size");
    else if (longer_side(loader->size) > MAX_SCREEN_SIDE)
        fail_expecting(loader, "a size that fits the screen");
    advance(loader);
}

static puzzles_move read_move(struct loader *loader) {
    puzzles_move move = {.action = (puzzles_action)read_choice(loader, &action)};
    if (move.action == PUZZLES_CLEAR) {
        read_size(loader);
        move.rows = loader->size.rows;
        move.cols = loader->size.cols;
    } else {
        struct phrase cause;
        if (!parse_square(loader->word.text, loader->size, &move.square, &cause))
            fail_expecting(loader, "a square of the board");
        advance(loader);
    }
    if (is_at(loader, "seed")) {
        advance(loader);
        move.label = number_at(loader, 0, UINT64_MAX);
        advance(loader);
    }
    return move;
}

static bool make_room(struct loader *loader, size_t count) {
    if (count <= loader->capacity) return true;
    puzzles_move *moves = realloc(loader->moves, 2 * count * sizeof *moves);
    if (!moves) {
        require_status(loader, PUZZLES_NO_MEMORY);
        return false;
    }
    loader->moves = moves;
    loader->capacity = 2 * count;
    return true;
}

static void replay_turn(struct loader *loader, puzzles_game *game) {
    const size_t line = loader->line;
    size_t count = 0;
    do {
        if (make_room(loader, count + 1)) loader->moves[count++] = read_move(loader);
    } while (is_whole(loader) && !loader->starts_line);
    if (!is_whole(loader)) return;
    const puzzles_status status = puzzles_game_play(game, loader->moves, count);
    if (status != PUZZLES_OK) loader->line = line;
    require_status(loader, status);
}

static puzzles_game *read_game(struct loader *loader, puzzles_kind kind) {
    expect(loader, "game");
    expect(loader, kind_words[kind]);
    expect(loader, action.words[PUZZLES_CLEAR]);
    read_size(loader);
    puzzles_game *game = NULL;
    if (is_whole(loader))
        require_status(loader, puzzles_game_new(kind, loader->size.rows, loader->size.cols, &game));
    while (is_whole(loader) && !is_at(loader, "position")) replay_turn(loader, game);
    advance(loader);
    if (!is_whole(loader)) return game;
    const size_t last = puzzles_game_position(game);
    const uint64_t position = number_at(loader, 0, UINT64_MAX);
    if (position > last)
        fail(loader, SAVE_DAMAGED, "the position is past the last turn");
    else
        require_status(loader, puzzles_game_undo(game, last - (size_t)position));
    advance(loader);
    return game;
}

static void read_header(struct loader *loader) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (loader->end - loader->next >= 3 && memcmp(loader->next, byte_order_mark, 3) == 0)
        loader->next += 3;
    advance(loader);
    expect(loader, "puzzles");
    expect(loader, "save");
    const uint64_t version = number_at(loader, 1, UINT64_MAX);
    if (version > VERSION)
        fail(loader, SAVE_TOO_NEW,
             phrase_of("it is in format %" PRIu64 ", from a newer release", version).text);
    advance(loader);
}

void save_free(struct save *save) {
    puzzles_game_free(save->games[PUZZLES_QUEENS]);
    puzzles_game_free(save->games[PUZZLES_KNIGHT]);
}

enum save_result save_read(const char *bytes, size_t length, struct save *save,
                           struct phrase *error) {
    struct loader loader = {.next = bytes, .end = bytes + length, .line = 1};
    struct save loaded = {0};
    read_header(&loader);
    loaded.settings.puzzle = (puzzles_kind)read_setting(&loader, &puzzle);
    loaded.settings.sound = (enum sound)read_setting(&loader, &sound);
    loaded.settings.queens_aid = (enum queens_aid)read_setting(&loader, &queens_aid);
    loaded.settings.knight_aid = (enum knight_aid)read_setting(&loader, &knight_aid);
    loaded.settings.closed = read_setting(&loader, &tours) != 0;
    loaded.games[PUZZLES_QUEENS] = read_game(&loader, PUZZLES_QUEENS);
    loaded.games[PUZZLES_KNIGHT] = read_game(&loader, PUZZLES_KNIGHT);
    expect(&loader, "end");
    if (!is_at(&loader, "")) fail_expecting(&loader, "nothing more");
    free(loader.moves);
    if (is_whole(&loader)) {
        *save = loaded;
    } else {
        save_free(&loaded);
        *error = loader.error;
    }
    return loader.result;
}
