#include "ui/draw/layout.h"

#include "ui/draw/prose.h"

#include <string.h>

enum {
    NARROWEST_PANEL = 26,
    WIDEST_PANEL = 38,
    SHORTEST_PANEL = 14, /* or the whole body, if that is less */
    PANEL_GAP = 2,
    HEADING_ROWS = 4, /* above the status: air, title, count and air */
    ROOMY_HEIGHT = 16 /* of a body that can spare rows for air */
};

static void take_rows(struct area *area, int rows) {
    rows = smaller(rows, area->height);
    area->y += rows;
    area->height -= rows;
}

static void add_prose(struct canvas *canvas, struct area *area, const char *text, enum role ink) {
    take_rows(area, prose_draw(canvas, *area, 0, text, ink));
}

/* Shows the end of the typed text, where the cursor is. */
static void add_entry(struct canvas *canvas, struct area *area, const char *text) {
    while (*text && canvas_text_width(canvas, text) > area->width - 3) utf8_next(&text);
    const int x = canvas_write(canvas, area->x, area->y, "> ", ROLE_KEY);
    canvas_place_cursor(canvas, canvas_write(canvas, x, area->y, text, ROLE_TITLE), area->y);
    take_rows(area, 1);
}

static void add_count(const struct picture *picture, struct canvas *canvas, struct area *area) {
    const char *count = picture->scene.count.text;
    const struct phrase cursor =
        phrase_of("cursor %s", square_name(picture->focus, picture->scene.size.rows).text);
    const int x = area->x + canvas_text_width(canvas, count) + 1;
    const int spare = area->x + area->width - x - canvas_text_width(canvas, cursor.text);
    if (picture->focus_is_cursor && spare >= 0)
        canvas_write(canvas, x + smaller(spare, 1), area->y, cursor.text, ROLE_FAINT);
    add_prose(canvas, area, count, ROLE_PLAIN);
}

static int status_height(const struct picture *picture, const struct canvas *canvas, int width) {
    return prose_height(canvas, width, picture->scene.status.words.text) + (picture->entry != NULL);
}

static void draw_words(const struct picture *picture, struct canvas *canvas, struct area area) {
    const int entry_rows = picture->entry != NULL;
    area.height -= entry_rows;
    add_prose(canvas, &area, picture->scene.status.words.text,
              role_of_tone(picture->scene.status.tone));
    area.height += entry_rows;
    if (picture->entry) add_entry(canvas, &area, picture->entry);
    take_rows(&area, 1);

    /* Details go whole paragraphs at a time, so that none stops in mid-sentence. */
    struct phrase details = picture_details(picture);
    while (details.text[0] && prose_height(canvas, area.width, details.text) > area.height) {
        char *last_break = strrchr(details.text, '\n');
        *(last_break ? last_break : details.text) = '\0';
    }
    add_prose(canvas, &area, details.text, ROLE_FAINT);
}

static void draw_beside(const struct picture *picture, struct board_view *view,
                        struct canvas *canvas, struct area body) {
    const int board_width = board_view_width(view), board_height = board_view_height(view);
    struct area panel = {.width = smaller(body.width - board_width - PANEL_GAP, WIDEST_PANEL)};
    const int words =
        larger(SHORTEST_PANEL, HEADING_ROWS + status_height(picture, canvas, panel.width));
    const int height = smaller(body.height, larger(board_height, words));
    view->x = body.x + (body.width - board_width - PANEL_GAP - panel.width) / 2;
    view->y = body.y + (body.height - height) / 2;
    board_view_draw(view, picture, canvas);

    panel.x = view->x + board_width + PANEL_GAP;
    panel.y = view->y + view->shifted;
    panel.height = body.y + body.height - panel.y;
    add_prose(canvas, &panel, picture->scene.title.text, ROLE_TITLE);
    add_count(picture, canvas, &panel);
    take_rows(&panel, 1);
    draw_words(picture, canvas, panel);
}

static enum layout draw_below(const struct picture *picture, struct board_view *view,
                              struct canvas *canvas, struct area body) {
    /* Rows are kept for a longer status, so that the board does not jump about. */
    const int kept = clamp(body.height - picture->scene.size.rows - 1, 1, 4);
    const int needed = smaller(status_height(picture, canvas, body.width), body.height - 1);
    board_view_fit(view, picture, canvas, body.width, body.height - larger(kept, needed));
    view->x = body.x + (body.width - board_view_width(view) + 1) / 2;
    view->y = body.y;
    board_view_draw(view, picture, canvas);

    take_rows(&body, board_view_height(view));
    if (body.height > larger(needed, 2)) take_rows(&body, 1);
    draw_words(picture, canvas, body);
    return needed > kept ? LAYOUT_CROWDED : LAYOUT_BELOW;
}

/* The panel goes beside the board unless that would hide columns that would otherwise show, or cut
 * the status short. */
static bool fit_beside(const struct picture *picture, struct board_view *view,
                       const struct canvas *canvas, struct area body) {
    const int width = body.width - PANEL_GAP - NARROWEST_PANEL;
    const bool spare_row =
        body.height >= ROOMY_HEIGHT && body.height > picture->scene.size.rows + 1;
    struct board_view beside = *view;
    board_view_fit(&beside, picture, canvas, width, body.height - spare_row);
    const int panel = smaller(body.width - board_view_width(&beside) - PANEL_GAP, WIDEST_PANEL);
    if (beside.shown.cols < picture->scene.size.cols || panel < NARROWEST_PANEL ||
        status_height(picture, canvas, panel) + HEADING_ROWS > body.height)
        return false;
    *view = beside;
    return true;
}

enum layout layout_draw(const struct picture *picture, struct board_view *view,
                        struct canvas *canvas, struct area body) {
    if (!fit_beside(picture, view, canvas, body)) return draw_below(picture, view, canvas, body);
    draw_beside(picture, view, canvas, body);
    return LAYOUT_BESIDE;
}
