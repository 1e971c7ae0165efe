/* Questions, asked in the place of the status: a line of text, or yes or no. */
#include "ui/overlays/overlay.h"

#include <string.h>

struct prompt {
    struct phrase question, error;
    struct phrase entry; /* what has been typed, or a question's subject */
    bool after_break;    /* the last thing pasted was the end of a line, or a tab */
    bool (*accept)(struct ui *ui, const char *entry, struct phrase *error);
    void (*agree)(struct ui *ui, const char *subject);
};

static struct prompt *prompt_of(const struct ui *ui) {
    return ui->overlay.state;
}

static void ask(struct ui *ui, const struct screen *overlay, const struct prompt *prompt) {
    struct prompt *state = ui_open_overlay(ui, overlay);
    if (state) *state = *prompt;
}

static void submit(struct ui *ui) {
    const struct screen *asking = ui->overlay.screen;
    struct prompt prompt = *prompt_of(ui);
    ui_close_overlay(ui);
    if (prompt.accept(ui, prompt.entry.text, &prompt.error)) return;
    ask(ui, asking, &prompt);
    play_sound_refusal(ui->play);
}

static void consent(struct ui *ui) {
    const struct prompt prompt = *prompt_of(ui);
    ui_close_overlay(ui);
    prompt.agree(ui, prompt.entry.text);
}

static void erase(struct ui *ui) {
    char *entry = prompt_of(ui)->entry.text;
    size_t last = 0;
    for (const char *at = entry; *at; utf8_next(&at)) last = (size_t)(at - entry);
    entry[last] = '\0';
}

static void erase_all(struct ui *ui) {
    prompt_of(ui)->entry.text[0] = '\0';
}

/* False if there is no room for it. */
static bool append(struct prompt *prompt, uint32_t character) {
    char bytes[UTF8_MAX_BYTES + 1] = "";
    struct phrase *entry = &prompt->entry;
    prompt->after_break = false;
    if (strlen(entry->text) + utf8_encode(character, bytes) >= sizeof entry->text) return false;
    phrase_add(entry, "%s", bytes);
    return true;
}

static void type(struct ui *ui, uint32_t key) {
    if (key < ' ' || key == 0x7F || key >= INPUT_UP) return;
    if (!append(prompt_of(ui), key)) play_sound_refusal(ui->play);
}

static void describe_question(struct ui *ui, struct picture *picture) {
    picture->scene.status = (struct message){prompt_of(ui)->question, TONE_STRONG};
    picture->scene.details.text[0] = picture->scene.footnote.text[0] = '\0';
    picture->scene.lists_moves = false;
}

static void describe_prompt(struct ui *ui, struct picture *picture) {
    describe_question(ui, picture);
    if (prompt_of(ui)->error.text[0])
        picture->scene.status = (struct message){sentence(prompt_of(ui)->error), TONE_BAD};
    picture->entry = prompt_of(ui)->entry.text;
}

static void decline(struct ui *ui) {
    ui_close_overlay(ui);
    play_notify(ui->play, "Nothing was changed.");
}

static void insist(struct ui *ui, uint32_t key) {
    if (key == 'q' || key == 'x')
        ui_pass_down(ui, key);
    else
        play_sound_refusal(ui->play);
}

static const struct binding prompt_keys[] = {
    {"Enter", "Accept", .run = submit, .keys = {INPUT_ENTER}, .footer = "accept",
     .rank = RANK_ALWAYS},
    {"Esc", "Cancel", .run = ui_close_overlay, .keys = {INPUT_ESCAPE}, .footer = "cancel",
     .rank = RANK_ALWAYS + 1},
    {"Backspace", "Erase a character", .run = erase, .keys = {INPUT_BACKSPACE}},
    {"Ctrl-U", "Erase the line", .run = erase_all, .keys = {INPUT_CTRL_U}, .footer = "clear",
     .rank = 1},
    {0},
};

static const struct binding question_keys[] = {
    {"y", "Yes", .run = consent, .keys = {'y', 'Y'}, .footer = "yes", .rank = RANK_ALWAYS},
    {"n", "No", .run = decline, .keys = {'n', 'N', INPUT_ESCAPE}, .footer = "no",
     .rank = RANK_ALWAYS + 1},
    {0},
};

static const struct screen prompt_overlay = {.keymaps = {prompt_keys},
                                             .state_size = sizeof(struct prompt),
                                             .describe = describe_prompt,
                                             .type = type};

static const struct screen question_overlay = {.keymaps = {question_keys},
                                               .state_size = sizeof(struct prompt),
                                               .describe = describe_question,
                                               .type = insist};

void open_prompt(struct ui *ui, struct phrase question,
                 bool (*accept)(struct ui *ui, const char *entry, struct phrase *error)) {
    ask(ui, &prompt_overlay, &(struct prompt){.question = question, .accept = accept});
}

/* Lines are joined by a space, so only the player's own Enter accepts them. */
bool paste_into_prompt(struct ui *ui, uint32_t character) {
    if (ui->overlay.screen != &prompt_overlay) return false;
    struct prompt *prompt = prompt_of(ui);
    if (character < ' ') {
        prompt->after_break = true;
        return true;
    }
    if (prompt->after_break && prompt->entry.text[0]) append(prompt, ' ');
    if (!append(prompt, character)) prompt->error = phrase_of("the pasted text is too long");
    return true;
}

void open_question(struct ui *ui, struct phrase question, const char *subject,
                   void (*agree)(struct ui *ui, const char *subject)) {
    ask(ui, &question_overlay,
        &(struct prompt){.question = question, .entry = phrase_of("%s", subject), .agree = agree});
}
