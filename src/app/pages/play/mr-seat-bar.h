#pragma once

#include "mr-match.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_SEAT_BAR (mr_seat_bar_get_type ())

/* Each seat's name, score and tile count, and whether it has opened. It follows @match. */
G_DECLARE_FINAL_TYPE (MrSeatBar, mr_seat_bar, MR, SEAT_BAR, GtkWidget)

GtkWidget *mr_seat_bar_new (MrMatch *match);

/* Not taken from the match, which has moved on while a turn is still being played out. */
void mr_seat_bar_set_seat_to_move (MrSeatBar *self, guint seat);

G_END_DECLS
