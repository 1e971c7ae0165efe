/* What a screen with a board has to show, whatever the size of the window. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "text/open.h"
#include "ui/canvas.h"

enum { MAX_SCREEN_SQUARES = MAX_SCREEN_SIDE * MAX_SCREEN_SIDE };

/* Queens, or a path. */
struct pieces {
    puzzles_square squares[MAX_SCREEN_SQUARES];
    size_t count;
};

/* How a square stands out. Each has a frame or a label as well as a colour, so colour is never
 * needed. */
enum accent {
    ACCENT_NONE,
    ACCENT_WRONG,
    ACCENT_BLOCKED,
    ACCENT_LOCKED,
    ACCENT_CURRENT,
    ACCENT_PREVIOUS,
    ACCENT_OFFER,
    ACCENT_HINT,
    ACCENT_HEAT_LOW,
    ACCENT_HEAT_MID,
    ACCENT_HEAT_HIGH,
    ACCENT_COUNT
};

enum figure { FIGURE_NONE, FIGURE_QUEEN, FIGURE_KNIGHT };

struct mark {
    char label[8];
    enum figure figure;
    enum role ink;
    enum accent accent;
};

struct message {
    struct phrase words;
    enum role ink;
};

struct scene {
    struct size size;
    struct mark marks[MAX_SCREEN_SIDE][MAX_SCREEN_SIDE];
    int label_width;       /* of the widest label that this board can have */
    struct pieces pieces;  /* the queens shown, for saving */
    puzzles_square focus;  /* kept in view, under the terminal's cursor */
    bool focus_is_cursor;  /* the player acts on it */
    struct phrase title;   /* "Queens on 8x8" */
    struct phrase count;   /* "4 of 8 placed": shown in every window */
    struct message status; /* shown in every window */
    bool status_is_news;   /* so a notice goes beside it, and not in its place */
    const char *entry;     /* text being typed, or NULL */
    struct phrase details; /* shown if there is room */
};

extern const char searching_status[];

void pieces_of_board(struct pieces *pieces, const puzzles_board *board);
void pieces_of_search(struct pieces *pieces, const puzzles_search *search);

/* A sentence from src/text, given its capital and its full stop. */
struct phrase sentence(struct phrase phrase);

void scene_label(struct scene *scene, puzzles_square square, enum role ink, const char *label);
void scene_accent(struct scene *scene, puzzles_square square, enum accent accent);

void scene_add_queens(struct scene *scene, const puzzles_square *queens, size_t count);
void scene_mark_attacked(struct scene *scene);

/* Numbers a path. The second also stands the knight on its last square and marks its last jump. */
void scene_add_numbers(struct scene *scene, const puzzles_square *path, size_t count);
void scene_add_knight(struct scene *scene, const puzzles_square *path, size_t count);

/* Adds the last few of the moves to the details, as "1. a8  2. g6". */
void scene_list_moves(struct scene *scene, const puzzles_square *moves, size_t count);

#endif
