/* The commands `knight solve` and `knight trace`. */
#include "support/check.h"
#include "support/command.h"
#include "support/tours.h"
#include "support/transcript.h"

static void expect_reference(const char *options, const char *name) {
    char *expected = file_text(source_path(name).text);
    require(expected);
    assert_string_equal(shell("puzzles knight solve %s", options).out, expected);
    free(expected);
}

static void the_tour_is_the_classic_one(void **state) {
    (void)state;
    expect_reference("", "test/data/classic-8x8-from-0-0.txt");
    expect_reference("--given a8,b6,a4", "test/data/classic-8x8-from-0-0.txt");
    expect_reference("8x8 --start 4,4", "test/data/classic-8x8-from-4-4.txt");
    expect_reference("--given E4 -o rt.txt && cat rt.txt", "test/data/classic-8x8-from-4-4.txt");
}

struct wanted {
    const char *options;
    int32_t rows, cols;
    bool closed;
    size_t move; /* from 0 */
    puzzles_square square;
};

static void expect_tour(struct wanted wanted) {
    const struct outcome outcome = shell("puzzles knight solve %s", wanted.options);
    assert_int_equal(outcome.status, 0);
    const int32_t count = wanted.rows * wanted.cols;
    puzzles_square *path = calloc((size_t)count, sizeof *path);
    require(path);
    const char *rest = outcome.out;
    for (int32_t i = 0; i < count; i++) {
        char *end;
        const long number = strtol(rest, &end, 10);
        require(number >= 1 && number <= count);
        assert_int_equal(*end, (i + 1) % wanted.cols ? ' ' : '\n');
        path[number - 1] = (puzzles_square){i / wanted.cols, i % wanted.cols};
        rest = end;
    }
    assert_true(is_tour(wanted.rows, wanted.cols, path, wanted.closed));
    assert_memory_equal(&path[wanted.move], &wanted.square, sizeof wanted.square);
    free(path);
}

static void tours_begin_as_asked(void **state) {
    (void)state;
    static const struct wanted cases[] = {
        {"1", 1, 1, false, 0, {0, 0}},
        {"5x6 --start b2 --closed", 5, 6, true, 0, {3, 1}},
        {"201x77 --start 100,38", 201, 77, false, 0, {100, 38}},
        {"200 --given 5,6", 200, 200, false, 0, {5, 6}},
        {"--given a1,b3,c5 --closed", 8, 8, true, 2, {3, 2}},
        {"20x26 --given a1,b3,c5", 20, 26, false, 2, {15, 2}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) expect_tour(cases[i]);
}

static void every_no_has_its_reason(void **state) {
    (void)state;
    static const struct exchange exchanges[] = {
        {"puzzles knight solve 5 --start b1", 1, "", "13 squares of the corners' colour"},
        {"puzzles knight solve 9999 --closed", 1, "", "no closed tour"},
        {"puzzles knight solve 4x20 --closed", 1, "", "closed tour"},
        {"puzzles knight solve 2x100", 1, "", "no tour"},
        {"puzzles knight solve 5 --given b1,c3", 1, "", "corners' colour"},
        {"puzzles knight solve --given a1,a4", 1, "", "a1 to a4 is not a knight's move"},
        {"puzzles knight solve --given a1,b3,a1", 1, "", "already visited"},
        {"puzzles knight solve --given b3,d4,c2,a1", 1, "", "no jump left"},
        {"puzzles knight solve 100 --given a1,b3 --time-limit 0", 3, "", "undecided"},
    };
    expect_transcript(exchanges, COUNT_OF(exchanges));
}

static void formats_are_chosen_by_option_or_name(void **state) {
    (void)state;
    static const struct exchange exchanges[] = {
        {"puzzles knight solve 1 --format squares", 0, "a1\n", NULL},
        {"puzzles knight solve 1 -o a.JSON && cat a.JSON", 0,
         "{\"rows\":1,\"cols\":1,\"closed\":false,\"path\":[[0,0]]}\n", NULL},
        {"puzzles knight solve 1 -o a.json --format grid && cat a.json", 0, "1\n", NULL},
        {"puzzles knight solve 6 --closed --format json | cut -d, -f3", 0, "\"closed\":true\n",
         NULL},
        {"puzzles knight solve -o a.svg && sed -n '$p' a.svg", 0, "</svg>\n", NULL},
    };
    expect_transcript(exchanges, COUNT_OF(exchanges));
}

static void trace_counts_the_steps(void **state) {
    (void)state;
    static const struct exchange exchanges[] = {
        {"puzzles knight trace --summary", 0, "steps 6484065 placed 3242064 removed 3242001\n",
         NULL},
        {"puzzles knight trace --order warnsdorff --summary", 0, "steps 63 placed 63 removed 0\n",
         NULL},
        {"puzzles knight trace --order warnsdorff | sed -n '$='", 0, "63\n", NULL},
        {"puzzles knight trace 3 --start b2 --summary", 0, "steps 0 placed 0 removed 0\n",
         "no tour"},
        {"puzzles knight trace 3 | sed -n '$='", 0, "28\n", "no tour"},
        {"puzzles knight trace 1", 0, "", NULL},
    };
    expect_transcript(exchanges, COUNT_OF(exchanges));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tour_is_the_classic_one),
        cmocka_unit_test(tours_begin_as_asked),
        cmocka_unit_test(every_no_has_its_reason),
        cmocka_unit_test(formats_are_chosen_by_option_or_name),
        cmocka_unit_test(trace_counts_the_steps),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
