/* Boards as text, in the formats of puzzles(5). Failures are kept in the sink. */
#ifndef TEXT_WRITE_H
#define TEXT_WRITE_H

#include "text/notation.h"
#include "text/sink.h"

enum format { FORMAT_GRID, FORMAT_COLUMNS, FORMAT_SQUARES, FORMAT_JSON, FORMAT_SVG };

/* The format that a file's ending (.svg or .json, in any case) asks for, or else `fallback`. */
enum format format_of_file(const char *path, enum format fallback);

/* Any position, in any order and with conflicts, except that FORMAT_COLUMNS needs a solution. */
void write_queens(struct sink *sink, enum format format, int32_t size, const puzzles_square *queens,
                  size_t count);

/* A whole tour, given as its squares in order. */
void write_path(struct sink *sink, enum format format, struct size size,
                const puzzles_square *path);

#endif
