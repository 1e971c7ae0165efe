/* The page of records. Its table fits a window 40 columns wide. */
#include "ui/overlays/records.h"

#include "play/records/records.h"
#include "ui/overlays/overlay.h"

enum { FINDS_A_LINE = 12 };

static void write_standing(struct sink *table, struct standing standing) {
    if (standing.solved == 0)
        sink_print(table, " %9s", ".");
    else
        sink_print(table, " %3zu %5s", standing.solved,
                   standing.has_best ? records_time(standing.best).text : "-:--");
}

static void write_standings(struct sink *table, const struct play *play) {
    bool headed[2] = {false, false};
    for (struct standings line = {0}; records_next_standings(play, &line);) {
        if (!headed[line.kind])
            sink_print(table, "%s%s %9s %9s %9s\n", table->length ? "\n" : "",
                       line.kind == PUZZLES_KNIGHT ? "Knight" : "Queens", "Easy", "Medium", "Hard");
        headed[line.kind] = true;
        sink_print(table, "%-6s", size_name(line.size).text);
        for (int level = PUZZLES_EASY; level <= PUZZLES_HARD; level++)
            write_standing(table, line.of[level]);
        sink_print(table, "\n");
    }
}

static void write_finds(struct sink *table, const struct play *play) {
    sink_print(table, "\nEight queens: %zu of %d found unaided\n", records_count_found(play),
               CLASSIC_SOLUTIONS);
    for (size_t solution = 1; solution <= CLASSIC_SOLUTIONS; solution++) {
        if (records_has_found(play, solution))
            sink_print(table, "%3zu", solution);
        else
            sink_print(table, "  .");
        if (solution % FINDS_A_LINE == 0 || solution == CLASSIC_SOLUTIONS) sink_print(table, "\n");
    }
}

void open_records(struct ui *ui) {
    struct sink table = {0};
    write_standings(&table, ui->play);
    write_finds(&table, ui->play);
    const struct phrase prose = records_count_solved(ui->play) > 0
                                    ? phrase_of("%s\nNumber solved, and best unaided time:",
                                                records_words_for_run(ui->play).text)
                                    : phrase_of("No challenge solved yet: N" TIE "chooses one.");
    open_page(ui, "Records", prose.text, table.error ? NULL : &table);
    sink_free(&table);
}
