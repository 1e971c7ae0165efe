/* The commands that print queens: list and solve. */
#include "cli/output.h"
#include "cli/solving.h"
#include "os/system.h"

#include <math.h>

/* A grid on a terminal that has room for it, and otherwise columns. */
static enum format solution_format(const struct request *request, const struct output *output) {
    if (request->has_format) return request->format;
    if (!output->to_terminal) return FORMAT_COLUMNS;
    int rows, cols;
    if (!os_terminal_size(output->sink.file, &rows, &cols)) rows = 24, cols = 80;
    const int32_t size = request->size.rows;
    return size < rows && size <= cols / 2 ? FORMAT_GRID : FORMAT_COLUMNS;
}

/* ---- list ------------------------------------------------------------------------------------ */

/* A slice that finds nothing flushes the output, so that no solution waits for a slow one. */
static puzzles_status next_solution(puzzles_search *search, struct output *output) {
    puzzles_status status;
    do {
        status = puzzles_search_run(search, SEARCH_SLICE);
    } while (status == PUZZLES_PAUSED && sink_flush(&output->sink));
    return status;
}

static enum exit_status list(const struct request *request, struct output *output) {
    puzzles_search *search;
    const puzzles_status made = puzzles_search_new(
        request->board, PUZZLES_IN_ORDER, request->distinct ? PUZZLES_DISTINCT : 0, &search);
    if (made != PUZZLES_OK) return report_failure(made);
    const enum format format = solution_format(request, output);
    for (uint64_t listed = 0; listed < request->limit && !output->sink.error; listed++) {
        if (next_solution(search, output) != PUZZLES_FOUND) break;
        puzzles_square queens[PUZZLES_MAX_QUEENS_LISTED];
        const size_t count = puzzles_search_squares(search, queens, PUZZLES_MAX_QUEENS_LISTED);
        if (format == FORMAT_GRID && listed > 0) sink_write(&output->sink, "\n", 1);
        write_board(&output->sink, format, request->board, queens, count);
        if (output->to_terminal)
            sink_flush(&output->sink);
        else if (output->path)
            progress_update(&output->progress, 0);
    }
    puzzles_search_free(search);
    return STATUS_DONE;
}

/* Searching in order can take far longer than this to see that the list is empty. */
static enum exit_status list_if_solvable(const struct request *request, struct output *output) {
    puzzles_search *search;
    const puzzles_status made = puzzles_search_new(request->board, PUZZLES_QUICKEST, 0, &search);
    if (made != PUZZLES_OK) return report_failure(made);
    const bool solvable = search_for(search, INFINITY) == PUZZLES_FOUND;
    puzzles_search_free(search);
    return solvable ? list(request, output)
                    : report(STATUS_DONE, "%s", why_unsolvable(request).text);
}

enum exit_status run_queens_list(const struct request *request) {
    struct output output;
    if (!output_open(&output, request->output_path)) return STATUS_TROUBLE;
    return output_close(&output, list_if_solvable(request, &output));
}

/* ---- solve ----------------------------------------------------------------------------------- */

/* What counts as instant. A budget and not a time, so that every machine prints the same. */
enum { INSTANT_BUDGET = 2000000 };

/* PUZZLES_FOUND with the first solution in listing order, if that is instant. */
static puzzles_status find_first(const puzzles_board *board, puzzles_square *queens) {
    puzzles_search *search;
    puzzles_status status = puzzles_search_new(board, PUZZLES_IN_ORDER, 0, &search);
    if (status != PUZZLES_OK) return status;
    status = puzzles_search_run(search, INSTANT_BUDGET);
    puzzles_search_squares(search, queens, PUZZLES_MAX_QUEENS_LISTED);
    puzzles_search_free(search);
    return status;
}

static enum exit_status solve(const struct request *request, struct output *output) {
    const int32_t size = request->size.rows;
    const enum format format = solution_format(request, output);
    puzzles_square queens[PUZZLES_MAX_QUEENS_BOARD];
    const puzzles_status first = size <= PUZZLES_MAX_QUEENS_LISTED && !request->has_seed
                                     ? find_first(request->board, queens)
                                     : PUZZLES_PAUSED;
    if (first == PUZZLES_EXHAUSTED) return report(STATUS_NO, "%s", why_unsolvable(request).text);
    if (first != PUZZLES_FOUND && first != PUZZLES_PAUSED) return report_failure(first);
    const bool is_empty =
        !request->board || (puzzles_board_count(request->board) == 0 && !request->constrained);
    if (first == PUZZLES_PAUSED && is_empty && !request->has_seed) {
        write_built_queens(&output->sink, format, size, output_watcher(output));
        return STATUS_DONE;
    }
    const enum exit_status status =
        first == PUZZLES_FOUND ? STATUS_DONE : complete_board(request, PUZZLES_QUICKEST, queens);
    if (status == STATUS_DONE)
        write_board(&output->sink, format, request->board, queens, (size_t)size);
    return status;
}

enum exit_status run_queens_solve(const struct request *request) {
    struct output output;
    if (!output_open(&output, request->output_path)) return STATUS_TROUBLE;
    return output_close(&output, solve(request, &output));
}
