/* Drafts on Windows, where a new file takes its permissions from its folder. */
#include "os/draft.h"

#include "os/file.h"
#include "os/native.h"
#include "os/windows/wide.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>

enum { REPLACE_TRIES = 5, MILLISECONDS_BETWEEN_TRIES = 10 };

static BOOL WINAPI remove_draft(DWORD event) {
    (void)event;
    const char *path = draft_in_progress;
    if (path) native_remove(path);
    return FALSE; /* on to the handler that ends the program */
}

void os_clean_up_drafts_on_signals(void) {
    SetConsoleCtrlHandler(remove_draft, TRUE);
}

/* Where any symbolic links lead; or NULL. */
static char *final_path(HANDLE handle) {
    const DWORD size = GetFinalPathNameByHandleW(handle, NULL, 0, 0) + 1;
    wchar_t *wide = calloc(size, sizeof *wide);
    const bool found = wide && GetFinalPathNameByHandleW(handle, wide, size, 0) > 0;
    char *path = found ? wide_to_utf8(wide) : NULL;
    free(wide);
    return path;
}

int native_open_draft(struct os_draft *draft, const char *path) {
    HANDLE handle = NULL;
    char *target = NULL;
    int error = wide_open(path, GENERIC_WRITE, OPEN_EXISTING, &handle);
    if (error && error != ENOENT) return error;
    if (!error) {
        if (GetFileType(handle) != FILE_TYPE_DISK) return wide_stream(handle, "wb", &draft->stream);
        target = final_path(handle);
        CloseHandle(handle);
    }
    error = draft_aim_at(draft, target ? target : path_concatenate(path, "", ""));
    if (!error) error = wide_open(draft->temporary, GENERIC_WRITE, CREATE_NEW, &handle);
    return error ? error : wide_stream(handle, "wb", &draft->stream);
}

int native_wait_for_disk(FILE *stream) {
    return _commit(_fileno(stream)) == 0 ? 0 : last_error();
}

int native_replace(const char *from, const char *to) {
    /* Virus scanners and indexers hold a new file open for a moment. */
    for (int tries = 1;; tries++) {
        const int error = wide_move(from, to, MOVEFILE_REPLACE_EXISTING);
        if ((error != EACCES && error != EBUSY) || tries == REPLACE_TRIES) return error;
        Sleep(MILLISECONDS_BETWEEN_TRIES);
    }
}

void native_remove(const char *path) {
    wchar_t *wide = wide_from_utf8(path);
    if (wide) DeleteFileW(wide);
    free(wide);
}
