/* The Windows console gives whole keys and no escape sequences, so PDCurses reads it. */
#include "term/console.h"

#include "os/wait.h"
#include "term/keys.h"

#define PDC_NCMOUSE
#include <curses.h>
#include <stdlib.h>

enum { CTRL_C = 3 };

/* A quick second press is reported as a double click, and only if the mask asks for that. */
static const mmask_t presses = BUTTON1_PRESSED | BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED;
static const mmask_t right_presses = BUTTON3_PRESSED | BUTTON3_CLICKED;

bool console_check(struct phrase *error) {
    (void)error;
    return true;
}

/* Windows Terminal finds a font for chess pieces. The old console window does not. */
bool console_has_unicode(void) {
    return getenv("WT_SESSION") != NULL;
}

bool console_reverses_colour(void) {
    return true;
}

bool console_open(bool mouse, bool unicode) {
    (void)unicode;
    os_watch_events(console_close);
    if (!initscr()) return false;
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    mouseinterval(0);
    if (mouse)
        mousemask(presses | right_presses | MOUSE_WHEEL_SCROLL | BUTTON4_PRESSED | BUTTON5_PRESSED,
                  NULL);
    return true;
}

void console_close(void) {
    endwin();
}

/* The console has drawn all that it was given by the time that the call returns. */
size_t console_room(void) {
    return SIZE_MAX;
}

double console_seconds_to_room(void) {
    return 0;
}

void console_sent(size_t bytes) {
    (void)bytes;
}

/* The second name in each row is the key on the number pad, as which Wine reports them all. */
static uint32_t named_key(wint_t code) {
    static const struct {
        wint_t code, on_pad;
        uint32_t key;
    } known[] = {
        {KEY_UP, KEY_A2, INPUT_UP},         {KEY_DOWN, KEY_C2, INPUT_DOWN},
        {KEY_LEFT, KEY_B1, INPUT_LEFT},     {KEY_RIGHT, KEY_B3, INPUT_RIGHT},
        {KEY_HOME, KEY_A1, INPUT_HOME},     {KEY_END, KEY_C1, INPUT_END},
        {KEY_PPAGE, KEY_A3, INPUT_PAGE_UP}, {KEY_NPAGE, KEY_C3, INPUT_PAGE_DOWN},
        {KEY_ENTER, PADENTER, INPUT_ENTER}, {KEY_F(1), KEY_F(1), INPUT_F1},
        {KEY_F(10), KEY_F(10), INPUT_F10},  {PADPLUS, PADPLUS, '+'},
        {PADMINUS, PADMINUS, '-'},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (code == known[i].code || code == known[i].on_pad) return known[i].key;
    return 0;
}

static struct input click(void) {
    MEVENT event;
    if (getmouse(&event) != OK) return (struct input){0};
    if (event.bstate & BUTTON4_PRESSED) return (struct input){.key = INPUT_WHEEL_UP};
    if (event.bstate & BUTTON5_PRESSED) return (struct input){.key = INPUT_WHEEL_DOWN};
    if (event.bstate & right_presses)
        return (struct input){.key = INPUT_RIGHT_CLICK, .x = event.x, .y = event.y};
    if (!(event.bstate & presses)) return (struct input){0};
    return (struct input){.key = INPUT_CLICK, .x = event.x, .y = event.y};
}

static enum console_event read_keyboard(struct input *input) {
    wint_t code = 0;
    for (int kind; (kind = get_wch(&code)) != ERR;) {
        if (kind == OK && code == CTRL_C) return CONSOLE_ENDED;
        if (kind == OK) {
            *input = (struct input){.key = keys_of_character(code)};
        } else if (code == KEY_RESIZE) {
            resize_term(0, 0);
            clearok(curscr, TRUE);
            return CONSOLE_WIPED;
        } else {
            *input = code == KEY_MOUSE ? click() : (struct input){.key = named_key(code)};
        }
        if (input->key) return CONSOLE_INPUT;
    }
    return CONSOLE_NOTHING;
}

enum console_event console_wait(double seconds, struct input *input) {
    /* PDCurses may hold keys that it has already taken from the console. */
    const enum console_event event = read_keyboard(input);
    if (event != CONSOLE_NOTHING) return event;
    return os_wait(seconds) == OS_END ? CONSOLE_ENDED : read_keyboard(input);
}
