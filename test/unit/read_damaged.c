/* Random boards in every style, among titles and noise, are read as the boards that they are. With
 * one cell or label damaged, they are never valid unless the verifier agrees. */
#include "read_printer.h"
#include "support/reading.h"

enum { ROUNDS = 24, DAMAGES_A_ROUND = 6, MAX_BOARDS = 2 };

static const char *const titles[] = {"",
                                     "",
                                     "Solution:\n",
                                     "Output of my program\n\n",
                                     "Solved in 12 ms\n",
                                     "=== Homework 3 ===\n",
                                     "\xEF\xBB\xBF",
                                     "\033[1mResult\033[0m\n",
                                     "Board of $Rx$C\n"};
static const char *const dividers[] = {"\n", "\nSolution 2:\n", "\n...\n\n", "\nAnd another\n\n"};
static const char *const footers[] = {"",
                                      "",
                                      "",
                                      "Done.\n",
                                      "\nTime: 0.02 s\n",
                                      "\nTried 1841 positions\n",
                                      "\nTimings\nsize  ms\n10  35\n20  410\n30  5200\n"};
static const char *const garbles[] = {"?", "z", "%", "2z"};

/* One file, before it is printed. */
struct page {
    const struct list_style *list; /* one of these two is NULL */
    const struct grid_style *grid;
    unsigned traits;
    enum form form;
    struct printer printer;
    const char *title, *divider, *footer;
    size_t count;
    struct draft drafts[MAX_BOARDS];
};

struct outcome {
    const struct page *page;
    size_t boards, valid, faithful;
    struct phrase said;
};

static bool shows(const struct run *run, const char *field) {
    return (run->open && strstr(run->open, field)) || (run->item && strstr(run->item, field));
}

/* One of the series that the page's style prints. */
static struct series *printed_series(struct page *page, uint64_t *random) {
    struct draft *draft = &page->drafts[draw(random, page->count)];
    const struct run *body = page->list ? &page->list->pieces : &page->grid->row;
    const struct run *cols = page->list ? body : &page->grid->header;
    struct series *printed[3];
    size_t count = 0;
    if (page->grid || shows(body, "$n")) printed[count++] = &draft->items;
    if (shows(body, "$r") || shows(body, "$k") || shows(body, "$i"))
        printed[count++] = &draft->rows;
    if (page->list || cols->item) printed[count++] = &draft->cols;
    require(count > 0);
    return printed[draw(random, count)];
}

static void shuffle_pieces(struct draft *draft, uint64_t *random) {
    for (int32_t i = 1; i < draft->rows.count; i++) {
        const int32_t other = draw(random, (size_t)i + 1);
        swap_values(&draft->rows, i, other);
        swap_values(&draft->cols, i, other);
    }
}

static struct size random_size(const struct page *page, puzzles_kind kind, uint64_t *random) {
    static const struct size oblongs[] = {{3, 4}, {4, 3}, {4, 5}, {5, 4}, {5, 6}, {3, 10}, {10, 3}};
    const bool needs_square = page->form == FORM_FLAT || page->form == FORM_CELLS;
    if (kind == PUZZLES_KNIGHT && !needs_square && draw(random, 2))
        return oblongs[draw(random, COUNT_OF(oblongs))];
    const int32_t side = kind == PUZZLES_KNIGHT
                             ? 5 + draw(random, 4)
                             : 4 + draw(random, page->traits & ONE_DIGIT ? 5 : 7);
    return (struct size){side, side};
}

static struct printer random_printer(const struct page *page, puzzles_kind kind, uint64_t *random) {
    struct printer printer = {.width =
                                  kind == PUZZLES_KNIGHT && !(page->traits & UNPADDED) ? 2 : 0};
    printer.origin = page->traits & FROM_0 ? 0 : page->traits & FROM_1 ? 1 : draw(random, 2);
    printer.garble = garbles[draw(random, COUNT_OF(garbles))];
    printer.marks = page->grid && page->grid->marks.queen
                        ? page->grid->marks
                        : usual_marks[draw(random, COUNT_OF(usual_marks))];
    return printer;
}

/* Fills in a page that has only its style. */
static void compose(struct page *page, puzzles_kind kind, uint64_t *random) {
    page->printer = random_printer(page, kind, random);
    page->title = titles[draw(random, COUNT_OF(titles))];
    page->divider = dividers[draw(random, COUNT_OF(dividers))];
    page->footer = footers[draw(random, COUNT_OF(footers))];
    page->count =
        page->traits & SIDE_BY_SIDE || (page->traits & SEVERAL && draw(random, 2)) ? 2 : 1;
    const struct size size = random_size(page, kind, random);
    for (size_t i = 0; i < page->count; i++) {
        struct draft draft =
            kind == PUZZLES_QUEENS ? random_solution(size.rows, random) : random_tour(size, random);
        if (page->traits & SHUFFLED) shuffle_pieces(&draft, random);
        page->drafts[i] = page->grid ? as_grid(&draft) : draft;
        assert_true(is_solved(&page->drafts[i]));
    }
}

static struct sink print_page(const struct page *page) {
    struct sink sink = {0};
    struct printer printer = page->printer;
    printer.sink = &sink;
    const struct fields at = {.draft = page->drafts};
    const struct draft *beside = page->traits & SIDE_BY_SIDE ? &page->drafts[1] : NULL;
    print_template(&printer, page->title, at);
    for (size_t i = 0; i < (beside ? 1 : page->count); i++) {
        print_template(&printer, i ? page->divider : NULL, at);
        if (page->list)
            print_list(&printer, &page->list->pieces, &page->drafts[i]);
        else
            print_grid(&printer, page->grid, &page->drafts[i], beside);
    }
    print_template(&printer, page->footer, at);
    return sink;
}

static bool has_pieces(const puzzles_board *board, const struct draft *draft, bool upside_down) {
    const struct draft list = draft->is_grid ? as_list(draft) : *draft;
    for (int32_t i = 0; i < list.items.count; i++) {
        const int32_t row = list.rows.values[i];
        const puzzles_square square = {upside_down ? list.size.rows - 1 - row : row,
                                       list.cols.values[i]};
        const int64_t number = (int64_t)puzzles_board_number(board, square);
        if (list.kind == PUZZLES_KNIGHT ? number != list.items.values[i] + 1 : number == 0)
            return false;
    }
    return true;
}

static bool is_faithful(const struct page *page, const struct draft *draft,
                        const struct verdict *verdict) {
    /* Under the letters of files, rows numbered from the top may as well be ranks. */
    const bool may_flip =
        page->grid && shows(&page->grid->header, "$f") && shows(&page->grid->row, "$r");
    return verdict->size.rows == draft->size.rows && verdict->size.cols == draft->size.cols &&
           (has_pieces(verdict->board, draft, false) ||
            (may_flip && has_pieces(verdict->board, draft, true)));
}

static bool note_verdict(void *context, const struct verdict *verdict) {
    struct outcome *outcome = context;
    const struct page *page = outcome->page;
    if (verdict->board && outcome->boards < page->count)
        outcome->faithful += is_faithful(page, &page->drafts[outcome->boards], verdict);
    outcome->boards++;
    outcome->valid += verdict->judgement == JUDGED_VALID;
    phrase_add(&outcome->said, "%s. ", verdict->text.text);
    puzzles_board_free(verdict->board);
    return true;
}

/* Squares numbered from 0 may, once damaged, be a true solution that is numbered from 1. */
static bool is_solved_from_1(struct draft draft) {
    if (least_of(&draft.rows) == GARBLED || least_of(&draft.cols) == GARBLED) return false;
    for (int32_t i = 0; i < draft.rows.count; i++) {
        const int32_t cell = draft.rows.values[i] * draft.size.cols + draft.cols.values[i] - 1;
        if (cell < 0) return false;
        draft.rows.values[i] = cell / draft.size.cols;
        draft.cols.values[i] = cell % draft.size.cols;
    }
    return is_solved(&draft);
}

/* Whether the reader's answer is allowed. If not, `report` keeps the shortest text that shows it.
 */
static bool is_judged_soundly(const struct page *page, bool damaged, struct sink *report) {
    struct sink text = print_page(page);
    struct outcome outcome = {.page = page};
    const struct reading reading = {.kind = page->drafts[0].kind,
                                    .for_screen = !damaged,
                                    .visit = note_verdict,
                                    .context = &outcome,
                                    .form = page->form};
    FILE *file = stream_of(text.bytes, text.length);
    struct phrase error;
    const bool understood = read_boards(file, &reading, &error);
    fclose(file);
    if (!understood) outcome.said = phrase_of("error: %s", error.text);
    const bool valid = understood && outcome.valid == outcome.boards;
    const bool solved =
        (is_solved(&page->drafts[0]) && is_solved(&page->drafts[page->count - 1])) ||
        (page->form == FORM_CELLS && page->printer.origin == 0 &&
         is_solved_from_1(page->drafts[0]));
    const bool sound =
        damaged ? solved || !valid
                : valid && outcome.boards == page->count && outcome.faithful == page->count;
    if (!sound) {
        sink_print(&text, "-- read as %s: %s\n\n",
                   page->form == FORM_ANY ? "it comes" : form_names[page->form], outcome.said.text);
        if (report->length == 0 || text.length < report->length) {
            report->length = 0;
            sink_write(report, text.bytes, text.length);
        }
    }
    sink_free(&text);
    return sound;
}

static size_t count_failures(struct page page, puzzles_kind kind, bool damaged, uint64_t random) {
    if (!(page.traits & (kind == PUZZLES_QUEENS ? QUEENS : KNIGHT))) return 0;
    struct sink report = {0};
    size_t failures = 0;
    for (int round = 0; round < ROUNDS; round++) {
        compose(&page, kind, &random);
        for (int i = 0; i < (damaged ? DAMAGES_A_ROUND : 1); i++) {
            struct page copy = page;
            if (damaged) damage(printed_series(&copy, &random), &random);
            failures += !is_judged_soundly(&copy, damaged, &report);
        }
    }
    if (failures)
        fprintf(stderr, "-- %s, %s, %zu like this:\n%.*s",
                kind == PUZZLES_QUEENS ? "queens" : "knight", damaged ? "falsely valid" : "misread",
                failures, (int)report.length, report.bytes);
    sink_free(&report);
    return failures;
}

static void assert_every_style(puzzles_kind kind, bool damaged) {
    size_t failures = 0;
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(list_styles); i++) {
        const struct list_style *style = &list_styles[i];
        const struct page page = {.list = style, .traits = style->traits, .form = style->form};
        failures += count_failures(page, kind, damaged, seed++);
    }
    for (size_t i = 0; i < COUNT_OF(grid_styles); i++) {
        const struct grid_style *style = &grid_styles[i];
        const struct page page = {.grid = style, .traits = style->traits, .form = style->form};
        failures += count_failures(page, kind, damaged, seed++);
    }
    assert_int_equal(failures, 0);
}

static void solutions_are_read_in_every_style(void **state) {
    (void)state;
    assert_every_style(PUZZLES_QUEENS, false);
}

static void tours_are_read_in_every_style(void **state) {
    (void)state;
    assert_every_style(PUZZLES_KNIGHT, false);
}

static void damaged_solutions_do_not_pass(void **state) {
    (void)state;
    assert_every_style(PUZZLES_QUEENS, true);
}

static void damaged_tours_do_not_pass(void **state) {
    (void)state;
    assert_every_style(PUZZLES_KNIGHT, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solutions_are_read_in_every_style),
        cmocka_unit_test(tours_are_read_in_every_style),
        cmocka_unit_test(damaged_solutions_do_not_pass),
        cmocka_unit_test(damaged_tours_do_not_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
