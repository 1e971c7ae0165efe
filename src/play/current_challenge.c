/* Which challenge a board is. Starting one depends on much that needs to know this, so it stands
 * apart from challenges.c. */
#include "play/challenges.h"
#include "play/state.h"

bool challenges_current(const struct play *play, puzzles_kind kind, struct challenge *challenge) {
    const puzzles_move setup = store_setup(play->store, kind);
    struct phrase ignored;
    *challenge =
        (struct challenge){{setup.rows, setup.cols}, setup.label, kind, level_of_setup(setup)};
    const bool has_givens = puzzles_game_locked(store_game(play->store, kind)) > 0;
    return (challenge->level != UNGRADED || (kind == PUZZLES_QUEENS && has_givens)) &&
           check_challenge(*challenge, &ignored);
}
