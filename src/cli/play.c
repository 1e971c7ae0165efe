#include "cli/play.h"

#include "cli/report.h"
#include "lines/lines.h"
#include "term/term.h"

/* What a launch points to. */
struct choices {
    puzzles_kind puzzle;
    struct size size;
    struct challenge challenge;
    enum sound sound;
};

static bool read_size(const struct arguments *arguments, struct choices *choices,
                      struct launch *launch) {
    bool has_size;
    if (!arguments_size(arguments, &choices->size, &has_size)) return false;
    if (has_size) launch->size = &choices->size;
    return true;
}

static bool read_challenge(const char *typed, struct choices *choices, struct launch *launch) {
    if (!typed) return true;
    struct phrase error;
    if (!parse_challenge(typed, &choices->challenge, &error))
        return refuse("--challenge: %s", error.text);
    if (launch->size && launch->size->rows != choices->challenge.size)
        return refuse("challenge %s is not for %s; leave the size out",
                      challenge_id(choices->challenge).text, size_name(*launch->size).text);
    launch->challenge = &choices->challenge;
    return true;
}

static bool read_sound(const struct arguments *arguments, struct choices *choices,
                       struct launch *launch) {
    size_t sound;
    if (!arguments->values[OPTION_SOUND]) return true;
    if (!arguments_choice(arguments, OPTION_SOUND, sound_names, SOUND_COUNT, &sound)) return false;
    choices->sound = (enum sound)sound;
    launch->sound = &choices->sound;
    return true;
}

enum exit_status play(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    struct choices choices = {.puzzle = command_kind(arguments->command)};
    struct launch launch = {.puzzle = arguments->command->puzzle ? &choices.puzzle : NULL,
                            .start = values[OPTION_START],
                            .open_path = values[OPTION_OPEN]};
    if (!arguments_apart(arguments, OPTION_OPEN, OPTION_START) ||
        !arguments_apart(arguments, OPTION_OPEN, OPTION_CHALLENGE) ||
        !read_size(arguments, &choices, &launch) ||
        !read_challenge(values[OPTION_CHALLENGE], &choices, &launch) ||
        !read_sound(arguments, &choices, &launch))
        return STATUS_TROUBLE;
    const struct term_options options = {.ascii = values[OPTION_ASCII] != NULL,
                                         .no_mouse = values[OPTION_NO_MOUSE] != NULL};
    struct phrase error;
    if (values[OPTION_LINES] ? lines_run(&launch, &error) : term_run(&launch, options, &error))
        return STATUS_DONE;
    return report(STATUS_TROUBLE, "%s", error.text);
}
