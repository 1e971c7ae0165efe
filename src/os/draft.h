/* What draft.c and each platform's draft.c give each other. An int is 0 or an errno value. */
#ifndef OS_DRAFT_H
#define OS_DRAFT_H

#include <stdio.h>

struct os_draft {
    FILE *stream;
    char *target, *temporary; /* both NULL if it is written directly */
};

/* The temporary file to remove if the program is interrupted, or NULL. */
extern _Atomic(const char *) draft_in_progress;

/* Takes over `target`, which is NULL if memory ran out, and names a temporary file beside it. */
int draft_aim_at(struct os_draft *draft, char *target);

/* Opens the stream, on the file itself or after draft_aim_at. */
int native_open_draft(struct os_draft *draft, const char *path);
int native_wait_for_disk(FILE *stream);
int native_replace(const char *from, const char *to);
void native_remove(const char *path);

#endif
