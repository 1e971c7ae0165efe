/* Between the program's UTF-8 and errno values, and Windows' UTF-16 and error codes. */
#ifndef OS_WINDOWS_WIDE_H
#define OS_WINDOWS_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>

/* The caller frees these. NULL gives NULL, and so does a lack of memory. */
wchar_t *wide_from_utf8(const char *text);
char *wide_to_utf8(const wchar_t *text);

/* GetLastError as an errno value. */
int wide_error(void);

/* CreateFile, letting other programs read, write and replace the file meanwhile. */
int wide_open(const char *path, DWORD access, DWORD creation, HANDLE *handle);

/* Makes a binary stream that owns the handle. If it fails, the handle is closed. */
int wide_stream(HANDLE handle, const char *mode, FILE **file);

/* MoveFileEx. */
int wide_move(const char *from, const char *to, DWORD flags);

#endif
