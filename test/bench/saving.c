/* What a saved move costs after a short game and after a long one, and what resuming costs. */
#include "play/store.h"
#include "support/command.h"
#include "support/measure.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 101, MOVES = 50 };

static void insist(bool condition) {
    if (condition) return;
    fprintf(stderr, "a move was refused or not saved\n");
    exit(1);
}

static size_t position_of(const struct store *store) {
    return puzzles_game_position(store_game(store, PUZZLES_QUEENS));
}

/* Places and removes one queen, so that the whole game is on one board. */
static void play_turn(struct store *store) {
    const puzzles_move move = {.action = position_of(store) % 2 ? PUZZLES_REMOVE : PUZZLES_PLACE};
    insist(store_play(store, PUZZLES_QUEENS, &move, 1) == PUZZLES_OK);
}

static void undo_turn(struct store *store) {
    insist(store_undo(store, PUZZLES_QUEENS, 1) == PUZZLES_OK);
}

static void close_store(struct store *store) {
    struct phrase trouble;
    insist(store_close(store, &trouble));
}

/* Saves a game of that many turns, and resumes it. */
static struct store *resume_after(size_t turns) {
    const struct phrase path = phrase_of("%zu/game.txt", turns);
    struct store *store = store_open(path.text);
    insist(store != NULL);
    while (position_of(store) < turns) play_turn(store);
    close_store(store);
    const double start = cpu_seconds();
    store = store_open(path.text);
    printf("resuming %9s turns  %8.2f ms\n", word_number(turns).text,
           1e3 * (cpu_seconds() - start));
    insist(store && position_of(store) == turns);
    return store;
}

static double microseconds_for(void (*move)(struct store *), struct store *store) {
    const double start = cpu_seconds();
    for (int i = 0; i < MOVES; i++) {
        move(store);
        store_keep(store);
        insist(!store_trouble(store) && store_setup(store, PUZZLES_QUEENS).rows == 8);
    }
    return 1e6 * (cpu_seconds() - start) / MOVES;
}

static void report(const char *name, double samples[2][ROUNDS]) {
    const double early = percentile(samples[0], ROUNDS, 0.5);
    const double late = percentile(samples[1], ROUNDS, 0.5);
    printf("%s and save  %.1f us after 100 turns, %.1f us after 100,000: %.2f times (2: %s)\n",
           name, early, late, late / early, target(late <= 2 * early));
}

static void time_the_limit(void) {
    struct store *store = resume_after(880000);
    double slowest = 0;
    for (int turn = 0; turn < 150000; turn++) {
        const double start = cpu_seconds();
        play_turn(store);
        store_keep(store);
        if (cpu_seconds() - start > slowest) slowest = cpu_seconds() - start;
    }
    close_store(store);
    printf("the move that trims a full file  %.0f ms\n", 1e3 * slowest);
}

int main(void) {
    void *scratch = NULL;
    if (enter_scratch(&scratch) != 0) return 1;
    struct store *stores[] = {resume_after(100), resume_after(100000)};
    double plays[2][ROUNDS], undos[2][ROUNDS];
    /* The games take turns, so that both meet the same load. Each round undoes what it played. */
    for (int round = 0; round < ROUNDS; round++) {
        for (int game = 0; game < 2; game++) {
            plays[game][round] = microseconds_for(play_turn, stores[game]);
            undos[game][round] = microseconds_for(undo_turn, stores[game]);
        }
    }
    close_store(stores[0]);
    close_store(stores[1]);
    report("play", plays);
    report("undo", undos);
    time_the_limit();
    return leave_scratch(&scratch);
}
