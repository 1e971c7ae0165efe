#include "ui/screen.h"

#include <string.h>

const struct binding *screen_binding(const struct screen *screen, size_t index) {
    for (size_t map = 0; map < MAX_KEYMAPS && screen->keymaps[map]; map++)
        for (const struct binding *binding = screen->keymaps[map]; binding->keys[0]; binding++)
            if (index-- == 0) return binding;
    return NULL;
}

const struct binding *screen_binding_for(const struct screen *screen, uint32_t key) {
    const struct binding *binding = NULL;
    for (size_t i = 0; (binding = screen_binding(screen, i)); i++)
        for (const uint32_t *bound = binding->keys; *bound; bound++)
            if (*bound == key) return binding;
    return NULL;
}

struct word binding_key_name(const struct binding *binding) {
    struct word name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(binding->key_names, ","),
             binding->key_names);
    return name;
}

puzzles_square direction_of(uint32_t key) {
    if (key == INPUT_UP || key == 'k' || key == 'K') return (puzzles_square){-1, 0};
    if (key == INPUT_DOWN || key == 'j' || key == 'J') return (puzzles_square){1, 0};
    if (key == INPUT_LEFT || key == 'h' || key == 'H') return (puzzles_square){0, -1};
    if (key == INPUT_RIGHT || key == 'l' || key == 'L') return (puzzles_square){0, 1};
    return (puzzles_square){0, 0};
}
