/**
 * MrRound:
 *
 * A deal and the moves made since. A turn is one move, unless the rules let a player draw and then
 * play: that is an %MR_ACTION_DRAW_AND_STAY, and then a play or an %MR_ACTION_KEEP.
 */

#include "config.h"

#include "mr-error.h"
#include "mr-round-private.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (MrRound, mr_round, G_TYPE_OBJECT)

enum
{
  PROP_SEAT = 1,
  PROP_POOL_SIZE,
  PROP_N_MOVES,
  PROP_OVER,
  N_PROPS
};

enum
{
  MOVED,
  ENDED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static const MrRoundEntry *
get_entry (MrRound *self, guint index)
{
  return g_ptr_array_index (self->moves, index);
}

static void
mr_round_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrRound *self = MR_ROUND (object);

  switch (id)
    {
    case PROP_SEAT:
      g_value_set_uint (value, self->state.seat);
      break;
    case PROP_POOL_SIZE:
      g_value_set_uint (value, self->state.pool.len);
      break;
    case PROP_N_MOVES:
      g_value_set_uint (value, self->moves->len);
      break;
    case PROP_OVER:
      g_value_set_boolean (value, self->state.over);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mr_round_finalize (GObject *object)
{
  MrRound *self = MR_ROUND (object);

  g_clear_object (&self->referee);
  g_ptr_array_unref (self->moves);
  G_OBJECT_CLASS (mr_round_parent_class)->finalize (object);
}

static void
mr_round_class_init (MrRoundClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mr_round_get_property;
  object_class->finalize = mr_round_finalize;

  properties[PROP_SEAT] = g_param_spec_uint ("seat", NULL, NULL, 0, MR_MAX_SEATS - 1, 0, flags);
  properties[PROP_POOL_SIZE] =
      g_param_spec_uint ("pool-size", NULL, NULL, 0, MR_MAX_TILES, 0, flags);
  properties[PROP_N_MOVES] = g_param_spec_uint ("n-moves", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  /**
   * MrRound::moved:
   * @self: the round
   * @index: the move that was made
   *
   * A move has been made. If it was the last, the result is already there.
   */
  signals[MOVED] = g_signal_new ("moved", MR_TYPE_ROUND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);

  /**
   * MrRound::ended:
   * @self: the round
   *
   * The round is over and scored.
   */
  signals[ENDED] =
      g_signal_new ("ended", MR_TYPE_ROUND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mr_round_init (MrRound *self)
{
  self->moves = g_ptr_array_new_with_free_func (g_free);
}

/**
 * mr_round_new:
 * @referee: who judges its turns
 * @deal: how it begins
 *
 * Returns: (transfer full): a round that belongs to no match
 */
MrRound *
mr_round_new (MrReferee *referee, const MrDeal *deal)
{
  g_return_val_if_fail (MR_IS_REFEREE (referee), NULL);
  g_return_val_if_fail (mr_deal_is_valid (deal), NULL);

  MrRound *self = g_object_new (MR_TYPE_ROUND, NULL);

  self->referee = g_object_ref (referee);
  self->deal = *deal;
  mr_state_init (&self->state, deal);
  return self;
}

/**
 * mr_round_get_referee:
 * @self: a round
 *
 * Returns: (transfer none): its referee
 */
MrReferee *
mr_round_get_referee (MrRound *self)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);

  return self->referee;
}

/**
 * mr_round_get_deal:
 * @self: a round
 *
 * Returns: (transfer none): how it began
 */
const MrDeal *
mr_round_get_deal (MrRound *self)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);

  return &self->deal;
}

/**
 * mr_round_get_state:
 * @self: a round
 *
 * Returns: (transfer none): how it stands now, hidden tiles included
 */
const MrState *
mr_round_get_state (MrRound *self)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);

  return &self->state;
}

/**
 * mr_round_get_state_before:
 * @self: a round
 * @move: a move's index, or the number of moves for the state now
 * @state: (out caller-allocates): how things stood
 *
 * Replays the round up to a move.
 */
void
mr_round_get_state_before (MrRound *self, guint move, MrState *state)
{
  g_return_if_fail (MR_IS_ROUND (self));
  g_return_if_fail (state != NULL);

  if (move >= self->moves->len)
    {
      *state = self->state;
      return;
    }
  mr_state_init (state, &self->deal);
  for (guint i = 0; i < move; i++)
    mr_state_apply (state, &get_entry (self, i)->move, state, NULL);
}

/**
 * mr_round_get_n_moves:
 * @self: a round
 *
 * Returns: how many moves have been made
 */
guint
mr_round_get_n_moves (MrRound *self)
{
  g_return_val_if_fail (MR_IS_ROUND (self), 0);

  return self->moves->len;
}

/**
 * mr_round_get_move:
 * @self: a round
 * @index: which move, from 0
 *
 * Returns: (transfer none) (nullable): that move, which lasts as long as the round
 */
const MrMove *
mr_round_get_move (MrRound *self, guint index)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);

  return index < self->moves->len ? &get_entry (self, index)->move : NULL;
}

/**
 * mr_round_get_result:
 * @self: a round
 *
 * Returns: (transfer none) (nullable): its scores, once it has ended
 */
const MrResult *
mr_round_get_result (MrRound *self)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);

  return self->scored ? &self->result : NULL;
}

/* The draw with which the turn of move @index began, if that was an earlier move. */
static const MrMove *
get_earlier_draw (MrRound *self, guint index)
{
  const MrMove *last = index > 0 ? &get_entry (self, index - 1)->move : NULL;

  return last != NULL && last->action == MR_ACTION_DRAW_AND_STAY ? last : NULL;
}

void
mr_round_get_facts (MrRound *self, guint index, MrTurnFacts *facts)
{
  const MrMove *draw = get_earlier_draw (self, index);
  gboolean past = index < self->moves->len;

  *facts = (MrTurnFacts){
    .seat = (int) (past ? get_entry (self, index)->move.seat : self->state.seat),
    .number = (index > 0 ? get_entry (self, index - 1)->turn : 0) + (draw == NULL),
    .time_used = past ? get_entry (self, index)->time_used : self->time_used,
  };
  if (draw != NULL)
    facts->drawn = draw->drawn;
}

/**
 * mr_round_dup_referee_before:
 * @self: a round
 * @index: a move's index, or the number of moves for the next one
 *
 * Returns: (transfer full): the referee of that move, as mr_round_dup_turn_referee() gave it
 *
 * Since: 1.1
 */
MrReferee *
mr_round_dup_referee_before (MrRound *self, guint index)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);
  g_return_val_if_fail (index <= self->moves->len, NULL);

  MrTurnFacts facts;

  mr_round_get_facts (self, index, &facts);
  return mr_referee_new_for_turn (self->referee, &facts);
}

/**
 * mr_round_dup_turn_referee:
 * @self: a round
 *
 * Take it anew after each move. It serves the same thread as the round's own referee.
 *
 * Returns: (transfer full): the referee of the next move, which knows the seat and its settings, the
 *   time used and any tiles just drawn
 *
 * Since: 1.1
 */
MrReferee *
mr_round_dup_turn_referee (MrRound *self)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);

  return mr_round_dup_referee_before (self, self->moves->len);
}

/**
 * mr_round_get_drawn:
 * @self: a round
 *
 * Returns: (transfer none): what the seat to move has drawn in a turn that still goes on; usually
 *   nothing
 *
 * Since: 1.1
 */
const MrTiles *
mr_round_get_drawn (MrRound *self)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);

  static const MrTiles none = { 0 };
  const MrMove *draw = get_earlier_draw (self, self->moves->len);

  return draw != NULL ? &draw->drawn : &none;
}

/**
 * mr_round_set_time_used:
 * @self: a round
 * @milliseconds: how long the turn has taken so far, pauses left out
 *
 * Call it before a move is made, judged or restored. The time goes back to 0 with each new turn.
 *
 * Since: 1.1
 */
void
mr_round_set_time_used (MrRound *self, guint milliseconds)
{
  g_return_if_fail (MR_IS_ROUND (self));

  self->time_used = MIN (milliseconds, G_MAXINT);
}

/**
 * mr_round_get_move_time:
 * @self: a round
 * @index: a move's index, or the number of moves for the turn in progress
 *
 * Returns: how many milliseconds its turn had taken by then, or 0 if nobody said
 *
 * Since: 1.1
 */
guint
mr_round_get_move_time (MrRound *self, guint index)
{
  g_return_val_if_fail (MR_IS_ROUND (self), 0);
  g_return_val_if_fail (index <= self->moves->len, 0);

  return index < self->moves->len ? get_entry (self, index)->time_used : self->time_used;
}

/* @last is move @index, which may not have been taken yet, and @state is what it leaves. */
static gboolean
score_ending (MrRound *self,
              guint index,
              const MrMove *last,
              const MrState *state,
              MrResult *result,
              GError **error)
{
  MrEnding ending = { .action = last->action };
  MrState before;

  mr_round_get_facts (self, index, &ending.facts);
  mr_round_get_state_before (self, index, &before);
  mr_state_get_position (&before, last->seat, &ending.position);
  ending.after = state->table;
  if (last->played.len > 0)
    ending.opened_in[last->seat] = ending.facts.number;
  while (index-- > 0)
    if (get_entry (self, index)->move.played.len > 0)
      ending.opened_in[get_entry (self, index)->move.seat] = get_entry (self, index)->turn;
  return mr_referee_score_ending (self->referee, state->racks, state->opened, state->n_seats,
                                  self->deal.starter, &ending, result, error);
}

/* A draw that leaves the turn open is followed by a play or a keep, and only it by a keep. */
static gboolean
check_sequence (MrRound *self, const MrMove *move, GError **error)
{
  gboolean has_drawn = mr_round_get_drawn (self)->len > 0;

  if (move->action == MR_ACTION_PLAY || has_drawn == (move->action == MR_ACTION_KEEP))
    return TRUE;
  g_set_error_literal (error, MR_ERROR, MR_ERROR_POSITION,
                       _ ("The tiles of the turn do not add up."));
  return FALSE;
}

gboolean
mr_round_take_move (MrRound *self, const MrMove *move, gboolean score, GError **error)
{
  G_GNUC_UNUSED g_autoptr (MrRound) alive = g_object_ref (self);
  guint index = self->moves->len;
  MrTurnFacts facts;
  MrState next;

  if (!mr_state_apply (&self->state, move, &next, error) || !check_sequence (self, move, error))
    return FALSE;

  gboolean ends = next.over && score;

  if (ends && !score_ending (self, index, move, &next, &self->result, error))
    return FALSE;
  mr_round_get_facts (self, index, &facts);

  MrRoundEntry entry = { *move, facts.number, facts.time_used, -1 };

  self->scored = ends;
  self->state = next;
  g_ptr_array_add (self->moves, g_memdup2 (&entry, sizeof entry));
  if (move->action != MR_ACTION_DRAW_AND_STAY)
    self->time_used = 0;

  for (guint id = PROP_SEAT; id < N_PROPS; id++)
    if (id != PROP_OVER || next.over)
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, signals[MOVED], 0, index);
  if (ends)
    g_signal_emit (self, signals[ENDED], 0);
  return TRUE;
}

/**
 * mr_round_restore_move:
 * @self: a round
 * @move: a recorded turn
 * @error: return location for an error
 *
 * Takes a turn as recorded. After the last one, the round waits for mr_round_restore_result().
 *
 * Returns: whether its tiles add up
 */
gboolean
mr_round_restore_move (MrRound *self, const MrMove *move, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), FALSE);
  g_return_val_if_fail (mr_move_is_valid (move), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return mr_round_take_move (self, move, FALSE, error);
}

/**
 * mr_round_judge_result:
 * @self: a round that is over
 * @result: (out caller-allocates): how the referee scores it
 * @error: return location for an error
 *
 * Returns: whether it could be scored. Nothing changes
 */
gboolean
mr_round_judge_result (MrRound *self, MrResult *result, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), FALSE);
  g_return_val_if_fail (result != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  const MrState *state = &self->state;
  guint last = self->moves->len - 1;

  if (!state->over)
    return mr_referee_score_round (self->referee, state->racks, state->opened, state->n_seats,
                                   self->deal.starter, result, error);
  return score_ending (self, last, &get_entry (self, last)->move, state, result, error);
}

/**
 * mr_round_restore_result:
 * @self: a round whose last turn was restored
 * @result: its recorded scores
 *
 * Ends the round as recorded, asking no plugin.
 */
void
mr_round_restore_result (MrRound *self, const MrResult *result)
{
  g_return_if_fail (MR_IS_ROUND (self));
  g_return_if_fail (result != NULL);
  g_return_if_fail (self->state.over && !self->scored);

  self->result = *result;
  self->scored = TRUE;
  g_signal_emit (self, signals[ENDED], 0);
}
