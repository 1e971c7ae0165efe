#include "play/saving/link.h"

struct link link_to(struct game_outline in_file) {
    return (struct link){.last = in_file.last_turn, .fingerprint = in_file.fingerprint};
}

void link_played(struct link *link, size_t position) {
    if (position < link->first) link->broken = true;
    if (position < link->last) link->last = position;
    link->has_new_turns = true;
}

bool link_compare(struct link *link, struct game_outline in_file) {
    if (in_file.fingerprint != link->fingerprint) link->broken = true;
    return link->broken && in_file.last_turn == 0;
}

static size_t turn_in_file(const struct link *link, size_t turn) {
    return link->first_in_file + (turn - link->first);
}

static void write_snapshot(const struct history *history, struct game_writer writer) {
    struct snapshot snapshot;
    history_snapshot(history, &snapshot);
    save_write_position(writer, writer.outline->last_turn);
    save_write_turn(writer, snapshot.moves, snapshot.count, snapshot.moves[0].rows);
}

/* A file with no turns has nothing to protect, so it gets the whole history. */
static void mend(struct link *link, const struct history *history, struct game_writer writer) {
    if (writer.outline->last_turn == 0) {
        save_write_start(writer, history_setup(history, 0));
        *link = (struct link){.has_new_turns = true};
        return;
    }
    write_snapshot(history, writer);
    link->broken = false;
    link->first = link->last = puzzles_game_position(history->game);
    link->first_in_file = writer.outline->position;
}

static void write_turns(struct link *link, const struct history *history, struct game_writer writer,
                        size_t last) {
    save_write_position(writer, turn_in_file(link, link->last));
    int32_t rows = history_setup(history, link->last).rows;
    while (link->last < last) {
        size_t count = 0;
        const puzzles_move *moves = puzzles_game_turn(history->game, ++link->last, &count);
        rows = save_write_turn(writer, moves, count, rows);
    }
}

void link_write(struct link *link, const struct history *history, struct game_writer writer) {
    const size_t position = puzzles_game_position(history->game);
    if (link->broken || position < link->first) mend(link, history, writer);
    /* Old turns that the file lacks wait until they are redone: trimming may have dropped them. */
    const size_t last = link->has_new_turns ? history->last_turn : position;
    if (last > link->last) write_turns(link, history, writer, last);
    save_write_position(writer, turn_in_file(link, position));
    link->has_new_turns = false;
    link->fingerprint = writer.outline->fingerprint;
}

void link_write_aside(const struct history *history, struct game_writer writer) {
    const size_t position = writer.outline->position;
    write_snapshot(history, writer);
    save_write_position(writer, position);
}

void link_rewritten(struct link *link, struct game_outline before, struct game_outline after) {
    if (link->broken || link->fingerprint != before.fingerprint) {
        link->broken = true;
        return;
    }
    /* Trimming keeps the position, so measure from there. Turn 0 is no longer to be trusted if
     * turns before the position have gone. */
    const size_t position = link->first + (before.position - link->first_in_file);
    const size_t oldest = after.position < before.position ? 1 : 0;
    const size_t behind = after.position - oldest, ahead = after.last_turn - after.position;
    if (position - link->first > behind) link->first = position - behind;
    if (link->last > position + ahead) link->last = position + ahead;
    link->first_in_file = after.position - (position - link->first);
    link->fingerprint = after.fingerprint;
}
