/* Turns the bytes that a terminal sends into keys and clicks. It goes by the grammar of escape
 * sequences and not by the terminal's description, so a sequence that it does not know is dropped
 * whole, and one that it knows works whatever TERM claims. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include "ui/input.h"

#include <stdbool.h>
#include <stddef.h>

/* Ctrl-L, which is for the terminal and not for the screens. */
enum { INPUT_REDRAW = 12 };

enum keys_state {
    KEYS_READY,
    KEYS_IN_CHARACTER, /* of several bytes */
    KEYS_AFTER_ESCAPE,
    KEYS_IN_SEQUENCE, /* after ESC [ or ESC O */
    KEYS_IN_MOUSE,    /* after ESC [ M, which three raw bytes follow */
    KEYS_IN_STRING    /* after ESC ] and its like, up to BEL or ESC \ */
};

/* Start with {0}. */
struct keys {
    enum keys_state state;
    char text[32]; /* so far, without the ESC; a longer one is cut, and then means nothing */
    size_t length;
    bool escape_before; /* another ESC came just before this one: the Esc key, or else Alt */
    bool pasting;       /* between the brackets of a paste */

    /* The terminal's answers, which are no input. The caller clears what it has taken. */
    unsigned status_reports; /* to ESC [ 5 n */
    long cursor_column;      /* to ESC [ 6 n, from 1 */
};

/* Returns true if the byte completes an input. */
bool keys_feed(struct keys *keys, uint8_t byte, struct input *input);

/* How long to wait for the next byte before keys_give_up; negative if nothing is unfinished. */
double keys_patience(const struct keys *keys, double escape_seconds);

/* Drops what is unfinished. Returns true if that was the Esc key; then there may be another. */
bool keys_give_up(struct keys *keys, struct input *input);

/* The key for a typed character, or 0 for a control character that means nothing here. */
uint32_t keys_of_character(uint32_t character);

#endif
