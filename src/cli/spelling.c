#include "cli/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_WORD = 16 };

static size_t lesser(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool same_letter(char typed, char letter) {
    return tolower((unsigned char)typed) == letter;
}

static bool are_swapped(const char *typed, const char *word) {
    return same_letter(typed[0], word[1]) && same_letter(typed[1], word[0]);
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static size_t count_edits(const char *typed, const char *word) {
    const size_t rows = strlen(typed), cols = strlen(word);
    if (rows > LONGEST_WORD || cols > LONGEST_WORD) return SIZE_MAX;
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= LONGEST_WORD; i++) edits[i][0] = edits[0][i] = i;
    for (size_t i = 1; i <= rows; i++) {
        for (size_t j = 1; j <= cols; j++) {
            const size_t change = !same_letter(typed[i - 1], word[j - 1]);
            edits[i][j] =
                lesser(edits[i - 1][j - 1] + change, lesser(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && are_swapped(typed + i - 2, word + j - 2))
                edits[i][j] = lesser(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[rows][cols];
}

void spelling_offer(struct spelling *spelling, const char *word) {
    const size_t length = strlen(spelling->typed);
    const size_t allowed = strlen(word) > 4 ? 2 : 1;
    size_t distance = count_edits(spelling->typed, word);
    if (length > 0 && strncmp(spelling->typed, word, length) == 0)
        distance = lesser(distance, allowed);
    if (distance > allowed || (spelling->nearest && distance >= spelling->distance)) return;
    spelling->nearest = word;
    spelling->distance = distance;
}
