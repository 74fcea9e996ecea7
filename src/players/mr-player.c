#include "mr-player.h"

#include "mr-thought-private.h"

static gboolean
think (MrLevel level, MrThought *thought, MrPlay *play)
{
  g_autoptr (MrRuling) draw = mr_referee_judge_draw (thought->referee, &thought->view->position,
                                                     thought->view->pool_size, &thought->error);

  if (draw == NULL)
    return FALSE;
  thought->must_play = !mr_ruling_is_legal (draw);
  if (level == MR_LEVEL_COLLECTOR && !thought->must_play)
    return mr_think_as_collector (thought, play);
  return mr_think (thought, play);
}

gboolean
mr_player_decide (MrLevel level,
                  const MrSeatView *view,
                  MrReferee *referee,
                  guint64 seed,
                  GCancellable *cancellable,
                  MrDecision *decision,
                  GError **error)
{
  g_return_val_if_fail (level < MR_N_LEVELS, FALSE);

  MrThought thought = {
    mr_level_get_style (level),     view,        referee,
    mr_referee_get_setup (referee), cancellable, { seed },
  };
  MrPlay play;

  if (think (level, &thought, &play))
    *decision = (MrDecision){ MR_ACTION_PLAY, play.after };
  else
    *decision = (MrDecision){ MR_ACTION_DRAW };
  if (thought.error != NULL)
    {
      g_propagate_error (error, thought.error);
      return FALSE;
    }
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* One deal gives one game, resumed or not. */
static guint64
get_turn_seed (MrRound *round)
{
  return mr_seed_derive (mr_round_get_deal (round)->seed, mr_round_get_n_moves (round));
}

typedef struct
{
  MrLevel level;
  MrSeatView view;
  MrReferee *referee;
  guint64 seed;
  MrDecision decision;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  g_object_unref (request->referee);
  g_free (request);
}

static void
decide_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;

  if (mr_player_decide (request->level, &request->view, request->referee, request->seed,
                        cancellable, &request->decision, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
mr_player_decide_async (MrLevel level,
                        MrRound *round,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (round);
  Request *request = g_new0 (Request, 1);

  request->level = level;
  request->referee = mr_referee_copy (referee);
  request->seed = get_turn_seed (round);
  mr_seat_view_init (&request->view, round);
  g_task_set_source_tag (task, mr_player_decide_async);
  g_task_set_task_data (task, request, free_request);
  g_task_run_in_thread (task, decide_in_thread);
}

gboolean
mr_player_decide_finish (GAsyncResult *result, MrDecision *decision, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  const Request *request = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  *decision = request->decision;
  return TRUE;
}

gboolean
mr_decision_apply (const MrDecision *self, MrRound *round, GError **error)
{
  if (self->action == MR_ACTION_PLAY)
    return mr_round_play (round, &self->after, error);
  return mr_round_draw (round, error);
}

gboolean
mr_player_take_turn (
    MrLevel level, MrRound *round, GCancellable *cancellable, MrDecision *decision, GError **error)
{
  g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (round);
  MrDecision unwanted;
  MrSeatView view;

  if (decision == NULL)
    decision = &unwanted;
  mr_seat_view_init (&view, round);
  return mr_player_decide (level, &view, referee, get_turn_seed (round), cancellable, decision,
                           error)
         && mr_decision_apply (decision, round, error);
}
