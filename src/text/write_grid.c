/* The grid format: the board drawn in rows of text. */
#include "text/write_parts.h"

#include <string.h>

void write_queens_grid(struct sink *sink, const struct pieces *queens) {
    const size_t length = 2 * (size_t)queens->size.cols;
    size_t next = 0;
    for (int32_t row = 0; row < queens->size.rows; row++) {
        char *line = sink_reserve(sink, length);
        if (!line) return;
        for (size_t i = 0; i < length; i++) line[i] = i % 2 ? ' ' : '.';
        line[length - 1] = '\n';
        for (; next_batch(sink, queens, next) > 0; next++) {
            const puzzles_square queen = piece_at(queens, next);
            if (queen.row != row) break;
            line[2 * (size_t)queen.col] = 'Q';
        }
        sink->length += length;
    }
}

/* Turning numbers into digits is most of the work of printing a huge tour, so the eight digits of a
 * number are made side by side in the bytes of one word. */
enum { WORD_DIGITS = 8, NINE_DIGITS = 100000000 };
_Static_assert(PUZZLES_MAX_TOUR <= NINE_DIGITS, "only the very last move can have nine digits");

/* A number from 1 to 99,999,999 right-aligned in eight characters, the first in the lowest byte. */
static uint64_t eight_characters(uint32_t number) {
    /* Split into halves, quarters and digits. Each product and shift divides by 100 or by 10. */
    const uint64_t halves = number / 10000 | (uint64_t)(number % 10000) << 32;
    const uint64_t hundreds = (halves * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
    const uint64_t quarters = hundreds | (halves - 100 * hundreds) << 16;
    const uint64_t tens = (quarters * 103 >> 10) & UINT64_C(0x000F000F000F000F);
    const uint64_t digits = tens | (quarters - 10 * tens) << 8;
    /* A space is 0x20 and '0' is 0x30. x | -x sets every bit from the first non-zero digit on. */
    const uint64_t shown = (digits | (0 - digits)) & UINT64_C(0x1010101010101010);
    return digits | shown | UINT64_C(0x2020202020202020);
}

static void put_word(char *out, uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    memcpy(out, &word, sizeof word);
}

/* Puts each number in `width` characters and a space. May overrun by up to WORD_DIGITS bytes. */
static void put_cells(char *cell, const uint32_t *numbers, size_t count, size_t width) {
    const size_t indent = width > WORD_DIGITS ? 1 : 0;
    const size_t unused_bits = 8 * (WORD_DIGITS + indent - width);
    for (size_t i = 0; i < count; i++, cell += width + 1) {
        const bool longest = numbers[i] == NINE_DIGITS;
        cell[0] = longest ? '1' : ' ';
        put_word(cell + indent, longest ? UINT64_C(0x3030303030303030)
                                        : eight_characters(numbers[i]) >> unused_bits);
        cell[width] = ' ';
    }
}

void write_tour_grid(struct sink *sink, const struct pieces *tour) {
    const size_t cols = (size_t)tour->size.cols;
    size_t width = 1;
    for (size_t rest = tour->count; rest >= 10; rest /= 10) width++;
    uint32_t numbers[BATCH];
    for (size_t done = 0, count; (count = next_batch(sink, tour, done)) > 0; done += count) {
        char *cells = sink_reserve(sink, count * (width + 1) + WORD_DIGITS);
        if (!cells) return;
        tour->read_numbers(tour, done, count, numbers);
        put_cells(cells, numbers, count, width);
        for (size_t last = cols - 1 - done % cols; last < count; last += cols)
            cells[last * (width + 1) + width] = '\n';
        sink->length += count * (width + 1);
    }
}
