#include "cli/play.h"

#include "cli/puzzle.h"
#include "cli/report.h"
#include "lines/lines.h"
#include "term/term.h"

static bool check_opening(const struct arguments *arguments) {
    static const enum option_id beginnings[] = {OPTION_FROM,  OPTION_BLOCKED, OPTION_CHALLENGE,
                                                OPTION_GIVEN, OPTION_START,   OPTION_END};
    for (size_t i = 0; i < sizeof beginnings / sizeof *beginnings; i++)
        if (!arguments_apart(arguments, OPTION_OPEN, beginnings[i])) return false;
    return true;
}

/* The launch points into the request. A start or a challenge alone is passed by name, so that
 * asking for the game that is under way resumes it. */
static struct launch launch_of(const struct arguments *arguments, const struct request *request) {
    const char *const *values = arguments->values;
    const bool as_board = request->reshaped || values[OPTION_GIVEN];
    return (struct launch){
        .puzzle = arguments->command->puzzle || as_board ? &request->kind : NULL,
        .size = request->has_size ? &request->size : NULL,
        .start = as_board ? NULL : values[OPTION_START],
        .board = as_board ? request->board : NULL,
        .closed = request->closed || as_board ? &request->closed : NULL,
        .seed = values[OPTION_SEED] ? &request->seed : NULL,
        .challenge = values[OPTION_CHALLENGE] && !as_board ? &request->challenge : NULL,
        .open_path = values[OPTION_OPEN],
    };
}

static enum exit_status run(const struct arguments *arguments, const struct request *request) {
    const char *const *values = arguments->values;
    size_t choice = 0;
    if (values[OPTION_SOUND] &&
        !arguments_choice(arguments, OPTION_SOUND, sound_names, SOUND_COUNT, &choice))
        return STATUS_TROUBLE;
    const enum sound sound = (enum sound)choice;
    struct launch launch = launch_of(arguments, request);
    if (values[OPTION_SOUND]) launch.sound = &sound;
    const struct term_options options = {.ascii = values[OPTION_ASCII] != NULL,
                                         .no_mouse = values[OPTION_NO_MOUSE] != NULL};
    struct phrase error;
    if (values[OPTION_LINES] ? lines_run(&launch, &error) : term_run(&launch, options, &error))
        return STATUS_DONE;
    return report(STATUS_TROUBLE, "%s", error.text);
}

enum exit_status play(const struct arguments *arguments) {
    struct request request = {0};
    const bool sound = check_opening(arguments) &&
                       arguments_number(arguments, OPTION_SEED, 0, UINT64_MAX, &request.seed) &&
                       puzzle_read_board(arguments, &request);
    enum exit_status status = sound ? puzzle_read_squares(arguments, &request) : STATUS_TROUBLE;
    if (status == STATUS_DONE) status = run(arguments, &request);
    puzzles_board_free(request.board);
    return status;
}
