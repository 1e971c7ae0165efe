/* Memory within a limit, and lists of words that grow a page at a time. Growing by pages copies
 * no words, so a list never needs room for two of itself. */
#ifndef LIB_KNIGHT_COUNT_STORE_H
#define LIB_KNIGHT_COUNT_STORE_H

#include <puzzles.h>

typedef struct pz_allowance {
    size_t left;            /* bytes */
    puzzles_status failure; /* PUZZLES_OK until memory is refused, and then the reason */
} pz_allowance;

/* As malloc, but notes in the allowance why it returns NULL. */
void *pz_borrow(pz_allowance *allowance, size_t bytes);

/* Frees what was borrowed with that size. Accepts NULL with a size of 0. */
void pz_give_back(pz_allowance *allowance, void *memory, size_t bytes);

enum { PZ_PAGE_WORDS = 2048 };

/* All zero is an empty list. */
typedef struct pz_words {
    uint64_t **pages;
    size_t length, page_count, page_room;
} pz_words;

static inline uint64_t *pz_word(const pz_words *list, size_t index) {
    return &list->pages[index / PZ_PAGE_WORDS][index % PZ_PAGE_WORDS];
}

bool pz_words_add_page(pz_words *list, pz_allowance *allowance);

/* Appends a word, unless memory is refused. */
static inline bool pz_words_push(pz_words *list, pz_allowance *allowance, uint64_t word) {
    if (list->length == list->page_count * PZ_PAGE_WORDS && !pz_words_add_page(list, allowance))
        return false;
    *pz_word(list, list->length++) = word;
    return true;
}

/* Keeps the first `length` words. A list cut to 0 holds no memory. */
void pz_words_cut(pz_words *list, pz_allowance *allowance, size_t length);

#endif
