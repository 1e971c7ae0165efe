#include "ui/files.h"

#include "os/file.h"
#include "text/write.h"
#include "ui/overlay.h"
#include "ui/play.h"
#include "ui/viewers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *default_name(const struct app *app) {
    return playing_knight(app) ? "rt.txt" : "queens.txt";
}

/* The entry without the spaces around it, or the default; NULL if memory ran out. */
static char *path_of(const struct app *app, const char *entry) {
    entry += strspn(entry, " ");
    size_t length = strlen(entry);
    while (length > 0 && entry[length - 1] == ' ') length--;
    return os_expand_home(length > 0 ? phrase_of("%.*s", (int)length, entry).text
                                     : default_name(app));
}

static const char *cause_of(int error) {
    return error == EINVAL ? "it is not an ordinary file" : strerror(error);
}

static void fail_to_save(struct app *app, int error) {
    const char *path = app->unsaved.path ? app->unsaved.path : "the file";
    app_refuse(app, "Cannot save %s: %s.", phrase_printable(path).text, cause_of(error));
}

static void show_saved(struct app *app) {
    char *full = os_full_path(app->unsaved.path);
    open_page(app, "Saved", phrase_printable(full ? full : app->unsaved.path).text,
              &app->unsaved.contents);
    app_notify(app, "Saved %s.", phrase_printable(app->unsaved.path).text);
    free(full);
}

static bool write_unsaved(struct app *app, const char *entry, struct phrase *error) {
    (void)entry, (void)error;
    const struct unsaved *unsaved = &app->unsaved;
    const int failure =
        os_write_file(unsaved->path, unsaved->contents.bytes, unsaved->contents.length, OS_DURABLE);
    if (failure)
        fail_to_save(app, failure);
    else
        show_saved(app);
    return true;
}

static int prepare_unsaved(struct app *app, const char *entry) {
    struct unsaved *unsaved = &app->unsaved;
    free(unsaved->path);
    sink_free(&unsaved->contents);
    unsaved->path = path_of(app, entry);
    if (!unsaved->path) return ENOMEM;
    const enum format format = format_of_file(unsaved->path, FORMAT_GRID);
    struct scene scene;
    describe_screen(app, &scene);
    if (playing_knight(app))
        write_path(&unsaved->contents, format, scene.size, app->tour.path.squares);
    else
        write_queens(&unsaved->contents, format, scene.size.rows, scene.pieces.squares,
                     scene.pieces.count);
    return unsaved->contents.error;
}

/* Gives 0 if the file already has those contents, EEXIST if it has others, or why it is unread. */
static int compare_with_file(const struct unsaved *unsaved) {
    char *old = NULL;
    size_t length = 0;
    int result = os_read_file(unsaved->path, unsaved->contents.length, &old, &length);
    if (result == EFBIG || (result == 0 && (length != unsaved->contents.length ||
                                            memcmp(old, unsaved->contents.bytes, length) != 0)))
        result = EEXIST;
    free(old);
    return result;
}

static bool save_as(struct app *app, const char *entry, struct phrase *error) {
    int result = prepare_unsaved(app, entry);
    if (result == 0) result = compare_with_file(&app->unsaved);
    if (result == ENOENT) return write_unsaved(app, entry, error);
    if (result == 0)
        show_saved(app);
    else if (result == EEXIST)
        open_question(app,
                      phrase_of("%s exists, and differs. Replace it? (y/n)",
                                phrase_printable(app->unsaved.path).text),
                      write_unsaved);
    else
        fail_to_save(app, result);
    return true;
}

static void ask_for_name(struct app *app) {
    open_prompt(app, phrase_of("Save as %s? Press Enter, or type another name.", default_name(app)),
                save_as);
}

void ask_to_save(struct app *app) {
    if (playing_knight(app))
        with_tour(app, ask_for_name);
    else
        ask_for_name(app);
}

bool read_board_file(const char *path, const puzzles_kind *kind, const struct size *size,
                     struct opened *opened, struct phrase *error) {
    FILE *file = NULL;
    const int failure = os_open_regular(path, &file);
    struct phrase cause = phrase_of("%s", failure ? cause_of(failure) : "");
    const bool read = !failure && open_board(file, kind, size, opened, &cause);
    if (!failure) fclose(file);
    if (!read) *error = phrase_of("cannot open %s: %s", phrase_printable(path).text, cause.text);
    return read;
}

void adopt_opened(struct app *app, struct opened *opened) {
    static const enum role inks[] = {
        [JUDGED_VALID] = ROLE_GOOD, [JUDGED_INVALID] = ROLE_BAD, [JUDGED_INCOMPLETE] = ROLE_PLAIN};
    const struct size size = size_of_board(opened->board);
    struct pieces pieces;
    pieces_of_board(&pieces, opened->board);
    play_puzzle(app, puzzles_board_kind(opened->board));
    puzzles_board_free(opened->board);
    opened->board = NULL;
    if (!play_new_board(app, size, &pieces, PUZZLES_PLACE, 0)) return;

    app_say(app, inks[opened->judgement], "Opened, %s.", opened->verdict.text);
    app->pointer.has_fault = opened->has_fault && size_holds(size, opened->fault);
    app->pointer.fault = opened->fault;
    if (opened->boards > 1)
        app_notify(app, "This is the first of %s%s boards.",
                   opened->boards == MAX_BOARDS_COUNTED ? "at least " : "",
                   word_number(opened->boards).text);
}

static bool open_named(struct app *app, const char *entry, struct phrase *error) {
    char *path = path_of(app, entry);
    struct opened opened;
    if (!path) *error = phrase_of("%s", strerror(ENOMEM));
    const bool read =
        path && read_board_file(path, &app->save.settings.puzzle, NULL, &opened, error);
    free(path);
    if (read) adopt_opened(app, &opened);
    return read;
}

void ask_to_open(struct app *app) {
    open_prompt(app, phrase_of("Open %s? Press Enter, or type another name.", default_name(app)),
                open_named);
}
