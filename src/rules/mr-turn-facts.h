/* What a round tells its referee beyond the tiles. Not installed. */

#pragma once

#include "mr-referee.h"

G_BEGIN_DECLS

typedef struct
{
  int seat;        /* -1 outside a round */
  guint number;    /* of the turn in its round, from 1; 0 outside a round */
  guint time_used; /* in milliseconds */
  MrTiles drawn;   /* in this turn, and on the rack already */
} MrTurnFacts;

/* A round's last turn. */
typedef struct
{
  MrTurnFacts facts;
  MrAction action;
  MrPosition position;
  MrTable after;
  guint opened_in[MR_MAX_SEATS]; /* the number of the turn in which each seat opened, or 0 */
} MrEnding;

/* A referee for one turn, which shares its plugins' objects, and so its thread, with @self. */
MrReferee *mr_referee_new_for_turn (MrReferee *self, const MrTurnFacts *facts);

/* Whether any plugin has a `decide_draw` hook. */
gboolean mr_referee_decides_draws (MrReferee *self);

/* As mr_referee_score_round(). @ending is NULL where the last turn is not known. */
gboolean mr_referee_score_ending (MrReferee *self,
                                  const MrTiles *racks,
                                  const gboolean *opened,
                                  guint n_seats,
                                  guint starter,
                                  const MrEnding *ending,
                                  MrResult *result,
                                  GError **error);

G_END_DECLS
