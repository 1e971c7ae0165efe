/* One thread's share of the counter: it does a task in small steps, in memory of a fixed size.
 *
 * It lists as many lower halves as its table holds, joins all the upper halves to them, a list at
 * a time, and goes on so until the lower halves are used up. Up to size 20 or so, once is enough.
 */
#ifndef LIB_QUEENS_COUNT_WORKER_H
#define LIB_QUEENS_COUNT_WORKER_H

#include "lib/queens/count/kernel.h"
#include "lib/queens/count/plan.h"

struct pz_worker;

/* Nothing is added to a list of this many keys. That keeps a worker within a few megabytes. */
enum { PZ_FULL_LIST = 96 * 1024 };

/* NULL without memory. The plan must outlive it. If `sifting`, it counts classes of solutions. */
struct pz_worker *pz_worker_new(const struct pz_plan *plan, const struct pz_kernel *kernel,
                                bool sifting, size_t full_list);
void pz_worker_free(struct pz_worker *worker);

bool pz_worker_busy(const struct pz_worker *worker);

/* Takes up a task of the plan. It stays idle if there is nothing to count in it. */
void pz_worker_start(struct pz_worker *worker, uint32_t number);

/* Returns what a busy worker counts in one step, and adds the time taken, roughly in nanoseconds,
 * to `work`. */
uint64_t pz_worker_step(struct pz_worker *worker, uint64_t *work);

/* Roughly what share of its task a busy worker has done. */
double pz_worker_progress(const struct pz_worker *worker);

#endif
