/* The turns of a round at which more could have been played. */

#pragma once

#include "mr-round.h"

G_BEGIN_DECLS

typedef enum
{
  MR_CHANCE_TO_PLAY,      /* the player laid nothing, although a play existed */
  MR_CHANCE_TO_PLAY_MORE, /* more tiles could have gone down */
  MR_CHANCE_TO_GO_OUT,    /* the whole rack could have, whatever the player did instead */
} MrChanceKind;

/* A chance that came again at the player's next turns is one chance, shown at its best. */
typedef struct
{
  MrChanceKind kind;
  guint seat;
  guint first_turn; /* from 1 */
  guint last_turn;
  guint n_turns;

  guint move; /* its index in the round */
  MrPosition position;
  MrPlay best;
  guint n_played; /* how many tiles the player did lay */
  MrTiles missed; /* those that @best lays and the player kept */
  MrTable sets;   /* the sets of @best that hold them */
  guint cost;     /* the worth of those that were still on the rack when the round ended */
} MrChance;

typedef struct
{
  GArray *chances; /* of MrChance: the one that mattered most, and then the rest in turn order */
  gboolean exact;  /* FALSE if some turn may have had a better play than was found */
} MrReview;

void mr_review_free (MrReview *self);

/* Reviews every seat whose bit is set in @seats. Each best play is one that the referee accepts.
 * @round is read only during the call. */
void mr_review_round_async (MrRound *round,
                            guint seats,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
MrReview *mr_review_round_finish (GAsyncResult *result, GError **error);

/* How many turns have begun in the first @n_moves: a draw and the play after it are one turn. */
guint mr_round_count_turns (MrRound *round, guint n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrReview, mr_review_free)

G_END_DECLS
