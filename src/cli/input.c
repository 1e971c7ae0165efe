#include "cli/input.h"

#include "cli/report.h"
#include "os/file.h"

#include <string.h>

struct phrase input_name(const char *path) {
    return phrase_printable(strcmp(path, "-") == 0 ? "standard input" : path);
}

FILE *input_open(const char *path) {
    FILE *file = stdin;
    const int error = strcmp(path, "-") == 0 ? 0 : os_open_for_reading(path, &file);
    if (error) refuse("%s: %s", input_name(path).text, strerror(error));
    return error ? NULL : file;
}

void input_close(FILE *file) {
    if (file != stdin) fclose(file);
}
