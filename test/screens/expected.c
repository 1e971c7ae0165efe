/* Whole screens, compared with the files in expected/. To accept a change in the drawing, run this
 * with PUZZLES_ACCEPT=1 and read the diff. */
#include "support/check.h"
#include "support/command.h"
#include "support/session.h"

struct example {
    const char *name;
    int width, height;
    const char *keys; /* from the main menu */
};

static const struct example examples[] = {
    {"home", 80, 24, ""},
    {"home-small", 40, 12, ""},
    {"too-small", 16, 5, ""},
    {"queens-conflict", 80, 14, "\n<@a8><@g6><@c3><@e5><up>"},
    {"queens-small", 40, 12, "\n<@a8><@g6><@c3><@e5><up>"},
    {"queens-lost", 80, 14, "\n<@a8><@c7><@e6><@b5><@d4>c"},
    {"queens-lost-small", 40, 12, "\n<@a8><@c7><@e6><@b5><@d4>c"},
    {"queens-attacked", 80, 14, "\na<@d5>"},
    {"queens-heat", 80, 14, "\naa"},
    {"queens-scrolled", 40, 12, "\n++++++++++++++++++<@m14>"},
    {"queens-menu", 80, 24, "\nm<down>"},
    {"queens-help", 80, 34, "\n?"},
    {"queens-help-small", 40, 12, "\n?"},
    {"browse", 80, 14, "\nsg17\n"},
    {"browse-small", 40, 12, "\nsd<end>"},
    {"watch-queens", 80, 16, "\nwg6\n"},
    {"knight-jumps", 80, 14, "<down>\n<@e4>12"},
    {"knight-exits-small", 40, 12, "<down>\na<@e4>12"},
    {"knight-prompt-small", 40, 12, "<down>\nn4,"},
    {"knight-no-tour", 80, 14, "<down>\nnb5 5x5\n"},
    {"knight-table", 80, 14, "<down>\nn4,4\nt"},
    {"knight-table-small", 40, 12, "<down>\nn4,4\nt"},
    {"knight-step-small", 40, 12, "<down>\n\nsg12\n"},
    {"watch-knight", 80, 16, "<down>\n\nwg60\n"},
};

static void screen_is_as_expected(void **state) {
    const struct example *example = *state;
    struct session session = session_launch((struct launch){0}, NULL);
    session_resize(&session, example->width, example->height);
    session_type(&session, example->keys);
    const struct phrase path =
        source_path(phrase_of("test/screens/expected/%s.txt", example->name).text);
    if (getenv("PUZZLES_ACCEPT")) put_file(path.text, session_screen(&session));
    char *expected = file_text(path.text);
    require(expected);
    assert_string_equal(session_screen(&session), expected);
    free(expected);
    session_free(&session);
}

int main(void) {
    struct example states[COUNT_OF(examples)];
    struct CMUnitTest tests[COUNT_OF(examples)];
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        states[i] = examples[i];
        tests[i] = (struct CMUnitTest){.name = states[i].name,
                                       .test_func = screen_is_as_expected,
                                       .initial_state = &states[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
