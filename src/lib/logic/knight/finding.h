/* What a rule has found, before it is put into words. */
#ifndef LIB_LOGIC_KNIGHT_FINDING_H
#define LIB_LOGIC_KNIGHT_FINDING_H

#include "lib/logic/knight/suppose.h"

enum { PZ_MOST_RIVALS = 2 };

struct pz_finding {
    struct pz_entry entry;
    int length; /* of the argument: roughly, how many things the player must check */
    /* For the hard rule, why the number is on none of its other squares. */
    int rival_count;
    struct pz_refutation rivals[PZ_MOST_RIVALS];
};

#endif
