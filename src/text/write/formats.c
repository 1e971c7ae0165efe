/* The names and limits of the formats. */
#include "text/write.h"

#include <ctype.h>
#include <string.h>

const char *const format_names[FORMAT_COUNT] = {
    [FORMAT_GRID] = "grid", [FORMAT_COLUMNS] = "columns", [FORMAT_SQUARES] = "squares",
    [FORMAT_JSON] = "json", [FORMAT_SVG] = "svg",
};

static bool is_named_for(const char *path, enum format format) {
    const char *dot = strrchr(path, '.');
    const char *name = format_names[format];
    if (!dot || strlen(dot + 1) != strlen(name)) return false;
    for (size_t i = 0; name[i]; i++)
        if (tolower((unsigned char)dot[i + 1]) != name[i]) return false;
    return true;
}

enum format format_of_file(const char *path, enum format fallback) {
    if (is_named_for(path, FORMAT_SVG)) return FORMAT_SVG;
    return is_named_for(path, FORMAT_JSON) ? FORMAT_JSON : fallback;
}

uint64_t format_most_squares(enum format format) {
    /* A grid prints every square, even for queens; a larger picture is more than viewers take. */
    if (format == FORMAT_GRID) return PUZZLES_MAX_TOUR;
    return format == FORMAT_SVG ? 1000000 : UINT64_MAX;
}
