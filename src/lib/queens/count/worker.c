#include "lib/queens/count/worker.h"

#include "lib/queens/count/join.h"
#include "lib/queens/count/sieve.h"

#include <stdlib.h>

enum stage { IDLE, LISTING_LOWER, LISTING_UPPER, JOINING };

struct list {
    struct pz_lister lister;
    double begun_at; /* the lister's progress before these keys */
    size_t count;
    uint64_t *keys;
    struct pz_trail *trails; /* NULL unless sifting */
};

struct pz_worker {
    struct pz_index index;
    void *allocation;
    const struct pz_plan *plan;
    bool sifting;
    size_t full_list;
    enum stage stage;
    struct pz_task task;
    struct pz_join join;
    struct pz_sieve sieve;
    struct list lists[2];
    struct pz_batch batch;
};

/* When sifting, each key carries its place in its list, in the bits that are to spare. */
static size_t full_length(const struct pz_worker *worker) {
    const uint64_t last_place = UINT64_MAX >> worker->join.bits;
    return worker->sifting && last_place < worker->full_list ? (size_t)last_place + 1
                                                             : worker->full_list;
}

/* A half has no more keys than its columns have orders, so small boards need little memory. */
static size_t list_room(const struct pz_worker *worker) {
    const size_t most = full_length(worker) + PZ_BATCH;
    size_t orders = 1;
    for (int i = 2; i <= worker->plan->halves[PZ_LOWER].height && orders < most; i++)
        orders *= (size_t)i;
    return (orders < most ? orders : most) + PZ_BLOCK;
}

static bool allocate_lists(struct pz_worker *worker) {
    const size_t room = list_room(worker);
    for (enum pz_side side = PZ_UPPER; side <= PZ_LOWER; side++) {
        struct list *list = &worker->lists[side];
        list->keys = malloc(room * sizeof *list->keys);
        if (worker->sifting)
            worker->sieve.trails[side] = list->trails = malloc(room * sizeof *list->trails);
        if (!list->keys || (worker->sifting && !list->trails)) return false;
    }
    worker->join.spare_room = 2 * room;
    worker->join.spare = malloc(worker->join.spare_room * sizeof *worker->join.spare);
    return worker->join.spare != NULL;
}

struct pz_worker *pz_worker_new(const struct pz_plan *plan, const struct pz_kernel *kernel,
                                bool sifting, size_t full_list) {
    /* Aligned by hand, because Windows has no aligned_alloc. */
    const size_t alignment = _Alignof(struct pz_worker);
    char *allocation = calloc(1, sizeof(struct pz_worker) + alignment);
    if (!allocation) return NULL;
    struct pz_worker *worker = (void *)(allocation + alignment - (uintptr_t)allocation % alignment);
    worker->allocation = allocation;
    worker->plan = plan;
    worker->sifting = sifting;
    worker->full_list = full_list;
    pz_batch_init(&worker->batch, kernel);
    for (enum pz_side side = PZ_UPPER; side <= PZ_LOWER; side++)
        pz_lister_init(&worker->lists[side].lister, plan, side, &worker->batch);
    const uint32_t bits = worker->lists[PZ_UPPER].lister.code.shared_bits;
    worker->join = (struct pz_join){.kernel = kernel, .bits = bits, .index = &worker->index};
    worker->sieve = (struct pz_sieve){.plan = plan, .task = &worker->task};
    if (allocate_lists(worker)) return worker;
    pz_worker_free(worker);
    return NULL;
}

void pz_worker_free(struct pz_worker *worker) {
    if (!worker) return;
    for (enum pz_side side = PZ_UPPER; side <= PZ_LOWER; side++) {
        free(worker->lists[side].keys);
        free(worker->lists[side].trails);
    }
    free(worker->join.spare);
    free(worker->allocation);
}

bool pz_worker_busy(const struct pz_worker *worker) {
    return worker->stage != IDLE;
}

static void begin_list(struct pz_worker *worker, enum pz_side side) {
    struct list *list = &worker->lists[side];
    list->count = 0;
    list->begun_at = pz_lister_progress(&list->lister);
    worker->stage = side == PZ_UPPER ? LISTING_UPPER : LISTING_LOWER;
}

static void begin_half(struct pz_worker *worker, enum pz_side side) {
    pz_lister_start(&worker->lists[side].lister, &worker->task.halves[side]);
    begin_list(worker, side);
}

void pz_worker_start(struct pz_worker *worker, uint32_t number) {
    if (pz_plan_task(worker->plan, number, &worker->task)) begin_half(worker, PZ_LOWER);
}

/* Adds to a list. Returns whether the list is ready. */
static bool grow_list(struct pz_worker *worker, enum pz_side side, uint64_t *work) {
    struct list *list = &worker->lists[side];
    uint64_t *end = list->keys + list->count;
    const size_t added = pz_lister_next(&list->lister, end,
                                        worker->sifting ? &list->trails[list->count] : NULL, work);
    if (worker->sifting && added > 0) *end |= (uint64_t)list->count << worker->join.bits;
    list->count += added;
    return pz_lister_done(&list->lister) || list->count >= full_length(worker);
}

static void begin_join(struct pz_worker *worker) {
    struct list *lower = &worker->lists[PZ_LOWER];
    const struct list *upper = &worker->lists[PZ_UPPER];
    pz_join_start(&worker->join, lower->keys, lower->count,
                  (struct pz_keys){upper->keys, upper->count});
    worker->stage = JOINING;
}

static uint64_t go_on_joining(struct pz_worker *worker, uint64_t *work) {
    const struct pz_keys probes = pz_join_step(&worker->join, work);
    if (probes.count == 0) return 0;
    if (worker->sifting) return pz_sift(&worker->sieve, &worker->join, probes, work);
    return worker->task.weight * worker->join.kernel->match(&worker->index, probes);
}

static void end_join(struct pz_worker *worker) {
    if (!pz_lister_done(&worker->lists[PZ_UPPER].lister))
        begin_list(worker, PZ_UPPER);
    else if (!pz_lister_done(&worker->lists[PZ_LOWER].lister))
        begin_list(worker, PZ_LOWER);
    else
        worker->stage = IDLE;
}

uint64_t pz_worker_step(struct pz_worker *worker, uint64_t *work) {
    if (worker->stage == JOINING) {
        if (!pz_join_done(&worker->join)) return go_on_joining(worker, work);
        end_join(worker);
    } else if (worker->stage == LISTING_UPPER) {
        if (grow_list(worker, PZ_UPPER, work)) begin_join(worker);
    } else if (grow_list(worker, PZ_LOWER, work)) {
        if (worker->lists[PZ_LOWER].count > 0)
            begin_half(worker, PZ_UPPER);
        else
            worker->stage = IDLE;
    }
    return 0;
}

double pz_worker_progress(const struct pz_worker *worker) {
    const struct list *lower = &worker->lists[PZ_LOWER];
    if (worker->stage == LISTING_LOWER) return lower->begun_at;
    const double in_table = pz_lister_progress(&lower->lister) - lower->begun_at;
    return lower->begun_at + in_table * worker->lists[PZ_UPPER].begun_at;
}
