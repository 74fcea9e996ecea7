#pragma once

#include "mr-session.h"

G_BEGIN_DECLS

/* From here on a clock warns. */
#define MR_LOW_SECONDS 10

#define MR_TYPE_SEAT_ITEM (mr_seat_item_get_type ())

/* One seat as the page words it: an item of the list that the seats and the scores both show.
 *
 * Properties, read-only. Always: "name", "portrait-id", "n-tiles", "total", "summary" (all of it
 * in words) and "style" (CSS classes). When there is one: "tag", a word on the seat's state, and
 * "clock", with "time-left" from 0 to 1. Once the round is over: "rack", "score",
 * "arithmetic", "standing" and "result" (the name and the score in words). */
G_DECLARE_FINAL_TYPE (MrSeatItem, mr_seat_item, MR, SEAT_ITEM, GObject)

MrSeatItem *mr_seat_item_new (guint seat);

/* @n_laid of the seat's tiles lie on the table in an unfinished turn. */
void mr_seat_item_update (MrSeatItem *self, MrSession *session, guint n_laid);
/* Shows @words as the tag for a few seconds. */
void mr_seat_item_say (MrSeatItem *self, const char *words);

G_END_DECLS
