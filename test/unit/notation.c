/* Sizes, squares and challenge IDs as people type them, and text made safe to show. */
#include "text/notation.h"
#include "support/check.h"

static const struct size chessboard = {8, 8};

/* The squares by name, or the error. */
static struct phrase squares_in(const char *text) {
    puzzles_square *squares = NULL;
    size_t count = 0;
    struct phrase result = {""};
    if (!parse_squares(text, chessboard, &squares, &count, &result)) return result;
    for (size_t i = 0; i < count; i++) phrase_add(&result, "%s;", square_name(squares[i], 8).text);
    free(squares);
    return result;
}

static void squares_are_read_in_every_spelling(void **state) {
    (void)state;
    static const char *const spellings[] = {"b4,d5",           "b4 d5",  "(4,1) (3,3)", "B4, D5",
                                            " [4, 1],[3, 3] ", "b4 3,3", "b4d5"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(squares_in(spellings[i]).text, "b4;d5;");
    assert_string_equal(squares_in("0,0 4,4").text, "a8;e4;");
    assert_string_equal(squares_in("").text, "");
}

static void bad_squares_name_the_cause(void **state) {
    (void)state;
    assert_string_equal(squares_in("a1 i1").text,
                        "i1 is off the 8x8 board, which runs from a1 to h8");
    assert_string_equal(squares_in("8,0").text,
                        "8,0 is off the 8x8 board, which runs from 0,0 to 7,7");
    assert_contains(squares_in("a0").text, "off the");
    assert_contains(squares_in("a18446744073709551615").text, "off the");
    assert_contains(squares_in("zzzzzzzzzzzzzzzzzzzz1").text, "off the");
    assert_contains(squares_in("-1,0").text, "'-1,0' is not a square");
    assert_contains(squares_in("b4 4").text, "'4' is not a square");
    puzzles_square square;
    struct phrase error;
    assert_false(parse_square("b4 d5", chessboard, &square, &error));
    assert_contains(error.text, "not one square");
}

static void files_go_on_past_z(void **state) {
    (void)state;
    assert_string_equal(file_name(25).text, "z");
    assert_string_equal(file_name(26).text, "aa");
    assert_string_equal(file_name(702).text, "aaa");
    const struct size wide = {3, 100000000};
    for (puzzles_square square = {1, 0}; square.col < wide.cols; square.col += 1 + square.col / 7) {
        puzzles_square read = {0, 0};
        struct phrase error;
        assert_true(parse_square(square_name(square, 3).text, wide, &read, &error));
        assert_true(same_square(read, square));
    }
}

static void sizes_are_read_or_refused(void **state) {
    (void)state;
    static const char *const good[] = {"5x6", "5X6", "5×6", "5*6", " 5 x 6 "};
    static const char *const bad[] = {
        "", "0", "5x0", "5x", "x6", "-5", "5.5", "5x6x7", "4294967301", "99999999999999999999999"};
    struct size size = {0, 0};
    struct phrase error;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(parse_size(good[i], &size, &error));
        assert_string_equal(size_name(size).text, "5x6");
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) assert_false(parse_size(bad[i], &size, &error));
}

static void challenge_ids_read_back(void **state) {
    (void)state;
    struct challenge challenge = {0};
    struct phrase error;
    assert_true(parse_challenge("26-18446744073709551615", &challenge, &error));
    assert_string_equal(challenge_id(challenge).text, "26-18446744073709551615");
    assert_false(parse_challenge("26-18446744073709551616", &challenge, &error));
    assert_false(parse_challenge("3-1", &challenge, &error));
    assert_false(parse_challenge("8", &challenge, &error));
}

static void graded_ids_read_back(void **state) {
    (void)state;
    static const char *const good[][2] = {
        {"q8-hard-4821", "q8-hard-4821"},
        {"k5x6-medium-3", "k5x6-medium-3"},
        {" K6x6-Easy-017 ", "k6-easy-17"},
        {"k10x9-medium-18446744073709551615", "k10x9-medium-18446744073709551615"}};
    static const char *const bad[][2] = {
        {"q5-easy-1", "from 6 to 16"},         {"q17-easy-1", "from 6 to 16"},
        {"k4x6-easy-1", "from 5 to 10"},       {"k6x11-easy-1", "from 5 to 10"},
        {"q6x7-easy-1", "square board"},       {"k6-17", "written like"},
        {"8-easy-1", "written like"},          {"q8-ungraded-1", "written like"},
        {"q8-easy-", "written like"},          {"q8-easy-1x", "written like"},
        {"q4294967304-easy-1", "written like"}};
    struct challenge challenge = {0};
    struct phrase error;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(parse_challenge(good[i][0], &challenge, &error));
        assert_string_equal(challenge_id(challenge).text, good[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(parse_challenge(bad[i][0], &challenge, &error));
        assert_contains(error.text, bad[i][1]);
    }
}

static void outside_text_is_made_safe(void **state) {
    (void)state;
    assert_string_equal(phrase_printable("tour é ♞.txt").text, "tour é ♞.txt");
    assert_string_equal(phrase_printable("\033[2J\n\xC2\x9B\xFF\xE2\x99").text,
                        "\\x1B[2J\\x0A\\xC2\\x9B\\xFF\\xE2\\x99");
    char long_text[5000] = "";
    memset(long_text, 'a', sizeof long_text - 2);
    long_text[sizeof long_text - 2] = 'z';
    const struct phrase shown = phrase_printable(long_text);
    assert_contains(shown.text, "a...a");
    assert_contains(shown.text, "az");
}

static void a_full_phrase_ends_on_a_whole_character(void **state) {
    (void)state;
    struct phrase phrase = {""};
    for (size_t i = 0; i < sizeof phrase.text; i++) phrase_add(&phrase, "♞");
    for (const char *at = phrase.text; *at;) assert_int_equal(utf8_next(&at), U'♞');
    assert_string_equal(word_number(UINT64_MAX).text, "18,446,744,073,709,551,615");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares_are_read_in_every_spelling),
        cmocka_unit_test(bad_squares_name_the_cause),
        cmocka_unit_test(files_go_on_past_z),
        cmocka_unit_test(sizes_are_read_or_refused),
        cmocka_unit_test(challenge_ids_read_back),
        cmocka_unit_test(graded_ids_read_back),
        cmocka_unit_test(outside_text_is_made_safe),
        cmocka_unit_test(a_full_phrase_ends_on_a_whole_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
