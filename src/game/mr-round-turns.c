/* Turns what a player does into a move, as the referee of the turn rules. */

#include "config.h"

#include "mr-error.h"
#include "mr-round-private.h"

#include <glib/gi18n-lib.h>

/* Takes @ruling, which is NULL if @error is set already. */
static gboolean
require_legal (MrRuling *ruling, GError **error)
{
  G_GNUC_UNUSED g_autoptr (MrRuling) owned = ruling;

  if (ruling != NULL && !mr_ruling_is_legal (ruling))
    g_set_error_literal (error, MR_ERROR, MR_ERROR_REFUSED, mr_ruling_get_message (ruling));
  return ruling != NULL && mr_ruling_is_legal (ruling);
}

static MrTable
read_jokers (MrRound *self, const MrTable *table)
{
  MrTable read = *table;

  mr_referee_read_jokers (self->referee, &read, &self->state.table);
  return read;
}

static gboolean
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, MR_ERROR, MR_ERROR_REFUSED, reason);
  return FALSE;
}

static MrPosition
get_position (MrRound *self)
{
  MrPosition position;

  mr_state_get_position (&self->state, self->state.seat, &position);
  return position;
}

static gboolean
make_keep (MrRound *self, MrMove *move)
{
  *move = (MrMove){ .seat = self->state.seat, .action = MR_ACTION_KEEP };
  return TRUE;
}

/* Asks the hooks with the first @n_drawn tiles of the pool on the rack. */
static MrDraw *
decide_draw (MrRound *self, const MrTable *moved, guint n_drawn, GError **error)
{
  MrPosition position = get_position (self);
  MrTurnFacts facts;

  mr_round_get_facts (self, self->moves->len, &facts);
  for (guint i = 0; i < n_drawn; i++)
    {
      mr_tiles_append (&facts.drawn, self->state.pool.tiles[i]);
      mr_tiles_append (&position.rack, self->state.pool.tiles[i]);
    }

  g_autoptr (MrReferee) referee = mr_referee_new_for_turn (self->referee, &facts);

  return mr_referee_decide_draw (referee, &position, moved, self->state.pool.len - n_drawn, error);
}

static gboolean
make_draw (MrRound *self, const MrTable *moved, MrMove *move, GError **error)
{
  if (mr_round_get_drawn (self)->len > 0)
    return make_keep (self, move);

  g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (self);
  MrPosition position = get_position (self);
  MrTable after = read_jokers (self, moved);
  gboolean again = TRUE;
  gboolean then_play = FALSE;
  guint n_drawn = 0;

  if (!require_legal (mr_referee_judge_draw (referee, &position, self->state.pool.len, error),
                      error))
    return FALSE;
  while (again)
    {
      g_autoptr (MrDraw) draw = decide_draw (self, &after, n_drawn, error);

      if (draw == NULL)
        return FALSE;
      n_drawn += mr_draw_get_tiles (draw);
      again = mr_draw_get_again (draw) && mr_draw_get_tiles (draw) > 0;
      then_play = mr_draw_get_then_play (draw);
    }

  mr_state_make_draw (&self->state, n_drawn, move);
  if (then_play && n_drawn > 0)
    move->action = MR_ACTION_DRAW_AND_STAY;
  /* Only a plugin that decides draws can care what was put back. */
  if (mr_referee_decides_draws (referee) && !mr_table_same (&after, &self->state.table))
    move->after = after;
  return TRUE;
}

/* Works out what the bell means for the table as it stands: a penalty, or a play that stands. A
 * player who has drawn already draws no more. */
static gboolean
make_time_out (MrRound *self, const MrTable *moved, MrMove *move, GError **error)
{
  g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (self);
  MrTable after = read_jokers (self, moved);
  MrPosition position = get_position (self);
  g_autoptr (MrTiming) timing = mr_referee_time_turn (referee, &position, &after, error);

  if (timing == NULL)
    return FALSE;
  if (mr_timing_get_seconds (timing) == 0)
    return refuse (error, _ ("Time cannot run out, since these rules have no clock."));

  mr_state_make_draw (&self->state, mr_timing_get_penalty (timing), move);
  move->action = MR_ACTION_TIME_OUT;
  move->after = after;
  if (mr_round_get_drawn (self)->len > 0)
    make_keep (self, move);
  if (!mr_timing_get_legal_play_stands (timing))
    return TRUE;

  g_autoptr (MrRuling) ruling = mr_referee_judge_play (referee, &position, &after, error);

  if (ruling != NULL && mr_ruling_is_legal (ruling))
    mr_state_make_play (&self->state, &after, move);
  return ruling != NULL;
}

/**
 * mr_round_judge_move:
 * @self: a round
 * @move: a turn by the seat to move
 * @error: return location for %MR_ERROR_REFUSED, with the reason, or a plugin's failure
 *
 * Returns: whether the referee would allow it. Nothing changes
 */
gboolean
mr_round_judge_move (MrRound *self, const MrMove *move, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), FALSE);
  g_return_val_if_fail (mr_move_is_valid (move), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (move->action == MR_ACTION_PLAY)
    {
      g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (self);
      MrPosition position = get_position (self);

      return require_legal (mr_referee_judge_play (referee, &position, &move->after, error), error);
    }

  /* A record may leave out a table that was not moved. */
  const MrTable *moved = move->after.n_sets > 0 ? &move->after : &self->state.table;
  gboolean timed_out = move->action == MR_ACTION_TIME_OUT;
  MrMove due;

  if (!(timed_out ? make_time_out : make_draw) (self, moved, &due, error))
    return FALSE;
  if (due.action == move->action && due.drawn.len == move->drawn.len)
    return TRUE;
  return refuse (error, timed_out ? _ ("These rules give another penalty when time runs out.")
                                  : _ ("Under these rules, that draw goes differently."));
}

/**
 * mr_round_play:
 * @self: a round
 * @after: the finished table
 * @error: return location for an error
 *
 * Returns: whether the play was legal, and has been made
 */
gboolean
mr_round_play (MrRound *self, const MrTable *after, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), FALSE);
  g_return_val_if_fail (mr_table_is_valid (after), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  MrTable read = read_jokers (self, after);
  MrMove move;

  mr_state_make_play (&self->state, &read, &move);
  return mr_round_judge_move (self, &move, error) && mr_round_take_move (self, &move, TRUE, error);
}

/**
 * mr_round_draw_full:
 * @self: a round
 * @moved: (nullable): the table as the player leaves it, if it was touched
 * @error: return location for an error
 *
 * Draws as the rules say, which may be several tiles, or none for a pass. Where the player may then
 * play, the turn goes on, and calling this again ends it.
 *
 * Returns: whether the move has been made
 *
 * Since: 1.1
 */
gboolean
mr_round_draw_full (MrRound *self, const MrTable *moved, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), FALSE);
  g_return_val_if_fail (moved == NULL || mr_table_is_valid (moved), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  MrMove move;

  return make_draw (self, moved != NULL ? moved : &self->state.table, &move, error)
         && mr_round_take_move (self, &move, TRUE, error);
}

/**
 * mr_round_draw:
 * @self: a round
 * @error: return location for an error
 *
 * As mr_round_draw_full(), for a player who has not touched the table.
 *
 * Returns: whether the seat to move has drawn, or passed if the pool is empty
 */
gboolean
mr_round_draw (MrRound *self, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return mr_round_draw_full (self, NULL, error);
}

/**
 * mr_round_preview_draw:
 * @self: a round
 * @moved: (nullable): the table as it stands, if it was touched
 * @error: return location for an error
 *
 * Nothing changes, and the answer does not depend on the order of the pool.
 *
 * Returns: (transfer full): how a draw would begin, or %NULL. It has no tiles if it would be a pass,
 *   or if the player has drawn already
 *
 * Since: 1.1
 */
MrDraw *
mr_round_preview_draw (MrRound *self, const MrTable *moved, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), NULL);
  g_return_val_if_fail (moved == NULL || mr_table_is_valid (moved), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  MrDraw *draw = decide_draw (self, moved, 0, error);

  if (draw != NULL && mr_round_get_drawn (self)->len > 0)
    mr_draw_set_tiles (draw, 0);
  return draw;
}

/**
 * mr_round_time_out:
 * @self: a round
 * @moved: (nullable): the table at the bell, if it was touched
 * @error: return location for an error
 *
 * Ends the turn with the penalty, or as a play where the rules let a legal table stand.
 *
 * Returns: whether the turn has ended
 */
gboolean
mr_round_time_out (MrRound *self, const MrTable *moved, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), FALSE);
  g_return_val_if_fail (moved == NULL || mr_table_is_valid (moved), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  MrMove move;

  return make_time_out (self, moved != NULL ? moved : &self->state.table, &move, error)
         && mr_round_take_move (self, &move, TRUE, error);
}

/* The timing of move @index's turn, as it was when that turn began. */
static MrTiming *
time_turn_of (MrRound *self, guint index, GError **error)
{
  MrTurnFacts facts;
  MrPosition position;
  MrState state;

  mr_round_get_facts (self, index, &facts);
  mr_round_get_state_before (self, facts.drawn.len > 0 ? index - 1 : index, &state);
  mr_state_get_position (&state, state.seat, &position);
  facts.time_used = facts.drawn.len = 0;

  g_autoptr (MrReferee) referee = mr_referee_new_for_turn (self->referee, &facts);

  return mr_referee_time_turn (referee, &position, NULL, error);
}

/* Takes from @bank what the earlier turns of the seat to move ran over. */
static gboolean
spend_bank (MrRound *self, gint64 *bank, GError **error)
{
  for (guint i = 0; *bank > 0 && i < self->moves->len; i++)
    {
      MrRoundEntry *entry = g_ptr_array_index (self->moves, i);

      if (entry->move.seat != self->state.seat || entry->move.action == MR_ACTION_DRAW_AND_STAY)
        continue;
      if (entry->overtime < 0)
        {
          g_autoptr (MrTiming) timing = time_turn_of (self, i, error);

          if (timing == NULL)
            return FALSE;

          int allowed = mr_timing_get_seconds (timing) * 1000;

          entry->overtime = allowed > 0 ? MAX (0, (int) entry->time_used - allowed) : 0;
        }
      *bank -= entry->overtime;
    }
  return TRUE;
}

/**
 * mr_round_time_turn:
 * @self: a round
 * @turn_ms: (out): how many milliseconds the turn lasts, or 0 if it is not timed
 * @bank_ms: (out): what was left of the player's reserve as the turn began
 * @error: return location for an error
 *
 * Time runs out when both have gone.
 *
 * Returns: whether the plugins could say
 *
 * Since: 1.1
 */
gboolean
mr_round_time_turn (MrRound *self, guint *turn_ms, guint *bank_ms, GError **error)
{
  g_return_val_if_fail (MR_IS_ROUND (self), FALSE);
  g_return_val_if_fail (turn_ms != NULL, FALSE);
  g_return_val_if_fail (bank_ms != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (MrTiming) timing = time_turn_of (self, self->moves->len, error);

  *turn_ms = *bank_ms = 0;
  if (timing == NULL || mr_timing_get_seconds (timing) == 0)
    return timing != NULL;

  gint64 bank = (gint64) mr_timing_get_bank (timing) * 1000;

  if (!spend_bank (self, &bank, error))
    return FALSE;
  *turn_ms = mr_timing_get_seconds (timing) * 1000;
  *bank_ms = MAX (bank, 0);
  return TRUE;
}
