/* What makes a set, an opening and a play. */

#include "config.h"

#include "standard.h"

#include <glib/gi18n-lib.h>

static const char *
explain_invalid (const MrTiles *set)
{
  guint colors = 0;
  guint numbers = 0;
  gboolean repeats = FALSE;

  if (set->len < MR_MIN_SET_SIZE)
    return _ ("A set needs at least three tiles.");
  if (mr_tiles_count_jokers (set) == set->len)
    return _ ("A set needs at least one numbered tile.");

  for (guint i = 0; i < set->len; i++)
    if (set->tiles[i] != MR_TILE_JOKER)
      {
        repeats |= (numbers & 1U << mr_tile_get_number (set->tiles[i])) != 0;
        colors |= 1U << mr_tile_get_color (set->tiles[i]);
        numbers |= 1U << mr_tile_get_number (set->tiles[i]);
      }

  if ((numbers & (numbers - 1)) == 0)
    return _ ("A group has three or four tiles, each of a different colour.");
  if ((colors & (colors - 1)) != 0)
    return _ ("A set must be all of one number, or all of one colour.");
  if (repeats)
    return _ ("A run cannot hold a number twice.");
  if (mr_set_is_run (set, MR_WRAP_ROUND))
    return _ ("A run ends at 13, and 1 does not follow it.");
  return _ ("The numbers in a run must follow one another, with no gap.");
}

gboolean
standard_check_set (MrRule *rule, const MrTiles *set, MrRuling *ruling)
{
  if (!mr_set_is_group (set) && !mr_set_is_run (set, MR_WRAP_NONE))
    mr_ruling_refuse (ruling, MR_FAULT_INVALID_SET, explain_invalid (set));
  return TRUE;
}

typedef enum
{
  SET_UNTOUCHED,
  SET_FROM_RACK,
  SET_USES_TABLE,
} SetOrigin;

/* Finds where each finished set came from, and returns how many old sets were changed. */
static guint
trace_sets (MrTurn *turn, SetOrigin *origins)
{
  const MrTable *after = mr_turn_get_after (turn);
  MrTable old_sets = *mr_turn_get_before (turn);
  MrBag played = { 0 };

  mr_bag_add (&played, mr_turn_get_played (turn));
  for (guint i = 0; i < after->n_sets; i++)
    {
      MrBag rest = played;
      MrTiles set;

      mr_table_get_set (after, i, &set);

      int twin = mr_table_find_set (&old_sets, &set);

      origins[i] = SET_USES_TABLE;
      if (twin >= 0)
        {
          origins[i] = SET_UNTOUCHED;
          mr_table_remove_set (&old_sets, twin);
        }
      else if (mr_bag_take (&rest, &set) == MR_TILE_NONE)
        {
          origins[i] = SET_FROM_RACK;
          played = rest;
        }
    }
  return old_sets.n_sets;
}

static guint
count_points (MrTurn *turn, const SetOrigin *origins)
{
  const MrTable *after = mr_turn_get_after (turn);
  gboolean single_set = mr_setup_get_opening_single_set (mr_turn_get_setup (turn));
  guint points = 0;

  for (guint i = 0; i < after->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (after, i, &set);
      if (origins[i] != SET_FROM_RACK || !mr_turn_accepts_set (turn, &set))
        continue;

      guint value = mr_turn_value_set (turn, &set);

      points = single_set ? MAX (points, value) : points + value;
    }
  return points;
}

static void
mark_sets (MrTurn *turn, const SetOrigin *origins, SetOrigin origin, MrRuling *ruling)
{
  const MrTable *after = mr_turn_get_after (turn);

  for (guint i = 0; i < after->n_sets; i++)
    if (origins[i] == origin)
      mr_ruling_mark_set (ruling, after, i);
}

static void
refuse_touching (MrTurn *turn, const SetOrigin *origins, MrRuling *ruling)
{
  mr_ruling_refuse (
      ruling, MR_FAULT_OPENING_TOUCHES_TABLE,
      _ ("In the turn of your opening, the sets on the table must stay as they are."));
  mark_sets (turn, origins, SET_USES_TABLE, ruling);
}

gboolean
standard_check_move (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  SetOrigin origins[MR_MAX_TILES];

  if (!mr_turn_get_opened (turn) && !mr_setup_get_opening_uses_table (mr_turn_get_setup (turn))
      && trace_sets (turn, origins) > 0)
    refuse_touching (turn, origins, ruling);
  return TRUE;
}

gboolean
standard_check_opening (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  SetOrigin origins[MR_MAX_TILES];
  guint changed = trace_sets (turn, origins);
  guint points = count_points (turn, origins);
  guint minimum = mr_setup_get_opening_minimum (mr_turn_get_setup (turn));

  mr_ruling_set_opening_points (ruling, points);
  if (changed > 0)
    refuse_touching (turn, origins, ruling);
  else if (points < minimum)
    {
      g_autofree char *message = g_strdup_printf (
          mr_setup_get_opening_single_set (mr_turn_get_setup (turn))
              ? g_dngettext (
                  GETTEXT_PACKAGE,
                  "An opening needs one set worth %1$u point, and your best makes only %2$u.",
                  "An opening needs one set worth %1$u points, and your best makes only %2$u.",
                  minimum)
              : g_dngettext (
                  GETTEXT_PACKAGE, "An opening needs %1$u point, and these sets make only %2$u.",
                  "An opening needs %1$u points, and these sets make only %2$u.", minimum),
          minimum, points);

      mr_ruling_refuse (ruling, MR_FAULT_OPENING_TOO_LOW, message);
      mark_sets (turn, origins, SET_FROM_RACK, ruling);
    }
  return TRUE;
}

gboolean
standard_check_turn (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  /* This comes before every other fault, so it replaces the ruling so far. */
  if (mr_turn_get_action (turn) == MR_ACTION_PLAY && mr_turn_get_played (turn)->len == 0)
    mr_ruling_refuse (ruling, MR_FAULT_NO_TILE_PLAYED,
                      _ ("A play needs at least one tile from your rack."));
  return TRUE;
}
