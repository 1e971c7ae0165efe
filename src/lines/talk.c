#include "lines/talk.h"

#include "os/system.h"

#include <stdarg.h>

/* Past ASCII there is only what the player typed, such as a file's name. That is spelt out in
 * bytes unless the locale can show it. */
static void add_plainly(struct talk *talk, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
static void add_plainly(struct talk *talk, const char *format, va_list arguments) {
    enum { NO_BREAK_SPACE = 0xA0 };
    char text[2 * sizeof(struct phrase)];
    vsnprintf(text, sizeof text, format, arguments);
    for (const char *next = text, *at = text; *at; at = next) {
        const uint32_t character = utf8_next(&next);
        if (character == NO_BREAK_SPACE)
            sink_write(&talk->words, " ", 1);
        else if (character != UTF8_BROKEN && os_character_width(character) >= 0)
            sink_write(&talk->words, at, (size_t)(next - at));
        else
            while (at < next) sink_print(&talk->words, "\\x%02X", (unsigned char)*at++);
    }
}

void talk_add(struct talk *talk, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_plainly(talk, format, arguments);
    va_end(arguments);
}

void talk_end_line(struct talk *talk) {
    struct sink *words = &talk->words;
    if (words->length == 0 || words->bytes[words->length - 1] == '\n') return;
    sink_write(words, "\n", 1);
    talk->answered = true;
}

void talk_say(struct talk *talk, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_plainly(talk, format, arguments);
    va_end(arguments);
    talk_end_line(talk);
}

void talk_refuse(struct talk *talk, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_plainly(talk, format, arguments);
    va_end(arguments);
    talk_end_line(talk);
    play_sound_refusal(talk->play);
}
