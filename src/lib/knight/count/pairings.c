/* A pairing has four bits for each slot. Where the degree is 1, they name the slot at the other end
 * of that piece of path, or the slot itself if the piece runs to an end of the tour. Elsewhere they
 * are 0. */
#include "pairings.h"

#include <string.h>

/* ---- Connecting two pieces ---- */

enum { TOUR_END = PZ_SLOTS };

/* A choice, as it acts on all the pairings of one pattern. */
typedef struct connection {
    unsigned x, y;
    bool x_is_tip, y_is_tip; /* whether a piece of path already stops there */
    bool is_empty, is_last;  /* no link is chosen; none is chosen later */
    size_t from, to;         /* the records that it acts on */
} connection;

static bool is_tip(uint64_t pattern, unsigned link) {
    return link < PZ_SLOTS && (pattern >> (2 * link) & 1);
}

/* Where the piece that a link reaches has its other end. Clears the link's slot in the pairing. */
static unsigned far_end(uint64_t *pairing, unsigned link, bool tip) {
    if (link >= PZ_SLOTS) return TOUR_END;
    if (!tip) return link;
    const unsigned partner = (unsigned)(*pairing >> (4 * link) & 15);
    *pairing &= ~(UINT64_C(15) << (4 * link));
    return partner == link ? TOUR_END : partner;
}

static uint64_t with_partner(uint64_t pairing, unsigned slot, unsigned partner) {
    if (slot >= PZ_SLOTS) return pairing;
    const uint64_t named = partner == TOUR_END ? slot : partner;
    return (pairing & ~(UINT64_C(15) << (4 * slot))) | named << (4 * slot);
}

/* Returns false if that would finish a cycle or a path that leaves squares out. */
static bool join_pieces(const connection *how, uint64_t *pairing) {
    if (how->is_empty) return true;
    const unsigned a = far_end(pairing, how->x, how->x_is_tip);
    const unsigned b = far_end(pairing, how->y, how->y_is_tip);
    if ((how->y_is_tip && a == how->y) || (a == TOUR_END && b == TOUR_END)) return how->is_last;
    *pairing = with_partner(with_partner(*pairing, a, b), b, a);
    return true;
}

/* ---- Counts ---- */

static const uint64_t LIMB_BASE = UINT64_C(1000000000000000000);

/* A state comes from at most 16 choices, and by each from fewer than 32 pairings. So no step makes
 * the greatest count 1,000 times greater. */
static const uint64_t NEARLY_FULL = UINT64_C(1000000000000000);

static void add_count(pz_states *sum, size_t record, const pz_states *term, size_t term_record) {
    uint64_t carry = 0, limb = 0;
    for (size_t i = 1; i <= sum->limbs; i++) {
        uint64_t *place = pz_word(&sum->records, record + i);
        limb = *place + carry + (i <= term->limbs ? *pz_word(&term->records, term_record + i) : 0);
        carry = limb >= LIMB_BASE;
        *place = carry ? limb - LIMB_BASE : limb;
    }
    if (limb >= NEARLY_FULL) sum->nearly_full = true;
}

/* ---- Gathering a pattern's states ---- */

/* Finds the states that a choice turns into a pattern. Returns false if there are none. */
static bool find_source(pz_pairings *pairings, size_t nth, uint64_t after, connection *how) {
    const pz_choice *choice = &pairings->choices[nth];
    const pz_words *groups = &pairings->before.groups;
    const uint64_t before = pz_pattern_before(pairings->step, choice, after);
    if (before == PZ_NO_PATTERN) return false;
    size_t at = pairings->cursors[nth];
    while (at < groups->length && *pz_word(groups, at) < before) at += 2;
    pairings->cursors[nth] = at;
    if (at == groups->length || *pz_word(groups, at) != before) return false;
    /* A new neighbour may inherit the square's slot, so links are judged with the square gone. */
    const uint64_t between = before - choice->own;
    *how = (connection){
        .x = choice->x,
        .y = choice->y,
        .x_is_tip = choice->link_count == 1 || is_tip(between, choice->x),
        .y_is_tip = is_tip(between, choice->y),
        .is_empty = choice->link_count == 0,
        .is_last = after == pairings->step->finished,
        .from = at == 0 ? 0 : (size_t)*pz_word(groups, at - 1),
        .to = (size_t)*pz_word(groups, at + 1),
    };
    return true;
}

/* Empties as much of the table as that many states need. Returns its size, or 0 with no memory. */
static size_t prepare_table(pz_pairings *pairings, pz_allowance *allowance, size_t states) {
    size_t size = 4;
    while (size < 2 * states) size *= 2;
    if (size > pairings->table_room) {
        pz_give_back(allowance, pairings->table, pairings->table_room * sizeof(uint32_t));
        pairings->table = pz_borrow(allowance, size * sizeof(uint32_t));
        pairings->table_room = pairings->table ? size : 0;
        if (!pairings->table) return 0;
    }
    memset(pairings->table, 0, size * sizeof(uint32_t));
    return size;
}

struct group {
    size_t start, table_size;
    uint32_t states;
};

/* Finds a pairing's record in the group, or adds one with a count of 0. SIZE_MAX with no memory. */
static size_t record_of(pz_pairings *pairings, pz_allowance *allowance, struct group *group,
                        uint64_t pairing) {
    pz_words *records = &pairings->after.records;
    const size_t width = 1 + pairings->after.limbs, mask = group->table_size - 1;
    size_t at = (size_t)(((pairing ^ pairing >> 29) * UINT64_C(0x9e3779b97f4a7c15)) >> 32) & mask;
    for (; pairings->table[at]; at = (at + 1) & mask) {
        const size_t record = group->start + (pairings->table[at] - 1) * width;
        if (*pz_word(records, record) == pairing) return record;
    }
    pairings->table[at] = ++group->states;
    for (size_t i = 0; i < width; i++)
        if (!pz_words_push(records, allowance, i == 0 ? pairing : 0)) return SIZE_MAX;
    return records->length - width;
}

static void end_group(pz_states *states, pz_allowance *allowance, uint64_t pattern) {
    pz_words_push(&states->groups, allowance, pattern);
    pz_words_push(&states->groups, allowance, states->records.length);
}

void pz_pairings_gather(pz_pairings *pairings, pz_allowance *allowance, uint64_t pattern,
                        uint64_t *work) {
    const pz_states *before = &pairings->before;
    const size_t width = 1 + before->limbs;
    connection sources[PZ_MOST_CHOICES];
    size_t count = 0, words = 0;
    for (size_t i = 0; i < pairings->choice_count; i++) {
        if (!find_source(pairings, i, pattern, &sources[count])) continue;
        words += sources[count].to - sources[count].from;
        count++;
    }
    *work += pairings->choice_count + 2 * words;
    if (count == 0) return;
    struct group group = {pairings->after.records.length,
                          prepare_table(pairings, allowance, words / width), 0};
    if (group.table_size == 0) return;
    for (size_t i = 0; i < count; i++) {
        for (size_t from = sources[i].from; from < sources[i].to; from += width) {
            uint64_t pairing = *pz_word(&before->records, from);
            if (!join_pieces(&sources[i], &pairing)) continue;
            const size_t record = record_of(pairings, allowance, &group, pairing);
            if (record == SIZE_MAX) return;
            add_count(&pairings->after, record, before, from);
        }
    }
    if (group.states > 0) end_group(&pairings->after, allowance, pattern);
}

/* ---- From step to step ---- */

static void clear_states(pz_states *states, pz_allowance *allowance) {
    pz_words_cut(&states->groups, allowance, 0);
    pz_words_cut(&states->records, allowance, 0);
}

void pz_pairings_start(pz_pairings *pairings, pz_allowance *allowance, uint64_t count) {
    pairings->after.limbs = 1;
    pz_words_push(&pairings->after.records, allowance, 0);
    pz_words_push(&pairings->after.records, allowance, count);
    end_group(&pairings->after, allowance, 0);
}

void pz_pairings_begin(pz_pairings *pairings, pz_allowance *allowance, const pz_step *step) {
    clear_states(&pairings->before, allowance);
    pairings->before = pairings->after;
    pairings->after = (pz_states){.limbs = pairings->before.limbs + pairings->before.nearly_full};
    pairings->step = step;
    pairings->choice_count = pz_step_choices(step, pairings->choices);
    memset(pairings->cursors, 0, sizeof pairings->cursors);
}

void pz_pairings_clear(pz_pairings *pairings, pz_allowance *allowance) {
    clear_states(&pairings->before, allowance);
    clear_states(&pairings->after, allowance);
    pz_give_back(allowance, pairings->table, pairings->table_room * sizeof(uint32_t));
    *pairings = (pz_pairings){0};
}
