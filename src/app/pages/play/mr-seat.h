#pragma once

#include "mr-seat-item.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_SEAT (mr_seat_get_type ())

/* A player's place at the table: portrait, name, score, clock and a face-down rack. It fills any
 * width from about its height upward, and everything on it grows with the height that it is given.
 * Property: "item". */
G_DECLARE_FINAL_TYPE (MrSeat, mr_seat, MR, SEAT, GtkWidget)

GtkWidget *mr_seat_new (MrSeatItem *item);

/* Where the seat's tiles come from and go to. */
GtkWidget *mr_seat_get_rack (MrSeat *self);

G_END_DECLS
