/* A set of boards' fingerprints, to tell which boards of a file repeat others. It is a hash table
 * with open addressing. */
#ifndef CLI_FINGERPRINTS_H
#define CLI_FINGERPRINTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start with {0}. */
struct fingerprints {
    uint64_t *slots; /* 0 marks an empty one */
    size_t capacity; /* a power of two */
    size_t count;
    bool overflowed; /* some were not kept, for lack of room, so repeats may have been missed */
};

/* Returns true if it was there already. */
bool fingerprints_add(struct fingerprints *set, uint64_t fingerprint);
void fingerprints_free(struct fingerprints *set);

#endif
