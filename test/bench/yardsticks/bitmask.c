/* Yardstick: counts N-Queens solutions by the usual recursion on three bit masks, halved by the
 * first row's mirror symmetry. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* NOLINTNEXTLINE(misc-no-recursion): the usual recursion is what is being measured. */
static uint64_t count(uint32_t all, uint32_t cols, uint32_t left, uint32_t right) {
    if (cols == all) return 1;
    uint64_t total = 0;
    for (uint32_t open = all & ~(cols | left | right); open; open &= open - 1) {
        const uint32_t bit = open & -open;
        total += count(all, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int main(int argc, char **argv) {
    const long n = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (n < 1 || n > 31) return 2;
    uint64_t total = 0;
    for (int col = 0; col < (n + 1) / 2; col++) {
        const uint32_t bit = 1U << col;
        total += count((1U << n) - 1, bit, bit << 1, bit >> 1) * (2 * col + 1 == n ? 1 : 2);
    }
    printf("%" PRIu64 "\n", total);
    return 0;
}
