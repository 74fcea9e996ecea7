/* What the plugins have declared about their rules, for the search. Not installed. */

#pragma once

#include "mr-referee.h"

G_BEGIN_DECLS

/* Whether the plays that the chain accepts are just those that follow from the set-up, the valid
 * sets, their values and the holds. */
gboolean mr_referee_is_declared (MrReferee *self);
/* Whether the valid sets and their values follow from the set-up alone. */
gboolean mr_referee_sets_follow_setup (MrReferee *self);

/* The MrTiles from every `list_sets` hook. */
GArray *mr_referee_get_listed_sets (MrReferee *self);
/* Fills in @holds for each set of @position's table. */
gboolean mr_referee_hold_sets (MrReferee *self,
                               const MrPosition *position,
                               MrHold holds[MR_MAX_TILES],
                               GError **error);
/* Unless it is empty, a play must lay one of these tiles. */
const MrTiles *mr_referee_get_required (MrReferee *self);

/* An object to keep prepared data on, which every copy, seat and turn with the same settings
 * shares, across threads. */
GObject *mr_referee_get_cache (MrReferee *self);

G_END_DECLS
