#include "ui/draw/prose.h"

#include "text/phrase.h"

#include <string.h>

enum { KEY_COLUMN_WIDTH = 14 };

/* Where the line that starts here ends. It always holds at least one character. */
static const char *line_end(const struct canvas *canvas, const char *start, int width) {
    const char *space = NULL;
    for (const char *at = start;;) {
        if (*at == '\0' || *at == '\n' || *at == '\t') return at;
        if (*at == ' ' && at > start) space = at;
        const char *next = at;
        width -= canvas_glyph_width(canvas, utf8_next(&next));
        if (width < 0 && at > start) return space ? space : at;
        at = next;
    }
}

/* Measures, and draws as well if there is a `target`. */
static int lay_out(const struct canvas *canvas, struct canvas *target, struct area area,
                   int skipped, const char *text, enum role ink) {
    int line = 0, indent = 0;
    while (*text) {
        const char *end = line_end(canvas, text, area.width - indent);
        const bool is_key = *end == '\t';
        const bool shown = target && line >= skipped && line < skipped + area.height;
        for (int x = area.x + indent; shown && text < end;)
            x = canvas_put(target, x, area.y + line - skipped, utf8_next(&text),
                           is_key ? ROLE_KEY : ink);
        if (is_key)
            indent = smaller(KEY_COLUMN_WIDTH, area.width - 1);
        else
            line++;
        if (*end == '\n') indent = 0;
        text = end + (is_key || *end == '\n' ? 1 : strspn(end, " "));
    }
    return line;
}

int prose_height(const struct canvas *canvas, int width, const char *text) {
    return lay_out(canvas, NULL, (struct area){.width = width}, 0, text, ROLE_PLAIN);
}

int prose_draw(struct canvas *canvas, struct area area, int skipped, const char *text,
               enum role ink) {
    return lay_out(canvas, canvas, area, skipped, text, ink);
}
