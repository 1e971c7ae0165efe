/* Random play by one, two and three copies on one file. Each copy has a twin with no file, which
 * shows what it would have if there were no disk and no other copy. */
#include "saving/stores.h"

#include <unistd.h>

struct copy {
    struct store *store, *twin;
    bool played[2];
};

static int32_t draw(uint64_t *seed, int32_t bound) {
    return (int32_t)pz_random_below(seed, (uint32_t)bound);
}

static puzzles_move random_move(uint64_t *seed, puzzles_kind kind) {
    static const puzzles_action actions[] = {PUZZLES_PLACE, PUZZLES_PLACE, PUZZLES_REMOVE,
                                             PUZZLES_GIVE};
    const int32_t row = draw(seed, 4), col = draw(seed, 4);
    if (draw(seed, 12) > 0) return (puzzles_move){actions[draw(seed, 4)], {row, col}, 0, 0, 0};
    return (puzzles_move){
        .action = PUZZLES_CLEAR, .rows = 3 + row, .cols = 3 + (kind == PUZZLES_QUEENS ? row : col)};
}

/* Returns whether the game changed. */
static bool act(struct store *store, puzzles_kind kind, uint64_t seed) {
    const int32_t choice = draw(&seed, 8);
    const size_t count = 1 + (size_t)draw(&seed, 3);
    if (choice == 0) return store_undo(store, kind, count) == PUZZLES_OK;
    if (choice == 1) return store_redo(store, kind, count) == PUZZLES_OK;
    puzzles_move moves[2];
    for (size_t i = 0; i < COUNT_OF(moves); i++) moves[i] = random_move(&seed, kind);
    return store_play(store, kind, moves, choice == 2 ? 2 : 1) == PUZZLES_OK;
}

static void play_a_burst(struct copy *copy, puzzles_kind kind, uint64_t *seed) {
    bool changed = false;
    for (int32_t keys = 1 + draw(seed, 6); keys > 0; keys--) {
        const uint64_t key = pz_random(seed);
        changed |= act(copy->store, kind, key);
        act(copy->twin, kind, key);
    }
    store_keep(copy->store);
    assert_null(store_trouble(copy->store));
    for (puzzles_kind each = PUZZLES_QUEENS; each <= PUZZLES_KNIGHT; each++)
        assert_board(copy->store, each, picture(copy->twin, each).text);
    if (changed) assert_resumes(kind, picture(copy->twin, kind).text);
    copy->played[kind] |= changed;
}

static struct copy open_copy(void) {
    const struct copy copy = {.store = open_store(), .twin = store_open(NULL)};
    require(copy.twin);
    return copy;
}

static void free_twin(struct copy *copy) {
    struct phrase ignored;
    store_close(copy->twin, &ignored);
}

/* Walks both through their whole histories. */
static void assert_same_history(struct store *store, struct store *twin, puzzles_kind kind) {
    const size_t position = puzzles_game_position(store_game(twin, kind));
    assert_int_equal(store_undo(store, kind, position), PUZZLES_OK);
    assert_int_equal(store_undo(store, kind, 1), PUZZLES_NO_HISTORY);
    store_undo(twin, kind, position);
    for (puzzles_status status = PUZZLES_OK; status == PUZZLES_OK;) {
        assert_board(store, kind, picture(twin, kind).text);
        status = store_redo(twin, kind, 1);
        assert_int_equal(store_redo(store, kind, 1), status);
    }
}

static void one_copy_keeps_its_exact_history_over_restarts(void **state) {
    (void)state;
    uint64_t seed = 10;
    for (int round = 0; round < 30; round++) {
        unlink(SAVE_PATH);
        struct copy copy = open_copy();
        for (int burst = 0; burst < 100; burst++) {
            play_a_burst(&copy, (puzzles_kind)draw(&seed, 2), &seed);
            if (draw(&seed, 25) > 0 && burst < 99) continue;
            close_store(copy.store);
            copy.store = open_store();
        }
        assert_same_history(copy.store, copy.twin, PUZZLES_QUEENS);
        assert_same_history(copy.store, copy.twin, PUZZLES_KNIGHT);
        close_store(copy.store);
        free_twin(&copy);
    }
}

static void assert_all_reachable(const struct copy *copies, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        for (puzzles_kind kind = PUZZLES_QUEENS; kind <= PUZZLES_KNIGHT; kind++)
            if (copies[i].played[kind]) assert_reachable(kind, picture(copies[i].twin, kind).text);
}

/* The boards are checked before any copy closes, as a crash would leave them, and again after. */
static void every_copys_last_board_stays_in_reach(void **state) {
    (void)state;
    uint64_t seed = 11;
    for (int round = 0; round < 100; round++) {
        unlink(SAVE_PATH);
        struct copy copies[3];
        const int32_t count = 2 + round % 2;
        for (int32_t i = 0; i < count; i++) copies[i] = open_copy();
        for (int32_t burst = 0, who = 0, bursts = 5 + draw(&seed, 60); burst < bursts; burst++) {
            if (draw(&seed, 3) == 0) who = draw(&seed, count);
            play_a_burst(&copies[who], (puzzles_kind)draw(&seed, 2), &seed);
        }
        assert_all_reachable(copies, count);
        for (int32_t i = 0; i < count; i++) close_store(copies[i].store);
        assert_all_reachable(copies, count);
        for (int32_t i = 0; i < count; i++) free_twin(&copies[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(one_copy_keeps_its_exact_history_over_restarts),
        IN_SCRATCH(every_copys_last_board_stays_in_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
