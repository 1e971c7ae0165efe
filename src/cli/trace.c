/* The commands `queens trace` and `knight trace`: the plain search up to its first solution. */
#include "cli/output.h"
#include "cli/solving.h"
#include "text/explain.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static puzzles_status print_steps(const struct request *request, puzzles_search *search,
                                  struct sink *sink) {
    puzzles_status status = PUZZLES_PAUSED;
    for (uint64_t printed = 0; status == PUZZLES_PAUSED && !sink->error; printed++) {
        status = puzzles_search_run(search, 1);
        const puzzles_steps steps = puzzles_search_steps(search);
        if (steps.placed + steps.removed == printed) break; /* this run only found the end */
        const struct phrase step = explain_board_step(request->board, search);
        sink_write(sink, step.text, strlen(step.text));
        sink_write(sink, "\n", 1);
    }
    return status;
}

static puzzles_status print_summary(puzzles_search *search, struct sink *sink) {
    const puzzles_status status = search_for(search, INFINITY);
    const puzzles_steps steps = puzzles_search_steps(search);
    sink_print(sink, "steps %" PRIu64 " placed %" PRIu64 " removed %" PRIu64 "\n",
               steps.placed + steps.removed, steps.placed, steps.removed);
    return status;
}

/* Such a search may run for years, so the user hears at once how it will end. */
static void warn_if_hopeless(const struct request *request) {
    puzzles_obstacle obstacle;
    if ((request->kind == PUZZLES_KNIGHT || request->has_puzzle) &&
        puzzles_board_obstacle(request->board, tour_flags(request), &obstacle) == PUZZLES_OK &&
        obstacle.reason != PUZZLES_NO_REASON)
        report(STATUS_DONE, "this search will find nothing: %s",
               explain_board_obstacle(request->board, obstacle, request->closed).text);
}

static const char *what_is_sought(const struct request *request) {
    if (request->kind == PUZZLES_QUEENS) return "solution";
    const bool start_only = puzzles_board_count(request->board) == 1 && !request->constrained;
    return start_only && !request->closed ? "tour from that start" : "such tour";
}

static enum exit_status trace(const struct request *request, struct sink *sink) {
    puzzles_search *search;
    puzzles_status status = puzzles_search_new(request->board, request->order,
                                               search_flags(request, request->board), &search);
    if (status != PUZZLES_OK) return report_failure(status);
    warn_if_hopeless(request);
    status = request->summary ? print_summary(search, sink) : print_steps(request, search, sink);
    puzzles_search_free(search);
    if (status == PUZZLES_EXHAUSTED && sink_flush(sink))
        return report(STATUS_DONE, "the search has tried every way, and there is no %s",
                      what_is_sought(request));
    return STATUS_DONE;
}

enum exit_status run_trace(const struct request *request) {
    struct output output;
    if (!output_open(&output, NULL)) return STATUS_TROUBLE;
    return output_close(&output, trace(request, &output.sink));
}
