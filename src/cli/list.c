/* `queens list` and `knight list`: every solution of a puzzle, in constant memory. */
#include "cli/listing.h"
#include "cli/output.h"
#include "cli/solving.h"

#include <math.h>

/* A slice that finds nothing flushes the output, so that no solution waits for a slow one. */
static puzzles_status next_solution(puzzles_search *search, struct output *output) {
    puzzles_status status;
    do {
        status = puzzles_search_run(search, SEARCH_SLICE);
    } while (status == PUZZLES_PAUSED && sink_flush(&output->sink));
    return status;
}

static enum format format_of(const struct request *request, const struct output *output) {
    if (request->kind == PUZZLES_QUEENS) return queens_format(request, output);
    return request->has_format ? request->format : FORMAT_SQUARES;
}

static enum exit_status list(const struct request *request, struct output *output) {
    struct listing listing;
    const puzzles_status made = listing_start(&listing, request, request->size);
    if (made != PUZZLES_OK) return report_failure(made);
    const enum format format = format_of(request, output);
    puzzles_square pieces[PUZZLES_MAX_KNIGHT_BOARD];
    for (uint64_t listed = 0; listed < request->limit && !output->sink.error;) {
        if (next_solution(listing.search, output) != PUZZLES_FOUND) break;
        const size_t count =
            puzzles_search_squares(listing.search, pieces, PUZZLES_MAX_KNIGHT_BOARD);
        if (!listing_keeps(&listing, pieces, count)) continue;
        if (listed++ > 0 && format == FORMAT_GRID) sink_write(&output->sink, "\n", 1);
        write_board(&output->sink, format, request->board, pieces, count);
        if (output->to_terminal)
            sink_flush(&output->sink);
        else if (output->path)
            progress_update(&output->progress, 0);
    }
    puzzles_search_free(listing.search);
    return STATUS_DONE;
}

/* Searching in order can take far longer than this to see that the list is empty. */
static enum exit_status list_if_solvable(const struct request *request, struct output *output) {
    puzzles_search *search;
    const puzzles_status made = puzzles_search_new(request->board, PUZZLES_QUICKEST,
                                                   search_flags(request, request->board), &search);
    if (made != PUZZLES_OK) return report_failure(made);
    const bool solvable = search_for(search, INFINITY) == PUZZLES_FOUND;
    puzzles_search_free(search);
    return solvable ? list(request, output)
                    : report(STATUS_DONE, "%s", why_unsolvable(request).text);
}

enum exit_status run_list(const struct request *request) {
    struct output output;
    if (!output_open(&output, request->output_path)) return STATUS_TROUBLE;
    return output_close(&output, list_if_solvable(request, &output));
}
