#include "os/shared.h"

#include "os/native.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* Polls, because a wait in flock has no time limit. On a file system that has no locks, saving
 * without one is better than not saving. */
static bool take_lock(int descriptor, double patience) {
    const double deadline = os_seconds() + patience;
    while (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (os_seconds() >= deadline) return false;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return true;
}

int os_lock_beside(const char *path, double patience, struct os_lock *lock) {
    char *name = path_beside(path, LOCK_NAME);
    if (!name) return ENOMEM;
    const int descriptor = open(name, O_RDWR | O_CREAT | O_NOCTTY | O_NONBLOCK, 0666);
    const int error = descriptor < 0 ? last_error() : 0;
    free(name);
    if (error) return error;
    if (!take_lock(descriptor, patience)) {
        close(descriptor);
        return EBUSY;
    }
    lock->descriptor = descriptor;
    return 0;
}

void os_unlock(struct os_lock lock) {
    close(lock.descriptor);
}

int os_stamp_of(const char *path, struct os_stamp *stamp) {
    /* Over NFS, only opening a file is sure to bring its attributes up to date. */
    const int descriptor = open(path, O_RDONLY | O_NOCTTY | O_NONBLOCK);
    if (descriptor < 0) return last_error();
    struct stat status;
    const int error = fstat(descriptor, &status) == 0 ? 0 : last_error();
    close(descriptor);
    if (error) return error;
    stamp->identity = status.st_ino;
    stamp->size = (uint64_t)status.st_size;
    stamp->modified =
        (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec;
    return 0;
}

static int write_all(int descriptor, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        const ssize_t written = write(descriptor, bytes + done, length - done);
        if (written > 0)
            done += (size_t)written;
        else if (written == 0 || errno != EINTR)
            return written == 0 ? EIO : last_error();
    }
    return 0;
}

static int cut_to(int descriptor, size_t length) {
    if (lseek(descriptor, 0, SEEK_END) == (off_t)length) return 0;
    return ftruncate(descriptor, (off_t)length) == 0 ? 0 : last_error();
}

int os_append(const char *path, size_t kept, const char *bytes, size_t length) {
    const int descriptor = open(path, O_WRONLY | O_APPEND | O_NOCTTY | O_NONBLOCK);
    if (descriptor < 0) return last_error();
    int error = cut_to(descriptor, kept);
    if (!error) error = write_all(descriptor, bytes, length);
    if (error) cut_to(descriptor, kept);
    if (close(descriptor) != 0 && !error) error = last_error();
    return error;
}

static int sync_one(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_NOCTTY | O_NONBLOCK);
    if (descriptor < 0) return last_error();
    /* EINVAL comes from a file system that has no way to wait. */
    const int error = fsync(descriptor) == 0 || errno == EINVAL ? 0 : last_error();
    close(descriptor);
    return error;
}

int os_sync(const char *path) {
    const int error = sync_one(path);
    /* Best effort: not every system can sync a folder. */
    char *folder = path_beside(path, ".");
    if (folder) sync_one(folder);
    free(folder);
    return error;
}
