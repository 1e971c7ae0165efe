/* The menu of everything the screen below can do. Its keys work here too. */
#include "ui/overlays/overlay.h"

struct menu {
    size_t row;
};

static struct menu *menu_of(const struct ui *ui) {
    return ui->overlay.state;
}

static const struct binding *entry_at(const struct ui *ui, size_t row) {
    const struct binding *binding = NULL;
    for (size_t i = 0; (binding = screen_binding(ui->base.screen, i)); i++)
        if (!binding->by_key && binding->run != open_menu && row-- == 0) break;
    return binding;
}

static int entry_count(const struct ui *ui) {
    int count = 0;
    while (entry_at(ui, (size_t)count)) count++;
    return count;
}

static void choose(struct ui *ui, size_t row) {
    const struct binding *binding = entry_at(ui, row);
    if (binding) ui_pass_down(ui, binding->keys[0]);
}

static void choose_selected(struct ui *ui) {
    choose(ui, menu_of(ui)->row);
}

static void move(struct ui *ui) {
    const int count = larger(1, entry_count(ui));
    menu_of(ui)->row =
        (size_t)(((int)menu_of(ui)->row + direction_of(ui->key).row + count) % count);
}

static void draw_box(struct canvas *canvas, struct area box) {
    const int right = box.x + box.width - 1, bottom = box.y + box.height - 1;
    for (int x = box.x; x < right; x++) {
        canvas_put(canvas, x, box.y, U'─', ROLE_FAINT);
        canvas_put(canvas, x, bottom, U'─', ROLE_FAINT);
    }
    for (int y = box.y; y <= bottom; y++) {
        canvas_put(canvas, box.x, y, y == box.y ? U'┌' : y == bottom ? U'└' : U'│', ROLE_FAINT);
        canvas_put(canvas, right, y, y == box.y ? U'┐' : y == bottom ? U'┘' : U'│', ROLE_FAINT);
    }
    canvas_write(canvas, box.x + 2, box.y, " Menu ", ROLE_TITLE);
}

static void draw_entry(struct ui *ui, struct canvas *canvas, struct area line, size_t row) {
    enum { KEY_WIDTH = 8 };
    const struct binding *binding = entry_at(ui, row);
    const bool selected = row == menu_of(ui)->row;
    const int room = line.width - KEY_WIDTH;
    canvas_write(
        canvas, line.x, line.y,
        phrase_of("%c %-*s", selected ? '>' : ' ', KEY_WIDTH - 2, binding_key_name(binding).text)
            .text,
        selected ? ROLE_SELECTED : ROLE_KEY);
    canvas_write(canvas, line.x + KEY_WIDTH, line.y,
                 phrase_of("%-*.*s", room, room, binding->description).text,
                 selected ? ROLE_SELECTED : ROLE_PLAIN);
    if (selected) canvas_place_cursor(canvas, line.x, line.y);
    ui_add_hotspot(ui, (struct hotspot){line, 0, row});
}

static void draw(struct ui *ui, struct canvas *canvas, struct area body) {
    enum { WIDEST = 50 };
    const int count = entry_count(ui), rows = smaller(count, body.height - 2);
    struct area box = {.width = smaller(canvas->width, WIDEST), .height = rows + 2};
    box.x = (canvas->width - box.width) / 2;
    box.y = body.y + (body.height - box.height) / 2;
    canvas_clear(canvas, (struct area){0, body.y, canvas->width, body.height});
    draw_box(canvas, box);

    const int first = clamp((int)menu_of(ui)->row - rows / 2, 0, count - rows);
    for (int row = first; row < first + rows; row++)
        draw_entry(ui, canvas, (struct area){box.x + 1, box.y + 1 + row - first, box.width - 2, 1},
                   (size_t)row);
    const int arrows_x = box.x + box.width - 3;
    if (first > 0) canvas_put(canvas, arrows_x, box.y, U'▲', ROLE_KEY);
    if (first + rows < count) canvas_put(canvas, arrows_x, box.y + rows + 1, U'▼', ROLE_KEY);
}

static const struct binding menu_keys[] = {
    {"Arrows", "Choose", .run = move, .keys = {ARROW_KEYS}, .footer = "choose", .rank = 2,
     .by_key = true},
    {"Enter", "Do it", .run = choose_selected, .keys = {INPUT_ENTER, ' '}, .footer = "do it",
     .rank = 1},
    {"Esc", "Close", .run = ui_close_overlay, .keys = {INPUT_ESCAPE, 'm', INPUT_F10},
     .footer = "close", .rank = RANK_ALWAYS},
    {0},
};

static const struct screen menu_overlay = {.keymaps = {menu_keys},
                                           .state_size = sizeof(struct menu),
                                           .draw = draw,
                                           .type = ui_pass_down,
                                           .choose = choose};

void open_menu(struct ui *ui) {
    ui_open_overlay(ui, &menu_overlay);
}
