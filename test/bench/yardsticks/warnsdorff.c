/* Yardstick: Warnsdorff's rule on an n x n board, ties broken away from the centre.
 * It prints how many squares it reached, and not the tour. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static const int dr[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[8] = {-2, -1, 1, 2, 2, 1, -1, -2};

/* The board has a border two squares wide, which counts as visited. */
static void prepare(long n, int8_t *exits, uint32_t *order) {
    const long w = n + 4;
    for (long r = 2; r < n + 2; r++)
        for (long c = 2; c < n + 2; c++)
            for (int d = 0; d < 8; d++) exits[(r + dr[d]) * w + c + dc[d]]++;
    for (long r = 0; r < w; r++)
        for (long c = 0; c < w; c++)
            if (r < 2 || c < 2 || r >= n + 2 || c >= n + 2) order[r * w + c] = 1;
}

static long walk(long n, int8_t *exits, uint32_t *order) {
    const long w = n + 4;
    long row = 2, col = 2;
    for (long reached = 1;; reached++) {
        order[row * w + col] = (uint32_t)reached;
        int best = -1;
        int64_t best_key = INT64_MAX;
        for (int d = 0; d < 8; d++) {
            const long r = row + dr[d], c = col + dc[d], y = 2 * r - w + 1, x = 2 * c - w + 1;
            if (order[r * w + c]) continue;
            const int64_t key = ((int64_t)--exits[r * w + c] << 40) - (y * y + x * x);
            if (key < best_key) best_key = key, best = d;
        }
        if (best < 0) return reached;
        row += dr[best], col += dc[best];
    }
}

int main(int argc, char **argv) {
    const long n = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (n < 1 || n > 10000) return 2;
    const size_t cells = (size_t)(n + 4) * (size_t)(n + 4);
    int8_t *exits = calloc(cells, sizeof *exits);
    uint32_t *order = calloc(cells, sizeof *order);
    const int status = exits && order ? 0 : 2;
    if (status == 0) {
        prepare(n, exits, order);
        printf("%ld\n", walk(n, exits, order));
    }
    free(exits);
    free(order);
    return status;
}
