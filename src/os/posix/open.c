/* Opening files for reading. */
#include "os/file.h"
#include "os/native.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static int check_kind(int descriptor, bool regular_only) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) return last_error();
    if (S_ISDIR(status.st_mode)) return EISDIR;
    return regular_only && !S_ISREG(status.st_mode) ? EINVAL : 0;
}

static int open_stream(const char *path, bool regular_only, FILE **file) {
    /* Without O_NONBLOCK, merely opening a pipe waits for a writer. */
    const int descriptor = open(path, O_RDONLY | O_NOCTTY | (regular_only ? O_NONBLOCK : 0));
    if (descriptor < 0) return last_error();
    int error = check_kind(descriptor, regular_only);
    if (!error) {
        *file = fdopen(descriptor, "rb");
        if (!*file) error = last_error();
    }
    if (error) close(descriptor);
    return error;
}

int os_open_for_reading(const char *path, FILE **file) {
    return open_stream(path, false, file);
}

int os_open_regular(const char *path, FILE **file) {
    return open_stream(path, true, file);
}
