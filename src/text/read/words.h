/* The words and turns of phrase that several forms share. */
#ifndef TEXT_READ_WORDS_H
#define TEXT_READ_WORDS_H

#include "text/read/token.h"

#define ROW_WORDS "row r rank"
#define COLUMN_WORDS "col column c file f"
#define PIECE_WORDS "move step queen jump"

/* Whether the token is one of the words, in any case. They are in lower case, with spaces between.
 */
bool is_word(const struct cursor *at, const char *words);

/* A word of a sentence, as against a stray letter or NaN, which may be a damaged cell. */
bool is_prose(const struct cursor *at);

/* 1 for a, 2 for b, and so on, if the token is a single letter; else 0. */
int32_t letter_number(const struct cursor *at);

/* Passes None, null or -1, which stand for no piece, and says whether one was there. */
bool take_vacancy(struct cursor *at);

/* The name before a bracket, as in array( or Pos(. */
bool is_call(const struct cursor *at);

/* Passes a remark after a row or a move, and says whether there was one: words in brackets, or the
 * rest of the line after #, // or <-. */
bool skip_remark(struct cursor *at);

/* Moves to the start of the next line. */
void skip_line(struct cursor *at);

/* Whether only line ends are left. */
bool is_last(struct cursor at);

/* The characters from here to the next space or separator, for a message. */
struct word quote_from(const struct cursor *at);

#endif
