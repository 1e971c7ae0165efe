/* Drafts that keep the links, owner and permissions of the file they replace. */
#include "os/draft.h"

#include "os/file.h"
#include "os/native.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

static void remove_draft_and_end(int number) {
    const char *path = draft_in_progress;
    if (path) unlink(path);
    signal(number, SIG_DFL);
    raise(number);
}

void os_clean_up_drafts_on_signals(void) {
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        /* A signal that the caller ignores, as nohup does, stays ignored. */
        if (signal(endings[i], remove_draft_and_end) == SIG_IGN) signal(endings[i], SIG_IGN);
    }
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static char *follow_links(const char *path) {
    char *current = strdup(path);
    for (int i = 0; current && i < MAX_LINKS; i++) {
        char link[PATH_MAX];
        const ssize_t length = readlink(current, link, sizeof link - 1);
        if (length < 0) break;
        link[length] = '\0';
        char *next = link[0] == '/' ? strdup(link) : path_beside(current, link);
        free(current);
        current = next;
    }
    return current;
}

/* Takes over the result of open or dup. */
static int attach_stream(struct os_draft *draft, int descriptor) {
    if (descriptor < 0) return last_error();
    draft->stream = fdopen(descriptor, "wb");
    if (draft->stream) return 0;
    const int error = last_error();
    close(descriptor);
    return error;
}

static int open_temporary(struct os_draft *draft, const char *path, mode_t mode) {
    const int error = draft_aim_at(draft, follow_links(path));
    if (error) return error;
    return attach_stream(draft, open(draft->temporary, O_WRONLY | O_CREAT | O_EXCL, mode));
}

static int open_replacement(struct os_draft *draft, const char *path, const struct stat *old) {
    if (access(path, W_OK) != 0) return last_error();
    const int error = open_temporary(draft, path, S_IRUSR | S_IWUSR);
    if (error) return error;
    /* Best effort: only root can give a file away, and some file systems have no modes. */
    const int descriptor = fileno(draft->stream);
    const bool same_owner = fchown(descriptor, old->st_uid, old->st_gid) == 0;
    fchmod(descriptor, old->st_mode & (same_owner ? 07777 : 0777));
    return 0;
}

static bool is_standard_output(const struct stat *file) {
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev &&
           output.st_ino == file->st_ino;
}

int native_open_draft(struct os_draft *draft, const char *path) {
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? open_temporary(draft, path, 0666) : last_error();
    if (S_ISDIR(old.st_mode)) return EISDIR;
    /* Replacing what /dev/stdout leads to would drop the text that `>>` was to keep. */
    if (is_standard_output(&old)) return attach_stream(draft, dup(STDOUT_FILENO));
    if (S_ISREG(old.st_mode)) return open_replacement(draft, path, &old);
    return attach_stream(draft, open(path, O_WRONLY | O_NOCTTY));
}

int native_wait_for_disk(FILE *stream) {
    /* EINVAL comes from a file system that has no way to wait. */
    return fsync(fileno(stream)) == 0 || errno == EINVAL ? 0 : last_error();
}

int native_replace(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : last_error();
}

void native_remove(const char *path) {
    unlink(path);
}
