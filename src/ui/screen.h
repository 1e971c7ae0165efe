/* What a screen is: tables of keys, and something to show. The tables drive dispatch, the footer,
 * the menu, the help and the manual's list of keys. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "ui/app.h"
#include "ui/scene.h"

/* Footer entries are shown in order of rank while there is room. Those from here on always are. */
enum { RANK_ALWAYS = 20 };

struct binding {
    const char *key_names;   /* the first is the one that the footer and the menu show */
    const char *description; /* for the menu, the help and the manual */
    void (*run)(struct app *app);
    uint32_t keys[9];   /* ended by 0 */
    int rank;           /* in the footer, from 1; 0 to stay out of it */
    const char *footer; /* its name there */
    bool by_key;        /* what it does depends on which key, so a menu or a click cannot run it */
};

enum { MAX_KEYMAPS = 5 };

struct screen {
    const char *name;
    const char *help;
    const struct binding *keymaps[MAX_KEYMAPS]; /* each ended by an empty binding */

    /* A screen with a board describes a scene. Any other draws in the body of the window. */
    void (*describe)(const struct app *app, struct scene *scene);
    void (*draw)(struct app *app, struct canvas *canvas, struct area body);

    /* These may be NULL. */
    void (*type)(struct app *app, uint32_t key); /* a key that no binding has */
    void (*choose)(struct app *app, size_t row); /* a click on a row of its list */
    void (*advance)(struct app *app, double seconds);
    double (*idle_seconds)(const struct app *app);
    void (*leave)(struct app *app);
};

extern const struct screen home_screen, queens_screen, knight_screen;
extern const struct screen browse_screen, table_screen, step_screen;
extern const struct screen watch_queens_screen, watch_knight_screen;

extern const struct binding common_keys[], board_keys[], playback_keys[];

/* A screen's bindings, through all its tables; NULL past the last. */
const struct binding *screen_binding(const struct screen *screen, size_t index);
const struct binding *screen_binding_for(const struct screen *screen, uint32_t key);

/* The first of a binding's key names. */
struct word binding_key_name(const struct binding *binding);

/* The (row, column) step of an arrow key or of h, j, k or l in either case. */
puzzles_square direction_of(uint32_t key);

#define ARROW_KEYS INPUT_UP, INPUT_DOWN, INPUT_LEFT, INPUT_RIGHT, 'h', 'j', 'k', 'l'

#endif
