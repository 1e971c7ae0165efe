/* A file that several processes add to. Functions that return an int give 0 or an errno value. */
#ifndef OS_SHARED_H
#define OS_SHARED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An advisory lock, which also ends with its process. It is held on a hidden file beside the one
 * that it guards, so that one may be replaced meanwhile. */
struct os_lock {
    int descriptor; /* on POSIX */
    void *handle;   /* on Windows */
};

/* Gives EBUSY if the lock is still another's after that many seconds. */
int os_lock_beside(const char *path, double patience, struct os_lock *lock);
void os_unlock(struct os_lock lock);

/* Enough about a file to tell, without reading it, that it has changed or been replaced. */
struct os_stamp {
    uint64_t identity, size, modified;
};

int os_stamp_of(const char *path, struct os_stamp *stamp);

static inline bool os_same_stamp(struct os_stamp a, struct os_stamp b) {
    return a.identity == b.identity && a.size == b.size && a.modified == b.modified;
}

/* Keeps the first `kept` bytes of an existing file, and adds to them. After a failure it takes
 * back what was added, if it can. */
int os_append(const char *path, size_t kept, const char *bytes, size_t length);

/* Waits until the file and its name are on the disk. */
int os_sync(const char *path);

#endif
