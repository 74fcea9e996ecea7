#pragma once

#include "mr-level.h"

#include <glib-object.h>

G_BEGIN_DECLS

/* Who plays a seat, when it is not a computer level's id. */
#define MR_PLAYER_PERSON ""
#define MR_PLAYER_GUEST "remote"

#define MR_TYPE_SEAT_CHOICE (mr_seat_choice_get_type ())

/* One seat of a match that is being set up.
 * Properties, all strings: "player", "name" as typed, "default-name" and "avatar". */
G_DECLARE_FINAL_TYPE (MrSeatChoice, mr_seat_choice, MR, SEAT_CHOICE, GObject)

const char *mr_seat_choice_get_player (MrSeatChoice *self);
gboolean mr_seat_choice_is_person (MrSeatChoice *self);
gboolean mr_seat_choice_is_guest (MrSeatChoice *self);
/* Whether a computer plays the seat. @level may be NULL. */
gboolean mr_seat_choice_get_level (MrSeatChoice *self, MrLevel *level);

/* The name that the match will use. */
char *mr_seat_choice_dup_name (MrSeatChoice *self);
/* The character's portrait or the person's avatar; NULL for a guest. */
const char *mr_seat_choice_get_portrait (MrSeatChoice *self);

G_END_DECLS
