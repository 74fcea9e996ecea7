/* Lays a table such as a round might leave, then adds tiles to the rack, a few at a time, keeping
 * those that force more of the table apart. Any change here changes every daily puzzle. */

#include "mr-puzzle-private.h"

#include "mr-query.h"
#include "mr-random.h"

#define TRIES_PER_TABLE 48
#define TRIES_PER_SET 16
#define JOKER_ONE_IN 4
/* Keeps the daily puzzles apart from those of the small seeds that people type. */
#define DAILY_SEED G_GUINT64_CONSTANT (0x6461696C79)

typedef struct
{
  guint fewest_sets;
  guint most_sets;
  guint span; /* how many numbers the sets crowd into, so that they can trade tiles */
  guint fewest_tiles;
  guint most_tiles;
  guint least_gain; /* in disturbance, for each addition to the rack */
  guint most_disturbed;
} Recipe;

static const Recipe recipes[MR_PUZZLE_N_GRADES] = {
  { 3, 4, 10, 2, 4, 1, 1 },
  { 4, 6, 10, 3, 5, 2, 2 },
  { 6, 8, 11, 3, 6, 2, 4 },
  { 9, 11, 12, 4, 7, 2, 7 },
};

typedef struct
{
  const Recipe *recipe;
  const MrSetup *setup;
  MrRandom random;
  guint lowest; /* number in use */
  MrBag unused;
  MrPuzzle puzzle;
} Maker;

static guint
pick (Maker *self, guint lowest, guint highest)
{
  return lowest + mr_random_below (&self->random, highest - lowest + 1);
}

static MrTile
pick_tile (Maker *self, guint room_above)
{
  MrColor color = pick (self, 0, MR_N_COLORS - 1);

  return mr_tile_new (
      color, pick (self, self->lowest, self->lowest + self->recipe->span - 1 - room_above));
}

static void
pick_set (Maker *self, MrTiles *set)
{
  static const guint run_lengths[] = { 3, 3, 3, 3, 4, 4, 4, 5, 5, 6 };
  gboolean is_run = pick (self, 1, 9) <= 5;
  guint length = is_run ? run_lengths[pick (self, 0, G_N_ELEMENTS (run_lengths) - 1)]
                        : MR_MIN_SET_SIZE + (pick (self, 1, 3) == 1);
  MrTile first = pick_tile (self, is_run ? length - 1 : 0);
  MrColor color = mr_tile_get_color (first);
  guint number = mr_tile_get_number (first);

  set->len = 0;
  for (guint i = 0; i < length; i++)
    mr_tiles_append (set, is_run ? mr_tile_new (color, number + i)
                                 : mr_tile_new ((color + i) % MR_N_COLORS, number));
  mr_set_sort (set, MR_WRAP_NONE);
}

static gboolean
take_unused (MrBag *unused, const MrTiles *tiles)
{
  MrBag left = *unused;

  if (mr_bag_take (&left, tiles) != MR_TILE_NONE)
    return FALSE;
  *unused = left;
  return TRUE;
}

static void
lay_table (Maker *self)
{
  MrTable *table = &self->puzzle.position.table;
  guint n_sets = pick (self, self->recipe->fewest_sets, self->recipe->most_sets);

  self->puzzle = (MrPuzzle){ .position.opened = TRUE };
  self->lowest = pick (self, 1, MR_N_NUMBERS + 1 - self->recipe->span);
  mr_setup_get_deck (self->setup, &self->unused);
  for (guint i = 0; i < n_sets * TRIES_PER_SET && table->n_sets < n_sets; i++)
    {
      MrTiles set;

      pick_set (self, &set);
      if (mr_table_find_set (table, &set) < 0 && take_unused (&self->unused, &set))
        mr_table_add_set (table, &set);
    }
}

/* Up to three tiles: one or two of some set, and perhaps a stray one. */
static void
pick_addition (Maker *self, MrTiles *tiles)
{
  guint length = pick (self, 1, 2);

  pick_set (self, tiles);
  mr_random_shuffle (&self->random, tiles);
  tiles->len = length;
  if (pick (self, 0, 1) == 1)
    mr_tiles_append (tiles, pick_tile (self, 0));
}

/* With the joker, there is a second way to ask the same: it lies in a run, and has to be freed. */
static void
move_joker_to_table (Maker *self, MrPosition *position)
{
  guint index = pick (self, 0, position->table.all.len - 1);
  MrTile *tile = &position->table.all.tiles[index];
  MrTiles set;

  mr_table_get_set (&position->table, mr_table_get_set_of (&position->table, index), &set);
  if (!mr_set_is_run (&set, MR_WRAP_NONE))
    return;
  mr_tiles_remove (&position->rack, MR_TILE_JOKER);
  mr_tiles_append (&position->rack, *tile);
  *tile = mr_tile_new_joker (*tile);
}

/* Keeps an addition that makes the puzzle harder. Once it is hard enough, one that leaves it so. */
static gboolean
try_addition (Maker *self, gboolean with_joker, guint least_gain)
{
  MrPuzzle bigger = self->puzzle;
  MrBag unused = self->unused;
  MrTiles tiles;
  MrPlay any;

  pick_addition (self, &tiles);
  if (with_joker)
    mr_tiles_append (&tiles, MR_TILE_JOKER);
  if (bigger.position.rack.len + tiles.len > self->recipe->most_tiles
      || !take_unused (&unused, &tiles))
    return FALSE;
  for (guint i = 0; i < tiles.len; i++)
    mr_tiles_append (&bigger.position.rack, tiles.tiles[i]);

  /* Most additions have no solution at all, which the solver finds out sooner. */
  if (!mr_solve_full (self->setup, &bigger.position, MR_SOLVE_WHOLE_RACK | MR_SOLVE_ANY_TABLE, NULL,
                      NULL, &any))
    return FALSE;
  if (with_joker)
    move_joker_to_table (self, &bigger.position);
  mr_tiles_sort_by_color (&bigger.position.rack);

  if (!mr_puzzle_solve (&bigger, self->recipe->most_disturbed)
      || bigger.disturbed < self->puzzle.disturbed + least_gain)
    return FALSE;
  self->puzzle = bigger;
  self->unused = unused;
  return TRUE;
}

static gboolean
fill_rack (Maker *self, guint grade, gboolean wants_joker, GCancellable *cancellable)
{
  for (guint i = 0; i < TRIES_PER_TABLE && !g_cancellable_is_cancelled (cancellable); i++)
    {
      gboolean hard_enough = mr_puzzle_rate (&self->puzzle) == grade;

      if (hard_enough && self->puzzle.position.rack.len >= self->recipe->fewest_tiles)
        return TRUE;
      if (try_addition (self, wants_joker, hard_enough ? 0 : self->recipe->least_gain))
        wants_joker = FALSE;
    }
  return FALSE;
}

/* The standard tiles with one joker, which is free: the search is stricter about it. */
static MrSetup *
new_setup (void)
{
  MrSetup *setup = mr_setup_new ();

  mr_setup_set_copies (setup, 2);
  mr_setup_set_jokers (setup, 1);
  return setup;
}

gboolean
mr_puzzle_generate (MrPuzzle *self, guint64 seed, guint grade, GCancellable *cancellable)
{
  g_return_val_if_fail (grade >= 1 && grade <= MR_PUZZLE_N_GRADES, FALSE);

  g_autoptr (MrSetup) setup = new_setup ();
  Maker maker = { &recipes[grade - 1], setup, { mr_seed_derive (seed, grade) } };
  gboolean wants_joker = pick (&maker, 1, JOKER_ONE_IN) == 1;

  while (!g_cancellable_is_cancelled (cancellable))
    {
      lay_table (&maker);
      if (fill_rack (&maker, grade, wants_joker, cancellable))
        {
          *self = maker.puzzle;
          self->grade = grade;
          g_snprintf (self->id, sizeof self->id, "seed-%u-%" G_GUINT64_FORMAT, grade, seed);
          return TRUE;
        }
    }
  return FALSE;
}

char *
mr_puzzle_dup_daily_id (const GDate *date)
{
  return g_strdup_printf ("daily-%04u-%02u-%02u", g_date_get_year (date), g_date_get_month (date),
                          g_date_get_day (date));
}

gboolean
mr_puzzle_generate_daily (MrPuzzle *self, const GDate *date, GCancellable *cancellable)
{
  /* From Monday to Sunday, harder as the week goes on. */
  static const guint grades[] = { 1, 2, 2, 3, 3, 4, 4 };

  g_return_val_if_fail (g_date_valid (date), FALSE);

  g_autofree char *id = mr_puzzle_dup_daily_id (date);

  if (!mr_puzzle_generate (self, mr_seed_derive (DAILY_SEED, g_date_get_julian (date)),
                           grades[g_date_get_weekday (date) - G_DATE_MONDAY], cancellable))
    return FALSE;
  g_strlcpy (self->id, id, sizeof self->id);
  return TRUE;
}
