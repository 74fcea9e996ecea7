/* Rules on sets, plays and draws. The library itself insists only that tiles are neither made nor
 * lost, and that a player always has something to do; the rest is the plugins'. */

#include "config.h"

#include "mr-referee-private.h"

#include <glib/gi18n-lib.h>

gboolean
mr_referee_run_hook (MrReferee *self,
                     MrTurnHook hook,
                     const char *hook_name,
                     MrTurn *turn,
                     MrRuling *ruling,
                     GError **error)
{
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      gboolean ran = hook (link->rule, turn, ruling);

      if (!mr_link_check (link, hook_name, ran, ruling->nonsense, turn->error, error))
        return FALSE;
    }
  return TRUE;
}

/**
 * mr_referee_judge_set:
 * @self: a referee
 * @set: some tiles, with their jokers read
 * @error: return location for an error
 *
 * Returns: (transfer full): whether they are a valid set, or %NULL
 */
MrRuling *
mr_referee_judge_set (MrReferee *self, const MrTiles *set, GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);
  g_return_val_if_fail (mr_tiles_is_valid (set), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (MrRuling) ruling = mr_ruling_new ();

  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      if (g_strcmp0 (ruling->code, MR_FAULT_INVALID_SET) == 0
          && mr_referee_link_lists (self, link, set))
        mr_ruling_accept (ruling);

      gboolean ran = mr_rule_check_set (link->rule, set, ruling);

      if (!mr_link_check (link, "check_set", ran, ruling->nonsense, NULL, error))
        return NULL;
    }
  return g_steal_pointer (&ruling);
}

static gboolean
check_tiles_add_up (const MrTurn *turn, MrRuling *ruling)
{
  MrBag available = { 0 };
  MrBag finished = { 0 };

  mr_bag_add (&available, &turn->position.table.all);
  mr_bag_add (&available, &turn->position.rack);
  mr_bag_add (&finished, &turn->after.all);

  MrTile made = mr_bag_take (&available, &turn->after.all);
  MrTile lost = mr_bag_take (&finished, &turn->position.table.all);

  if (made == MR_TILE_NONE && lost == MR_TILE_NONE)
    return TRUE;

  g_autofree char *name = mr_tile_dup_name (made != MR_TILE_NONE ? made : lost);
  g_autofree char *message =
      g_strdup_printf (made != MR_TILE_NONE
                           /* Translators: %s is a tile's name, such as "Red 9". */
                           ? _ ("This tile was neither on the table nor on the rack: %s.")
                           /* Translators: %s is a tile's name, such as "Red 9". */
                           : _ ("This tile must stay on the table: %s."),
                       name);

  mr_ruling_refuse (
      ruling, made != MR_TILE_NONE ? MR_FAULT_TILE_NOT_HELD : MR_FAULT_TABLE_TILE_REMOVED, message);
  for (guint i = 0; i < turn->after.all.len; i++)
    if (mr_tile_get_bare (turn->after.all.tiles[i]) == made)
      mr_ruling_mark_tile (ruling, i);
  return FALSE;
}

/* The first invalid set gives the reason, and every one is marked. */
static gboolean
check_sets (MrReferee *self, const MrTable *after, MrRuling *ruling, GError **error)
{
  for (guint i = 0; i < after->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (after, i, &set);

      g_autoptr (MrRuling) on_set = mr_referee_judge_set (self, &set, error);

      if (on_set == NULL)
        return FALSE;
      if (mr_ruling_is_legal (on_set))
        continue;
      if (mr_ruling_is_legal (ruling))
        mr_ruling_refuse (ruling, on_set->code, on_set->message);
      mr_ruling_mark_set (ruling, after, i);
    }
  return TRUE;
}

/* How far a refused pairing got: by the hook that refused it, then down the list of faults. */
static guint
measure_progress (guint hooks_passed, const MrRuling *ruling)
{
  static const char *const faults[] = { MR_FAULT_OPENING_TOUCHES_TABLE, MR_FAULT_OPENING_TOO_LOW,
                                        MR_FAULT_JOKER_NOT_REPLACED, MR_FAULT_JOKER_NEEDS_NEW_SET };
  guint place = 0;

  while (place < G_N_ELEMENTS (faults) && g_strcmp0 (faults[place], ruling->code) != 0)
    place++;
  return hooks_passed * (G_N_ELEMENTS (faults) + 1) + place;
}

static MrRuling *
judge_pairing (MrReferee *self, MrTurn *turn, guint *progress, GError **error)
{
  g_autoptr (MrRuling) ruling = mr_ruling_new ();
  guint hooks_passed = 0;

  if (!turn->position.opened
      && !mr_referee_run_hook (self, mr_rule_check_opening, "check_opening", turn, ruling, error))
    return NULL;
  hooks_passed += mr_ruling_is_legal (ruling);

  if (mr_ruling_is_legal (ruling)
      && !mr_referee_run_hook (self, mr_rule_check_jokers, "check_jokers", turn, ruling, error))
    return NULL;
  hooks_passed += mr_ruling_is_legal (ruling);

  if (mr_ruling_is_legal (ruling) && !mr_referee_check_holds (self, turn, ruling, error))
    return NULL;
  if (!mr_referee_run_hook (self, mr_rule_check_turn, "check_turn", turn, ruling, error))
    return NULL;
  *progress = measure_progress (hooks_passed, ruling);
  return g_steal_pointer (&ruling);
}

static MrRuling *
judge_pairings (MrReferee *self, MrTurn *turn, GError **error)
{
  g_autoptr (MrRuling) furthest = NULL;
  guint furthest_progress = 0;

  for (guint pairing = 0; mr_turn_pair_jokers (turn, pairing); pairing++)
    {
      guint progress = 0;
      g_autoptr (MrRuling) ruling = judge_pairing (self, turn, &progress, error);

      if (ruling == NULL || mr_ruling_is_legal (ruling))
        return g_steal_pointer (&ruling);
      if (furthest == NULL || progress > furthest_progress)
        {
          g_clear_pointer (&furthest, mr_ruling_unref);
          furthest = g_steal_pointer (&ruling);
          furthest_progress = progress;
        }
    }
  return g_steal_pointer (&furthest);
}

/**
 * mr_referee_judge_play:
 * @self: a referee
 * @position: the start of the turn
 * @after: the finished table
 * @error: return location for an error
 *
 * Returns: (transfer full): the ruling, or %NULL
 */
MrRuling *
mr_referee_judge_play (MrReferee *self,
                       const MrPosition *position,
                       const MrTable *after,
                       GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);
  g_return_val_if_fail (mr_position_is_valid (position), NULL);
  g_return_val_if_fail (mr_table_is_valid (after), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (MrOpenTurn) turn = mr_turn_new (self, MR_ACTION_PLAY, position, after);
  g_autoptr (MrRuling) ruling = mr_ruling_new ();

  if (!check_tiles_add_up (turn, ruling))
    return g_steal_pointer (&ruling);
  if (!check_sets (self, &turn->after, ruling, error))
    return NULL;
  if (mr_ruling_is_legal (ruling))
    return judge_pairings (self, turn, error);
  if (!mr_referee_run_hook (self, mr_rule_check_turn, "check_turn", turn, ruling, error))
    return NULL;
  return g_steal_pointer (&ruling);
}

/**
 * mr_referee_judge_draw:
 * @self: a referee
 * @position: the start of the turn
 * @pool_size: how many tiles the pool has; with none, the draw is a pass
 * @error: return location for an error
 *
 * A draw is refused only where mr_referee_find_play() finds a play, whatever the plugins say.
 * A player who has drawn already may always end the turn.
 *
 * Returns: (transfer full): the ruling, or %NULL
 */
MrRuling *
mr_referee_judge_draw (MrReferee *self, const MrPosition *position, guint pool_size, GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);
  g_return_val_if_fail (mr_position_is_valid (position), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (MrOpenTurn) turn = mr_turn_new (self, MR_ACTION_DRAW, position, &position->table);
  g_autoptr (MrRuling) ruling = mr_ruling_new ();

  if (self->facts.drawn.len > 0)
    return g_steal_pointer (&ruling);

  turn->pool_size = (int) MIN (pool_size, MR_MAX_TILES);
  if (!mr_referee_run_hook (self, mr_rule_check_turn, "check_turn", turn, ruling, error))
    return NULL;
  if (!mr_ruling_is_legal (ruling) && !mr_turn_could_play (turn))
    mr_ruling_accept (ruling);
  if (turn->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&turn->error));
      return NULL;
    }
  return g_steal_pointer (&ruling);
}

/**
 * mr_referee_count_opening:
 * @self: a referee
 * @position: the start of the turn
 * @after: the table as it stands, finished or not
 * @points: (out): what counts toward the opening so far
 * @error: return location for an error
 *
 * Returns: whether it could be counted
 */
gboolean
mr_referee_count_opening (MrReferee *self,
                          const MrPosition *position,
                          const MrTable *after,
                          guint *points,
                          GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), FALSE);
  g_return_val_if_fail (mr_position_is_valid (position), FALSE);
  g_return_val_if_fail (mr_table_is_valid (after), FALSE);
  g_return_val_if_fail (points != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (MrOpenTurn) turn = mr_turn_new (self, MR_ACTION_PLAY, position, after);

  *points = 0;
  for (guint pairing = 0; mr_turn_pair_jokers (turn, pairing); pairing++)
    {
      g_autoptr (MrRuling) ruling = mr_ruling_new ();

      if (!mr_referee_run_hook (self, mr_rule_check_opening, "check_opening", turn, ruling, error))
        return FALSE;
      *points = MAX (*points, ruling->opening_points);
    }
  return TRUE;
}
