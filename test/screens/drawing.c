/* What the board's drawing promises, whatever it looks like. */
#include "support/check.h"
#include "support/session.h"
#include "ui/draw/board_view.h"

#include <locale.h>

/* The board alone, in colour and Unicode, with squares of that many rows. */
static struct board_view draw(struct session *session, int rows) {
    struct picture picture;
    struct board_view view = {0};
    struct canvas *canvas = &session->canvas;
    canvas->colour = canvas->unicode = true;
    session_resize(session, 120, 50);
    canvas_clear(canvas, (struct area){0, 0, canvas->width, canvas->height});
    app_describe(session->app, &picture);
    board_view_fit(&view, &picture, canvas, rows == 1 ? 38 : 120,
                   picture.scene.size.rows * rows + 2);
    assert_int_equal(view.square_height, rows);
    board_view_draw(&view, &picture, canvas);
    return view;
}

static struct cell cell_at(const struct session *session, int x, int y) {
    return session->canvas.cells[y * session->canvas.width + x];
}

static struct cell middle_of(const struct session *session, const struct board_view *view,
                             int32_t row, int32_t col) {
    const struct area middle = board_view_middle(view, (puzzles_square){row, col});
    return cell_at(session, middle.x, middle.y);
}

static int count_cells(const struct session *session, uint32_t least, uint32_t most) {
    int count = 0;
    for (int i = 0; i < session->canvas.width * session->canvas.height; i++)
        count += session->canvas.cells[i].glyph >= least && session->canvas.cells[i].glyph <= most;
    return count;
}

static int count_dots(const struct session *session) {
    return count_cells(session, 0x2801, 0x28FF);
}

static void a_piece_is_centred_and_clear_of_the_terminals_cursor(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_QUEENS, "8");
    session_type(&s, "<@c6>");
    for (int rows = 1; rows <= 5; rows++) {
        const struct board_view view = draw(&s, rows);
        const struct area halves = board_view_halves(&view, (puzzles_square){2, 2});
        const struct area middle = board_view_middle(&view, (puzzles_square){2, 2});
        const struct cell under = cell_at(&s, s.canvas.cursor_x, s.canvas.cursor_y);
        puzzles_square square;
        assert_int_equal(middle_of(&s, &view, 2, 2).paper, ROLE_PIECE);
        if (rows <= 2) assert_int_equal(2 * middle.y + 1, halves.y + halves.height / 2);
        assert_true(under.paper != ROLE_PIECE && under.ink != ROLE_PIECE);
        require(board_view_square_at(&view, s.canvas.cursor_x, s.canvas.cursor_y, &square));
        assert_true(s.canvas.cursor_shown && square.row == 2 && square.col == 2);
    }
    session_free(&s);
}

static void a_conflict_shows_its_line(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_QUEENS, "8");
    session_type(&s, "<@a8><@d5>");
    const struct board_view view = draw(&s, 2);
    assert_int_equal(middle_of(&s, &view, 1, 1).glyph, U'╲');
    assert_int_equal(middle_of(&s, &view, 2, 2).glyph, U'╲');
    assert_int_equal(middle_of(&s, &view, 4, 4).glyph, ' ');
    draw(&s, 4);
    assert_true(count_dots(&s) > 10);
    session_free(&s);
}

static void v_changes_the_view_of_the_path(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_KNIGHT, "8");
    session_expect_status(&s, "\ntv", "the line needs UTF-8");
    draw(&s, 2);
    const int trail = count_dots(&s), digits = count_cells(&s, '0', '9');
    assert_true(trail > 20 && digits > 100);
    session_expect_status(&s, "v", "View: line.");
    draw(&s, 2);
    assert_true(count_dots(&s) > 2 * trail && count_cells(&s, '0', '9') < 20);
    session_expect_status(&s, "v", "View: numbers.");
    draw(&s, 2);
    assert_true(count_dots(&s) == 0 && count_cells(&s, '0', '9') == digits);
    /* In large squares, only the rows' labels are small digits. */
    draw(&s, 4);
    assert_int_equal(count_cells(&s, '0', '9'), 8);
    session_free(&s);
}

static void visited_squares_are_shaded_and_a_closed_tours_start_is_marked(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_KNIGHT, "8");
    session_type(&s, "<@a8><@b6><@d5><@e3>");
    struct board_view view = draw(&s, 2);
    assert_int_equal(middle_of(&s, &view, 0, 0).paper, ROLE_SHADED_LIGHT);
    session_type(&s, "C");
    view = draw(&s, 2);
    assert_int_equal(middle_of(&s, &view, 0, 0).paper, ROLE_GOLD);
    s.canvas.colour = s.canvas.unicode = false;
    session_expect(&s, "", "{1}");
    session_free(&s);
}

static void no_label_spills_into_the_next_square(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_KNIGHT, "8");
    session_type(&s, "a<@d5>");
    const struct board_view view = draw(&s, 1);
    const struct area offer = board_view_halves(&view, (puzzles_square){1, 2});
    assert_int_equal(middle_of(&s, &view, 1, 2).glyph, ':');
    assert_int_equal(cell_at(&s, offer.x - 1, offer.y / 2).glyph, ' ');
    assert_int_equal(cell_at(&s, offer.x + offer.width, offer.y / 2).glyph, ' ');
    session_free(&s);
}

static void a_win_sends_a_wave_over_the_board_and_then_rests(void **state) {
    (void)state;
    struct session s = session_on(PUZZLES_QUEENS, "4");
    session_type(&s, "<@b4><@d3><@a2><@c1>");
    app_advance(s.app, 0.4);
    draw(&s, 2);
    assert_true(count_cells(&s, U'✦', U'✦') > 2);
    app_advance(s.app, 1);
    const struct board_view view = draw(&s, 2);
    const struct area corner = board_view_halves(&view, (puzzles_square){0, 1});
    assert_int_equal(count_cells(&s, U'✦', U'✦'), 0);
    assert_int_equal(cell_at(&s, corner.x, corner.y / 2 + 1).paper, ROLE_GOLD);
    assert_true(play_idle_seconds(app_play(s.app)) < 0);
    session_free(&s);
}

int main(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_is_centred_and_clear_of_the_terminals_cursor),
        cmocka_unit_test(a_conflict_shows_its_line),
        cmocka_unit_test(v_changes_the_view_of_the_path),
        cmocka_unit_test(visited_squares_are_shaded_and_a_closed_tours_start_is_marked),
        cmocka_unit_test(no_label_spills_into_the_next_square),
        cmocka_unit_test(a_win_sends_a_wave_over_the_board_and_then_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
