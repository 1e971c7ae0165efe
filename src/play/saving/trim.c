#include "play/saving/trim.h"

#include "play/records/ledger.h"
#include "play/saving/history.h"

#include <string.h>

/* Together they leave room under TRIMMED_SAVE_BYTES for the settings and two snapshots. */
enum { GAME_BYTES = MAX_SAVE_BYTES / 8 * 3, NOTE_BYTES = MAX_SAVE_BYTES / 16 };

/* Takes a turn's bytes from the budget, if it has them. */
static bool spend(size_t *budget, const puzzles_game *game, size_t turn) {
    size_t count = 0;
    const puzzles_move *moves = puzzles_game_turn(game, turn, &count);
    const size_t bytes = save_turn_bytes(moves, count);
    if (bytes > *budget) return false;
    *budget -= bytes;
    return true;
}

/* The boards to keep are those after turns `first` to `last`. */
struct span {
    size_t first, last;
};

/* Grows both ways from the position, so undo and redo share the budget if both need it. */
static struct span span_to_keep(const struct history *history) {
    const size_t position = puzzles_game_position(history->game);
    struct span span = {position, position};
    size_t budget = GAME_BYTES;
    for (bool back = true, forward = true; back || forward;) {
        back = back && span.first > 0 && spend(&budget, history->game, span.first);
        forward = forward && span.last < history->last_turn &&
                  spend(&budget, history->game, span.last + 1);
        span.first -= back;
        span.last += forward;
    }
    return span;
}

/* Makes `*kept` from the span, at the same board. Moves the history's position. */
static puzzles_status copy_span(struct history *history, puzzles_kind kind, struct span span,
                                puzzles_game **kept) {
    const size_t position = puzzles_game_position(history->game);
    puzzles_status status = puzzles_game_undo(history->game, position - span.first);
    if (status != PUZZLES_OK) return status;
    struct snapshot snapshot;
    history_snapshot(history, &snapshot);
    const puzzles_move start = history_setup(history, 0);
    status = puzzles_game_new(kind, start.rows, start.cols, kept);
    if (status == PUZZLES_OK && span.first > 0)
        status = puzzles_game_play(*kept, snapshot.moves, snapshot.count);
    for (size_t turn = span.first + 1; turn <= span.last && status == PUZZLES_OK; turn++) {
        size_t count = 0;
        const puzzles_move *moves = puzzles_game_turn(history->game, turn, &count);
        status = puzzles_game_play(*kept, moves, count);
    }
    return status == PUZZLES_OK ? puzzles_game_undo(*kept, span.last - position) : status;
}

static bool trim_game(struct save *save, puzzles_kind kind) {
    struct history history;
    bool done = history_adopt(&history, save->games[kind], save->outlines[kind].last_turn);
    save->games[kind] = NULL;
    done =
        done && copy_span(&history, kind, span_to_keep(&history), &save->games[kind]) == PUZZLES_OK;
    history_free(&history);
    return done;
}

/* The records come last, where trim_notes spares them. */
static bool compact_notes(struct sink *notes) {
    struct ledger ledger = {0};
    struct sink compact = {0};
    const bool read = ledger_read(&ledger, notes, &compact);
    ledger_write(&ledger, &compact);
    ledger_free(&ledger);
    sink_free(notes);
    *notes = compact;
    return read && !compact.error;
}

static void trim_notes(struct sink *notes) {
    if (notes->length <= NOTE_BYTES) return;
    size_t start = notes->length - NOTE_BYTES;
    while (notes->bytes[start - 1] != '\n') start++;
    notes->length -= start;
    memmove(notes->bytes, notes->bytes + start, notes->length);
}

bool trim_save(struct save *save) {
    if (!compact_notes(&save->notes)) return false;
    trim_notes(&save->notes);
    return trim_game(save, PUZZLES_QUEENS) && trim_game(save, PUZZLES_KNIGHT);
}
