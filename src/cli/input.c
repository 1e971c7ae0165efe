#include "cli/input.h"

#include "os/file.h"

#include <string.h>

struct phrase input_name(const char *path) {
    return phrase_printable(strcmp(path, "-") == 0 ? "standard input" : path);
}

FILE *input_open(const char *path, struct phrase *error) {
    FILE *file = stdin;
    const int failure = strcmp(path, "-") == 0 ? 0 : os_open_for_reading(path, &file);
    if (failure) *error = phrase_of("%s", strerror(failure));
    return failure ? NULL : file;
}

void input_close(FILE *file) {
    if (file != stdin) fclose(file);
}
