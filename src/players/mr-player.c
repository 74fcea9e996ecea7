/* Puts what a level would like to the referee, who has the last word. */

#include "mr-player.h"

#include "mr-thought-private.h"

static const MrStrategy strategies[MR_N_LEVELS] = {
  [MR_LEVEL_EASY] = mr_think_easy,
  [MR_LEVEL_MEDIUM] = mr_think_medium,
  [MR_LEVEL_HARD] = mr_think_hard,
  [MR_LEVEL_EXPERT] = mr_think_expert,
  [MR_LEVEL_COLLECTOR] = mr_think_expert,
  [MR_LEVEL_BEGINNER] = mr_think_easy,
  [MR_LEVEL_CASUAL] = mr_think_medium,
  [MR_LEVEL_SKILLED] = mr_think_greedy,
  [MR_LEVEL_SHARP] = mr_think_hard,
  [MR_LEVEL_GREEDY] = mr_think_greedy,
  [MR_LEVEL_JOKER_KEEPER] = mr_think_joker_keeper,
  [MR_LEVEL_HOARDER] = mr_think_hoarder,
};

/* Makes @decision a play that the referee accepts, if there is one: the level's own if it can be.
 * Returns FALSE only if a hook failed. */
static gboolean
seek_play (
    MrLevel level, MrThought *thought, MrReferee *referee, MrDecision *decision, GError **error)
{
  const MrPosition *position = &thought->view->position;
  g_autoptr (GError) failure = NULL;
  MrPlay other;

  if (strategies[level](thought, &decision->after))
    {
      g_autoptr (MrRuling) ruling =
          mr_referee_judge_play (referee, position, &decision->after, error);

      if (ruling == NULL)
        return FALSE;
      if (mr_ruling_is_legal (ruling))
        {
          decision->action = MR_ACTION_PLAY;
          return TRUE;
        }
      decision->refusals++;
    }
  else if (!thought->must_play)
    return TRUE;

  thought->solves++;
  if (mr_referee_find_play (referee, position, thought->cancellable, &other, &failure))
    {
      decision->action = MR_ACTION_PLAY;
      decision->after = other.after;
    }
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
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

  MrThought thought = { view, mr_referee_get_setup (referee), cancellable, { seed } };

  *decision = (MrDecision){ .action = MR_ACTION_DRAW };
  if (!seek_play (level, &thought, referee, decision, error))
    return FALSE;
  if (decision->action == MR_ACTION_DRAW)
    {
      g_autoptr (MrRuling) draw =
          mr_referee_judge_draw (referee, &view->position, view->pool_size, error);

      if (draw == NULL)
        return FALSE;
      thought.must_play = !mr_ruling_is_legal (draw);
      if (thought.must_play && !seek_play (level, &thought, referee, decision, error))
        return FALSE;
    }
  decision->solves = thought.solves;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

guint64
mr_player_get_turn_seed (MrRound *round)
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
  Request *request = g_new0 (Request, 1);

  request->level = level;
  request->referee = mr_referee_copy (mr_round_get_referee (round));
  request->seed = mr_player_get_turn_seed (round);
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
  MrDecision unwanted;
  MrSeatView view;

  if (decision == NULL)
    decision = &unwanted;
  mr_seat_view_init (&view, round);
  return mr_player_decide (level, &view, mr_round_get_referee (round),
                           mr_player_get_turn_seed (round), cancellable, decision, error)
         && mr_decision_apply (decision, round, error);
}
