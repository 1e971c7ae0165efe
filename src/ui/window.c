/* Drawing the whole window: the header, the screen with its overlay, and the footer of keys. */
#include "ui/layout.h"
#include "ui/prose.h"
#include "ui/state.h"

enum { LEAST_WIDTH = 20, LEAST_HEIGHT = 6, FOOTER_GAP = 2, MAX_RANK = RANK_ALWAYS + 2 };

void add_hotspot(struct app *app, struct hotspot hotspot) {
    if (app->hotspot_count < MAX_HOTSPOTS) app->hotspots[app->hotspot_count++] = hotspot;
}

static int draw_button(struct app *app, struct canvas *canvas, int x, const char *text,
                       enum role ink, uint32_t key) {
    const int end = canvas_write(canvas, x, 0, text, ink);
    if (key && !app->overlay) add_hotspot(app, (struct hotspot){{x, 0, end - x, 1}, key, 0});
    return end;
}

static void draw_tabs(struct app *app, struct canvas *canvas) {
    const bool at_home = app->screen == &home_screen, knight = playing_knight(app);
    int x = draw_button(app, canvas, 1, at_home ? "" : "Puzzles", ROLE_TITLE, INPUT_ESCAPE) + 1;
    if (!at_home) {
        x = draw_button(app, canvas, x + 1, knight ? " Queens " : "[Queens]",
                        knight ? ROLE_FAINT : ROLE_KEY, knight ? INPUT_TAB : 0);
        x = draw_button(app, canvas, x + 1, knight ? "[Knight]" : " Knight ",
                        knight ? ROLE_KEY : ROLE_FAINT, knight ? 0 : INPUT_TAB);
    }
    const struct phrase sound = phrase_of("sound: %s", sound_names[app_sound(app)]);
    const int sound_x = canvas->width - 1 - canvas_text_width(canvas, sound.text);
    if (sound_x > x) draw_button(app, canvas, sound_x, sound.text, ROLE_FAINT, 'b');
}

/* With no panel, the count takes the header, and the title joins it if there is room. */
static void draw_heading(const struct scene *scene, struct canvas *canvas, int margin) {
    const int count_x = canvas->width - margin - canvas_text_width(canvas, scene->count.text);
    if (margin + canvas_text_width(canvas, scene->title.text) < count_x) {
        canvas_write(canvas, margin, 0, scene->title.text, ROLE_TITLE);
        canvas_write(canvas, count_x, 0, scene->count.text, ROLE_PLAIN);
    } else {
        canvas_write(canvas, margin, 0, scene->count.text, ROLE_TITLE);
    }
}

static const struct binding *ranked(const struct screen *screen, int rank) {
    const struct binding *binding = NULL;
    for (size_t i = 0; (binding = screen_binding(screen, i)); i++)
        if (binding->rank == rank) break;
    return binding;
}

static int entry_width(const struct canvas *canvas, const struct binding *binding) {
    if (!binding) return 0;
    return canvas_text_width(canvas, binding_key_name(binding).text) + 1 +
           canvas_text_width(canvas, binding->footer) + FOOTER_GAP;
}

static int draw_entry(struct app *app, struct canvas *canvas, int x, int y,
                      const struct binding *binding) {
    if (!binding) return x;
    int end = canvas_write(canvas, x, y, binding_key_name(binding).text, ROLE_KEY);
    end = canvas_write(canvas, end + 1, y, binding->footer, ROLE_PLAIN);
    if (!binding->by_key)
        add_hotspot(app, (struct hotspot){{x, y, end - x, 1}, binding->keys[0], 0});
    return end + FOOTER_GAP;
}

static void draw_footer(struct app *app, struct canvas *canvas, struct area area) {
    const struct screen *screen = app->overlay ? app->overlay : app->screen;
    const int right = area.x + area.width + FOOTER_GAP, last_row = area.y + area.height - 1;
    int first_kept = RANK_ALWAYS, kept_width = 0;
    for (int rank = first_kept; rank <= MAX_RANK; rank++)
        kept_width += entry_width(canvas, ranked(screen, rank));
    while (area.x + kept_width > right)
        kept_width -= entry_width(canvas, ranked(screen, first_kept++));

    int x = area.x, y = area.y;
    for (int rank = 1; rank < RANK_ALWAYS; rank++) {
        const struct binding *binding = ranked(screen, rank);
        const int width = entry_width(canvas, binding);
        if (y < last_row && x + width > right) x = area.x, y++;
        if (y == last_row && x + width + kept_width > right) break;
        x = draw_entry(app, canvas, x, y, binding);
    }
    if (x + kept_width > right) x = area.x, y++;
    for (int rank = first_kept; rank <= MAX_RANK; rank++)
        x = draw_entry(app, canvas, x, y, ranked(screen, rank));
}

/* What the app has to say comes before what the screen would say by itself. */
static void add_news(const struct app *app, struct scene *scene) {
    struct message *status = &scene->status;
    if (app->message.words.text[0])
        *status = app->message;
    else if (app->errand.work)
        *status = (struct message){phrase_of("%s", searching_status), ROLE_PLAIN};
    else if (app->notice.text[0] && status->ink == ROLE_PLAIN && !scene->status_is_news)
        status->words.text[0] = '\0';
    if (app->notice.text[0])
        phrase_add(&status->words, "%s%s", status->words.text[0] ? "\n" : "", app->notice.text);
}

void describe_screen(const struct app *app, struct scene *scene) {
    *scene = (struct scene){.size = size_of_board(board_of(app)), .focus = app->focus};
    app->screen->describe(app, scene);
    add_news(app, scene);
    if (app->overlay && app->overlay->describe) app->overlay->describe(app, scene);
}

static enum layout draw_scene(struct app *app, struct canvas *canvas, struct area body) {
    struct scene scene;
    describe_screen(app, &scene);

    const enum layout layout = layout_draw(&scene, &app->view, canvas, body);
    if (layout != LAYOUT_BESIDE) draw_heading(&scene, canvas, body.x);
    return layout;
}

static void draw_too_small(struct canvas *canvas) {
    prose_draw(canvas, (struct area){0, 0, canvas->width, canvas->height}, 0,
               "Too small.\nEnlarge the window, or press q to quit.", ROLE_PLAIN);
}

void app_draw(struct app *app, struct canvas *canvas) {
    canvas_clear(canvas, (struct area){0, 0, canvas->width, canvas->height});
    canvas->cursor_shown = false;
    app->hotspot_count = 0;
    app->too_small = canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT;
    app->board_drawn = !app->too_small && app->screen->describe;
    if (app->too_small) {
        draw_too_small(canvas);
        return;
    }
    const int margin = canvas->width >= 30;
    const int footer_rows =
        canvas->height >= larger(20, puzzles_board_rows(board_of(app)) + 8) ? 2 : 1;
    const struct area body = {margin, 1, canvas->width - 2 * margin,
                              canvas->height - 1 - footer_rows};
    enum layout layout = LAYOUT_BESIDE;
    if (app->board_drawn)
        layout = draw_scene(app, canvas, body);
    else
        app->screen->draw(app, canvas, body);
    app->crowded = layout == LAYOUT_CROWDED;
    if (layout == LAYOUT_BESIDE) draw_tabs(app, canvas);
    if (app->overlay && app->overlay->draw) {
        app->hotspot_count = 0;
        app->overlay->draw(app, canvas, body);
    }
    draw_footer(app, canvas, (struct area){margin, body.y + body.height, body.width, footer_rows});
}
