/* The overlays for choosing a challenge, and for coming back. */
#ifndef UI_OVERLAYS_RECORDS_H
#define UI_OVERLAYS_RECORDS_H

#include "ui/ui.h"

void open_chooser(struct ui *ui);
void open_today(struct ui *ui);
void open_records(struct ui *ui);

#endif
