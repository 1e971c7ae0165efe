#include "text/read/words.h"

#include <string.h>

bool is_word(const struct cursor *at, const char *words) {
    if (at->token != TOKEN_WORD) return false;
    const char *text = text_at(at);
    while (*words) {
        int32_t same = 0;
        while (same < at->length && is_letter(text[same]) && (text[same] | 0x20) == words[same])
            same++;
        words += same;
        if (same == at->length && (*words == ' ' || *words == '\0')) return true;
        while (*words && *words++ != ' ') continue;
    }
    return false;
}

bool is_prose(const struct cursor *at) {
    return at->token == TOKEN_WORD && at->length > 1 && !is_word(at, "nan na inf nil undefined");
}

int32_t letter_number(const struct cursor *at) {
    return at->token == TOKEN_WORD && at->length == 1 ? (at->value | 0x20) - 'a' + 1 : 0;
}

bool take_vacancy(struct cursor *at) {
    if (is_word(at, "none null")) return take(at, TOKEN_WORD);
    if (!is_mark(at, '-') || text_at(at)[1] != '1' || is_digit(text_at(at)[2])) return false;
    advance(at);
    return take(at, TOKEN_NUMBER);
}

bool is_call(const struct cursor *at) {
    return at->token == TOKEN_WORD && text_at(at)[at->length] == '(';
}

bool skip_remark(struct cursor *at) {
    if (at->spaces == 0 || starts_line(at) || at->token == TOKEN_WORD) return false;
    const char *text = text_at(at);
    if (text[0] == '#' || strncmp(text, "//", 2) == 0 || strncmp(text, "<-", 2) == 0) {
        while (!ends_line(at)) advance(at);
        return true;
    }
    if (at->token != TOKEN_OPEN || !is_letter(text[1])) return false;
    struct cursor end = after(at);
    if (!is_prose(&end) || is_word(&end, "row col column none null true false")) return false;
    advance(&end);
    if (is_joined(&end, TOKEN_NUMBER)) return false;
    while (!ends_line(&end) && end.depth > at->depth) advance(&end);
    *at = end;
    return true;
}

void skip_line(struct cursor *at) {
    while (!ends_line(at)) advance(at);
    advance(at);
}

bool is_last(struct cursor at) {
    while (at.token == TOKEN_NEWLINE) advance(&at);
    return at.token == TOKEN_END;
}

struct word quote_from(const struct cursor *at) {
    struct word word = {""};
    const char *text = text_at(at);
    for (size_t i = 0; i + 1 < sizeof word.text && text[i]; i++) {
        if (i > 0 && strchr(" \t\r\n,;|)]}", text[i])) break;
        word.text[i] = text[i];
    }
    return word;
}
