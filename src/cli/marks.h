/* What `check` has found in one file, and saying it in words or as JSON. */
#ifndef CLI_MARKS_H
#define CLI_MARKS_H

#include "cli/fingerprints.h"
#include "text/read/read.h"
#include "text/sink.h"

/* Start with `kind` alone. */
struct marks {
    puzzles_kind kind;
    uint64_t boards, repeats, closed, judged[JUDGED_INCOMPLETE + 1];
    struct phrase first; /* the first board's verdict */
    struct size smallest, largest;
    struct sink faulty; /* a line for each of the first boards that are not valid */
    struct fingerprints seen;
};

void marks_add(struct marks *marks, const struct verdict *verdict);
void marks_free(struct marks *marks);

uint64_t marks_faulty(const struct marks *marks);

/* `name` may be NULL. */
void marks_print(struct sink *out, const struct marks *marks, const char *name);

/* One object on one line: for a file that was read, and for one that was not. */
void marks_print_json(struct sink *out, const struct marks *marks, const char *path);
void marks_print_unreadable(struct sink *out, const char *path, const char *cause);

#endif
