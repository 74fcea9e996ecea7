/* The table may be used in the turn of the opening, but only the rack's own sets count. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef GObject MrSabraRule;

MR_DEFINE_RULE (MrSabraRule, sabra)

typedef struct
{
  MrTiles tiles;
  guint value;
} Set;

typedef struct
{
  GArray *sets; /* every valid Set that the played tiles could make by themselves */
  gboolean single_set;
  guint bonus; /* the most by which a set's value passes its numbers */
  guint enough;
  guint best;
  gboolean has_set;
} Search;

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  mr_setup_set_opening_uses_table (setup, TRUE);
  return TRUE;
}

/* Adds each way to make @shape from @tiles: a place may take the tile, or a joker standing for it. */
static void
collect_sets (MrTurn *turn, MrTiles *shape, guint place, const MrTiles *tiles, GArray *sets)
{
  if (place == shape->len)
    {
      Set set = { *shape };

      if (!mr_turn_accepts_set (turn, shape))
        return;
      set.value = mr_turn_value_set (turn, shape);
      g_array_append_val (sets, set);
      return;
    }

  MrTile face = shape->tiles[place];
  const MrTile choices[] = { face, mr_tile_new_joker (face) };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (mr_tiles_count (tiles, choices[i]) > 0)
      {
        shape->tiles[place] = choices[i];
        collect_sets (turn, shape, place + 1, tiles, sets);
      }
  shape->tiles[place] = face;
}

/* High numbers come first, so that the search soon reaches the minimum. */
static GArray *
list_sets (MrTurn *turn)
{
  const MrTiles *played = mr_turn_get_played (turn);
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (Set));
  const MrTiles *listed = NULL;

  for (guint number = MR_N_NUMBERS; number >= 1; number--)
    for (guint color = 0; color <= MR_N_COLORS; color++)
      {
        MrTiles group = { 0 };
        MrTiles run = { 0 };

        for (guint other = 0; other < MR_N_COLORS; other++)
          if (other != color)
            mr_tiles_append (&group, mr_tile_new (other, number));
        collect_sets (turn, &group, 0, played, sets);

        while (color < MR_N_COLORS && run.len < MIN (played->len, MR_N_NUMBERS))
          {
            mr_tiles_append (&run, mr_tile_new (color, mr_run_get_number (number, run.len)));
            if (run.len >= MR_MIN_SET_SIZE)
              collect_sets (turn, &run, 0, played, sets);
          }
      }
  for (guint i = 0; (listed = mr_turn_get_listed_set (turn, i)) != NULL; i++)
    {
      MrTiles shape = *listed;

      collect_sets (turn, &shape, 0, played, sets);
    }
  return sets;
}

static gboolean
take_set (MrTiles *tiles, const MrTiles *set)
{
  for (guint i = 0; i < set->len; i++)
    if (!mr_tiles_remove (tiles, set->tiles[i]))
      return FALSE;
  return TRUE;
}

static void
search_sets (Search *search, guint first, const MrTiles *tiles, guint points)
{
  guint ceiling = points + mr_tiles_sum (tiles) + search->bonus * (tiles->len / 2);

  search->best = MAX (search->best, points);
  if (search->single_set && points > 0)
    return;
  for (guint i = first; i < search->sets->len && search->best < MIN (search->enough, ceiling); i++)
    {
      const Set *set = &g_array_index (search->sets, Set, i);
      MrTiles rest = *tiles;

      if (take_set (&rest, &set->tiles))
        {
          search->has_set = TRUE;
          search_sets (search, i, &rest, points + set->value);
        }
    }
}

static void
mark_played (MrTurn *turn, MrRuling *ruling)
{
  const MrTable *after = mr_turn_get_after (turn);
  MrTable changed;

  mr_table_subtract (after, mr_turn_get_before (turn), &changed);
  for (guint i = 0; i < changed.n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (&changed, i, &set);
      mr_ruling_mark_set (ruling, after, mr_table_find_set (after, &set));
    }
}

static gboolean
check_opening (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  guint minimum = mr_setup_get_opening_minimum (mr_turn_get_setup (turn));
  g_autoptr (GArray) sets = list_sets (turn);
  /* Even a minimum of 0 needs one set. */
  Search search = { sets, mr_setup_get_opening_single_set (mr_turn_get_setup (turn)), 0,
                    MAX (minimum, 1) };

  for (guint i = 0; i < sets->len; i++)
    {
      const Set *set = &g_array_index (sets, Set, i);

      search.bonus = MAX (search.bonus, set->value - MIN (set->value, mr_tiles_sum (&set->tiles)));
    }
  search_sets (&search, 0, mr_turn_get_played (turn), 0);
  mr_ruling_accept (ruling);
  mr_ruling_set_opening_points (ruling, search.best);
  if (search.has_set && search.best >= minimum)
    return TRUE;

  g_autofree char *too_low = g_strdup_printf (
      search.single_set
          ? g_dngettext (
              GETTEXT_PACKAGE,
              "An opening needs one set worth %1$u point, and your best makes only %2$u.",
              "An opening needs one set worth %1$u points, and your best makes only %2$u.", minimum)
          : g_dngettext (
              GETTEXT_PACKAGE,
              "An opening needs %1$u point in sets from your rack alone, and yours make only %2$u.",
              "An opening needs %1$u points in sets from your rack alone, and yours make only %2$u.",
              minimum),
      minimum, search.best);

  mr_ruling_refuse (ruling, MR_FAULT_OPENING_TOO_LOW,
                    minimum > 0 ? too_low : _ ("An opening needs a set from your rack alone."));
  mark_played (turn, ruling);
  return TRUE;
}

static char *
describe (MrRule *rule, const MrSetup *setup)
{
  return g_strdup (_ (
      "You may use the table in the turn of your opening, but only sets made from your rack alone count toward it."));
}

static void
sabra_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->check_opening = check_opening;
  iface->describe = describe;
}

static void
sabra_class_init (GObjectClass *klass)
{
}
