#include "positions.h"

#include "test-support.h"

#define ATTEMPTS 2000

typedef struct
{
  MrWrap wrap;
  Recipe recipe;
  guint first_number;
  MrBag deck;
  MrRandom *random;
} Dealer;

static guint
roll (Dealer *self, guint sides)
{
  return mr_random_below (self->random, sides);
}

static MrTile
get_tile (const Dealer *self, guint color, guint index)
{
  return mr_tile_new (color, mr_run_get_number (self->first_number, index));
}

static gboolean
take (Dealer *self, const MrTiles *tiles)
{
  MrBag rest = self->deck;

  if (mr_bag_take (&rest, tiles) != MR_TILE_NONE)
    return FALSE;
  self->deck = rest;
  return TRUE;
}

/* It may turn out to be no set. */
static MrTiles
roll_set (Dealer *self)
{
  guint index = roll (self, self->recipe.n_numbers);
  guint color = roll (self, self->recipe.n_colors);
  gboolean is_group = roll (self, 3) == 0;
  guint length =
      MR_MIN_SET_SIZE + (roll (self, 2) == 0 ? 0 : roll (self, roll (self, 8) == 0 ? 11 : 3));
  MrTiles set = { 0 };

  for (guint i = 0;
       i < length
       && (is_group ? i < self->recipe.n_colors
                    : index + i < self->recipe.n_numbers || self->recipe.n_numbers == MR_N_NUMBERS);
       i++)
    {
      MrTile tile = is_group ? get_tile (self, (color + i) % self->recipe.n_colors, index)
                             : get_tile (self, color, index + i);
      gboolean is_joker =
          roll (self, self->recipe.joker_odds) == 0
          && mr_tiles_count_jokers (&set) < mr_bag_count (&self->deck, MR_TILE_JOKER);

      mr_tiles_append (&set, is_joker ? mr_tile_new_joker (tile) : tile);
    }
  return set;
}

static void
deal_table (Dealer *self, MrTable *table)
{
  for (guint i = 0; i < ATTEMPTS && table->all.len + 2U < self->recipe.table_tiles; i++)
    {
      MrTiles set = roll_set (self);

      if (table->all.len + set.len <= self->recipe.table_tiles
          && mr_set_has_shape (&set, self->wrap) && take (self, &set))
        mr_table_add_set (table, &set);
    }
}

static void
deal_rack (Dealer *self, MrTiles *rack)
{
  for (guint i = 0; i < ATTEMPTS && rack->len < self->recipe.rack_tiles; i++)
    {
      guint color = roll (self, self->recipe.n_colors);
      MrTile tile = get_tile (self, color, roll (self, self->recipe.n_numbers));

      if (roll (self, self->recipe.joker_odds) == 0)
        tile = MR_TILE_JOKER;
      if (take (self, &(MrTiles){ 1, { tile } }))
        mr_tiles_append (rack, tile);
    }
}

MrPosition
deal_position (const MrSetup *setup, Recipe recipe, MrRandom *random)
{
  Dealer self = { mr_setup_get_wrap (setup), recipe, .random = random };
  MrPosition position = { .opened = TRUE };
  guint last_first = MR_N_NUMBERS + 1 - recipe.n_numbers;

  /* Where runs wrap, the numbers lie across the seam. */
  if (self.wrap == MR_WRAP_NONE)
    self.first_number = 1 + roll (&self, last_first);
  else
    self.first_number = MR_N_NUMBERS - roll (&self, recipe.n_numbers - 1);
  mr_setup_get_deck (setup, &self.deck);
  deal_table (&self, &position.table);
  deal_rack (&self, &position.rack);
  return position;
}

static const char *
pick (MrRandom *random, const char *first, const char *second)
{
  return mr_random_below (random, 2) == 0 ? first : second;
}

char *
choose_rules (MrRandom *random, const char *more)
{
  static const guint minimums[] = { 0, 12, 25, 30, 50, 100 };
  static const guint joker_values[] = { 0, 5, 30, 100 };
  GString *rules = g_string_new ("{");

  g_string_append_printf (rules, "'opening-minimum': {'points': %u",
                          minimums[mr_random_below (random, G_N_ELEMENTS (minimums))]);
  g_string_append (rules, mr_random_below (random, 5) == 0 ? ", 'single-set': true}" : "}");
  g_string_append_printf (rules, ", 'scoring': {'joker-value': %u}",
                          joker_values[mr_random_below (random, G_N_ELEMENTS (joker_values))]);
  g_string_append (rules, pick (random, ", 'sabra': {}", ""));
  if (mr_random_below (random, 4) == 0)
    g_string_append (rules, ", 'six-players': {}");
  if (mr_random_below (random, 4) == 0)
    g_string_append_printf (rules, ", 'deal': {'jokers': '%u'}",
                            mr_random_below (random, MR_MAX_JOKERS + 1));
  if (mr_random_below (random, 3) == 0)
    {
      g_string_append_printf (rules, ", 'wrap-around': {'runs': '%s'",
                              pick (random, "one-after-13", "right-round"));
      g_string_append (rules, pick (random, "}", ", 'high-one': 14}"));
    }
  if (mr_random_below (random, 4) == 0)
    {
      g_string_append_printf (rules, ", 'joker-limits': {'per-set': %s", pick (random, "1", "2"));
      g_string_append_printf (rules, ", 'in-opening': %s", pick (random, "true", "false"));
      g_string_append_printf (rules, ", 'to-go-out': %s}", pick (random, "true", "false"));
    }

  if (mr_random_below (random, 4) == 0)
    g_string_append (rules, ", 'joker-rearrange': {}");
  else if (mr_random_below (random, 2) == 0)
    {
      g_string_append_printf (rules, ", 'joker-exact': {'group-joker': '%s'",
                              pick (random, "declared", pick (random, "either", "both")));
      g_string_append_printf (rules, ", 'joker-set': '%s'",
                              pick (random, "free", pick (random, "add-only", "closed")));
      g_string_append_printf (rules, ", 'replacement': '%s'", pick (random, "rack", "anywhere"));
      g_string_append_printf (rules, ", 'freed-joker': '%s'}", pick (random, "new-set", "any-set"));
    }
  if (more != NULL)
    g_string_append_printf (rules, ", %s", more);
  return g_string_free (g_string_append_c (rules, '}'), FALSE);
}

char *
choose_whims (MrRandom *random)
{
  static const char *const keys[] = { "shapes", "placings", "values", "holds", "closes" };
  g_autoptr (GString) whims = g_string_new ("'whims': {");

  g_string_append_printf (whims, "'seed': %u", mr_random_below (random, 1000000));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (mr_random_below (random, 2 + i) == 0)
      g_string_append_printf (whims, ", '%s': %u", keys[i], mr_random_below (random, 70));
  g_string_append (whims, mr_random_below (random, 5) == 0 ? ", 'pairs': 1}" : "}");
  return choose_rules (random, whims->str);
}

void
clear_refused_sets (MrReferee *referee, MrTable *table)
{
  for (guint i = table->n_sets; i-- > 0;)
    {
      MrTiles set;

      mr_table_get_set (table, i, &set);

      g_autoptr (MrRuling) ruling = mr_referee_judge_set (referee, &set, NULL);

      if (!mr_ruling_is_legal (ruling))
        mr_table_remove_set (table, i);
    }
}

MrPosition
position_of_case (JsonObject *test_case)
{
  return position_of (json_object_get_string_member (test_case, "table"),
                      json_object_get_string_member (test_case, "rack"),
                      json_object_get_boolean_member (test_case, "opened"));
}

char *
describe_position (const char *rules, const MrPosition *position)
{
  g_autofree char *table = mr_table_to_string (&position->table);
  g_autofree char *rack = mr_tiles_to_string (&position->rack);

  return g_strdup_printf ("%s; %s; %s; %s", rules, table, rack,
                          position->opened ? "opened" : "unopened");
}
