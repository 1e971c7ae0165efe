/* Playing by lines through a pipe, for tests inside enter_scratch. */
#ifndef TEST_LINES_SCRIPT_H
#define TEST_LINES_SCRIPT_H

#include "support/check.h"
#include "support/command.h"

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

/* Types the text, and returns all that was said after the greeting, until the next shell command.
 * It requires status 0, no complaint, and nothing but lines of printable ASCII. */
static inline const char *typed(const char *arguments, const char *text) {
    static const char greeting_ends[] = "or help.\n";
    put_file("typed", text);
    const struct outcome outcome = shell("cat typed | puzzles %s --lines", arguments);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    for (const char *at = outcome.out; *at; at++)
        if (*at != '\n' && (*at < ' ' || *at > '~')) fail_msg("not plain text: %s", at);
    const char *rest = strstr(outcome.out, greeting_ends);
    require(rest);
    return rest + strlen(greeting_ends);
}

/* The same, with no saved game. */
static inline const char *typed_afresh(const char *arguments, const char *text) {
    assert_int_equal(shell("rm -rf state").status, 0);
    return typed(arguments, text);
}

static inline size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

#endif
