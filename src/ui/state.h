/* The inside of the app, shared by the files of src/ui. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "ui/board_view.h"
#include "ui/coach.h"
#include "ui/screen.h"
#include "ui/tally.h"

/* Something the player asked for that may take a while. Esc, or any other request, drops it. */
struct errand {
    bool (*work)(struct app *app, double seconds); /* a slice; true when done; NULL if no errand */
    void (*finish)(struct app *app);               /* called when done or out of time */
    double spent;
};

/* What was last pointed out on the player's board. It lasts until the next request. */
struct pointer {
    bool has_hint;
    puzzles_square hint;
    puzzles_obstacle obstacle;
    bool has_fault;
    puzzles_square fault;
};

/* Browsing, stepping and watching each move along a numbered line of things to show. */
struct playback {
    uint64_t at, wanted, first, last;
    bool playing;
    size_t speed, top_speed; /* places in the table of speeds */
    double owed;             /* steps that playing has earned but not yet taken */
};

/* The `last` of a line whose end is not known. */
#define UNKNOWN_END (UINT64_C(1) << 62)

struct browser {
    bool distinct, keeps_yours;
    puzzles_board *from;
    puzzles_search *search;
    uint64_t place; /* of the search: 2k on solution k, and 2k + 1 between that and the next */
    struct pieces shown;
};

struct watch {
    puzzles_method method;
    puzzles_search *search;
    bool on_solution;
};

struct tour {
    puzzles_search *search;
    puzzles_status status;
    struct pieces path;
    void (*then)(struct app *app);
};

struct prompt {
    struct phrase question, error, entry;
    /* Returns false, with `error` set, to ask again. */
    bool (*accept)(struct app *app, const char *entry, struct phrase *error);
};

struct pager {
    const char *title;
    struct sink prose, table; /* NUL-terminated; the table follows the prose and is not wrapped */
    int top, left, page;
};

/* A file that waits for leave to replace another. */
struct unsaved {
    struct sink contents;
    char *path;
};

struct store {
    char *path; /* NULL if nothing is kept */
    bool changed, warned;
    bool played[2]; /* by puzzles_kind: whether that game has changed since it was last kept */
};

/* A part of the last drawing where a click stands for a key, or for a row of a list. */
struct hotspot {
    struct area area;
    uint32_t key;
    size_t row;
};

enum { MAX_HOTSPOTS = 64 };

struct app {
    struct save save;
    struct store store;
    puzzles_square cursors[2]; /* by puzzles_kind */
    puzzles_square focus;      /* takes the cursor's place away from the player's board */

    const struct screen *screen;
    const struct screen *overlay; /* a menu, a page or a question on top of it, or NULL */
    uint32_t key;                 /* the one being handled */
    bool has_quit, wavs_failed;
    enum cue cue;

    struct message message; /* the answer to the last request, shown in place of the status */
    struct phrase notice;   /* news that is shown as well as the status */
    struct pointer pointer, last_pointer;

    struct errand errand;
    struct coach coach;
    struct tally tally;
    struct survey survey;
    struct tour tour;
    struct playback playback;
    struct browser browser;
    struct watch watch;
    struct prompt prompt;
    struct pager pager;
    struct unsaved unsaved;
    size_t home_row, menu_row;

    /* As last drawn. */
    struct board_view view;
    bool board_drawn, crowded, too_small;
    struct hotspot hotspots[MAX_HOTSPOTS];
    size_t hotspot_count;
};

static inline bool playing_knight(const struct app *app) {
    return app->save.settings.puzzle == PUZZLES_KNIGHT;
}

static inline puzzles_game *game_of(const struct app *app) {
    return app->save.games[app->save.settings.puzzle];
}

static inline const puzzles_board *board_of(const struct app *app) {
    return puzzles_game_board(game_of(app));
}

static inline puzzles_square *cursor_of(struct app *app) {
    return &app->cursors[app->save.settings.puzzle];
}

static inline uint32_t flags_of(const struct app *app) {
    return playing_knight(app) && app->save.settings.closed ? PUZZLES_CLOSED : 0;
}

/* Answer the player. Refusing also sounds its cue. */
void app_say(struct app *app, enum role ink, const char *format, ...) PRINTF_LIKE(3, 4);
void app_refuse(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_notify(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether a call to the library succeeded. If not, the player is told why. */
bool succeeded(struct app *app, puzzles_status status);

void show_screen(struct app *app, const struct screen *screen);
void close_overlay(struct app *app);

/* Handles a key as if no overlay were open. */
void press_below(struct app *app, uint32_t key);

void start_errand(struct app *app, bool (*work)(struct app *app, double seconds),
                  void (*finish)(struct app *app));

/* The scene of the current screen, which must have a board. */
void describe_screen(const struct app *app, struct scene *scene);

void add_hotspot(struct app *app, struct hotspot hotspot);

#endif
