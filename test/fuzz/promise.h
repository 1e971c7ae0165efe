/* What all the fuzzers share. */
#ifndef FUZZ_PROMISE_H
#define FUZZ_PROMISE_H

#include "text/phrase.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static inline void keep_promise(bool kept, const char *promise) {
    if (kept) return;
    fprintf(stderr, "broken promise: %s\n", promise);
    abort();
}

static inline void promise_printable(const char *text) {
    keep_promise(*text, "a message is not empty");
    while (*text) {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        keep_promise(character >= 0x20 && (character < 0x7F || character >= 0xA0),
                     "a message has no control characters");
        keep_promise(character != UTF8_BROKEN || text - start > 1, "a message is UTF-8");
    }
}

#endif
