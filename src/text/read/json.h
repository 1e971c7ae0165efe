/* The keys of JSON objects and Python dictionaries. An object is no board itself: it says things of
 * the boards in it, which are read like those of any other text. */
#ifndef TEXT_READ_JSON_H
#define TEXT_READ_JSON_H

#include "text/read/draft.h"

struct object {
    bool is_open;
    int32_t depth;      /* of its keys */
    bool has_board_key; /* so its other keys hold no boards */
    bool is_long;       /* too long to have been read ahead to its end */
    bool has_had_board;
};

enum member {
    MEMBER_NONE,   /* the cursor is at no key, and has not moved */
    MEMBER_READ,   /* it is past a claim, or at a value that may be a board */
    MEMBER_EMPTY,  /* it is past a list of no pieces */
    MEMBER_UNKNOWN /* it is past a value with numbers, which was skipped */
};

/* Follows the cursor into and out of objects, and keeps the setting's claims up to date. */
enum member read_member(struct cursor *at, struct object *object, struct setting *setting);

/* Adds the claims that follow a board in a long object. */
void read_late_claims(struct cursor at, const struct object *object, struct setting *setting);

#endif
