/* Taking over the terminal, reading from it and giving it back: the part of curses in which
 * ncurses (posix/) and PDCurses (windows/) differ. */
#ifndef TERM_CONSOLE_H
#define TERM_CONSOLE_H

#include "text/phrase.h"
#include "ui/input.h"

#include <stdbool.h>
#include <stddef.h>

/* Whether screens can be drawn on the terminal, or else why not. Leaves it untouched. */
bool console_check(struct phrase *error);

/* Whether it can be trusted to show chess pieces and blocks. This may turn false at a
 * CONSOLE_WIPED, when the terminal has shown that it draws them too wide. */
bool console_has_unicode(void);

/* Whether reverse video works together with colour. */
bool console_reverses_colour(void);

/* Starts curses, after console_check. */
bool console_open(bool mouse, bool unicode);
void console_close(void);

/* How many bytes the terminal is ready for, and how long to wait at most while that is 0. A wait
 * ends early when there is more room. Tell console_sent of each painting. */
size_t console_room(void);
double console_seconds_to_room(void);
void console_sent(size_t bytes);

enum console_event {
    CONSOLE_NOTHING, /* the time is up; but it may also come early */
    CONSOLE_INPUT,
    CONSOLE_WIPED, /* everything must be drawn again, perhaps at a new size */
    CONSOLE_ENDED
};

/* Waits for at most that long, or without limit if `seconds` is negative. */
enum console_event console_wait(double seconds, struct input *input);

#endif
