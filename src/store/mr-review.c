#include "mr-review.h"

#include "mr-referee-search.h"

typedef struct
{
  MrRound *round; /* a copy, with a referee of its own */
  guint seats;
} Request;

static void
request_free (Request *self)
{
  g_object_unref (self->round);
  g_free (self);
}

void
mr_review_free (MrReview *self)
{
  g_array_unref (self->chances);
  g_free (self);
}

guint
mr_round_count_turns (MrRound *round, guint n_moves)
{
  guint turns = 0;

  for (guint i = 0; i < n_moves; i++)
    turns += i == 0 || mr_round_get_move (round, i - 1)->action != MR_ACTION_DRAW_AND_STAY;
  return turns;
}

/* Those of @tiles that @other holds too, or else those that it lacks. */
static MrTiles
pick (const MrTiles *tiles, const MrTiles *other, gboolean shared)
{
  MrTiles left = *other;
  MrTiles picked = { 0 };

  for (guint i = 0; i < tiles->len; i++)
    if (!mr_tiles_remove (&left, mr_tile_get_bare (tiles->tiles[i])) == !shared)
      mr_tiles_append (&picked, mr_tile_get_bare (tiles->tiles[i]));
  return picked;
}

static void
find_sets (MrChance *chance)
{
  MrTiles wanted = chance->missed;
  MrTable changed;
  MrTiles set;

  mr_table_subtract (&chance->best.after, &chance->position.table, &changed);
  for (guint i = 0; i < changed.n_sets; i++)
    {
      mr_table_get_set (&changed, i, &set);
      if (pick (&set, &wanted, TRUE).len > 0)
        mr_table_add_set (&chance->sets, &set);
      for (guint j = 0; j < set.len; j++)
        mr_tiles_remove (&wanted, mr_tile_get_bare (set.tiles[j]));
    }
}

static void
describe (MrChance *chance, MrRound *round, MrReferee *referee)
{
  const MrMove *move = mr_round_get_move (round, chance->move);

  chance->n_played = move->played.len;
  if (chance->best.played.len == chance->position.rack.len)
    chance->kind = MR_CHANCE_TO_GO_OUT;
  else
    chance->kind = chance->n_played == 0 ? MR_CHANCE_TO_PLAY : MR_CHANCE_TO_PLAY_MORE;
  chance->first_turn = chance->last_turn = mr_round_count_turns (round, chance->move + 1);
  chance->n_turns = 1;
  chance->missed = pick (&chance->best.played, &move->played, FALSE);
  find_sets (chance);

  MrTiles stuck = pick (&chance->missed, &mr_round_get_state (round)->racks[chance->seat], TRUE);

  chance->cost = mr_setup_get_worth (mr_referee_get_setup (referee), &stuck);
}

/* Going out would have won the round. Short of that, it is the points that were left to lose. */
static gboolean
matters_more (const MrChance *a, const MrChance *b)
{
  if ((a->kind == MR_CHANCE_TO_GO_OUT) != (b->kind == MR_CHANCE_TO_GO_OUT))
    return a->kind == MR_CHANCE_TO_GO_OUT;
  if (a->cost != b->cost)
    return a->cost > b->cost;
  return a->missed.len > b->missed.len;
}

/* Two chances are one if the larger has most of the smaller's tiles. */
static gboolean
repeats (const MrChance *earlier, const MrChance *later)
{
  if (earlier->kind == MR_CHANCE_TO_GO_OUT || later->kind == MR_CHANCE_TO_GO_OUT)
    return earlier->kind == later->kind;
  return 2 * pick (&earlier->missed, &later->missed, TRUE).len
         > MIN (earlier->missed.len, later->missed.len);
}

static void
fold (MrChance *first, const MrChance *repeat)
{
  guint first_turn = first->first_turn;
  guint n_turns = first->n_turns + (repeat->last_turn != first->last_turn);

  /* The first way out is the one that would have ended the round. */
  if (first->kind != MR_CHANCE_TO_GO_OUT && matters_more (repeat, first))
    *first = *repeat;
  first->first_turn = first_turn;
  first->last_turn = repeat->last_turn;
  first->n_turns = n_turns;
}

static void
add_chance (GArray *chances, const MrChance *chance)
{
  for (guint i = chances->len; i-- > 0;)
    {
      MrChance *earlier = &g_array_index (chances, MrChance, i);

      if (earlier->seat != chance->seat)
        continue;
      if (!repeats (earlier, chance))
        break;
      fold (earlier, chance);
      return;
    }
  g_array_append_vals (chances, chance, 1);
}

static void
lead_with_greatest (GArray *chances)
{
  guint greatest = 0;

  for (guint i = 1; i < chances->len; i++)
    if (matters_more (&g_array_index (chances, MrChance, i),
                      &g_array_index (chances, MrChance, greatest)))
      greatest = i;
  if (greatest == 0)
    return;

  MrChance chance = g_array_index (chances, MrChance, greatest);

  g_array_remove_index (chances, greatest);
  g_array_prepend_val (chances, chance);
}

static gboolean
review_move (MrReview *self, MrRound *round, guint index, GCancellable *cancellable, GError **error)
{
  const MrMove *move = mr_round_get_move (round, index);
  const MrMove *next = mr_round_get_move (round, index + 1);

  /* The play that followed the draw is what the turn is judged by. */
  if (move->action == MR_ACTION_DRAW_AND_STAY && next != NULL && next->played.len > 0)
    return TRUE;

  g_autoptr (MrReferee) referee = mr_round_dup_referee_before (round, index);
  MrChance chance = { .seat = move->seat, .move = index };
  GError *failure = NULL;
  gboolean exact = FALSE;
  MrState state;

  mr_round_get_state_before (round, index, &state);
  mr_state_get_position (&state, move->seat, &chance.position);
  if (move->played.len == chance.position.rack.len)
    return TRUE;
  if (mr_referee_search (referee, &chance.position, NULL, cancellable, &chance.best, &exact,
                         &failure)
      && chance.best.played.len > move->played.len)
    {
      describe (&chance, round, referee);
      add_chance (self->chances, &chance);
    }
  self->exact &= exact != FALSE;
  if (failure == NULL)
    return !g_cancellable_set_error_if_cancelled (cancellable, error);
  g_propagate_error (error, failure);
  return FALSE;
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  g_autoptr (MrReview) self = g_new (MrReview, 1);
  GError *error = NULL;

  *self = (MrReview){ g_array_new (FALSE, FALSE, sizeof (MrChance)), TRUE };
  for (guint i = 0; i < mr_round_get_n_moves (request->round); i++)
    if ((request->seats >> mr_round_get_move (request->round, i)->seat & 1) != 0
        && !review_move (self, request->round, i, cancellable, &error))
      {
        g_task_return_error (task, error);
        return;
      }
  lead_with_greatest (self->chances);
  g_task_return_pointer (task, g_steal_pointer (&self), (GDestroyNotify) mr_review_free);
}

void
mr_review_round_async (MrRound *round,
                       guint seats,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  g_autoptr (MrReferee) referee = mr_referee_copy (mr_round_get_referee (round));
  Request *request = g_new (Request, 1);

  *request = (Request){ mr_round_new (referee, mr_round_get_deal (round)), seats };
  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      mr_round_set_time_used (request->round, mr_round_get_move_time (round, i));
      mr_round_restore_move (request->round, mr_round_get_move (round, i), NULL);
    }
  g_task_set_task_data (task, request, (GDestroyNotify) request_free);
  g_task_run_in_thread (task, review_in_thread);
}

MrReview *
mr_review_round_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
