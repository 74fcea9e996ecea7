/* The one rule of a referee that has no plugins. It knows the sets and the opening; the last word
 * on a play is with the referee that it stands in for. */

#include "config.h"

#include "mr-referee-private.h"
#include "mr-referee-sets-private.h"

#include <glib/gi18n-lib.h>

/* Bounds the count of an opening, whatever the sets are said to be worth. */
#define MAX_SETS_TRIED 100000

#define MR_TYPE_STAND_IN (mr_stand_in_get_type ())
G_GNUC_INTERNAL
G_DECLARE_FINAL_TYPE (MrStandIn, mr_stand_in, MR, STAND_IN, GObject)

struct _MrStandIn
{
  GObject parent_instance;

  MrSetup *setup;
  MrCatalogue *catalogue;
  gboolean complete;
};

typedef struct
{
  MrStandIn *rule;
  GArray *sets;
  guint enough;
  guint best;
  guint tries_left;
} Count;

static void rule_init (MrRuleInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MrStandIn,
                               mr_stand_in,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (MR_TYPE_RULE, rule_init))

static int
judge (MrStandIn *self, const MrTiles *set)
{
  return self->catalogue != NULL ? mr_catalogue_judge (self->catalogue, set)
                                 : mr_setup_judge_set (self->setup, set);
}

static gboolean
check_set (MrRule *rule, const MrTiles *set, MrRuling *ruling)
{
  if (judge (MR_STAND_IN (rule), set) == MR_SET_REFUSED)
    mr_ruling_refuse (ruling, MR_FAULT_INVALID_SET,
                      _ ("These tiles do not make a set under this table’s rules."));
  return TRUE;
}

static gboolean
value_set (MrRule *rule, const MrTiles *set, MrRuling *ruling)
{
  int value = judge (MR_STAND_IN (rule), set);

  if (value != MR_SET_REFUSED)
    mr_ruling_set_opening_points (ruling, value);
  return TRUE;
}

static gboolean
list_sets (MrRule *rule, const MrSetup *setup, MrSetList *sets)
{
  const MrCatalogue *catalogue = MR_STAND_IN (rule)->catalogue;
  guint room = MR_MAX_LISTED_SETS; /* any others are still judged and played */
  MrTiles set;

  for (guint i = 0; catalogue != NULL && i < catalogue->patterns->len && room > 0; i++)
    {
      const MrPattern *pattern = catalogue->patterns->pdata[i];

      mr_pattern_write (pattern, 0, &set);
      if (!pattern->is_run && !pattern->is_group && pattern->len > 1)
        {
          mr_set_list_add (sets, &set);
          room--;
        }
    }
  return TRUE;
}

static guint
add_value (MrStandIn *self, guint points, const MrTiles *set)
{
  int value = judge (self, set);
  guint more = MAX (value, 0);

  return mr_setup_get_opening_single_set (self->setup) ? MAX (points, more) : points + more;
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
combine_sets (Count *count, guint first, const MrTiles *tiles, guint points)
{
  count->best = MAX (count->best, points);
  if (points > 0 && mr_setup_get_opening_single_set (count->rule->setup))
    return;
  for (guint i = first;
       i < count->sets->len && count->best < count->enough && count->tries_left > 0; i++)
    {
      const MrTiles *set = &g_array_index (count->sets, MrTiles, i);
      MrTiles rest = *tiles;

      count->tries_left--;
      if (take_set (&rest, set))
        combine_sets (count, i, &rest, add_value (count->rule, points, set));
    }
}

/* What the played tiles could make by themselves, wherever they lie. */
static guint
count_played_tiles (MrStandIn *self, MrTurn *turn, guint enough)
{
  const MrTiles *played = mr_turn_get_played (turn);
  g_autoptr (GArray) sets = mr_catalogue_list_sets (
      self->catalogue != NULL ? self->catalogue : mr_catalogue_get_for_setup (self->setup), played);
  Count count = { self, sets, enough, 0, MAX_SETS_TRIED };

  combine_sets (&count, 0, played, 0);
  return count.best;
}

/* What the new sets make that came wholly from the rack. */
static guint
count_laid_sets (MrStandIn *self, MrTurn *turn)
{
  MrBag played = { 0 };
  guint points = 0;
  MrTable laid;
  MrTiles set;

  mr_bag_add (&played, mr_turn_get_played (turn));
  mr_table_subtract (mr_turn_get_after (turn), mr_turn_get_before (turn), &laid);
  for (guint i = 0; i < laid.n_sets; i++)
    {
      MrBag rest = played;

      mr_table_get_set (&laid, i, &set);
      if (mr_bag_take (&rest, &set) == MR_TILE_NONE)
        {
          played = rest;
          points = add_value (self, points, &set);
        }
    }
  return points;
}

static gboolean
check_opening (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  MrStandIn *self = MR_STAND_IN (rule);
  guint enough = MAX (mr_setup_get_opening_minimum (self->setup), 1);

  mr_ruling_set_opening_points (ruling, mr_setup_get_opening_uses_table (self->setup)
                                            ? count_played_tiles (self, turn, enough)
                                            : count_laid_sets (self, turn));
  return TRUE;
}

static void
rule_init (MrRuleInterface *iface)
{
  iface->check_set = check_set;
  iface->value_set = value_set;
  iface->list_sets = list_sets;
  iface->check_opening = check_opening;
}

static void
mr_stand_in_finalize (GObject *object)
{
  MrStandIn *self = MR_STAND_IN (object);

  g_clear_pointer (&self->setup, mr_setup_unref);
  g_clear_pointer (&self->catalogue, mr_catalogue_unref);
  G_OBJECT_CLASS (mr_stand_in_parent_class)->finalize (object);
}

static void
mr_stand_in_class_init (MrStandInClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_stand_in_finalize;
}

static void
mr_stand_in_init (MrStandIn *self)
{
}

MrReferee *
mr_stand_in_new_referee (MrSetup *setup, MrCatalogue *catalogue, gboolean complete)
{
  g_autoptr (MrStandIn) self = g_object_new (MR_TYPE_STAND_IN, NULL);

  self->setup = mr_setup_ref (setup);
  self->catalogue = catalogue != NULL ? mr_catalogue_ref (catalogue) : NULL;
  self->complete = complete;
  return mr_referee_new_stand_in (MR_RULE (self), setup);
}

const MrCatalogue *
mr_stand_in_get_catalogue (MrRule *rule)
{
  return MR_STAND_IN (rule)->catalogue;
}

gboolean
mr_stand_in_is_complete (MrRule *rule)
{
  return MR_STAND_IN (rule)->complete;
}
