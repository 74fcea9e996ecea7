/* The computer's turn. */

#pragma once

#include "mr-level.h"
#include "mr-seat-view.h"

G_BEGIN_DECLS

/* A turn that the referee has accepted. A plain value. */
typedef struct
{
  MrAction action; /* MR_ACTION_PLAY or MR_ACTION_DRAW */
  MrTable after;   /* the table after a play */
} MrDecision;

/* Runs on any thread that has @referee to itself. The same arguments give the same decision.
 * Fails with G_IO_ERROR_CANCELLED or MR_ERROR_PLUGIN_FAILED. */
gboolean mr_player_decide (MrLevel level,
                           const MrSeatView *view,
                           MrReferee *referee,
                           guint64 seed,
                           GCancellable *cancellable,
                           MrDecision *decision,
                           GError **error);

/* Decides for @round's seat to move on a worker thread. @round is read only during this call. */
void mr_player_decide_async (MrLevel level,
                             MrRound *round,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean mr_player_decide_finish (GAsyncResult *result, MrDecision *decision, GError **error);

gboolean mr_decision_apply (const MrDecision *self, MrRound *round, GError **error);

/* Decides and applies @round's next turn on this thread. @decision may be NULL. */
gboolean mr_player_take_turn (
    MrLevel level, MrRound *round, GCancellable *cancellable, MrDecision *decision, GError **error);

G_END_DECLS
