#include "os/date.h"

#include <time.h>

uint32_t os_today(void) {
    const time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (!local) return 19700101;
    return (uint32_t)((local->tm_year + 1900) * 10000 + (local->tm_mon + 1) * 100 + local->tm_mday);
}
