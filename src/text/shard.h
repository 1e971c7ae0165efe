/* The line that records one shard of a count:
 *
 *     puzzles-shard 1 size=18 given=d5,b4 distinct=no split=1 shard=3/100 count=1234 end
 *
 * A count with blocked squares has one more field after `given`: `blocked=`, and
 * then a hexadecimal digit for every four squares in reading order, the first as its highest bit.
 *
 * Users keep these lines, so version 1 must always be readable. The last word shows that the line
 * is whole. */
#ifndef TEXT_SHARD_H
#define TEXT_SHARD_H

#include "text/notation.h"

enum {
    SHARD_SPLIT = 1, /* names the way in which the library now divides a count into shards */
    SHARD_LINE_MAX = 767
};

struct shard {
    int32_t size;
    uint32_t given[PUZZLES_MAX_QUEENS_LISTED];   /* for each row, a bit for each column */
    uint32_t blocked[PUZZLES_MAX_QUEENS_LISTED]; /* likewise */
    bool distinct;
    uint32_t split;
    uint32_t number, of;
    uint64_t count; /* in eighths if `distinct` */
};

/* Adds the queens and blocked squares of a board of its size. */
void shard_describe(struct shard *shard, const puzzles_board *board);

/* Without a line ending. */
struct phrase shard_line(const struct shard *shard);

/* "3/100", with the first number from 1 to the second. */
bool parse_share(const char *text, uint32_t *number, uint32_t *of);

/* Reads a line of at most SHARD_LINE_MAX bytes, without its ending. */
bool parse_shard(const char *line, struct shard *shard, struct phrase *error);

/* Whether two shards belong to one count. If not, stores the first field that differs, as each of
 * them has it. */
bool shards_match(const struct shard *one, const struct shard *other, struct phrase fields[2]);

#endif
