/* Waits on the console's input, which also carries clicks and resizes. */
#include "os/wait.h"

#include "os/windows/wide.h"

static HANDLE told_to_end;
static void (*tidy_up_after_crash)(void);

static BOOL WINAPI on_break(DWORD event) {
    (void)event;
    return SetEvent(told_to_end);
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *exception) {
    (void)exception;
    tidy_up_after_crash();
    return EXCEPTION_CONTINUE_SEARCH;
}

void os_watch_events(void (*tidy_up)(void)) {
    tidy_up_after_crash = tidy_up;
    told_to_end = CreateEventW(NULL, TRUE, FALSE, NULL);
    SetConsoleCtrlHandler(on_break, TRUE);
    SetUnhandledExceptionFilter(on_crash);
}

enum os_event os_wait(double seconds) {
    const HANDLE handles[] = {told_to_end, GetStdHandle(STD_INPUT_HANDLE)};
    /* Rounded up, or the last fraction of a millisecond would be spent spinning. */
    const DWORD milliseconds = seconds < 0 ? INFINITE : (DWORD)(seconds * 1000 + 0.999);
    const DWORD result = WaitForMultipleObjects(2, handles, FALSE, milliseconds);
    if (result == WAIT_TIMEOUT) return OS_NOTHING;
    return result == WAIT_OBJECT_0 + 1 ? OS_INPUT : OS_END;
}

void os_stop_watching(void) {
    if (!told_to_end) return;
    if (WaitForSingleObject(told_to_end, 0) == WAIT_OBJECT_0) ExitProcess(STATUS_CONTROL_C_EXIT);
    SetConsoleCtrlHandler(on_break, FALSE);
    CloseHandle(told_to_end);
    told_to_end = NULL;
}
