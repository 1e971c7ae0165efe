/* The last line of the window: the few keys that matter now. */
#ifndef UI_FOOTER_H
#define UI_FOOTER_H

#include "ui/ui.h"

void footer_draw(struct ui *ui, struct canvas *canvas, struct area line);

#endif
