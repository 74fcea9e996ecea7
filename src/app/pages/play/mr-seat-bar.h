#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_SEAT_BAR (mr_seat_bar_get_type ())

/* The far side of the table: the seats in a row, and after them its one child, the pool. */
G_DECLARE_FINAL_TYPE (MrSeatBar, mr_seat_bar, MR, SEAT_BAR, GtkWidget)

/* Once. @seats holds an MrSeatItem for each seat. */
void mr_seat_bar_set_model (MrSeatBar *self, GListModel *seats);

/* Where @seat's tiles come from and go to. */
GtkWidget *mr_seat_bar_get_rack (MrSeatBar *self, guint seat);

G_END_DECLS
