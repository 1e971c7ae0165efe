/* Lists of squares by their names in chess. */
#include "text/read/forms/forms.h"
#include "text/read/forms/list.h"

enum { MAX_FILE_LETTERS = 6 };

/* The letters of a file are all in one case, which is how "Nb3" differs from the square "nb3". */
static int32_t file_number(const struct cursor *at, char piece) {
    const char *text = text_at(at), *end = text + at->length;
    if (text[0] == piece && text[1] >= 'a' && text[1] <= 'z') text++;
    if (end - text > MAX_FILE_LETTERS || !is_digit(*end)) return 0;
    const char first = (char)('A' | (*text & 0x20));
    int32_t file = 0;
    for (; text < end; text++) {
        if (*text < first || *text >= first + LETTERS) return 0;
        file = file * LETTERS + (*text - first + 1);
    }
    return file;
}

bool read_square(struct cursor *at, const struct setting *setting, struct entry *entry) {
    const bool bracketed = take(at, TOKEN_OPEN);
    if (at->token != TOKEN_WORD) return false;
    entry->square.col = file_number(at, setting->queens ? 'Q' : 'N');
    if (entry->square.col == 0) return false;
    advance(at);
    entry->square.row = at->value;
    if (!take(at, TOKEN_NUMBER) || entry->square.row == 0) return false;
    if (is_joined(at, TOKEN_WORD) && !is_digit(text_at(at)[at->length])) return false;
    if (at->token == TOKEN_COLON || is_joined(at, TOKEN_QUOTE)) { /* a4: 'wQ' */
        struct cursor end = *at;
        take(&end, TOKEN_QUOTE);
        if (take(&end, TOKEN_COLON) && take(&end, TOKEN_QUOTE) && is_word(&end, "q wq bq"))
            *at = after(&end);
    }
    return !bracketed || take(at, TOKEN_CLOSE);
}

/* In "NA1 NB3" the N is the piece, since no board's pieces all keep to the files "na" to "nz". */
static void drop_piece_letters(struct draft *draft) {
    const int32_t offset = ((draft->setting->queens ? 'Q' : 'N') - 'A' + 1) * LETTERS;
    const size_t count = rows_of(draft);
    for (size_t i = 0; i < count; i++) {
        const int32_t file = listed_square(draft, i).col;
        if (count < 2 || file > offset + LETTERS || (i > 0 && file <= offset)) return;
    }
    for (size_t i = 0; i < count; i++)
        if (draft->cells.at[2 * i + 1] > offset) draft->cells.at[2 * i + 1] -= offset;
}

/* On a line of its own, "CS101" is not the start of a tour that goes on from a3. */
static bool is_code(struct cursor at, const struct setting *setting) {
    struct entry first, second;
    return !setting->queens && read_square(&at, setting, &first) && first.square.col > LETTERS &&
           take(&at, TOKEN_NEWLINE) && read_square(&at, setting, &second) &&
           second.square.col <= LETTERS && !puzzles_knight_is_jump(first.square, second.square);
}

enum outcome read_squares(struct cursor *at, struct draft *draft) {
    draft->layout = LAYOUT_SQUARES;
    if (is_code(*at, draft->setting)) return DECLINED;
    const enum outcome outcome = read_list(at, draft, read_square);
    if (outcome == PROPOSED) drop_piece_letters(draft);
    return outcome;
}
