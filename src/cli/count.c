/* queens count: the number of solutions, or the line for one shard of it. */
#include "cli/report.h"
#include "os/system.h"
#include "text/shard.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A few tenths of a second at most, beside which starting the threads costs little. */
enum { SLICE = 3000000 };

static const char *const kernel_names[] = {
    [PUZZLES_KERNEL_BEST] = "",
    [PUZZLES_KERNEL_PORTABLE] = "portable",
    [PUZZLES_KERNEL_AVX2] = "avx2",
    [PUZZLES_KERNEL_AVX512] = "avx512",
};

static bool choose_kernel(puzzles_kernel *kernel) {
    const char *name = getenv("PUZZLES_KERNEL");
    for (*kernel = PUZZLES_KERNEL_BEST; *kernel <= PUZZLES_KERNEL_AVX512; ++*kernel)
        if (!name || strcmp(name, kernel_names[*kernel]) == 0) return true;
    return refuse("PUZZLES_KERNEL must be portable, avx2 or avx512, not '%s'",
                  phrase_printable(name).text);
}

static uint32_t choose_threads(const struct request *request) {
    const uint32_t threads = request->threads > 0 ? request->threads : os_processors();
    return threads < PUZZLES_MAX_THREADS ? threads : PUZZLES_MAX_THREADS;
}

static puzzles_status count_solutions(const puzzles_board *board,
                                      const puzzles_counter_options *options, uint64_t *count) {
    puzzles_counter *counter;
    puzzles_status status = puzzles_counter_new(board, options, &counter);
    if (status != PUZZLES_OK) return status;
    struct progress progress = progress_start("counting");
    while ((status = puzzles_counter_run(counter, SLICE, count)) == PUZZLES_PAUSED)
        progress_update(&progress, puzzles_counter_progress(counter));
    progress_finish(&progress);
    puzzles_counter_free(counter);
    return status;
}

static void print_shard(const struct request *request, uint64_t count) {
    struct shard shard = {
        .size = request->size.rows,
        .distinct = request->distinct,
        .split = SHARD_SPLIT,
        .number = request->shard,
        .of = request->shards,
        .count = count,
    };
    shard_describe(&shard, request->board);
    puts(shard_line(&shard).text);
}

enum exit_status run_queens_count(const struct request *request) {
    puzzles_counter_options options = {
        .flags = request->distinct ? PUZZLES_DISTINCT : 0,
        .threads = choose_threads(request),
        .shard = request->shard,
        .shards = request->shards,
    };
    if (!choose_kernel(&options.kernel)) return STATUS_TROUBLE;
    uint64_t count;
    const puzzles_status status = count_solutions(request->board, &options, &count);
    if (status == PUZZLES_UNSUPPORTED)
        return report(STATUS_TROUBLE,
                      "this processor cannot run the %s kernel: unset PUZZLES_KERNEL",
                      kernel_names[options.kernel]);
    if (status == PUZZLES_TOO_LARGE)
        return report(STATUS_TROUBLE, "the count does not fit in 64 bits");
    if (status != PUZZLES_OK) return report_failure(status);

    if (request->shards > 0)
        print_shard(request, count);
    else
        printf("%" PRIu64 "\n", count);
    return STATUS_DONE;
}
