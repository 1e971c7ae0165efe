/* Where a command's results go: standard output, or a file that changes only on success. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/report.h"

struct output {
    struct sink sink;
    const char *path;       /* NULL for standard output */
    struct os_draft *draft; /* likewise */
    struct progress progress;
    bool to_terminal;
};

/* `path` is NULL for standard output. Reports a failure and returns false. */
bool output_open(struct output *output, const char *path);

/* For the writers of huge boards: shows their progress, unless they write to the terminal. */
struct watcher output_watcher(struct output *output);

/* Finishes the output, replacing the file only if `status` is STATUS_DONE. Returns that status, or
 * reports a failed write and returns STATUS_TROUBLE. A closed pipe is no failure. */
enum exit_status output_close(struct output *output, enum exit_status status);

/* The same for what was printed straight to standard output. main calls it last. */
enum exit_status output_finish(enum exit_status status);

#endif
