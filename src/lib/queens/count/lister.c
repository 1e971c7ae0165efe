#include "lib/queens/count/lister.h"

#include "lib/queens/count/bits.h"

#include <stdlib.h>

enum { WORK_PER_STEP = 15, WORK_PER_KEY = 2 };

static uint64_t key_of_queen(int size, int column) {
    return UINT64_C(1) << column | UINT64_C(1) << (2 * size - 1 - column);
}

static struct pz_shift shift_between(int size, int from, int to) {
    const uint32_t distance = (uint32_t)abs(to - from);
    const uint64_t staying = pz_first_bits(size) >> distance;
    const uint64_t both = staying | staying << size;
    return to > from ? (struct pz_shift){.left = distance, .keep = both << distance}
                     : (struct pz_shift){.right = distance, .keep = both};
}

static void enter(struct pz_lister *lister, int depth, uint64_t key, uint32_t unused) {
    const uint32_t attacked =
        (uint32_t)key | pz_mirrored((uint32_t)(key >> lister->size), lister->size);
    const uint32_t safe = unused ? lister->half->open[depth] & unused & ~attacked : 0;
    lister->levels[depth] = (struct pz_level){key, unused, safe, safe};
    lister->depth = depth;
}

void pz_lister_start(struct pz_lister *lister, const struct pz_half *half, int batch_rows) {
    lister->half = half;
    lister->batch_rows = batch_rows;
    for (int i = 0; i < half->height; i++)
        lister->shifts[i] = shift_between(lister->size, half->rows[i], half->rows[i + 1]);
    enter(lister, 0, 0, half->columns);
}

/* Places one queen in the outer rows, or takes one back. */
static void backtrack(struct pz_lister *lister) {
    const int depth = lister->depth;
    struct pz_level *level = &lister->levels[depth];
    if (!level->untried) {
        lister->depth--;
        return;
    }
    const int column = pz_lowest(level->untried);
    level->untried &= level->untried - 1;
    lister->trail.columns[depth] = (uint8_t)column;
    enter(lister, depth + 1,
          pz_shifted(level->key | key_of_queen(lister->size, column), lister->shifts[depth]),
          level->unused & ~pz_bit(column));
}

/* A batch is built a row at a time, with a list for each subset of its columns. That way a kernel
 * tries one queen against a whole list, and never looks at columns. */
struct batch_row {
    uint64_t queens[PZ_BATCH_ROWS]; /* for each of the batch's columns */
    uint32_t open;                  /* as a subset of them */
    int width, filled;              /* how many they are, and how many this row brings into use */
    struct pz_shift shift;
    const uint64_t *from;
    uint64_t *to;
};

/* The next larger number with as many bits. */
static uint32_t next_subset(uint32_t subset) {
    const uint32_t carried = subset + (subset & -subset);
    return carried | (subset ^ carried) >> 2 >> pz_lowest(subset);
}

/* False if the keys might not fit. */
static bool fill_row(const struct pz_lister *lister, const struct batch_row *row, uint64_t *work) {
    struct pz_span *spans = lister->space->spans;
    uint32_t stored = 0;
    for (uint32_t subset = pz_first_bits(row->filled); subset < pz_bit(row->width);
         subset = next_subset(subset)) {
        struct pz_source sources[PZ_BATCH_ROWS];
        size_t count = 0, tried = 0;
        for (uint32_t rest = subset & row->open; rest; rest &= rest - 1) {
            const int last = pz_lowest(rest);
            const struct pz_span span = spans[subset ^ pz_bit(last)];
            sources[count] =
                (struct pz_source){row->from + span.first, span.count, row->queens[last]};
            count += span.count > 0;
            tried += span.count;
        }
        if (stored + tried > PZ_BATCH) return false;
        const size_t kept = lister->kernel->extend(sources, count, row->shift, row->to + stored);
        spans[subset] = (struct pz_span){stored, (uint32_t)kept};
        stored += (uint32_t)kept;
        *work += WORK_PER_STEP * (count + 1) + WORK_PER_KEY * tried;
    }
    return true;
}

/* Fills all the remaining rows. False if the keys might not fit. */
static bool fill_batch(const struct pz_lister *lister, uint64_t *keys, size_t *count,
                       uint64_t *work) {
    const struct pz_level *level = &lister->levels[lister->depth];
    struct batch_row row = {.from = keys};
    int columns[PZ_BATCH_ROWS];
    for (uint32_t rest = level->unused; rest; rest &= rest - 1, row.width++) {
        columns[row.width] = pz_lowest(rest);
        row.queens[row.width] = key_of_queen(lister->size, pz_lowest(rest));
    }
    keys[0] = level->key;
    lister->space->spans[0] = (struct pz_span){0, 1};
    for (row.filled = 1; row.filled <= row.width; row.filled++, row.from = row.to) {
        const int depth = lister->depth + row.filled - 1;
        row.open = 0;
        for (int i = 0; i < row.width; i++)
            row.open |= (lister->half->open[depth] >> columns[i] & 1) << i;
        row.shift = lister->shifts[depth];
        row.to = row.filled == row.width ? keys : lister->space->keys[row.filled % 2];
        if (!fill_row(lister, &row, work)) return false;
    }
    *count = lister->space->spans[pz_first_bits(row.width)].count;
    return true;
}

size_t pz_lister_next(struct pz_lister *lister, uint64_t *keys, uint64_t *work) {
    size_t count = 0;
    *work += WORK_PER_STEP;
    if (lister->half->height - lister->depth > lister->batch_rows)
        backtrack(lister);
    else if (fill_batch(lister, keys, &count, work))
        lister->depth--;
    else
        lister->batch_rows--;
    return count;
}

double pz_lister_progress(const struct pz_lister *lister) {
    if (pz_lister_done(lister)) return 1;
    double done = 0, share = 1;
    for (int depth = 0; depth <= lister->depth && lister->levels[depth].safe; depth++) {
        const struct pz_level *level = &lister->levels[depth];
        const int finished = pz_population(level->safe & ~level->untried) - (depth < lister->depth);
        share /= pz_population(level->safe);
        done += share * finished;
    }
    return done;
}
