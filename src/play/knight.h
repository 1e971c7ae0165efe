/* The verbs that only the knight has. */
#ifndef PLAY_KNIGHT_H
#define PLAY_KNIGHT_H

#include "play/play.h"

/* Takes one of the legal jumps, which are numbered from 1 in the classic order. */
void knight_take_jump(struct play *play, size_t number);

void knight_toggle_closed(struct play *play);

/* From any view: how the path is shown. */
void knight_next_path_view(struct play *play);

/* Begins a new game, from any view, given a start, a size or both: "e4", "4,4", "a1 5x6", "7". On
 * false, nothing has changed and `error` has the cause. */
bool knight_begin_tour(struct play *play, const char *entry, struct phrase *error);

#endif
