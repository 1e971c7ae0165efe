#include "support/transcript.h"

#include "support/check.h"
#include "support/command.h"

#include <stdbool.h>

void expect_transcript(const struct exchange *exchanges, size_t count) {
    for (const struct exchange *wanted = exchanges; wanted < exchanges + count; wanted++) {
        const struct outcome got = shell("%s", wanted->line);
        const bool err_fits = wanted->err ? strstr(got.err, wanted->err) != NULL : !got.err[0];
        if (got.status == wanted->status && strcmp(got.out, wanted->out) == 0 && err_fits) continue;
        fail_msg("%s\nwanted status %d, output \"%s\" and errors with \"%s\"\n"
                 "   got status %d, output \"%s\" and errors \"%s\"",
                 wanted->line, wanted->status, wanted->out, wanted->err ? wanted->err : "",
                 got.status, got.out, got.err);
    }
}
