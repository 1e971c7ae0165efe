/* The menu of everything the screen below can do, by group. Its keys work here too. */
#include "ui/draw/layout.h"
#include "ui/draw/prose.h"
#include "ui/overlays/overlay.h"

#include <ctype.h>

enum {
    MOST_ENTRIES = 48,
    MOST_COLUMNS = 3,
    WIDEST_COLUMN = 16,
    CAPTION_ROWS = 2,
    NARROWEST_CAPTION = 24
};

struct menu {
    int chosen;
    int columns; /* as last drawn */
};

/* Each group has a line for its heading, and then its entries run down one column after another. */
struct sheet {
    struct entry {
        const struct binding *binding;
        int line, column;
    } entries[MOST_ENTRIES];
    int count, lines;
};

static struct menu *menu_of(const struct ui *ui) {
    return ui->overlay.state;
}

static void add_group(struct sheet *sheet, const struct screen *screen, enum group group,
                      int columns, int air) {
    const int first = sheet->count;
    const struct binding *binding = NULL;
    for (size_t i = 0; (binding = screen_binding(screen, i)) && sheet->count < MOST_ENTRIES; i++)
        if (binding->group == group && !binding->by_key && binding->run != open_menu)
            sheet->entries[sheet->count++].binding = binding;
    const int rows = (sheet->count - first + columns - 1) / columns;
    if (rows == 0) return;
    sheet->lines += 1 + (first > 0 ? air : 0);
    for (int i = first; i < sheet->count; i++) {
        sheet->entries[i].line = sheet->lines + (i - first) % rows;
        sheet->entries[i].column = (i - first) / rows;
    }
    sheet->lines += rows;
}

/* `air` is the number of blank lines between groups. */
static struct sheet sheet_of(const struct ui *ui, int air) {
    struct sheet sheet = {0};
    for (enum group group = 0; group < GROUP_COUNT; group++)
        add_group(&sheet, ui->base.screen, group, larger(1, menu_of(ui)->columns), air);
    return sheet;
}

static void choose(struct ui *ui, size_t index) {
    const struct sheet sheet = sheet_of(ui, 0);
    if (index < (size_t)sheet.count) ui_pass_down(ui, sheet.entries[index].binding->keys[0]);
}

static void choose_selected(struct ui *ui) {
    choose(ui, (size_t)menu_of(ui)->chosen);
}

/* Up and down pass through every entry, and left and right keep to the line. */
static void move(struct ui *ui) {
    struct menu *menu = menu_of(ui);
    const struct sheet sheet = sheet_of(ui, 0);
    const puzzles_square step = direction_of(ui->key);
    menu->chosen = (menu->chosen + step.row + sheet.count) % larger(1, sheet.count);
    const struct entry from = sheet.entries[menu->chosen];
    for (int i = 0; i < sheet.count; i++)
        if (sheet.entries[i].line == from.line && sheet.entries[i].column == from.column + step.col)
            menu->chosen = i;
}

static void draw_heading(struct canvas *canvas, struct area line, enum group group) {
    static const char *const names[GROUP_COUNT] = {[GROUP_PLAY] = "Play",
                                                   [GROUP_COMPUTER] = "Computer",
                                                   [GROUP_BOARD] = "Board",
                                                   [GROUP_FILES] = "Files",
                                                   [GROUP_PROGRAM] = "Program"};
    int x = canvas_write(canvas, line.x, line.y, names[group], ROLE_TITLE) + 1;
    while (x < line.x + line.width) x = canvas_put(canvas, x, line.y, U'─', ROLE_FAINT);
}

/* The chosen entry's pointer goes in the column before the cell. */
static void draw_entry(struct canvas *canvas, struct area cell, const struct binding *binding,
                       bool chosen) {
    const struct word key = binding_key_name(binding);
    const int room = larger(0, cell.width - canvas_text_width(canvas, key.text) - 1);
    struct phrase name = phrase_of(" %-*.*s", room, room, binding->footer);
    name.text[1] = (char)toupper((unsigned char)name.text[1]);
    const int x = canvas_write(canvas, cell.x, cell.y, key.text, chosen ? ROLE_SELECTED : ROLE_KEY);
    canvas_write(canvas, x, cell.y, name.text, chosen ? ROLE_SELECTED : ROLE_PLAIN);
    if (!chosen) return;
    canvas_put(canvas, cell.x - 1, cell.y, '>', ROLE_SELECTED);
    canvas_place_cursor(canvas, larger(0, cell.x - 1), cell.y);
}

static void draw_sheet(struct ui *ui, struct canvas *canvas, struct area area,
                       const struct sheet *sheet) {
    const struct menu *menu = menu_of(ui);
    const int pitch = (area.width + 1) / menu->columns, right = area.x + area.width - 1;
    const int top =
        clamp(sheet->entries[menu->chosen].line - area.height / 2, 0, sheet->lines - area.height);
    for (int i = 0; i < sheet->count; i++) {
        const struct entry *entry = &sheet->entries[i];
        const enum group group = entry->binding->group;
        const int row = entry->line - top;
        if ((i == 0 || entry[-1].binding->group != group) && row > 0 && row <= area.height)
            draw_heading(canvas, (struct area){area.x, area.y + row - 1, area.width, 1}, group);
        if (row < 0 || row >= area.height) continue;
        const struct area cell = {area.x + entry->column * pitch, area.y + row, pitch - 1, 1};
        draw_entry(canvas, cell, entry->binding, i == menu->chosen);
        ui_add_hotspot(ui, (struct hotspot){cell, 0, (size_t)i});
    }
    if (top > 0) canvas_put(canvas, right, area.y, U'▲', ROLE_KEY);
    if (top + area.height < sheet->lines)
        canvas_put(canvas, right, area.y + area.height - 1, U'▼', ROLE_KEY);
}

/* A caption says what the chosen entry does: under the list or, if that is narrow, right across the
 * window. */
static void draw(struct ui *ui, struct canvas *canvas, struct area area) {
    struct menu *menu = menu_of(ui);
    const bool narrow = area.width < NARROWEST_CAPTION;
    const int bottom = area.y + area.height;
    menu->columns = clamp((area.width + 1) / NARROWEST_LIST, 1, MOST_COLUMNS);
    area.width = smaller(area.width, menu->columns * WIDEST_COLUMN);
    area.height -= narrow ? 1 : CAPTION_ROWS;
    struct sheet sheet = sheet_of(ui, 1);
    if (sheet.lines >= area.height) sheet = sheet_of(ui, 0);
    if (sheet.count == 0) return;
    draw_sheet(ui, canvas, area, &sheet);

    const int y = area.y + smaller(sheet.lines + 1, area.height);
    const struct area caption = narrow ? (struct area){1, bottom - 1, canvas->width - 1, 1}
                                       : (struct area){area.x, y, area.width, CAPTION_ROWS};
    prose_draw(canvas, caption, 0, sheet.entries[menu->chosen].binding->description, ROLE_FAINT);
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
                                           .takes_panel = true,
                                           .type = ui_pass_down,
                                           .choose = choose};

void open_menu(struct ui *ui) {
    ui_open_overlay(ui, &menu_overlay);
}
