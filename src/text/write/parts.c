#include "text/write/parts.h"

size_t next_batch(const struct sink *sink, const struct pieces *pieces, size_t done) {
    if (sink->error || done == pieces->count) return 0;
    if (pieces->watcher.tell)
        pieces->watcher.tell(pieces->watcher.context, (double)done / (double)pieces->count);
    return pieces->count - done < BATCH ? pieces->count - done : BATCH;
}

puzzles_square piece_at(const struct pieces *pieces, size_t index) {
    puzzles_square square;
    pieces->read_squares(pieces, index, 1, &square);
    return square;
}

bool is_whole_tour(const struct pieces *pieces) {
    return pieces->count == pieces_to_win(PUZZLES_KNIGHT, pieces->size);
}

bool is_closed_tour(const struct pieces *pieces) {
    return is_whole_tour(pieces) &&
           puzzles_knight_is_jump(piece_at(pieces, 0), piece_at(pieces, pieces->count - 1));
}
