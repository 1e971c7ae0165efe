/* Tables of shell lines with what each must give, for tests inside enter_scratch. */
#ifndef SUPPORT_TRANSCRIPT_H
#define SUPPORT_TRANSCRIPT_H

#include <stddef.h>

struct exchange {
    const char *line;
    int status;
    const char *out; /* all of standard output */
    const char *err; /* a part of standard error; NULL if that must be empty */
};

/* Runs them in order, in the same folder. */
void expect_transcript(const struct exchange *exchanges, size_t count);

#endif
