#pragma once

#include "mr-match.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_OLD_BAR (mr_old_bar_get_type ())

/* Each seat's name, score and tile count, and whether it has opened. It follows @match. */
G_DECLARE_FINAL_TYPE (MrOldBar, mr_old_bar, MR, OLD_BAR, GtkWidget)

GtkWidget *mr_old_bar_new (MrMatch *match);

/* Not taken from the match, which has moved on while a turn is still being played out. */
void mr_old_bar_set_seat_to_move (MrOldBar *self, guint seat);

G_END_DECLS
