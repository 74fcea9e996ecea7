#pragma once

#include "mr-lineup.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_SEAT_ROW (mr_seat_row_get_type ())

/* One seat of New Game: its picture, its name and who plays it. */
G_DECLARE_FINAL_TYPE (MrSeatRow, mr_seat_row, MR, SEAT_ROW, GtkListBoxRow)

GtkWidget *mr_seat_row_new (MrSeatChoice *seat, MrLineup *lineup);

G_END_DECLS
