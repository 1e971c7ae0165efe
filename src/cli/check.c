/* `queens check` and `knight check`: a verdict for each file. */
#include "cli/input.h"
#include "cli/output.h"
#include "text/read/read.h"

#include <inttypes.h>

enum { MAX_LISTED = 100, MAX_FAULTY = 1000000 };

/* The boards of one file. */
struct tally {
    uint64_t boards, judged[JUDGED_INCOMPLETE + 1];
    struct phrase first;
    struct size smallest, largest;
    struct sink faulty; /* a line for each of the first MAX_LISTED */
};

static uint64_t count_faulty(const struct tally *tally) {
    return tally->boards - tally->judged[JUDGED_VALID];
}

static bool is_smaller(struct size a, struct size b) {
    const int64_t excess = area_of(a) - area_of(b);
    return excess < 0 || (excess == 0 && a.rows < b.rows);
}

static bool count_board(void *context, const struct verdict *verdict) {
    struct tally *tally = context;
    if (tally->boards++ == 0) {
        tally->first = verdict->text;
        tally->smallest = tally->largest = verdict->size;
    }
    if (is_smaller(verdict->size, tally->smallest)) tally->smallest = verdict->size;
    if (is_smaller(tally->largest, verdict->size)) tally->largest = verdict->size;
    tally->judged[verdict->judgement]++;
    if (verdict->judgement != JUDGED_VALID && count_faulty(tally) <= MAX_LISTED)
        sink_print(&tally->faulty, "  board %" PRIu64 ", line %" PRIu64 ": %s\n", tally->boards,
                   verdict->line, verdict->text.text);
    return count_faulty(tally) <= MAX_FAULTY;
}

static struct phrase summarise(const struct tally *tally) {
    if (tally->boards == 1) return tally->first;
    const uint64_t *judged = tally->judged;
    const enum judgement worst = judged[JUDGED_INVALID]      ? JUDGED_INVALID
                                 : judged[JUDGED_INCOMPLETE] ? JUDGED_INCOMPLETE
                                                             : JUDGED_VALID;
    struct phrase summary = phrase_of("%s: %" PRIu64 " boards of %s", judgement_name(worst),
                                      tally->boards, size_name(tally->smallest).text);
    if (is_smaller(tally->smallest, tally->largest))
        phrase_add(&summary, " to %s", size_name(tally->largest).text);
    if (worst == JUDGED_VALID) phrase_add(&summary, ", each a solution");
    for (enum judgement each = JUDGED_VALID; worst != JUDGED_VALID && each <= JUDGED_INCOMPLETE;
         each++)
        if (judged[each])
            phrase_add(&summary, ", %" PRIu64 " %s", judged[each], judgement_name(each));
    return summary;
}

/* The name comes last, so that every line of verdict begins with its judgement. */
static void print_tally(struct sink *out, const struct tally *tally, const char *name) {
    sink_print(out, "%s", summarise(tally).text);
    if (name) sink_print(out, " [%s]", name);
    sink_print(out, "\n");
    if (tally->boards > 1 && tally->faulty.length > 0)
        sink_write(out, tally->faulty.bytes, tally->faulty.length);
    if (count_faulty(tally) > MAX_LISTED)
        sink_print(out, "  and %" PRIu64 " more\n", count_faulty(tally) - MAX_LISTED);
}

static bool read_file(const struct request *request, FILE *file, struct tally *tally,
                      struct phrase *error) {
    const struct reading reading = {.kind = request->kind,
                                    .size = request->has_size ? &request->size : NULL,
                                    .visit = count_board,
                                    .context = tally};
    const bool understood = read_boards(file, &reading, error);
    if (count_faulty(tally) <= MAX_FAULTY) return understood;
    *error = phrase_of("stopped after more than %s boards that are not solutions",
                       word_number(MAX_FAULTY).text);
    return false;
}

static enum exit_status check_file(const struct request *request, const char *path,
                                   struct sink *out) {
    FILE *file = input_open(path);
    if (!file) return STATUS_TROUBLE;
    const struct phrase name = input_name(path);
    struct tally tally = {0};
    struct phrase error;
    enum exit_status status;
    if (read_file(request, file, &tally, &error)) {
        print_tally(out, &tally, request->file_count > 1 ? name.text : NULL);
        status = count_faulty(&tally) > 0 ? STATUS_NO : STATUS_DONE;
    } else {
        status = report(STATUS_TROUBLE, "%s: %s", name.text, error.text);
    }
    sink_free(&tally.faulty);
    input_close(file);
    return status;
}

enum exit_status run_check(const struct request *request) {
    struct output output;
    if (!output_open(&output, NULL)) return STATUS_TROUBLE;
    enum exit_status worst = STATUS_DONE;
    for (size_t i = 0; i < request->file_count; i++) {
        const enum exit_status status = check_file(request, request->files[i], &output.sink);
        if (status > worst) worst = status;
        sink_flush(&output.sink);
    }
    return output_close(&output, worst);
}
