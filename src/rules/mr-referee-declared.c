/* The rules that plugins declare rather than judge: further sets, their values, and holds. */

#include "config.h"

#include "mr-plugin-private.h"
#include "mr-reading.h"
#include "mr-referee-private.h"
#include "mr-words.h"

#include <glib/gi18n-lib.h>

#define MAX_SET_VALUE 1000

gboolean
mr_referee_is_declared (MrReferee *self)
{
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      const MrRuleInterface *hooks = MR_RULE_GET_IFACE (link->rule);

      if ((hooks->check_opening != NULL || hooks->check_jokers != NULL || hooks->check_turn != NULL)
          && !mr_plugin_is_exact (link->plugin))
        return FALSE;
    }
  return TRUE;
}

gboolean
mr_referee_sets_follow_setup (MrReferee *self)
{
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      const MrRuleInterface *hooks = MR_RULE_GET_IFACE (link->rule);

      if ((hooks->check_set != NULL || hooks->list_sets != NULL || hooks->value_set != NULL)
          && !mr_plugin_sets_follow_setup (link->plugin))
        return FALSE;
    }
  return TRUE;
}

/* Reads @set's bare jokers as the tiles that it lacks of @listed, if it has all the others. */
static gboolean
read_as_listed (MrTiles *set, const MrTiles *listed)
{
  MrTiles lacking = *listed;

  if (set->len != listed->len)
    return FALSE;
  for (guint i = 0; i < set->len; i++)
    if (set->tiles[i] != MR_TILE_JOKER
        && !mr_tiles_remove (&lacking, mr_tile_get_face (set->tiles[i])))
      return FALSE;
  for (guint i = 0; i < set->len; i++)
    if (set->tiles[i] == MR_TILE_JOKER)
      set->tiles[i] = mr_tile_new_joker (mr_tiles_remove_index (&lacking, 0));
  return TRUE;
}

/**
 * mr_referee_read_jokers:
 * @self: a referee
 * @table: a table, whose bare jokers are read where they can be
 * @before: (nullable): the table as the turn began
 *
 * As mr_table_read_jokers(), and then for the sets that plugins list.
 *
 * Since: 1.1
 */
void
mr_referee_read_jokers (MrReferee *self, MrTable *table, const MrTable *before)
{
  g_return_if_fail (MR_IS_REFEREE (self));
  g_return_if_fail (mr_table_is_valid (table));
  g_return_if_fail (before == NULL || mr_table_is_valid (before));

  GArray *listed = mr_referee_get_settled (self)->listed_sets;

  mr_table_read_jokers (table, before, mr_setup_get_wrap (self->setup));
  for (guint i = 0; listed->len > 0 && i < table->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (table, i, &set);
      for (guint j = 0; j < listed->len && mr_tiles_count (&set, MR_TILE_JOKER) > 0
                        && mr_tiles_count_jokers (&set) < set.len;
           j++)
        if (read_as_listed (&set, &g_array_index (listed, MrTiles, j)))
          mr_table_replace_set (table, i, &set);
    }
}

gboolean
mr_referee_link_lists (MrReferee *self, const MrLink *link, const MrTiles *set)
{
  if (MR_RULE_GET_IFACE (link->rule)->list_sets == NULL || mr_tiles_count (set, MR_TILE_JOKER) > 0
      || mr_tiles_count_jokers (set) == set->len)
    return FALSE;

  MrTiles faces = *set;

  for (guint i = 0; i < faces.len; i++)
    faces.tiles[i] = mr_tile_get_face (faces.tiles[i]);
  mr_tiles_sort_by_color (&faces);

  g_autoptr (GBytes) key = g_bytes_new_static (faces.tiles, faces.len);

  return GPOINTER_TO_UINT (g_hash_table_lookup (mr_referee_get_settled (self)->listers, key))
         == 1 + link - self->chain;
}

/**
 * mr_referee_value_set:
 * @self: a referee
 * @set: a valid set, with its jokers read
 * @points: (out): what it counts toward the opening
 * @error: return location for an error
 *
 * Returns: whether it could be counted
 *
 * Since: 1.1
 */
gboolean
mr_referee_value_set (MrReferee *self, const MrTiles *set, guint *points, GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), FALSE);
  g_return_val_if_fail (mr_tiles_is_valid (set), FALSE);
  g_return_val_if_fail (points != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (MrRuling) ruling = mr_ruling_new ();

  *points = 0;
  ruling->opening_points = mr_setup_value_set (self->setup, set);
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      gboolean ran = mr_rule_value_set (link->rule, set, ruling);

      if (!mr_link_check (link, "value_set", ran,
                          ruling->nonsense || ruling->opening_points > MAX_SET_VALUE, NULL, error))
        return FALSE;
    }
  *points = ruling->opening_points;
  return TRUE;
}

gboolean
mr_referee_hold_sets (MrReferee *self,
                      const MrPosition *position,
                      MrHold holds[MR_MAX_TILES],
                      GError **error)
{
  g_autoptr (MrOpenTurn) turn = NULL;
  g_autoptr (MrHolds) held = NULL;

  memset (holds, 0, position->table.n_sets * sizeof *holds);
  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      if (MR_RULE_GET_IFACE (link->rule)->hold_sets == NULL)
        continue;
      if (turn == NULL)
        {
          turn = mr_turn_new (self, MR_ACTION_PLAY, position, &position->table);
          held = g_atomic_rc_box_new0 (MrHolds);
          held->n_sets = position->table.n_sets;
        }

      gboolean ran = mr_rule_hold_sets (link->rule, turn, held);

      if (!mr_link_check (link, "hold_sets", ran, held->nonsense, turn->error, error))
        return FALSE;
      memcpy (holds, held->holds, held->n_sets * sizeof *holds);
    }
  return TRUE;
}

/* Gives each held set a finished set of its own, by augmenting paths. */
typedef struct
{
  const MrTurn *turn;
  MrHold holds[MR_MAX_TILES];
  guint8 taken_by[MR_MAX_TILES]; /* 1 + an old set, or 0 */
  guint8 seen[MR_MAX_TILES];     /* 1 + the old set whose search has been here */
} Matching;

static gboolean
find_home (Matching *matching, guint old_index, guint search)
{
  const MrTable *after = &matching->turn->after;
  MrTiles old;

  mr_table_get_set (&matching->turn->position.table, old_index, &old);
  for (guint i = 0; i < after->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (after, i, &set);
      if (matching->seen[i] == search || !mr_set_holds (&set, &old)
          || (matching->holds[old_index] == MR_HOLD_CLOSED && set.len != old.len))
        continue;
      matching->seen[i] = search;
      if (matching->taken_by[i] == 0 || find_home (matching, matching->taken_by[i] - 1, search))
        {
          matching->taken_by[i] = 1 + old_index;
          return TRUE;
        }
    }
  return FALSE;
}

static void
refuse_broken_hold (const Matching *matching, guint old_index, MrRuling *ruling)
{
  const MrTable *after = &matching->turn->after;
  MrTiles old;

  mr_table_get_set (&matching->turn->position.table, old_index, &old);

  g_autofree char *tiles = mr_tiles_dup_phrase (&old);
  g_autofree char *message =
      g_strdup_printf (matching->holds[old_index] == MR_HOLD_CLOSED
                           /* Translators: %s is a list of tiles. */
                           ? _ ("The set with %s must stay just as it is.")
                           /* Translators: %s is a list of tiles. */
                           : _ ("You may add to the set with %s, but not take it apart."),
                       tiles);

  mr_ruling_refuse (ruling, MR_FAULT_SET_HELD, message);
  for (guint i = 0; i < after->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (after, i, &set);
      if (mr_table_find_set (&matching->turn->position.table, &set) >= 0)
        continue;
      for (guint j = 0; j < set.len; j++)
        if (mr_tiles_count (&old, set.tiles[j]) > 0)
          mr_ruling_mark_tile (ruling, mr_table_get_set_start (after, i) + j);
    }
}

gboolean
mr_referee_check_holds (MrReferee *self, MrTurn *turn, MrRuling *ruling, GError **error)
{
  Matching matching = { turn };

  if (!mr_referee_hold_sets (self, &turn->position, matching.holds, error))
    return FALSE;
  for (guint i = 0; i < turn->position.table.n_sets && mr_ruling_is_legal (ruling); i++)
    if (matching.holds[i] != MR_HOLD_NONE && !find_home (&matching, i, 1 + i))
      refuse_broken_hold (&matching, i, ruling);
  return TRUE;
}
