/* ncurses draws, but the keyboard is read here: getch cannot tell a closed terminal from a quiet
 * one, misses resizes, and passes on the sequences that it does not know as separate keys. */
#include "term/console.h"

#include "os/system.h"
#include "os/wait.h"
#include "term/keys.h"
#include "term/posix/terminfo.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

static const char mouse_on[] = "\033[?1000h\033[?1006h", mouse_off[] = "\033[?1006l\033[?1000l";

static struct {
    SCREEN *screen;
    bool mouse, taken;
    double escape_seconds;
    struct keys keys;
    uint8_t bytes[256];
    size_t used, length;
    double last_read;
} console;

static void switch_mouse(const char *sequence) {
    if (!console.mouse) return;
    fputs(sequence, stdout);
    fflush(stdout);
}

static void take_terminal(void) {
    int rows = 0, cols = 0;
    console.taken = true;
    reset_prog_mode();
    if (os_terminal_size(stdout, &rows, &cols)) resize_term(rows, cols);
    clearok(curscr, TRUE);
    switch_mouse(mouse_on);
}

static void give_terminal_back(void) {
    if (!console.taken) return;
    console.taken = false;
    switch_mouse(mouse_off);
    endwin();
}

static void set_modes(void) {
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0) return;
    modes.c_iflag &= ~(tcflag_t)IXON;   /* Ctrl-S would freeze the game */
    modes.c_lflag &= ~(tcflag_t)IEXTEN; /* so would Ctrl-O and Ctrl-Y on the BSDs */
    modes.c_lflag |= NOFLSH;            /* Ctrl-Z would cut a frame short */
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

static double escape_seconds(void) {
    const char *setting = getenv("ESCDELAY");
    const long milliseconds = setting ? strtol(setting, NULL, 10) : 0;
    return milliseconds > 0 && milliseconds <= 60000 ? (double)milliseconds / 1000 : 0.1;
}

bool console_open(bool mouse) {
    int rows = 0, cols = 0;
    if (os_terminal_size(stdout, &rows, &cols)) {
        /* ncurses would prefer these, however stale. */
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    /* Before ncurses starts, so that it installs no handlers of its own. */
    os_watch_events(give_terminal_back);
    console.screen = newterm(terminfo_name(), stdout, stdin);
    if (!console.screen) return false;
    console.mouse = mouse && terminfo_has_mouse();
    console.escape_seconds = escape_seconds();
    set_modes();
    take_terminal();
    return true;
}

void console_close(void) {
    give_terminal_back();
    delscreen(console.screen);
}

static bool decode_next(struct input *input) {
    while (console.used < console.length)
        if (keys_feed(&console.keys, console.bytes[console.used++], input)) return true;
    return false;
}

static enum console_event read_keyboard(struct input *input) {
    const ssize_t count = read(STDIN_FILENO, console.bytes, sizeof console.bytes);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return CONSOLE_NOTHING;
    if (count <= 0) return CONSOLE_ENDED;
    console.used = 0;
    console.length = (size_t)count;
    console.last_read = os_seconds();
    return decode_next(input) ? CONSOLE_INPUT : CONSOLE_NOTHING;
}

/* How much longer an unfinished key may take: 0 if its time is up, negative if there is none. */
static double patience_left(void) {
    const double patience = keys_patience(&console.keys, console.escape_seconds);
    if (patience < 0) return patience;
    const double left = console.last_read + patience - os_seconds();
    return left > 0 ? left : 0;
}

enum console_event console_wait(double seconds, struct input *input) {
    if (decode_next(input)) return CONSOLE_INPUT;
    const double patience = patience_left();
    switch (os_wait(os_sooner(seconds, patience))) {
    case OS_NOTHING:
        /* Only a look at the keyboard made after the time was up shows that no more has come. */
        return patience == 0 && keys_give_up(&console.keys, input) ? CONSOLE_INPUT
                                                                   : CONSOLE_NOTHING;
    case OS_INPUT: return read_keyboard(input);
    case OS_SUSPEND:
        give_terminal_back();
        if (!os_suspend()) return CONSOLE_ENDED;
        break;
    case OS_DISTURBED: break;
    case OS_END: return CONSOLE_ENDED;
    }
    take_terminal();
    return CONSOLE_WIPED;
}
