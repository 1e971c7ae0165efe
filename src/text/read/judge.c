/* What the trials of both puzzles share: the size, the board for the screen, and the verdict. */
#include "text/read/judge.h"

#include <stdarg.h>
#include <stdlib.h>

const char *judgement_name(enum judgement judgement) {
    static const char *const names[] = {"valid", "invalid", "incomplete"};
    return names[judgement];
}

void refuse_size(struct source *source, const struct reading *reading, uint64_t line) {
    if (reading->for_screen)
        source_fail(source, line,
                    "the board is too large for the screen, where a side is at most %d",
                    MAX_SCREEN_SIDE);
    else
        source_fail(source, line, "the board is too large: the limit is %s %s",
                    word_number(MAX_CELL).text,
                    reading->kind == PUZZLES_QUEENS ? "queens, or squares of a grid" : "squares");
}

static void fail_for_memory(struct trial *trial) {
    source_fail(trial->source, trial->table->line, "%s", puzzles_status_message(PUZZLES_NO_MEMORY));
}

void *trial_allocate(struct trial *trial, size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) fail_for_memory(trial);
    return memory;
}

static bool is_within_limit(const struct reading *reading, struct size size) {
    if (reading->for_screen) return longer_side(size) <= MAX_SCREEN_SIDE;
    return reading->kind == PUZZLES_QUEENS ? size.rows <= PUZZLES_MAX_QUEENS_BUILT
                                           : area_of(size) <= PUZZLES_MAX_TOUR;
}

static bool contradicts(struct size stated, struct size size) {
    return stated.rows > 0 && (stated.rows != size.rows || stated.cols != size.cols);
}

bool trial_begin(struct trial *trial, struct size size) {
    const struct reading *reading = trial->reading;
    trial->verdict.size = size;
    if (!is_within_limit(reading, size))
        refuse_size(trial->source, reading, trial->table->line);
    else if (reading->kind == PUZZLES_QUEENS && size.rows != size.cols)
        source_fail(trial->source, trial->table->line,
                    "expected a square board, but found %s row%s of %s",
                    word_number((uint64_t)size.rows).text, plural((uint64_t)size.rows),
                    word_number((uint64_t)size.cols).text);
    else if (reading->for_screen && puzzles_board_new(reading->kind, size.rows, size.cols,
                                                      &trial->verdict.board) != PUZZLES_OK)
        fail_for_memory(trial);
    if (trial->source->stopped) return false;
    const struct size wanted =
        reading->size && contradicts(*reading->size, size) ? *reading->size : trial->stated;
    if (!contradicts(wanted, size)) return true;
    trial_conclude(trial, JUDGED_INVALID, "but it should be %s", size_name(wanted).text);
    return false;
}

void trial_mark_fault(struct trial *trial, puzzles_square square) {
    if (trial->verdict.has_fault || !size_holds(trial->verdict.size, square)) return;
    trial->verdict.has_fault = true;
    trial->verdict.fault = square;
}

void trial_place(struct trial *trial, puzzles_square square) {
    if (trial->verdict.board && puzzles_board_place(trial->verdict.board, square) != PUZZLES_OK)
        trial_mark_fault(trial, square);
}

void trial_conclude(struct trial *trial, enum judgement judgement, const char *format, ...) {
    struct verdict *verdict = &trial->verdict;
    char finding[sizeof verdict->text.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding, sizeof finding, format, arguments);
    va_end(arguments);
    verdict->judgement = judgement;
    phrase_add(&verdict->text, "%s: ", judgement_name(judgement));
    if (judgement != JUDGED_VALID)
        phrase_add(&verdict->text, "%s, ", size_name(verdict->size).text);
    phrase_add(&verdict->text, "%s", finding);
    if (trial->assumption) phrase_add(&verdict->text, " (%s)", trial->assumption);
    if (trial->size_assumed)
        phrase_add(&verdict->text, " (size assumed%s)",
                   trial->reading->for_screen ? "" : "; --size gives another");
}

void judge_table(struct source *source, const struct reading *reading, struct table *table) {
    struct trial trial = {.source = source, .reading = reading, .table = table};
    trial.verdict.line = table->line;
    if (table->claims.size.rows > 0 && table->claims.size.cols > 0)
        trial.stated = table->claims.size;
    else if (reading->size)
        trial.stated = *reading->size;
    if (reading->kind == PUZZLES_QUEENS)
        judge_queens(&trial);
    else
        judge_tour(&trial);
    if (source->stopped)
        puzzles_board_free(trial.verdict.board);
    else if (!reading->visit(reading->context, &trial.verdict))
        source_stop(source);
}

const char *const form_names[FORM_COUNT] = {"any",   "grid", "columns", "squares",
                                            "pairs", "xy",   "cells",   "flat"};
