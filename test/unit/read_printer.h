/* Prints a draft in a style. */
#ifndef UNIT_READ_PRINTER_H
#define UNIT_READ_PRINTER_H

#include "read_drafts.h"
#include "read_styles.h"
#include "text/sink.h"

#include <inttypes.h>

struct printer {
    struct sink *sink;
    int32_t origin; /* 0 or 1 */
    int width;      /* of a move's number in a grid */
    struct marks marks;
    const char *garble;
};

/* What the fields of a template stand for. */
struct fields {
    const struct draft *draft;
    int32_t item, row, col;
};

static inline void print_number(const struct printer *printer, int32_t value, int32_t shown) {
    if (value == GARBLED)
        sink_print(printer->sink, "%s", printer->garble);
    else
        sink_print(printer->sink, "%" PRId32, shown);
}

static inline void print_cell(const struct printer *printer, struct fields at) {
    const struct marks marks = printer->marks;
    const char *empty = (at.row + at.col) % 2 ? marks.dark : marks.light;
    if (at.item == GARBLED)
        sink_print(printer->sink, "%*s", printer->width, printer->garble);
    else if (at.draft->kind == PUZZLES_QUEENS)
        sink_print(printer->sink, "%s", at.item ? marks.queen : empty);
    else if (at.item == 0)
        sink_print(printer->sink, "%*s", printer->width, ".");
    else
        sink_print(printer->sink, "%*" PRId32, printer->width, at.item - 1 + printer->origin);
}

static inline void print_field(const struct printer *printer, char name, struct fields at) {
    const struct size size = at.draft->size;
    const int32_t origin = printer->origin;
    switch (name) {
    case 'n': print_number(printer, at.item, at.item + origin); break;
    case 'r': print_number(printer, at.row, at.row + origin); break;
    case 'c': print_number(printer, at.col, at.col + origin); break;
    case 'k': print_number(printer, at.row, size.rows - at.row); break;
    case 'R': print_number(printer, 0, size.rows); break;
    case 'C': print_number(printer, 0, size.cols); break;
    case 'x': print_cell(printer, at); break;
    case 'i':
        print_number(printer, at.row == GARBLED ? GARBLED : at.col,
                     at.row * size.cols + at.col + origin);
        break;
    default: /* a file, whose garble cannot be a letter */
        sink_print(printer->sink, "%c",
                   at.col == GARBLED ? '?' : (name == 'f' ? 'a' : 'A') + at.col);
    }
}

static inline void print_template(const struct printer *printer, const char *text,
                                  struct fields at) {
    for (; text && *text; text++) {
        if (*text == '$')
            print_field(printer, *++text, at);
        else
            sink_write(printer->sink, text, 1);
    }
}

static inline void print_list(const struct printer *printer, const struct run *run,
                              const struct draft *draft) {
    struct fields at = {.draft = draft};
    print_template(printer, run->open, at);
    for (int32_t i = 0; i < draft->items.count; i++) {
        at = (struct fields){draft, draft->items.values[i], draft->rows.values[i],
                             draft->cols.values[i]};
        print_template(printer, i ? run->between : NULL, at);
        print_template(printer, run->item, at);
    }
    print_template(printer, run->close, at);
}

static inline void print_row(const struct printer *printer, const struct run *run,
                             const struct draft *draft, int32_t row) {
    struct fields at = {.draft = draft, .row = draft->rows.values[row]};
    print_template(printer, run->open, at);
    for (int32_t col = 0; col < draft->size.cols; col++) {
        at.item = draft->items.values[row * draft->size.cols + col];
        at.col = draft->cols.values[col];
        print_template(printer, col ? run->between : NULL, at);
        print_template(printer, run->item, at);
    }
    print_template(printer, run->close, at);
}

/* Turns "1Q11" at the end of the text into "1Q2". */
static inline void add_up_empty_squares(struct sink *sink, size_t start) {
    size_t kept = start;
    for (size_t i = start; i < sink->length; i++) {
        if (sink->bytes[i] == '1' && kept > start && strchr("12345678", sink->bytes[kept - 1]))
            sink->bytes[kept - 1]++;
        else
            sink->bytes[kept++] = sink->bytes[i];
    }
    sink->length = kept;
}

/* `beside` is a second grid for the same lines, or NULL. */
static inline void print_grid(const struct printer *printer, const struct grid_style *style,
                              const struct draft *draft, const struct draft *beside) {
    const struct fields at = {.draft = draft};
    print_template(printer, style->board.open, at);
    print_row(printer, &style->header, draft, 0);
    print_row(printer, &style->rule, draft, 0);
    for (int32_t row = 0; row < draft->size.rows; row++) {
        print_template(printer, row ? style->board.between : NULL, at);
        const size_t start = printer->sink->length;
        struct run left = style->row;
        if (beside) left.close = "     ";
        print_row(printer, &left, draft, row);
        if (beside) print_row(printer, &style->row, beside, row);
        if (strcmp(printer->marks.light, "1") == 0) add_up_empty_squares(printer->sink, start);
    }
    print_row(printer, &style->rule, draft, 0);
    print_template(printer, style->board.close, at);
}

#endif
