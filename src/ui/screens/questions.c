/* The prompts that fetch an argument for a verb: a file's name, a start, a number. */
#include "play/files.h"
#include "play/knight.h"
#include "play/viewers/viewers.h"
#include "ui/overlays/overlay.h"
#include "ui/screens/screens.h"

static void save(struct ui *ui, const char *name, bool replace);

static void save_over(struct ui *ui, const char *name) {
    save(ui, name, true);
}

static void save(struct ui *ui, const char *name, bool replace) {
    struct saved saved = files_save(ui->play, name, replace);
    /* A picture's text is no use to read, so the board stays, with the news that it is saved. */
    if (saved.outcome == SAVING_DONE && saved.format != FORMAT_SVG)
        open_page(ui, "Saved", saved.words.text, &saved.contents);
    if (saved.outcome == SAVING_NEEDS_LEAVE) open_question(ui, saved.words, name, save_over);
    sink_free(&saved.contents);
}

static bool save_as(struct ui *ui, const char *entry, struct phrase *error) {
    (void)error;
    save(ui, entry, false);
    return true;
}

static void ask_for_name(void *context) {
    struct ui *ui = context;
    open_prompt(ui, files_name_question(ui->play), save_as);
}

void ask_to_save(struct ui *ui) {
    files_prepare(ui->play, ask_for_name, ui);
}

void ask_to_save_position(struct ui *ui) {
    files_prepare_position(ui->play, ask_for_name, ui);
}

static bool open_named(struct ui *ui, const char *entry, struct phrase *error) {
    return files_open(ui->play, entry, error);
}

void ask_to_open(struct ui *ui) {
    open_prompt(
        ui, phrase_of("Open %s? Press Enter, or type another name.", files_default_name(ui->play)),
        open_named);
}

static bool begin_tour(struct ui *ui, const char *entry, struct phrase *error) {
    return knight_begin_tour(ui->play, entry, error);
}

void ask_for_new_tour(struct ui *ui) {
    open_prompt(ui,
                phrase_of("Start where? Type e4, or 4,4 (counts" TIE "from" TIE
                          "0), and a size if you like: a1" TIE "5x6"),
                begin_tour);
}

static bool go_to_number(struct ui *ui, const char *entry, struct phrase *error) {
    return playback_go_to(ui->play, entry, error);
}

void ask_for_number(struct ui *ui) {
    if (playback_has_something_to_show(ui->play))
        open_prompt(ui, phrase_of("Go to which number?"), go_to_number);
}
