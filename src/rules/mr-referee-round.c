/* Asks the chain about the clock, draws, scores and the end of the match. */

#include "mr-referee-private.h"

/**
 * mr_referee_time_turn:
 * @self: a referee
 * @position: the start of the turn
 * @moved: (nullable): the table at the bell
 * @error: return location for an error
 *
 * Returns: (transfer full): the turn's timing, or %NULL
 */
MrTiming *
mr_referee_time_turn (MrReferee *self,
                      const MrPosition *position,
                      const MrTable *moved,
                      GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);
  g_return_val_if_fail (mr_position_is_valid (position), NULL);
  g_return_val_if_fail (moved == NULL || mr_table_is_valid (moved), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (MrOpenTurn) turn =
      mr_turn_new (self, MR_ACTION_TIME_OUT, position, moved != NULL ? moved : &position->table);
  g_autoptr (MrTiming) timing = g_atomic_rc_box_new0 (MrTiming);

  timing->penalty = 1;
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      gboolean ran = mr_rule_time_turn (link->rule, turn, timing);

      if (!mr_link_check (link, "time_turn", ran, timing->nonsense, turn->error, error))
        return NULL;
    }
  return g_steal_pointer (&timing);
}

/**
 * mr_referee_decide_draw:
 * @self: a referee
 * @position: the start of the turn
 * @moved: (nullable): the table as the player left it, if it was touched
 * @pool_size: how many tiles the pool has
 * @error: return location for an error
 *
 * Returns: (transfer full): what a draw would do, with no more tiles than the pool has, or %NULL
 *
 * Since: 1.1
 */
MrDraw *
mr_referee_decide_draw (MrReferee *self,
                        const MrPosition *position,
                        const MrTable *moved,
                        guint pool_size,
                        GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);
  g_return_val_if_fail (mr_position_is_valid (position), NULL);
  g_return_val_if_fail (moved == NULL || mr_table_is_valid (moved), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);
  g_return_val_if_fail (pool_size <= MR_MAX_TILES, NULL);

  g_autoptr (MrOpenTurn) turn =
      mr_turn_new (self, MR_ACTION_DRAW, position, moved != NULL ? moved : &position->table);
  g_autoptr (MrDraw) draw = g_atomic_rc_box_new0 (MrDraw);

  turn->pool_size = (int) pool_size;
  draw->tiles = 1;
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      gboolean ran = mr_rule_decide_draw (link->rule, turn, draw);

      if (!mr_link_check (link, "decide_draw", ran, draw->nonsense, turn->error, error))
        return NULL;
    }
  draw->tiles = MIN (draw->tiles, pool_size);
  return g_steal_pointer (&draw);
}

gboolean
mr_referee_decides_draws (MrReferee *self)
{
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    if (MR_RULE_GET_IFACE (link->rule)->decide_draw != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
run_scoring (MrReferee *self,
             gboolean (*hook) (MrRule *, MrScoring *),
             const char *hook_name,
             MrScoring *scoring,
             GError **error)
{
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      gboolean ran = hook (link->rule, scoring);
      const GError *inner = scoring->error == NULL && scoring->last_turn != NULL
                                ? scoring->last_turn->error
                                : scoring->error;

      if (!mr_link_check (link, hook_name, ran, scoring->nonsense, inner, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
mr_referee_score_ending (MrReferee *self,
                         const MrTiles *racks,
                         const gboolean *opened,
                         guint n_seats,
                         guint starter,
                         const MrEnding *ending,
                         MrResult *result,
                         GError **error)
{
  g_autoptr (MrScoring) scoring = g_atomic_rc_box_new0 (MrScoring);

  scoring->referee = self;
  scoring->setup = mr_setup_ref (self->setup);
  scoring->starter = starter;
  scoring->result = (MrResult){ .n_seats = n_seats, .blocked = TRUE };
  for (guint seat = 0; seat < n_seats; seat++)
    {
      scoring->racks[seat] = racks[seat];
      scoring->opened[seat] = opened == NULL || opened[seat];
      scoring->result.blocked &= racks[seat].len > 0;
    }

  g_autoptr (MrReferee) last_referee =
      ending != NULL ? mr_referee_new_for_turn (self, &ending->facts) : NULL;
  g_autoptr (MrOpenTurn) last_turn = NULL;

  if (ending != NULL)
    {
      last_turn = mr_turn_new (last_referee, ending->action, &ending->position, &ending->after);
      scoring->last_turn = mr_turn_ref (last_turn);
      memcpy (scoring->opened_in, ending->opened_in, sizeof scoring->opened_in);
    }

  gboolean scored = run_scoring (self, mr_rule_value_racks, "value_racks", scoring, error)
                    && run_scoring (self, mr_rule_score_round, "score_round", scoring, error);

  scoring->referee = NULL;
  if (scored)
    *result = scoring->result;
  return scored;
}

/**
 * mr_referee_score_round:
 * @self: a referee
 * @racks: (array length=n_seats): what is left on each rack; nothing, for whoever went out
 * @opened: (array length=n_seats) (nullable): which seats had opened; %NULL for all
 * @n_seats: how many played
 * @starter: the seat that moved first
 * @result: (out caller-allocates): the scores
 * @error: return location for an error
 *
 * Returns: whether the round could be scored
 */
gboolean
mr_referee_score_round (MrReferee *self,
                        const MrTiles *racks,
                        const gboolean *opened,
                        guint n_seats,
                        guint starter,
                        MrResult *result,
                        GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), FALSE);
  g_return_val_if_fail (racks != NULL, FALSE);
  g_return_val_if_fail (result != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);
  g_return_val_if_fail (n_seats <= MR_MAX_SEATS && starter < n_seats, FALSE);
  for (guint seat = 0; seat < n_seats; seat++)
    g_return_val_if_fail (mr_tiles_is_valid (&racks[seat]), FALSE);

  return mr_referee_score_ending (self, racks, opened, n_seats, starter, NULL, result, error);
}

/**
 * mr_referee_decide_match:
 * @self: a referee
 * @standings: the totals so far; this sets whether the match is over, and who leads
 * @error: return location for an error
 *
 * Returns: whether it could be decided. If not, the match is not over and nobody leads
 */
gboolean
mr_referee_decide_match (MrReferee *self, MrStandings *standings, GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), FALSE);
  g_return_val_if_fail (standings != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  standings->nonsense = standings->over = FALSE;
  memset (standings->leads, 0, sizeof standings->leads);

  const MrStandings undecided = *standings;

  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      gboolean ran = mr_rule_decide_match (link->rule, standings);

      if (!mr_link_check (link, "decide_match", ran, standings->nonsense, NULL, error))
        {
          *standings = undecided;
          return FALSE;
        }
    }
  return TRUE;
}
