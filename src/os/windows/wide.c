#include "os/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdlib.h>

wchar_t *wide_from_utf8(const char *text) {
    const int length = text ? MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0) : 0;
    wchar_t *wide = length > 0 ? calloc((size_t)length, sizeof *wide) : NULL;
    if (wide) MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

char *wide_to_utf8(const wchar_t *text) {
    const int size = text ? WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL) : 0;
    char *utf8 = size > 0 ? malloc((size_t)size) : NULL;
    if (utf8) WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, size, NULL, NULL);
    return utf8;
}

int wide_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH: return ENOENT;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_NOT_ENOUGH_MEMORY: return ENOMEM;
    default: return EIO;
    }
}

static bool is_folder(const wchar_t *path) {
    const DWORD attributes = GetFileAttributesW(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

int wide_open(const char *path, DWORD access, DWORD creation, HANDLE *handle) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    wchar_t *wide = wide_from_utf8(path);
    if (!wide) return ENOMEM;
    *handle = CreateFileW(wide, access, sharing, NULL, creation, FILE_ATTRIBUTE_NORMAL, NULL);
    int error = *handle == INVALID_HANDLE_VALUE ? wide_error() : 0;
    if (error && is_folder(wide)) error = EISDIR;
    free(wide);
    return error;
}

int wide_stream(HANDLE handle, const char *mode, FILE **file) {
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return EMFILE;
    }
    *file = _fdopen(descriptor, mode);
    if (!*file) _close(descriptor);
    return *file ? 0 : EMFILE;
}

int wide_move(const char *from, const char *to, DWORD flags) {
    wchar_t *wide_from = wide_from_utf8(from), *wide_to = wide_from_utf8(to);
    int error = ENOMEM;
    if (wide_from && wide_to) error = MoveFileExW(wide_from, wide_to, flags) ? 0 : wide_error();
    free(wide_from);
    free(wide_to);
    return error;
}
