#include "os/shared.h"

#include "os/native.h"
#include "os/system.h"
#include "os/windows/wide.h"

#include <errno.h>
#include <stdlib.h>

/* Polls, because a wait in LockFileEx has no time limit. On a file system that has no locks, saving
 * without one is better than not saving. */
static bool take_lock(HANDLE handle, double patience) {
    const double deadline = os_seconds() + patience;
    while (!LockFile(handle, 0, 0, 1, 0) && wide_error() == EBUSY) {
        if (os_seconds() >= deadline) return false;
        Sleep(1);
    }
    return true;
}

int os_lock_beside(const char *path, double patience, struct os_lock *lock) {
    char *name = path_beside(path, LOCK_NAME);
    HANDLE handle = NULL;
    const int error = name ? wide_open(name, GENERIC_WRITE, OPEN_ALWAYS, &handle) : ENOMEM;
    free(name);
    if (error) return error;
    if (!take_lock(handle, patience)) {
        CloseHandle(handle);
        return EBUSY;
    }
    lock->handle = handle;
    return 0;
}

void os_unlock(struct os_lock lock) {
    /* Closing alone frees the lock only when the system gets round to it. */
    UnlockFile(lock.handle, 0, 0, 1, 0);
    CloseHandle(lock.handle);
}

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

int os_stamp_of(const char *path, struct os_stamp *stamp) {
    HANDLE handle = NULL;
    int error = wide_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &handle);
    if (error) return error;
    BY_HANDLE_FILE_INFORMATION file;
    if (GetFileInformationByHandle(handle, &file)) {
        stamp->identity = join(file.nFileIndexHigh, file.nFileIndexLow);
        stamp->size = join(file.nFileSizeHigh, file.nFileSizeLow);
        stamp->modified =
            join(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime);
    } else {
        error = wide_error();
    }
    CloseHandle(handle);
    return error;
}

/* Also leaves the handle at the new end. */
static int cut_to(HANDLE handle, size_t length) {
    const LARGE_INTEGER end = {.QuadPart = (LONGLONG)length};
    return SetFilePointerEx(handle, end, NULL, FILE_BEGIN) && SetEndOfFile(handle) ? 0
                                                                                   : wide_error();
}

static int write_all(HANDLE handle, const char *bytes, size_t length) {
    DWORD written = 0;
    if (length > MAXDWORD) return EFBIG;
    if (!WriteFile(handle, bytes, (DWORD)length, &written, NULL)) return wide_error();
    return written == length ? 0 : ENOSPC;
}

int os_append(const char *path, size_t kept, const char *bytes, size_t length) {
    HANDLE handle = NULL;
    int error = wide_open(path, GENERIC_WRITE, OPEN_EXISTING, &handle);
    if (error) return error;
    error = cut_to(handle, kept);
    if (!error) error = write_all(handle, bytes, length);
    if (error) cut_to(handle, kept);
    CloseHandle(handle);
    return error;
}

int os_sync(const char *path) {
    HANDLE handle = NULL;
    int error = wide_open(path, GENERIC_WRITE, OPEN_EXISTING, &handle);
    if (error) return error;
    if (!FlushFileBuffers(handle)) error = wide_error();
    CloseHandle(handle);
    return error;
}
