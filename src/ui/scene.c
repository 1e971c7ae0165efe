#include "ui/scene.h"

#include "ui/prose.h"

#include <string.h>

const char searching_status[] = "Searching... Esc stops it.";

void pieces_of_board(struct pieces *pieces, const puzzles_board *board) {
    pieces->count = puzzles_board_count(board);
    memcpy(pieces->squares, puzzles_board_squares(board), pieces->count * sizeof *pieces->squares);
}

void pieces_of_search(struct pieces *pieces, const puzzles_search *search) {
    pieces->count = puzzles_search_squares(search, pieces->squares, MAX_SCREEN_SQUARES);
}

struct phrase sentence(struct phrase phrase) {
    /* A square such as c3 keeps its case. */
    const char first = phrase.text[0], second = phrase.text[1];
    if (first >= 'a' && first <= 'z' && (second < '0' || second > '9'))
        phrase.text[0] = (char)(first - 'a' + 'A');
    phrase_add(&phrase, ".");
    return phrase;
}

void scene_label(struct scene *scene, puzzles_square square, enum role ink, const char *label) {
    struct mark *mark = &scene->marks[square.row][square.col];
    snprintf(mark->label, sizeof mark->label, "%.7s", label);
    mark->ink = ink;
}

void scene_accent(struct scene *scene, puzzles_square square, enum accent accent) {
    scene->marks[square.row][square.col].accent = accent;
}

static void add_piece(struct scene *scene, puzzles_square square, enum figure figure) {
    scene_label(scene, square, ROLE_PIECE, figure == FIGURE_QUEEN ? "♛" : "♞");
    scene->marks[square.row][square.col].figure = figure;
}

void scene_add_queens(struct scene *scene, const puzzles_square *queens, size_t count) {
    for (size_t i = 0; i < count; i++) {
        add_piece(scene, queens[i], FIGURE_QUEEN);
        scene->pieces.squares[scene->pieces.count++] = queens[i];
    }
}

static bool is_attacked(const struct pieces *queens, puzzles_square square) {
    for (size_t i = 0; i < queens->count; i++)
        if (puzzles_queens_line(queens->squares[i], square) != PUZZLES_NO_LINE) return true;
    return false;
}

void scene_mark_attacked(struct scene *scene) {
    for (puzzles_square at = {0, 0}; at.row < scene->size.rows; at.row++)
        for (at.col = 0; at.col < scene->size.cols; at.col++)
            if (!scene->marks[at.row][at.col].figure && is_attacked(&scene->pieces, at))
                scene_label(scene, at, ROLE_MARK, "×");
}

void scene_add_numbers(struct scene *scene, const puzzles_square *path, size_t count) {
    const int widest = (int)strlen(word_number(pieces_to_win(PUZZLES_KNIGHT, scene->size)).text);
    scene->label_width = larger(scene->label_width, widest);
    for (size_t i = 0; i < count; i++)
        scene_label(scene, path[i], ROLE_PIECE, word_number(i + 1).text);
}

void scene_add_knight(struct scene *scene, const puzzles_square *path, size_t count) {
    scene_add_numbers(scene, path, count);
    if (count == 0) return;
    add_piece(scene, path[count - 1], FIGURE_KNIGHT);
    scene_accent(scene, path[count - 1], ACCENT_CURRENT);
    if (count > 1) scene_accent(scene, path[count - 2], ACCENT_PREVIOUS);
}

void scene_list_moves(struct scene *scene, const puzzles_square *moves, size_t count) {
    enum { MOST_LISTED = 12 };
    const size_t first = count > MOST_LISTED ? count - MOST_LISTED : 0;
    for (size_t i = first; i < count; i++)
        phrase_add(&scene->details, "%zu." TIE "%s%s", i + 1,
                   square_name(moves[i], scene->size.rows).text, i + 1 < count ? "  " : "\n\n");
}
