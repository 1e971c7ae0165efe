#include "cli/request.h"

#include "cli/arguments.h"
#include "cli/report.h"
#include "text/explain.h"
#include "text/shard.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TIME_LIMIT = 10 };

/* Leaves `number` alone if the option is not given. */
static bool read_number(const struct arguments *arguments, enum option_id option, uint64_t least,
                        uint64_t most, uint64_t *number) {
    const char *typed = arguments->values[option];
    if (!typed || parse_number(typed, least, most, number)) return true;
    return refuse("--%s takes a whole number from %s to %s, not '%s'", option_specs[option].name,
                  word_number(least).text, word_number(most).text, phrase_printable(typed).text);
}

static bool read_numbers(const struct arguments *arguments, struct request *request) {
    uint64_t threads = 0;
    if (!read_number(arguments, OPTION_THREADS, 1, PUZZLES_MAX_THREADS, &threads)) return false;
    request->threads = (uint32_t)threads;
    request->has_seed = arguments->values[OPTION_SEED] != NULL;
    return read_number(arguments, OPTION_LIMIT, 0, UINT64_MAX, &request->limit) &&
           read_number(arguments, OPTION_SEED, 0, UINT64_MAX, &request->seed);
}

static bool read_time_limit(const char *typed, struct request *request) {
    if (!typed) return true;
    char *end;
    request->time_limit = strtod(typed, &end);
    /* strtod alone would also take "nan", "inf", hexadecimal and a sign. */
    if (!*end && strspn(typed, "0123456789.") > 0 && !strpbrk(typed, "xX")) return true;
    return refuse("--time-limit takes a number of seconds, such as 30 or 0.5, not '%s'",
                  phrase_printable(typed).text);
}

static bool read_shard(const char *typed, struct request *request) {
    if (!typed || parse_share(typed, &request->shard, &request->shards)) return true;
    return refuse("--shard takes K/M, such as 3/100, with K from 1 to M and M up to %s, not '%s'",
                  word_number(UINT32_MAX).text, phrase_printable(typed).text);
}

static bool read_order(const struct arguments *arguments, struct request *request) {
    static const char *const names[] = {"classic", "warnsdorff"};
    size_t choice = 0;
    if (arguments->values[OPTION_ORDER] &&
        !arguments_choice(arguments, OPTION_ORDER, names, sizeof names / sizeof *names, &choice))
        return false;
    request->order = choice == 0 ? PUZZLES_PLAIN : PUZZLES_WARNSDORFF;
    return true;
}

static bool read_form(const struct arguments *arguments, struct request *request) {
    size_t choice = 0;
    if (!arguments->values[OPTION_AS]) return true;
    if (!arguments_choice(arguments, OPTION_AS, form_names + 1, FORM_COUNT - 1, &choice))
        return false;
    request->form = (enum form)(choice + 1);
    return request->form != FORM_COLUMNS || request->kind == PUZZLES_QUEENS ||
           refuse("--as columns is for queens: a tour is not one square a row");
}

static bool check_format(const struct command *command, const struct request *request) {
    const char *name = format_names[request->format];
    if (!command_writes(command, request->format))
        return refuse("'%s' cannot print %s; its formats are %s", command_name(command).text, name,
                      command_formats(command).text);
    const uint64_t largest = format_most_squares(request->format);
    if ((uint64_t)area_of(request->size) <= largest) return true;
    return refuse("%s is too large: %s takes boards of up to %s squares; --format squares and "
                  "json take any",
                  size_name(request->size).text, name, word_number(largest).text);
}

static bool read_output(const struct arguments *arguments, struct request *request) {
    const char *path = arguments->values[OPTION_OUTPUT];
    if (path && strcmp(path, "-") != 0) request->output_path = path;
    size_t format = path ? format_of_file(path, FORMAT_COUNT) : FORMAT_COUNT;
    if (arguments->values[OPTION_FORMAT] &&
        !arguments_choice(arguments, OPTION_FORMAT, format_names, FORMAT_COUNT, &format))
        return false;
    request->has_format = format != FORMAT_COUNT;
    if (!request->has_format) return true;
    request->format = (enum format)format;
    return check_format(arguments->command, request);
}

static bool read_start(const char *typed, struct request *request) {
    struct phrase error;
    return !typed || parse_square(typed, request->size, &request->start, &error) ||
           refuse("--start: %s", error.text);
}

static enum exit_status refuse_given(const struct request *request, const puzzles_square *squares,
                                     size_t index, puzzles_status refusal) {
    if (request->kind == PUZZLES_KNIGHT)
        return report(STATUS_NO, "no tour: move %s of --given is not legal: %s",
                      word_number(index + 1).text,
                      explain_refusal(request->board, squares[index], refusal).text);
    if (refusal == PUZZLES_FULL)
        return report(STATUS_TROUBLE, "--given has more than the %s queens that %s takes",
                      word_number(index).text, size_name(request->size).text);
    return report(STATUS_TROUBLE, "--given names %s twice",
                  square_name(squares[index], request->size.rows).text);
}

static enum exit_status place_given(struct request *request, const puzzles_square *squares,
                                    size_t count) {
    const bool knight = request->kind == PUZZLES_KNIGHT;
    if (count == 0) return STATUS_DONE;
    request->start = squares[0];
    if (knight && count == 1 && !request->board) return STATUS_DONE;
    if (!request->board)
        return report(
            STATUS_TROUBLE, "%s is too large: --given takes boards of up to %s squares%s",
            size_name(request->size).text,
            word_number(knight ? PUZZLES_MAX_KNIGHT_BOARD : PUZZLES_MAX_QUEENS_BOARD).text,
            knight ? "" : " a side");
    for (size_t i = 0; i < count; i++) {
        const puzzles_status status = puzzles_board_place(request->board, squares[i]);
        if (status != PUZZLES_OK) return refuse_given(request, squares, i, status);
    }
    return STATUS_DONE;
}

static enum exit_status read_board(const char *given, struct request *request) {
    const puzzles_status made =
        puzzles_board_new(request->kind, request->size.rows, request->size.cols, &request->board);
    if (made != PUZZLES_OK && made != PUZZLES_TOO_LARGE) return report_failure(made);
    if (!given) return STATUS_DONE;
    puzzles_square *squares;
    size_t count;
    struct phrase error;
    if (!parse_squares(given, request->size, &squares, &count, &error))
        return report(STATUS_TROUBLE, "--given: %s", error.text);
    const enum exit_status status = place_given(request, squares, count);
    free(squares);
    return status;
}

enum exit_status request_read(const struct arguments *arguments, struct request *request) {
    const char *const *values = arguments->values;
    const bool has_files = arguments->command->operands == OPERANDS_FILES;
    *request = (struct request){
        .kind = command_kind(arguments->command),
        .distinct = values[OPTION_DISTINCT] != NULL,
        .closed = values[OPTION_CLOSED] != NULL,
        .summary = values[OPTION_SUMMARY] != NULL,
        .limit = UINT64_MAX,
        .time_limit = DEFAULT_TIME_LIMIT,
        .files = arguments->operands,
        .file_count = has_files ? arguments->operand_count : 0,
    };
    const bool sound =
        arguments_size(arguments, &request->size, &request->has_size) &&
        arguments_apart(arguments, OPTION_START, OPTION_GIVEN) &&
        read_start(values[OPTION_START], request) && read_numbers(arguments, request) &&
        read_time_limit(values[OPTION_TIME_LIMIT], request) &&
        read_shard(values[OPTION_SHARD], request) && read_order(arguments, request) &&
        read_form(arguments, request) && read_output(arguments, request);
    return sound ? read_board(values[OPTION_GIVEN], request) : STATUS_TROUBLE;
}
