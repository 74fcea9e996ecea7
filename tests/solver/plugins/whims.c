/* Rules on sets that the search has never seen. Those with odds fall as the seed has it. */

#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int seed;
  int shortest_run;
  int shapes;   /* of a hundred sets, so many are forbidden whatever their jokers, */
  int placings; /* and so many of the ways to put jokers in them */
  int values;   /* so many count more or less toward the opening */
  int holds;    /* so many old sets must stay whole, */
  int closes;   /* and so many just as they are */
  int pairs;
  int brittle; /* it fails on tiles that make no set */
} Whims;

MR_DEFINE_RULE (Whims, whims)

enum
{
  NO_PAIRS,
  LISTED_PAIRS,
  UNLISTED_PAIRS,
};

/* From 0 to 99, whatever the order of the tiles. */
static int
roll (const Whims *self, guint salt, const MrTiles *set, gboolean sees_jokers)
{
  MrRandom random = { self->seed * 16 + salt };

  for (guint i = 0; i < set->len; i++)
    {
      MrRandom of_tile = { sees_jokers ? set->tiles[i] : mr_tile_get_face (set->tiles[i]) };

      random.state += mr_random_below (&of_tile, G_MAXINT);
    }
  return (int) mr_random_below (&random, 100);
}

static gboolean
list_sets (MrRule *rule, const MrSetup *setup, MrSetList *sets)
{
  for (guint kind = 0; ((Whims *) rule)->pairs == LISTED_PAIRS && kind < MR_KIND_JOKER; kind++)
    for (guint other = kind; other < MR_KIND_JOKER; other += MR_N_NUMBERS)
      mr_set_list_add (sets,
                       &(MrTiles){ 2, { mr_tile_from_kind (kind), mr_tile_from_kind (other) } });
  return TRUE;
}

static gboolean
check_set (MrRule *rule, const MrTiles *set, MrRuling *ruling)
{
  const Whims *self = (Whims *) rule;

  if (self->pairs == UNLISTED_PAIRS && set->len == 2 && set->tiles[0] == set->tiles[1]
      && !mr_tile_is_joker (set->tiles[0]))
    mr_ruling_accept (ruling);
  if (!mr_ruling_is_legal (ruling))
    return !self->brittle;
  if ((set->len < self->shortest_run && mr_set_is_run (set, MR_WRAP_ROUND))
      || roll (self, 0, set, FALSE) < self->shapes
      || (mr_tiles_count_jokers (set) > 0 && roll (self, 1, set, TRUE) < self->placings))
    mr_ruling_refuse (ruling, "whim", "Not that set.");
  return TRUE;
}

static gboolean
value_set (MrRule *rule, const MrTiles *set, MrRuling *ruling)
{
  const Whims *self = (Whims *) rule;

  if (roll (self, 2, set, TRUE) < self->values)
    mr_ruling_set_opening_points (ruling, roll (self, 3, set, TRUE) / 2);
  return TRUE;
}

static gboolean
hold_sets (MrRule *rule, MrTurn *turn, MrHolds *holds)
{
  const Whims *self = (Whims *) rule;
  const MrTable *table = mr_turn_get_before (turn);
  MrTiles set;

  for (guint i = 0; i < table->n_sets; i++)
    {
      mr_table_get_set (table, i, &set);
      if (roll (self, 4, &set, TRUE) < self->closes)
        mr_holds_set (holds, i, MR_HOLD_CLOSED);
      else if (roll (self, 5, &set, TRUE) < self->holds)
        mr_holds_set (holds, i, MR_HOLD_WHOLE);
    }
  return TRUE;
}

static void
whims_rule_init (MrRuleInterface *iface)
{
  iface->list_sets = list_sets;
  iface->check_set = check_set;
  iface->value_set = value_set;
  iface->hold_sets = hold_sets;
}

static void
add_number (GObjectClass *klass, gsize offset, const char *key, int highest)
{
  mr_class_add_setting (klass, offset,
                        g_param_spec_int (key, key, NULL, 0, highest, 0, G_PARAM_READWRITE));
}

static void
whims_class_init (GObjectClass *klass)
{
  add_number (klass, G_STRUCT_OFFSET (Whims, seed), "seed", 1000000);
  add_number (klass, G_STRUCT_OFFSET (Whims, shortest_run), "shortest-run", MR_N_NUMBERS);
  add_number (klass, G_STRUCT_OFFSET (Whims, shapes), "shapes", 100);
  add_number (klass, G_STRUCT_OFFSET (Whims, placings), "placings", 100);
  add_number (klass, G_STRUCT_OFFSET (Whims, values), "values", 100);
  add_number (klass, G_STRUCT_OFFSET (Whims, holds), "holds", 100);
  add_number (klass, G_STRUCT_OFFSET (Whims, closes), "closes", 100);
  add_number (klass, G_STRUCT_OFFSET (Whims, pairs), "pairs", UNLISTED_PAIRS);
  add_number (klass, G_STRUCT_OFFSET (Whims, brittle), "brittle", 1);
}
