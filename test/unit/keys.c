/* Decoding what terminals send. */
#include "term/keys.h"
#include "support/check.h"

#include <stdio.h>

struct decoded {
    struct input inputs[8];
    size_t count;
};

/* The bytes come in one burst, and then nothing more does. */
static struct decoded decode(const char *bytes) {
    struct keys keys = {0};
    struct decoded decoded = {0};
    for (; *bytes; bytes++) {
        decoded.count += keys_feed(&keys, (uint8_t)*bytes, &decoded.inputs[decoded.count]);
        require(decoded.count < COUNT_OF(decoded.inputs));
    }
    while (keys_give_up(&keys, &decoded.inputs[decoded.count])) decoded.count++;
    return decoded;
}

static void keys_are_known_in_every_spelling(void **state) {
    (void)state;
    static const struct {
        const char *bytes;
        uint32_t keys[3];
    } cases[] = {
        {"q♞é", {'q', 0x265E, 0xE9}},
        {"\r\n\033OM", {INPUT_ENTER, INPUT_ENTER, INPUT_ENTER}},
        {"\b\177\t", {INPUT_BACKSPACE, INPUT_BACKSPACE, INPUT_TAB}},
        {"\022\025\f", {INPUT_CTRL_R, INPUT_CTRL_U, INPUT_REDRAW}},
        {"\033[A\033OA\233A", {INPUT_UP, INPUT_UP, INPUT_UP}},
        {"\033[B\033OC\033[D", {INPUT_DOWN, INPUT_RIGHT, INPUT_LEFT}},
        {"\033OH\033[1~\033[7~", {INPUT_HOME, INPUT_HOME, INPUT_HOME}},
        {"\033[F\033[4~\033[8~", {INPUT_END, INPUT_END, INPUT_END}},
        {"\033OP\033[11~\033[[A", {INPUT_F1, INPUT_F1, INPUT_F1}},
        {"\033[21~\033[5~\033[6~", {INPUT_F10, INPUT_PAGE_UP, INPUT_PAGE_DOWN}},
        {"\033\033\033", {INPUT_ESCAPE, INPUT_ESCAPE, INPUT_ESCAPE}},
        {"\033Op\033Oq\033Oy", {'0', '1', '9'}},
        {"\033Ok\033Om\033On", {'+', '-', '.'}},
        {"\033[<64;3;4M\033[<65;3;4M\033[M`xx", {INPUT_WHEEL_UP, INPUT_WHEEL_DOWN, INPUT_WHEEL_UP}},
        {"\033\033[0nx\033\033[1;2R", {INPUT_ESCAPE, 'x', INPUT_ESCAPE}}, /* Esc before a report */
        {"\033[1\033[A\xE2x\033[\r", {INPUT_UP, 'x', INPUT_ENTER}}, /* each after a broken one */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct decoded decoded = decode(cases[i].bytes);
        assert_int_equal(decoded.count, 3);
        for (size_t j = 0; j < 3; j++) assert_int_equal(decoded.inputs[j].key, cases[i].keys[j]);
    }
}

static void assert_swallowed(const char *bytes) {
    char then_key[256];
    snprintf(then_key, sizeof then_key, "%sz", bytes);
    const struct decoded decoded = decode(then_key);
    if (decoded.count != 1 || decoded.inputs[0].key != 'z') fail_msg("after ESC %s", bytes + 1);
}

static void unknown_sequences_are_swallowed_whole(void **state) {
    (void)state;
    static const char *const cases[] = {
        "\033[15~",     "\033[1;5C",          "\033O2Q",      "\033[[E",
        "\033[3$",      "\033[11^",           "\033[I",       "\033[?1;2$y",
        "\033[2 q",     "\033[113;5u",        "\033[?62;22c", "\033]11;rgb:ff/ff/ff\a",
        "\033é",        "\033P>|xterm\033\\", "\033[<0;3;4m", "\033\033[C",
        "\033[<1;3;4M", "\033[<0;0;0M",       "\033[<0;3M",   "\033[M#qq",
        "\033\033OA",   "\xC2\x85",           "\xED\xA0\x80", "\023\021\001",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) assert_swallowed(cases[i]);
    assert_swallowed("\033[<0;99999999999999999999;1M");
    assert_swallowed("\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1q");
}

static void alt_keys_mean_nothing(void **state) {
    (void)state;
    for (int key = 1; key < 128; key++) {
        const char bytes[] = {'\033', (char)key, '\0'};
        if (key == '\033') continue;
        assert_int_equal(decode(bytes).count, 0);
        if (!strchr("[O]P_^X", key)) assert_swallowed(bytes);
    }
}

static void clicks_are_read_in_both_forms(void **state) {
    (void)state;
    const struct decoded decoded = decode("\033[<0;300;2M\033[<0;300;2m\033[M !\xFF\033[M#!\xFF");
    assert_int_equal(decoded.count, 2);
    const struct input expected[] = {{INPUT_CLICK, 299, 1, 0}, {INPUT_CLICK, 0, 222, 0}};
    assert_memory_equal(decoded.inputs, expected, sizeof expected);
}

static void a_paste_is_text_and_never_keys(void **state) {
    (void)state;
    const struct decoded decoded = decode("\033[200~q\033[A\r♞\033[201~q");
    const struct input expected[] = {{.key = INPUT_PASTE, .pasted = 'q'},
                                     {.key = INPUT_PASTE, .pasted = '\n'},
                                     {.key = INPUT_PASTE, .pasted = 0x265E},
                                     {.key = 'q'}};
    assert_int_equal(decoded.count, COUNT_OF(expected));
    assert_memory_equal(decoded.inputs, expected, sizeof expected);
}

static void a_begun_sequence_gets_more_time_than_esc(void **state) {
    (void)state;
    struct keys keys = {0};
    struct input input;
    assert_true(keys_patience(&keys, 0.125) < 0);
    assert_false(keys_feed(&keys, '\033', &input));
    assert_true(keys_patience(&keys, 0.125) == 0.125);
    assert_false(keys_feed(&keys, '[', &input));
    assert_true(keys_patience(&keys, 0.125) > 0.25);
}

static void noise_never_wedges_it(void **state) {
    (void)state;
    static const char likely[] = "\033\033[[O<;0123M~$]";
    uint64_t seed = 1;
    struct keys keys = {0};
    struct input input;
    for (int round = 0; round < 20000; round++) {
        for (int i = 0; i < round % 50; i++) {
            const uint64_t dice = pz_random(&seed);
            const int byte =
                dice & 0x300 ? likely[(dice >> 10) % sizeof likely] : (int)(dice & 0xFF);
            if (keys_feed(&keys, (uint8_t)byte, &input)) assert_in_range(input.key, 8, INPUT_CLICK);
        }
        while (keys_give_up(&keys, &input)) continue;
        assert_true(keys_feed(&keys, 'q', &input) && input.key == 'q');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_known_in_every_spelling),
        cmocka_unit_test(unknown_sequences_are_swallowed_whole),
        cmocka_unit_test(alt_keys_mean_nothing),
        cmocka_unit_test(clicks_are_read_in_both_forms),
        cmocka_unit_test(a_paste_is_text_and_never_keys),
        cmocka_unit_test(a_begun_sequence_gets_more_time_than_esc),
        cmocka_unit_test(noise_never_wedges_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
