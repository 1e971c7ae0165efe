#include "term/posix/terminfo.h"

#include "term/console.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

static const char *chosen;
static bool has_mouse_key, is_ansi, reverses_colour;

enum { NCV_REVERSE = 4 }; /* its bit among the attributes that do not work in colour */

enum description { UNKNOWN, UNUSABLE, USABLE };

static enum description look_up(const char *name) {
    int found = 0;
    if (!name || !name[0]) return UNKNOWN;
    /* It fails, and yet finds the entry, for a terminal that prints on paper. */
    if (setupterm(name, STDOUT_FILENO, &found) != OK) return found == 1 ? UNUSABLE : UNKNOWN;
    const bool can_move_cursor = cursor_address != NULL;
    has_mouse_key = key_mouse != NULL;
    is_ansi = can_move_cursor && strncmp(cursor_address, "\033[", 2) == 0;
    reverses_colour = no_color_video < 0 || !(no_color_video & NCV_REVERSE);
    del_curterm(cur_term);
    return can_move_cursor ? USABLE : UNUSABLE;
}

bool console_check(struct phrase *error) {
    /* A terminal too new for this machine to know is all but sure to imitate xterm. */
    const char *const names[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const enum description description = look_up(names[i]);
        if (description == UNKNOWN) continue;
        chosen = names[i];
        if (description == USABLE) return true;
        *error = phrase_of("this terminal (TERM=%s) cannot move its cursor",
                           phrase_printable(chosen).text);
        return false;
    }
    *error = phrase_of("this machine has no terminal descriptions (terminfo)");
    return false;
}

bool terminfo_has_unicode(void) {
    /* The fonts of system consoles and of real terminals have no chess pieces. */
    static const char *const plain[] = {"linux", "vt1",  "vt2",  "vt3",  "vt4",
                                        "vt5",   "ansi", "cons", "wsvt", "sun"};
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++)
        if (strncmp(chosen, plain[i], strlen(plain[i])) == 0) return false;
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

const char *terminfo_name(void) {
    return chosen;
}

bool console_reverses_colour(void) {
    return reverses_colour;
}

bool terminfo_is_ansi(void) {
    return is_ansi;
}

bool terminfo_has_mouse(void) {
    return has_mouse_key;
}
