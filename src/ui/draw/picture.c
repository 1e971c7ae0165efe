#include "ui/draw/picture.h"

#include <string.h>

struct phrase short_number(uint64_t number) {
    if (number < 10000) return phrase_of("%d", (int)number);
    if (number < 1000000) return phrase_of("%sk", word_number(number / 1000).text);
    return phrase_of("%sM", word_number(number / 1000000).text);
}

int picture_label_width(const struct picture *picture) {
    const struct scene *scene = &picture->scene;
    int width = scene->shows_exits ? 3 : 1;
    if (scene->kind == PUZZLES_KNIGHT)
        width = larger(width, (int)strlen(word_number((uint64_t)area_of(scene->size)).text));
    for (int32_t row = 0; row < scene->size.rows; row++)
        for (int32_t col = 0; col < scene->size.cols; col++)
            if (scene->marks[row][col].counted)
                width =
                    larger(width, (int)strlen(short_number(scene->marks[row][col].solutions).text));
    return width;
}

enum role role_of_tone(enum tone tone) {
    static const enum role roles[] = {[TONE_PLAIN] = ROLE_PLAIN,
                                      [TONE_GOOD] = ROLE_GOOD,
                                      [TONE_BAD] = ROLE_BAD,
                                      [TONE_STRONG] = ROLE_TITLE};
    return roles[tone];
}
