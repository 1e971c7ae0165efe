#include "ui/window.h"

#include "ui/draw/layout.h"
#include "ui/draw/prose.h"

enum { LEAST_WIDTH = 20, LEAST_HEIGHT = 6, FOOTER_GAP = 2, MAX_RANK = RANK_ALWAYS + 2 };

/* It stays in the corner of every screen for as long as it is true. */
static const char unsaved_flag[] = " NOT SAVED ";

static int draw_button(struct ui *ui, struct canvas *canvas, int x, const char *text, enum role ink,
                       uint32_t key) {
    const int end = canvas_write(canvas, x, 0, text, ink);
    if (key && !ui->overlay.screen)
        ui_add_hotspot(ui, (struct hotspot){{x, 0, end - x, 1}, key, 0});
    return end;
}

static void draw_tabs(struct ui *ui, struct canvas *canvas) {
    const bool at_home = ui->at_home, knight = play_kind(ui->play) == PUZZLES_KNIGHT;
    int x = draw_button(ui, canvas, 1, at_home ? "" : "Puzzles", ROLE_TITLE, INPUT_ESCAPE) + 1;
    if (!at_home) {
        x = draw_button(ui, canvas, x + 1, knight ? " Queens " : "[Queens]",
                        knight ? ROLE_FAINT : ROLE_KEY, knight ? INPUT_TAB : 0);
        x = draw_button(ui, canvas, x + 1, knight ? "[Knight]" : " Knight ",
                        knight ? ROLE_KEY : ROLE_FAINT, knight ? 0 : INPUT_TAB);
    }
    const struct phrase sound = phrase_of("sound: %s", sound_names[play_sound(ui->play)]);
    const int sound_x = canvas->width - 1 - canvas_text_width(canvas, sound.text);
    if (sound_x > x && !play_is_unsaved(ui->play))
        draw_button(ui, canvas, sound_x, sound.text, ROLE_FAINT, 'b');
}

/* With no panel, the count takes the header, with the cursor's square and the title if there is
 * room. `right` is the first column that it must leave alone. */
static void draw_heading(const struct picture *picture, struct canvas *canvas, int left,
                         int right) {
    const struct scene *scene = &picture->scene;
    struct phrase count = scene->count;
    const struct word square = square_name(picture->focus, scene->size.rows);
    if (picture->focus_is_cursor)
        phrase_add(&count, "  %-*s", scene->size.rows > 9 ? 3 : 2, square.text);
    const int count_x = right - canvas_text_width(canvas, count.text);
    if (left + canvas_text_width(canvas, scene->title.text) < count_x) {
        canvas_write(canvas, left, 0, scene->title.text, ROLE_TITLE);
        canvas_write(canvas, count_x, 0, count.text, ROLE_PLAIN);
    } else {
        canvas_write(canvas, left, 0, count.text, ROLE_TITLE);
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

static int draw_entry(struct ui *ui, struct canvas *canvas, int x, int y,
                      const struct binding *binding) {
    if (!binding) return x;
    int end = canvas_write(canvas, x, y, binding_key_name(binding).text, ROLE_KEY);
    end = canvas_write(canvas, end + 1, y, binding->footer, ROLE_PLAIN);
    if (!binding->by_key)
        ui_add_hotspot(ui, (struct hotspot){{x, y, end - x, 1}, binding->keys[0], 0});
    return end + FOOTER_GAP;
}

static void draw_footer(struct ui *ui, struct canvas *canvas, struct area area) {
    const struct screen *screen = ui->overlay.screen ? ui->overlay.screen : ui->base.screen;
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
        x = draw_entry(ui, canvas, x, y, binding);
    }
    if (x + kept_width > right) x = area.x, y++;
    for (int rank = first_kept; rank <= MAX_RANK; rank++)
        x = draw_entry(ui, canvas, x, y, ranked(screen, rank));
}

/* The answer to a request comes before what the scene would say by itself. */
static void add_news(const struct play *play, struct scene *scene) {
    const struct message message = play_message(play);
    const struct phrase notice = play_notice(play);
    struct message *status = &scene->status;
    if (message.words.text[0])
        *status = message;
    else if (play_is_busy(play))
        *status = (struct message){phrase_of("Searching... Esc stops it."), TONE_PLAIN};
    else if (notice.text[0] && status->tone == TONE_PLAIN && !scene->status_is_news)
        status->words.text[0] = '\0';
    if (notice.text[0])
        phrase_add(&status->words, "%s%s", status->words.text[0] ? "\n" : "", notice.text);
}

void window_describe(struct ui *ui, struct picture *picture) {
    const struct screen *overlay = ui->overlay.screen;
    play_describe(ui->play, &picture->scene);
    picture->focus_is_cursor = false;
    picture->entry = NULL;
    ui->base.screen->describe(ui, picture);
    add_news(ui->play, &picture->scene);
    if (overlay && overlay->describe) overlay->describe(ui, picture);
}

static int flag_width(const struct ui *ui) {
    return play_is_unsaved(ui->play) ? (int)sizeof unsaved_flag - 1 : 0;
}

static enum layout draw_picture(struct ui *ui, struct canvas *canvas, struct area body) {
    struct picture picture;
    window_describe(ui, &picture);
    const enum layout layout = layout_draw(&picture, &ui->view, canvas, body);
    if (layout != LAYOUT_BESIDE)
        draw_heading(&picture, canvas, body.x, body.x + body.width - flag_width(ui));
    return layout;
}

static void draw_too_small(struct canvas *canvas) {
    prose_draw(canvas, (struct area){0, 0, canvas->width, canvas->height}, 0,
               "Too small.\nEnlarge the window, or press q to quit.", ROLE_PLAIN);
}

void window_draw(struct ui *ui, struct canvas *canvas) {
    canvas_clear(canvas, (struct area){0, 0, canvas->width, canvas->height});
    canvas->cursor_shown = false;
    ui->hotspot_count = 0;
    ui->too_small = canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT;
    ui->board_drawn = !ui->too_small && ui->base.screen->describe;
    if (ui->too_small) {
        draw_too_small(canvas);
        return;
    }
    const int margin = canvas->width >= 30;
    const int footer_rows = canvas->height >= larger(20, ui_board_size(ui).rows + 8) ? 2 : 1;
    const struct area body = {margin, 1, canvas->width - 2 * margin,
                              canvas->height - 1 - footer_rows};
    enum layout layout = LAYOUT_BESIDE;
    if (ui->board_drawn)
        layout = draw_picture(ui, canvas, body);
    else
        ui->base.screen->draw(ui, canvas, body);
    ui->crowded = layout == LAYOUT_CROWDED;
    if (layout == LAYOUT_BESIDE) draw_tabs(ui, canvas);
    if (ui->overlay.screen && ui->overlay.screen->draw) {
        ui->hotspot_count = 0;
        ui->overlay.screen->draw(ui, canvas, body);
    }
    canvas_write(canvas, canvas->width - flag_width(ui), 0, unsaved_flag, ROLE_BAD);
    draw_footer(ui, canvas, (struct area){margin, body.y + body.height, body.width, footer_rows});
}
