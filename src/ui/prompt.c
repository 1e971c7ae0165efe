/* Questions, asked in the place of the status: a line of text, or yes or no. */
#include "ui/overlay.h"

#include <string.h>

static void submit(struct app *app) {
    const struct screen *asking = app->overlay;
    struct prompt prompt = app->prompt;
    close_overlay(app);
    if (prompt.accept(app, prompt.entry.text, &prompt.error)) return;
    app->overlay = asking;
    app->prompt = prompt;
    app->cue = CUE_REFUSED;
}

static void erase(struct app *app) {
    char *entry = app->prompt.entry.text;
    size_t last = 0;
    for (const char *at = entry; *at; utf8_next(&at)) last = (size_t)(at - entry);
    entry[last] = '\0';
}

static void erase_all(struct app *app) {
    app->prompt.entry.text[0] = '\0';
}

static void type(struct app *app, uint32_t key) {
    if (key < ' ' || key == 0x7F || key >= INPUT_UP) return;
    char bytes[UTF8_MAX_BYTES + 1] = "";
    struct phrase *entry = &app->prompt.entry;
    if (strlen(entry->text) + utf8_encode(key, bytes) < sizeof entry->text)
        phrase_add(entry, "%s", bytes);
    else
        app->cue = CUE_REFUSED;
}

static void describe_question(const struct app *app, struct scene *scene) {
    scene->status = (struct message){app->prompt.question, ROLE_TITLE};
    scene->details.text[0] = '\0';
}

static void describe_prompt(const struct app *app, struct scene *scene) {
    describe_question(app, scene);
    if (app->prompt.error.text[0])
        scene->status = (struct message){sentence(app->prompt.error), ROLE_BAD};
    scene->entry = app->prompt.entry.text;
}

static void decline(struct app *app) {
    close_overlay(app);
    app_notify(app, "Nothing was changed.");
}

static void insist(struct app *app, uint32_t key) {
    if (key == 'q' || key == 'x')
        press_below(app, key);
    else
        app->cue = CUE_REFUSED;
}

static const struct binding prompt_keys[] = {
    {"Enter", "Accept", submit, {INPUT_ENTER}, RANK_ALWAYS, "accept", false},
    {"Esc", "Cancel", close_overlay, {INPUT_ESCAPE}, RANK_ALWAYS + 1, "cancel", false},
    {"Backspace", "Erase a character", erase, {INPUT_BACKSPACE}, 0, NULL, false},
    {"Ctrl-U", "Erase the line", erase_all, {INPUT_CTRL_U}, 1, "clear", false},
    {0},
};

static const struct binding question_keys[] = {
    {"y", "Yes", submit, {'y', 'Y'}, RANK_ALWAYS, "yes", false},
    {"n", "No", decline, {'n', 'N', INPUT_ESCAPE}, RANK_ALWAYS + 1, "no", false},
    {0},
};

static const struct screen prompt_overlay = {
    .keymaps = {prompt_keys}, .describe = describe_prompt, .type = type};

static const struct screen question_overlay = {
    .keymaps = {question_keys}, .describe = describe_question, .type = insist};

void open_prompt(struct app *app, struct phrase question,
                 bool (*accept)(struct app *app, const char *entry, struct phrase *error)) {
    close_overlay(app);
    app->overlay = &prompt_overlay;
    app->prompt = (struct prompt){.question = question, .accept = accept};
}

void open_question(struct app *app, struct phrase question,
                   bool (*accept)(struct app *app, const char *entry, struct phrase *error)) {
    open_prompt(app, question, accept);
    app->overlay = &question_overlay;
}
