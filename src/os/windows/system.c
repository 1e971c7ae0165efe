#include "os/system.h"

#include "os/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>

static UINT original_code_page;

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(original_code_page);
}

/* They last as long as the program. Without memory for them, the narrow ones stay. */
static void make_arguments_utf8(int *argc, char ***argv) {
    int count = 0, done = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **arguments = wide ? calloc((size_t)count + 1, sizeof *arguments) : NULL;
    while (arguments && done < count && (arguments[done] = wide_to_utf8(wide[done]))) done++;
    LocalFree(wide);
    if (arguments && done == count) {
        *argc = count;
        *argv = arguments;
        return;
    }
    while (done > 0) free(arguments[--done]);
    free(arguments);
}

void os_start(int *argc, char ***argv) {
    make_arguments_utf8(argc, argv);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    original_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) atexit(restore_code_page);
}

double os_seconds(void) {
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

uint32_t os_processors(void) {
    DWORD_PTR allowed = 0, all = 0;
    uint32_t count = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    for (; allowed; allowed &= allowed - 1) count++;
    return count ? count : 1;
}

uint64_t os_fresh_seed(void) {
    FILETIME now;
    LARGE_INTEGER ticks;
    GetSystemTimeAsFileTime(&now);
    QueryPerformanceCounter(&ticks);
    const uint64_t run = (uint64_t)now.dwLowDateTime << 32 | GetCurrentProcessId();
    return (uint64_t)ticks.QuadPart ^ run * UINT64_C(0x9E3779B97F4A7C15);
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* _isatty is also true of NUL. */
bool os_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool os_terminal_size(FILE *stream, int *rows, int *cols) {
    CONSOLE_SCREEN_BUFFER_INFO console;
    if (!GetConsoleScreenBufferInfo(handle_of(stream), &console)) return false;
    *rows = console.srWindow.Bottom - console.srWindow.Top + 1;
    *cols = console.srWindow.Right - console.srWindow.Left + 1;
    return true;
}

/* PDCurses gives every character one cell, so it cannot show the wide or the combining ones. */
int os_character_width(uint32_t character) {
    static const struct {
        uint32_t first, last;
    } unshowable[] = {
        {0x0000, 0x001F}, {0x007F, 0x009F},     /* controls */
        {0x0300, 0x036F}, {0x200B, 0x200F},     /* accents, joiners */
        {0x1100, 0x11FF}, {0x2E80, UINT32_MAX}, /* East Asian scripts, emoji */
    };
    for (size_t i = 0; i < sizeof unshowable / sizeof *unshowable; i++)
        if (character >= unshowable[i].first && character <= unshowable[i].last) return -1;
    return 1;
}
