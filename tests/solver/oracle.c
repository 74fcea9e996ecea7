#include "oracle.h"

#include "positions.h"
#include "test-support.h"

typedef struct
{
  MrReferee *referee;
  const MrPosition *position;
  GArray *sets; /* every set that the tiles can make, jokers in every place */
  MrBag unplaced;
  MrBag may_stay; /* how many more of each kind may stay on the rack */
  MrPlay best;
} Search;

static gboolean
find_keeper (const MrTable *before, guint old, const MrTable *after, int *keeps, gboolean *tried)
{
  MrTiles part;
  MrTiles set;

  mr_table_get_set (before, old, &part);
  for (guint i = 0; i < after->n_sets; i++)
    {
      mr_table_get_set (after, i, &set);
      if (tried[i] || !mr_set_holds (&set, &part))
        continue;
      tried[i] = TRUE;
      if (keeps[i] == 0 || find_keeper (before, keeps[i] - 1, after, keeps, tried))
        {
          keeps[i] = (int) old + 1;
          return TRUE;
        }
    }
  return FALSE;
}

static MrPlay
rate_table (MrReferee *referee, const MrPosition *position, const MrTable *after)
{
  MrPlay play = { *after };
  int keeps[MR_MAX_TILES] = { 0 };

  mr_position_list_played (position, after, &play.played);
  play.points = mr_setup_get_worth (mr_referee_get_setup (referee), &play.played);
  for (guint old = 0; old < position->table.n_sets; old++)
    play.kept += find_keeper (&position->table, old, after, keeps, (gboolean[MR_MAX_TILES]){ 0 });
  return play;
}

static void
add_with_jokers (Search *self, MrTiles set, guint place)
{
  MrBag rest = self->unplaced;
  MrTiles settled = set;

  settled.len = place;
  if (mr_bag_take (&rest, &settled) != MR_TILE_NONE)
    return;
  if (place < set.len)
    {
      add_with_jokers (self, set, place + 1);
      set.tiles[place] = mr_tile_new_joker (set.tiles[place]);
      add_with_jokers (self, set, place + 1);
    }
  else
    {
      g_autoptr (MrRuling) ruling = mr_referee_judge_set (self->referee, &set, NULL);

      if (mr_ruling_is_legal (ruling))
        g_array_append_val (self->sets, set);
    }
}

static void
list_sets (Search *self)
{
  /* Pairs of one number are the only further sets that whims allows. */
  for (guint kind = 0; kind < MR_KIND_JOKER; kind++)
    for (guint other = kind; other < MR_KIND_JOKER; other += MR_N_NUMBERS)
      add_with_jokers (self,
                       (MrTiles){ 2, { mr_tile_from_kind (kind), mr_tile_from_kind (other) } }, 0);
  for (guint number = 1; number <= MR_N_NUMBERS; number++)
    for (guint color = 0; color <= MR_N_COLORS; color++)
      {
        MrTiles group = { 0 };
        MrTiles run = { 0 };

        for (guint other = 0; other < MR_N_COLORS; other++)
          if (other != color)
            mr_tiles_append (&group, mr_tile_new (other, number));
        add_with_jokers (self, group, 0);
        while (color < MR_N_COLORS && run.len < MR_N_NUMBERS)
          {
            mr_tiles_append (&run, mr_tile_new (color, mr_run_get_number (number, run.len)));
            add_with_jokers (self, run, 0);
          }
      }
}

static guint64
get_merit (const MrPlay *play)
{
  return (guint64) play->played.len << 32 | play->points << 16 | play->kept;
}

static void
consider (Search *self, const MrTable *after)
{
  if (self->unplaced.counts[MR_KIND_JOKER] > self->may_stay.counts[MR_KIND_JOKER]
      || after->all.len < self->position->table.all.len + MAX (self->best.played.len, 1))
    return;

  MrPlay play = rate_table (self->referee, self->position, after);

  if (get_merit (&play) > get_merit (&self->best)
      && g_str_equal (judge_play (self->referee, self->position, after), "legal"))
    self->best = play;
}

/* The lowest unplaced tile goes into some set, or else stays on the rack with its copies. */
static void
place_tiles (Search *self, const MrTable *table, guint kind, guint first_set)
{
  MrBag unplaced = self->unplaced;

  if (kind == MR_KIND_JOKER)
    {
      consider (self, table);
      return;
    }
  for (guint i = first_set; unplaced.counts[kind] > 0 && i < self->sets->len; i++)
    {
      const MrTiles *set = &g_array_index (self->sets, MrTiles, i);

      if (mr_tiles_count (set, mr_tile_from_kind (kind)) > 0
          && mr_bag_take (&self->unplaced, set) == MR_TILE_NONE)
        {
          MrTable fuller = *table;

          mr_table_add_set (&fuller, set);
          place_tiles (self, &fuller, kind, i);
        }
      self->unplaced = unplaced;
    }
  if (unplaced.counts[kind] <= self->may_stay.counts[kind])
    {
      self->unplaced.counts[kind] = 0;
      place_tiles (self, table, kind + 1, 0);
      self->unplaced = unplaced;
    }
}

MrPlay
search_exhaustively (MrReferee *referee, const MrPosition *position)
{
  g_autoptr (GArray) sets = g_array_new (FALSE, FALSE, sizeof (MrTiles));
  Search self = { referee, position, sets };

  mr_bag_add (&self.may_stay, &position->rack);
  self.unplaced = self.may_stay;
  mr_bag_add (&self.unplaced, &position->table.all);
  list_sets (&self);
  place_tiles (&self, &(MrTable){ 0 }, 0, 0);
  return self.best;
}

void
assert_sound (MrReferee *referee, const MrPosition *position, const MrPlay *play)
{
  MrPlay truth = rate_table (referee, position, &play->after);
  const char *ruling = judge_play (referee, position, &play->after);
  MrTable changed;

  if (!g_str_equal (ruling, "legal"))
    g_error ("%s: %s", describe_position (ruling, position), mr_table_to_string (&play->after));
  g_assert_true (mr_tiles_same (&play->played, &truth.played));
  g_assert_cmpuint (play->points, ==, truth.points);
  g_assert_cmpuint (play->kept, ==, truth.kept);
  g_assert_cmpuint (mr_tiles_count (&play->after.all, MR_TILE_JOKER), ==, 0);

  mr_table_subtract (&play->after, &position->table, &changed);
  for (guint i = 0; i < changed.n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (&changed, i, &set);

      MrTiles sorted = set;

      mr_set_sort (&sorted, mr_setup_get_wrap (mr_referee_get_setup (referee)));
      for (guint j = 0; j < set.len; j++)
        g_assert_cmpuint (mr_tile_get_face (set.tiles[j]), ==, mr_tile_get_face (sorted.tiles[j]));
    }
}
