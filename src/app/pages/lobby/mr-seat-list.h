#pragma once

#include "mr-lineup.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_SEAT_LIST (mr_seat_list_get_type ())

/* The players' part of New Game. It starts with the last match's, and emits "changed". */
G_DECLARE_FINAL_TYPE (MrSeatList, mr_seat_list, MR, SEAT_LIST, AdwPreferencesGroup)

GtkWidget *mr_seat_list_new (void);

/* Limits adding only: seats that are already there stay. */
void mr_seat_list_set_max_seats (MrSeatList *self, guint max_seats);

/* Good until the list changes. */
void mr_seat_list_get_lineup (MrSeatList *self, MrLineup *lineup);
void mr_seat_list_remember (MrSeatList *self);

G_END_DECLS
