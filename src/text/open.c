#include "text/open.h"

#include "text/read/read.h"

/* A file read as one of the puzzles. */
struct attempt {
    bool understood;
    struct verdict first;
    uint64_t boards;
    struct phrase error;
};

static bool keep_first(void *context, const struct verdict *verdict) {
    struct attempt *attempt = context;
    if (attempt->boards++ == 0)
        attempt->first = *verdict;
    else
        puzzles_board_free(verdict->board);
    return attempt->boards < MAX_BOARDS_COUNTED;
}

static struct attempt read_as(FILE *file, puzzles_kind kind, const struct size *size) {
    struct attempt attempt = {0};
    const struct reading reading = {kind, size, true, keep_first, &attempt};
    attempt.understood = read_boards(file, &reading, &attempt.error);
    return attempt;
}

static int merit(const struct attempt *attempt) {
    if (!attempt->understood) return 0;
    const enum judgement judgement = attempt->first.judgement;
    return judgement == JUDGED_VALID ? 3 : judgement == JUDGED_INCOMPLETE ? 2 : 1;
}

/* If the file makes equal sense both ways, N pieces are queens, and a path is a tour. */
static bool is_likelier_a_tour(const struct attempt *queens, const struct attempt *knight) {
    if (merit(knight) != merit(queens)) return merit(knight) > merit(queens);
    if (!knight->understood) return queens->boards > 0;
    const size_t side = (size_t)queens->first.size.rows;
    if (knight->first.pieces <= side && queens->first.pieces == side) return false;
    return puzzles_board_count(knight->first.board) > 2 || knight->first.pieces > 2 * side;
}

static struct attempt read_as_either(FILE *file, const struct size *size) {
    fpos_t start;
    const bool can_return = fgetpos(file, &start) == 0;
    const struct attempt queens = read_as(file, PUZZLES_QUEENS, size);
    struct attempt knight = {.error = queens.error};
    if (can_return && fsetpos(file, &start) == 0) knight = read_as(file, PUZZLES_KNIGHT, size);
    const bool tour = is_likelier_a_tour(&queens, &knight);
    puzzles_board_free(tour ? queens.first.board : knight.first.board);
    return tour ? knight : queens;
}

bool open_board(FILE *file, const puzzles_kind *kind, const struct size *size,
                struct opened *opened, struct phrase *error) {
    const struct attempt attempt = kind ? read_as(file, *kind, size) : read_as_either(file, size);
    const struct verdict *first = &attempt.first;
    if (attempt.understood) {
        *opened = (struct opened){first->judgement, first->text,  first->board,
                                  first->has_fault, first->fault, attempt.boards};
    } else {
        puzzles_board_free(first->board);
        *error = attempt.error;
    }
    return attempt.understood;
}
