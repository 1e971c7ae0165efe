#include "term/keys.h"

#include "text/phrase.h"

#include <stdlib.h>
#include <string.h>

enum { ESC = 0x1B, DEL = 0x7F, EIGHT_BIT_CSI = 0x9B, MOUSE_OFFSET = 32 };
enum { LEFT_PRESS = 0, RIGHT_PRESS = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };

/* Once a sequence has surely begun, a slow link may take this long over the rest. */
static const double sequence_seconds = 0.5;

/* A paste whose closing bracket was lost must not keep the keyboard for ever. */
static const double paste_seconds = 3;

/* As xterm in both cursor modes, PuTTY, tmux, rxvt, the Linux console and the VT100 send them. */
static const struct {
    uint32_t key;
    const char *spellings[4];
} known[] = {
    {INPUT_UP, {"[A", "OA"}},
    {INPUT_DOWN, {"[B", "OB"}},
    {INPUT_RIGHT, {"[C", "OC"}},
    {INPUT_LEFT, {"[D", "OD"}},
    {INPUT_HOME, {"[H", "OH", "[1~", "[7~"}},
    {INPUT_END, {"[F", "OF", "[4~", "[8~"}},
    {INPUT_PAGE_UP, {"[5~"}},
    {INPUT_PAGE_DOWN, {"[6~"}},
    {INPUT_F1, {"OP", "[P", "[11~", "[[A"}},
    {INPUT_F10, {"[21~"}},
    {INPUT_ENTER, {"OM"}},
};

uint32_t keys_of_character(uint32_t character) {
    switch (character) {
    case '\r': return INPUT_ENTER;
    case DEL: return INPUT_BACKSPACE;
    case INPUT_BACKSPACE:
    case INPUT_TAB:
    case INPUT_ENTER:
    case INPUT_REDRAW:
    case INPUT_CTRL_R:
    case INPUT_CTRL_U:
    case INPUT_ESCAPE: return character;
    case UTF8_BROKEN: return 0;
    default: return character < ' ' || (character > DEL && character < 0xA0) ? 0 : character;
    }
}

static const struct input nothing = {0};

static void begin(struct keys *keys, enum keys_state state) {
    keys->state = state;
    keys->length = 0;
    memset(keys->text, 0, sizeof keys->text);
}

static void keep(struct keys *keys, uint8_t byte) {
    if (keys->length + 1 < sizeof keys->text) keys->text[keys->length++] = (char)byte;
}

static struct input click_at(long button, long column, long row) {
    if (button == WHEEL_UP) return (struct input){.key = INPUT_WHEEL_UP};
    if (button == WHEEL_DOWN) return (struct input){.key = INPUT_WHEEL_DOWN};
    if ((button != LEFT_PRESS && button != RIGHT_PRESS) || column < 1 || row < 1 ||
        column > INT16_MAX || row > INT16_MAX)
        return nothing;
    return (struct input){.key = button == LEFT_PRESS ? INPUT_CLICK : INPUT_RIGHT_CLICK,
                          .x = (int)column - 1,
                          .y = (int)row - 1};
}

/* Reads BUTTON;COLUMN;ROW and M. A release ends in m. */
static struct input sgr_click(const char *text) {
    long numbers[3];
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        numbers[i] = strtol(text, &end, 10);
        if (end == text || *end != ";;M"[i]) return nothing;
        text = end + 1;
    }
    return click_at(numbers[0], numbers[1], numbers[2]);
}

static struct input meaning_of(const char *sequence) {
    if (strncmp(sequence, "[<", 2) == 0) return sgr_click(sequence + 2);
    /* In application mode, the keypad's * + , - . / and digits are ESC O j to ESC O y. */
    if (sequence[0] == 'O' && sequence[1] >= 'j' && sequence[1] <= 'y')
        return (struct input){.key = (uint32_t)(sequence[1] - 'j' + '*')};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        const char *const *spellings = known[i].spellings;
        for (size_t j = 0; j < sizeof known->spellings / sizeof *spellings && spellings[j]; j++)
            if (strcmp(sequence, spellings[j]) == 0) return (struct input){.key = known[i].key};
    }
    return nothing;
}

/* Takes in what the terminal says for itself. Returns false if the sequence is anything else. */
static bool take_report(struct keys *keys) {
    const char *text = keys->text, *semicolon = strchr(text, ';');
    if (strcmp(text, "[0n") == 0)
        keys->status_reports++;
    else if (semicolon && text[keys->length - 1] == 'R')
        keys->cursor_column = strtol(semicolon + 1, NULL, 10);
    else if (strcmp(text, "[200~") == 0 || strcmp(text, "[201~") == 0)
        keys->pasting = text[3] == '0';
    else
        return false;
    return true;
}

/* For when an ESC before this one turns out not to have been Alt. */
static struct input escape_before(struct keys *keys) {
    const bool was_there = keys->escape_before;
    keys->escape_before = false;
    return (struct input){.key = was_there ? INPUT_ESCAPE : 0};
}

static struct input when_ready(struct keys *keys, uint8_t byte) {
    begin(keys, KEYS_READY);
    keys->escape_before = false;
    if (byte == ESC) {
        begin(keys, KEYS_AFTER_ESCAPE);
    } else if (byte == EIGHT_BIT_CSI) {
        begin(keys, KEYS_IN_SEQUENCE);
        keep(keys, '[');
    } else if (byte >= 0xC0) {
        begin(keys, KEYS_IN_CHARACTER);
        keep(keys, byte);
    } else if (byte <= DEL) {
        return (struct input){.key = keys_of_character(byte)};
    }
    return nothing;
}

static struct input in_character(struct keys *keys, uint8_t byte) {
    if ((byte & 0xC0) != 0x80) return when_ready(keys, byte);
    keep(keys, byte);
    const char *text = keys->text;
    const uint32_t character = utf8_next(&text);
    if (character == UTF8_BROKEN) return nothing;
    begin(keys, KEYS_READY);
    return (struct input){.key = keys_of_character(character)};
}

static struct input after_escape(struct keys *keys, uint8_t byte) {
    if (byte == ESC) {
        const struct input earlier = escape_before(keys);
        keys->escape_before = true;
        return earlier;
    }
    if (byte == '[' || byte == 'O') {
        begin(keys, KEYS_IN_SEQUENCE);
        keep(keys, byte);
        return nothing;
    }
    if (byte >= 0xC0) {
        begin(keys, KEYS_IN_CHARACTER); /* without its first byte, it comes to nothing */
        keep(keys, 0xFF);
    } else {
        /* What opens no string was typed with Alt. */
        begin(keys, byte && strchr("]P_^X", byte) ? KEYS_IN_STRING : KEYS_READY);
    }
    return escape_before(keys);
}

static bool ends_sequence(const struct keys *keys, uint8_t byte) {
    /* Two terminals break the grammar: the Linux console's F1 is [[A, rxvt's Shift-End is [8$. */
    if (strcmp(keys->text, "[[") == 0) return false;
    if (byte == '$') return strspn(keys->text + 1, "0123456789") + 2 == keys->length;
    return byte >= '@';
}

static struct input in_sequence(struct keys *keys, uint8_t byte) {
    if (byte < ' ' || byte >= DEL) return when_ready(keys, byte);
    keep(keys, byte);
    if (strcmp(keys->text, "[M") == 0) {
        begin(keys, KEYS_IN_MOUSE);
        return escape_before(keys);
    }
    if (!ends_sequence(keys, byte)) return nothing;
    keys->state = KEYS_READY;
    /* An ESC before a key's sequence is Alt, but before a report or a click it was the Esc key. */
    const struct input earlier = escape_before(keys);
    if (take_report(keys)) return earlier;
    if (earlier.key) return keys->text[1] == '<' ? earlier : nothing;
    return meaning_of(keys->text);
}

static struct input in_mouse(struct keys *keys, uint8_t byte) {
    keep(keys, byte);
    if (keys->length < 3) return nothing;
    keys->state = KEYS_READY;
    const uint8_t *report = (const uint8_t *)keys->text;
    return click_at(report[0] - MOUSE_OFFSET, report[1] - MOUSE_OFFSET, report[2] - MOUSE_OFFSET);
}

/* BEL means nothing as a key, and the closing ESC \ is dropped like any Alt-key. */
static struct input in_string(struct keys *keys, uint8_t byte) {
    return byte < ' ' ? when_ready(keys, byte) : nothing;
}

bool keys_feed(struct keys *keys, uint8_t byte, struct input *input) {
    const bool is_pasted = keys->pasting;
    switch (keys->state) {
    case KEYS_READY: *input = when_ready(keys, byte); break;
    case KEYS_IN_CHARACTER: *input = in_character(keys, byte); break;
    case KEYS_AFTER_ESCAPE: *input = after_escape(keys, byte); break;
    case KEYS_IN_SEQUENCE: *input = in_sequence(keys, byte); break;
    case KEYS_IN_MOUSE: *input = in_mouse(keys, byte); break;
    case KEYS_IN_STRING: *input = in_string(keys, byte); break;
    }
    if (is_pasted && input->key >= INPUT_UP) *input = nothing;
    if (is_pasted && input->key) *input = (struct input){.key = INPUT_PASTE, .pasted = input->key};
    return input->key != 0;
}

double keys_patience(const struct keys *keys, double escape_seconds) {
    if (keys->pasting) return paste_seconds;
    if (keys->state == KEYS_READY) return -1;
    /* Alt-P looks like the start of a string, and must not swallow the keys typed after it. */
    const bool may_be_key = keys->state == KEYS_AFTER_ESCAPE || keys->state == KEYS_IN_STRING;
    return may_be_key || escape_seconds > sequence_seconds ? escape_seconds : sequence_seconds;
}

bool keys_give_up(struct keys *keys, struct input *input) {
    const bool in_escape = keys->state == KEYS_AFTER_ESCAPE;
    const bool is_escape = !keys->pasting && (in_escape || keys->escape_before);
    begin(keys, is_escape && in_escape && keys->escape_before ? KEYS_AFTER_ESCAPE : KEYS_READY);
    keys->escape_before = keys->pasting = false;
    *input = (struct input){.key = is_escape ? INPUT_ESCAPE : 0};
    return is_escape;
}
