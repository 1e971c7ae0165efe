#include "store.h"

#include <stdlib.h>
#include <string.h>

static const size_t PAGE_BYTES = PZ_PAGE_WORDS * sizeof(uint64_t);

void *pz_borrow(pz_allowance *allowance, size_t bytes) {
    if (bytes > allowance->left) {
        allowance->failure = PUZZLES_TOO_LARGE;
        return NULL;
    }
    void *memory = malloc(bytes);
    if (memory)
        allowance->left -= bytes;
    else
        allowance->failure = PUZZLES_NO_MEMORY;
    return memory;
}

void pz_give_back(pz_allowance *allowance, void *memory, size_t bytes) {
    free(memory);
    allowance->left += bytes;
}

bool pz_words_add_page(pz_words *list, pz_allowance *allowance) {
    if (list->page_count == list->page_room) {
        const size_t room = 2 * list->page_room + 8;
        uint64_t **pages = pz_borrow(allowance, room * sizeof *pages);
        if (!pages) return false;
        if (list->pages) memcpy(pages, list->pages, list->page_count * sizeof *pages);
        pz_give_back(allowance, list->pages, list->page_room * sizeof *pages);
        list->pages = pages;
        list->page_room = room;
    }
    uint64_t *page = pz_borrow(allowance, PAGE_BYTES);
    if (page) list->pages[list->page_count++] = page;
    return page != NULL;
}

void pz_words_cut(pz_words *list, pz_allowance *allowance, size_t length) {
    list->length = length;
    while (list->page_count > (length + PZ_PAGE_WORDS - 1) / PZ_PAGE_WORDS)
        pz_give_back(allowance, list->pages[--list->page_count], PAGE_BYTES);
    if (length > 0) return;
    pz_give_back(allowance, list->pages, list->page_room * sizeof *list->pages);
    *list = (pz_words){0};
}
