/* Graded challenges on the command line: making them, their IDs, answer keys and sheets. */
#include "support/check.h"
#include "support/command.h"
#include "support/transcript.h"

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

/* The printed grid and the ID must be one puzzle, with one solution and one answer key. */
static void check_challenge_command(const char *puzzle, const char *size, const char *level) {
    const struct phrase id = phrase_of("%c%s-%s-7", puzzle[0], size, level);
    const struct outcome made =
        shell("puzzles %s challenge %s --level %s --seed 7 >p.txt", puzzle, size, level);
    assert_int_equal(made.status, 0);
    assert_string_equal(made.err, phrase_of("%s\n", id.text).text);
    const struct outcome used =
        shell("set -e; p='puzzles %s'; id=%s; $p solve --from p.txt >answer.txt;"
              "$p check --challenge $id --all answer.txt; $p explain --challenge $id >key.txt;"
              "test -s key.txt; $p explain --from p.txt | cmp - key.txt;"
              "$p solve --challenge $id | cmp - answer.txt",
              puzzle, id.text);
    assert_string_equal(used.err, "");
    assert_int_equal(used.status, 0);
}

static void the_grid_and_the_id_are_one_puzzle(void **state) {
    (void)state;
    static const char *const levels[] = {"easy", "medium", "hard"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        check_challenge_command("queens", "8", levels[i]);
        check_challenge_command("knight", "5x6", levels[i]);
    }
}

static void defaults_and_other_commands(void **state) {
    (void)state;
    static const struct exchange exchanges[] = {
        {"puzzles knight challenge --seed 3 | wc -l", 0, "8\n", "k8-easy-3\n"},
        {"puzzles queens count --challenge q9-hard-1", 0, "1\n", NULL},
        {"puzzles queens list --challenge q6-easy-1 | wc -l", 0, "1\n", NULL},
        {"puzzles knight trace --challenge k5-easy-1 | tail -1 | cut -d: -f1", 0, "move 25\n",
         NULL},
        {"puzzles queens challenge --level easy --seed 1 --format json | grep -c blocked", 0, "1\n",
         "q8-easy-1\n"},
    };
    expect_transcript(exchanges, COUNT_OF(exchanges));
}

static void a_sheet_has_its_id_and_rules_in_black_and_white(void **state) {
    (void)state;
    static const struct exchange exchanges[] = {
        {"puzzles queens challenge --level hard --seed 5 -o q.svg", 0, "", "q8-hard-5\n"},
        {"puzzles knight challenge 5x6 --seed 5 -o k.svg", 0, "", "k5x6-easy-5\n"},
        {"grep -c -e '>q8-hard-5<' -e 'Place 8 queens' q.svg", 0, "2\n", NULL},
        {"grep -c -e '>k5x6-easy-5<' -e 'Write 1 to 30' k.svg", 0, "2\n", NULL},
        {"grep -oh '#[0-9a-f]*' q.svg k.svg | sort -u", 0, "#000\n#fff\n", NULL},
    };
    expect_transcript(exchanges, COUNT_OF(exchanges));
}

static void explain_says_how_it_ends(void **state) {
    (void)state;
    put_file("ring.txt", "1 . .\n. # 2\n. . .\n");
    static const struct exchange exchanges[] = {
        {"puzzles queens explain 4 --given b4 >key.txt && wc -l <key.txt", 0, "3\n", NULL},
        {"puzzles knight explain --from ring.txt >key.txt && wc -l <key.txt", 0, "6\n", NULL},
        {"puzzles queens explain 4 --given b4,d3,a2,c1", 0, "", NULL},
        {"puzzles queens explain", 3, "", "the deductions run out"},
        {"puzzles knight explain", 3, "", "the deductions run out"},
        {"puzzles queens explain --given a1,b2", 1, "", "a1 attacks b2"},
        {"puzzles queens explain 4 --given a4 >key.txt", 1, "", "no solution"},
        {"puzzles knight explain --start a1 --end h8", 1, "", "they have the same colour"},
        {"puzzles knight solve 5 >t.txt; puzzles knight explain --from t.txt", 0, "", NULL},
    };
    expect_transcript(exchanges, COUNT_OF(exchanges));
}

static void bad_usage_names_the_cause(void **state) {
    (void)state;
    static const struct exchange exchanges[] = {
        {"puzzles queens challenge --level evil", 2, "", "easy, medium or hard, not 'evil'"},
        {"puzzles queens challenge 5 --level easy", 2, "", "sides from 6 to 16"},
        {"puzzles knight challenge 4x9", 2, "", "sides from 5 to 10"},
        {"puzzles queens challenge --level easy --format squares", 2, "", "grid, json or svg"},
        {"puzzles queens solve --challenge k6-easy-1", 2, "", "is for 'puzzles knight'"},
        {"puzzles knight --challenge 8-4821", 2, "", "is for 'puzzles queens'"},
        {"puzzles knight solve 5 --challenge k5x6-easy-1", 2, "", "is not for 5x5"},
        {"puzzles knight solve --challenge k5-easy-1 --blocked $(puzzles knight solve --challenge "
         "k5-easy-1 --format squares | cut -d' ' -f1)",
         2, "", "--challenge: it puts move"},
        {"puzzles knight explain 3x27", 2, "", "sides of up to 26"},
        {"puzzles --challenge q8", 2, "", "is not a challenge ID"},
    };
    expect_transcript(exchanges, COUNT_OF(exchanges));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_grid_and_the_id_are_one_puzzle),
        SCRATCH_TEST(defaults_and_other_commands),
        SCRATCH_TEST(a_sheet_has_its_id_and_rules_in_black_and_white),
        SCRATCH_TEST(explain_says_how_it_ends),
        SCRATCH_TEST(bad_usage_names_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
