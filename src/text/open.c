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
    const struct reading reading = {
        .kind = kind, .size = size, .for_screen = true, .visit = keep_first, .context = &attempt};
    attempt.understood = read_boards(file, &reading, &attempt.error);
    return attempt;
}

enum merit { NO_BOARD, FAULTY, UNFINISHED, SOLVED };

static enum merit merit(const struct attempt *attempt) {
    if (!attempt->understood) return NO_BOARD;
    const enum judgement judgement = attempt->first.judgement;
    return judgement == JUDGED_VALID        ? SOLVED
           : judgement == JUDGED_INCOMPLETE ? UNFINISHED
                                            : FAULTY;
}

/* If the file makes equal sense both ways, N pieces are queens, and a path is a tour. */
static bool is_likelier_a_tour(const struct attempt *queens, const struct attempt *knight) {
    if (merit(knight) != merit(queens)) return merit(knight) > merit(queens);
    if (!knight->understood) return queens->boards > 0;
    const size_t side = (size_t)queens->first.size.rows;
    if (knight->first.pieces <= side && queens->first.pieces == side) return false;
    return puzzles_board_count(knight->first.board) > 2 || knight->first.pieces > 2 * side;
}

/* A faulty board is often a lawful start of the other puzzle, so it takes more than that to
 * overrule what the player expects. Read as queens, a tour's grid is many bad boards. */
static bool overrules(const struct attempt *other, const struct attempt *expected) {
    if (merit(other) == SOLVED) return merit(expected) < SOLVED && other->first.pieces > 1;
    if (!other->understood || other->boards > 1 || merit(expected) == SOLVED) return false;
    if (!expected->understood) return other->first.pieces > 1;
    if (puzzles_board_kind(other->first.board) == PUZZLES_QUEENS) /* not one jump is lawful */
        return merit(other) == UNFINISHED && merit(expected) == FAULTY &&
               puzzles_board_count(expected->first.board) < 2;
    if (puzzles_board_count(other->first.board) < 3) return false;
    return expected->boards > 1 || (merit(other) == UNFINISHED && merit(expected) == FAULTY &&
                                    other->first.pieces != (size_t)expected->first.size.rows);
}

static struct attempt read_as_either(FILE *file, const puzzles_kind *expected,
                                     const struct size *size) {
    const bool knight_first = expected && *expected == PUZZLES_KNIGHT;
    fpos_t start;
    const bool can_return = fgetpos(file, &start) == 0;
    const struct attempt first =
        read_as(file, knight_first ? PUZZLES_KNIGHT : PUZZLES_QUEENS, size);
    struct attempt second = {.error = first.error};
    if (can_return && fsetpos(file, &start) == 0)
        second = read_as(file, knight_first ? PUZZLES_QUEENS : PUZZLES_KNIGHT, size);
    const bool switches =
        expected ? overrules(&second, &first) : is_likelier_a_tour(&first, &second);
    puzzles_board_free(switches ? first.first.board : second.first.board);
    return switches ? second : first;
}

bool open_board(FILE *file, const puzzles_kind *kind, const struct size *size,
                struct opened *opened, struct phrase *error) {
    const struct attempt attempt = read_as_either(file, kind, size);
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
