/* ncurses draws, but the keyboard is read here: getch cannot tell a closed terminal from a quiet
 * one, misses resizes, and passes on the sequences that it does not know as separate keys. */
#include "term/console.h"

#include "os/system.h"
#include "os/wait.h"
#include "term/keys.h"
#include "term/pace.h"
#include "term/posix/terminfo.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

static const char mouse_on[] = "\033[?1000h\033[?1006h", mouse_off[] = "\033[?1006l\033[?1000l";
static const char paste_on[] = "\033[?2004h", paste_off[] = "\033[?2004l";
static const char status_query[] = "\033[5n";

/* Some terminals give two cells to blocks and lines, whose width Unicode leaves "ambiguous". This
 * draws one at the left edge, asks where the cursor is, and rubs it out. */
static const char width_query[] = "\r▄\033[6n\r\033[K";
enum { COLUMN_AFTER_WIDE = 3 };

static struct {
    SCREEN *screen;
    bool mouse, taken;
    bool measuring, draws_wide, told_wide;
    struct pace pace;
    double escape_seconds;
    struct keys keys;
    uint8_t bytes[256];
    size_t used, length;
    double last_read;
} console;

static void send_ansi(const char *sequence) {
    if (!terminfo_is_ansi()) return;
    fputs(sequence, stdout);
    fflush(stdout);
}

static void take_terminal(void) {
    int rows = 0, cols = 0;
    console.taken = true;
    reset_prog_mode();
    if (os_terminal_size(stdout, &rows, &cols)) resize_term(rows, cols);
    clearok(curscr, TRUE);
    if (console.mouse) send_ansi(mouse_on);
    send_ansi(paste_on);
}

bool console_has_unicode(void) {
    return terminfo_has_unicode() && !console.draws_wide;
}

size_t console_room(void) {
    return pace_room(&console.pace, os_seconds());
}

double console_seconds_to_room(void) {
    return console_room() > 0 ? 0 : pace_patience(&console.pace, os_seconds());
}

void console_sent(size_t bytes) {
    if (bytes > 0 && terminfo_is_ansi() && pace_sent(&console.pace, bytes, os_seconds()))
        send_ansi(status_query);
}

static void take_answers(void) {
    struct keys *keys = &console.keys;
    if (console.measuring && keys->cursor_column == COLUMN_AFTER_WIDE) console.draws_wide = true;
    /* After its one answer, what looks like another is F3 with a modifier. */
    if (keys->cursor_column || keys->status_reports) console.measuring = false;
    for (; keys->status_reports > 0; keys->status_reports--)
        pace_answered(&console.pace, os_seconds());
}

static bool decode_next(struct input *input) {
    bool found = false;
    while (!found && console.used < console.length)
        found = keys_feed(&console.keys, console.bytes[console.used++], input);
    take_answers();
    return found;
}

/* An answer that came after the program had left would be typed into the shell. It reads single
 * bytes, so as to leave what is typed after the last answer. */
static void collect_answers(void) {
    struct input ignored;
    while (decode_next(&ignored)) continue;
    for (double left; (left = pace_patience(&console.pace, os_seconds())) > 0;) {
        uint8_t byte = 0;
        if (!os_wait_for_input(left)) continue;
        if (read(STDIN_FILENO, &byte, 1) != 1) return;
        keys_feed(&console.keys, byte, &ignored);
        take_answers();
    }
}

static void give_terminal_back(void) {
    if (!console.taken) return;
    console.taken = false;
    if (console.mouse) send_ansi(mouse_off);
    collect_answers();
    send_ansi(paste_off);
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

bool console_open(bool mouse, bool unicode) {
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
    refresh(); /* onto the alternate screen */
    /* The first frame does not wait for the answers, which may never come. */
    console.measuring = unicode;
    if (unicode) send_ansi(width_query);
    console_sent(sizeof width_query);
    return true;
}

void console_close(void) {
    give_terminal_back();
    delscreen(console.screen);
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
    if (console.draws_wide && !console.told_wide) {
        console.told_wide = true;
        return CONSOLE_WIPED;
    }
    if (console.used < console.length) return decode_next(input) ? CONSOLE_INPUT : CONSOLE_NOTHING;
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
