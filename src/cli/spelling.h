/* Which known word a mistyped one was meant to be. */
#ifndef CLI_SPELLING_H
#define CLI_SPELLING_H

#include <stddef.h>

/* Start with {.typed = text}, then offer each known word. */
struct spelling {
    const char *typed;
    const char *nearest; /* NULL until a word is near enough */
    size_t distance;
};

void spelling_offer(struct spelling *spelling, const char *word);

#endif
