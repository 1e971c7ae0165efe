#include "support/counts.h"

#include "support/check.h"
#include "support/command.h"
#include "support/queens.h"

uint64_t published_count(int32_t size, bool distinct) {
    char *table = file_text(source_path("test/data/queens-counts.tsv").text);
    require(table);
    const struct phrase start = phrase_of("\n%d\t", (int)size);
    char *field = strstr(table, start.text);
    require(field);
    uint64_t count = strtoull(field + strlen(start.text), &field, 10);
    if (distinct) count = strtoull(field, NULL, 10);
    free(table);
    return count;
}

bool kernel_runs_here(puzzles_kernel kernel) {
    puzzles_board *board = queens_board(1, "");
    puzzles_counter *counter = NULL;
    const puzzles_status status =
        puzzles_counter_new(board, &(puzzles_counter_options){.kernel = kernel}, &counter);
    require(status == PUZZLES_OK || status == PUZZLES_UNSUPPORTED);
    puzzles_counter_free(counter);
    puzzles_board_free(board);
    return status == PUZZLES_OK;
}

uint64_t count_in_slices(const puzzles_board *board, puzzles_counter_options options,
                         uint64_t budget) {
    puzzles_counter *counter;
    require(puzzles_counter_new(board, &options, &counter) == PUZZLES_OK);
    double progress = puzzles_counter_progress(counter);
    assert_true(progress == 0);
    uint64_t count;
    puzzles_status status;
    do {
        status = puzzles_counter_run(counter, budget, &count);
        assert_true(puzzles_counter_progress(counter) >= progress);
        progress = puzzles_counter_progress(counter);
    } while (status == PUZZLES_PAUSED);
    require(status == PUZZLES_OK);
    assert_true(progress == 1);
    puzzles_counter_free(counter);
    return count;
}

uint64_t count_empty_board(int32_t size, puzzles_counter_options options) {
    puzzles_board *board = queens_board(size, "");
    const uint64_t count = count_in_slices(board, options, 1000000);
    puzzles_board_free(board);
    return count;
}
