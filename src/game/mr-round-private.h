#pragma once

#include "mr-round.h"
#include "mr-turn-facts.h"

typedef struct
{
  MrMove move;
  guint turn;      /* its turn's number, from 1 */
  guint time_used; /* in milliseconds since its turn began */
  int overtime;    /* how much of that came out of the bank; -1 until it is worked out */
} MrRoundEntry;

struct _MrRound
{
  GObject parent_instance;

  MrReferee *referee;
  MrDeal deal;
  GPtrArray *moves; /* of MrRoundEntry */
  MrState state;
  guint time_used;
  gboolean scored;
  MrResult result;
};

/* The turn as it stood before move @index, which may be the next one. */
G_GNUC_INTERNAL void mr_round_get_facts (MrRound *self, guint index, MrTurnFacts *facts);
/* Judges nothing. With @score, a last move is scored first, so that a failure changes nothing. */
G_GNUC_INTERNAL gboolean mr_round_take_move (MrRound *self,
                                             const MrMove *move,
                                             gboolean score,
                                             GError **error);
