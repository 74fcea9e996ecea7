/* Works out what bare jokers stand for. */

#include "mr-reading.h"

#include <stdlib.h>
#include <string.h>

/* Gives the bare jokers, in their order, the faces of @shape that @set lacks. */
static gboolean
fill_from_shape (const MrTiles *set, const MrTiles *shape, MrTiles *reading)
{
  MrTiles lacking = *shape;
  guint next = 0;

  for (guint i = 0; i < set->len; i++)
    if (set->tiles[i] != MR_TILE_JOKER
        && !mr_tiles_remove (&lacking, mr_tile_get_face (set->tiles[i])))
      return FALSE;

  *reading = *set;
  for (guint i = 0; i < set->len; i++)
    if (set->tiles[i] == MR_TILE_JOKER)
      reading->tiles[i] = mr_tile_new_joker (lacking.tiles[next++]);
  return TRUE;
}

static void
offer_shape (const MrTiles *set, const MrTiles *shape, MrTable *readings)
{
  MrTiles reading;

  if (fill_from_shape (set, shape, &reading) && mr_table_find_set (readings, &reading) < 0)
    mr_table_add_set (readings, &reading);
}

static guint
count_bare_at_end (const MrTiles *set, gboolean front)
{
  guint count = 0;

  while (set->tiles[front ? count : set->len - 1 - count] == MR_TILE_JOKER)
    count++;
  return count;
}

static gboolean
is_written_downward (const MrTiles *set, MrWrap wrap)
{
  guint first = count_bare_at_end (set, TRUE);
  guint last = set->len - 1 - count_bare_at_end (set, FALSE);
  guint drop = mr_tile_get_number (set->tiles[first]) - mr_tile_get_number (set->tiles[last]);

  return wrap == MR_WRAP_NONE && first != last && drop == last - first;
}

static gboolean
has_face (const MrTiles *set, MrTile face)
{
  return mr_tiles_count (set, face) + mr_tiles_count (set, mr_tile_new_joker (face)) > 0;
}

/* Runs come in order of how nearly the jokers below the lowest tile are those written there. */
static void
offer_runs (const MrTiles *set, MrColor color, MrWrap wrap, MrTable *readings)
{
  gboolean downward = is_written_downward (set, wrap);
  int written_below = (int) count_bare_at_end (set, !downward);

  for (int distance = 0; distance < set->len; distance++)
    for (guint start = MR_N_NUMBERS; start >= 1; start--)
      {
        MrTiles shape = { 0 };
        int below = 0;

        if (!mr_run_fits (start, set->len, wrap))
          continue;
        for (guint i = 0; i < set->len; i++)
          mr_tiles_append (&shape, mr_tile_new (color, mr_run_get_number (start, i)));
        while (below < shape.len && !has_face (set, shape.tiles[below]))
          below++;
        if (abs (below - written_below) == distance)
          offer_shape (set, &shape, readings);
      }
}

static void
offer_groups (const MrTiles *set, guint number, MrTable *readings)
{
  /* Leaving out the last colour first gives the jokers the first missing colours. */
  for (int left_out = MR_N_COLORS; left_out >= 0; left_out--)
    {
      MrTiles shape = { 0 };

      for (int color = 0; color < MR_N_COLORS; color++)
        if (color != left_out)
          mr_tiles_append (&shape, mr_tile_new (color, number));
      if (shape.len == set->len)
        offer_shape (set, &shape, readings);
    }
}

/**
 * mr_set_list_readings:
 * @set: some tiles; jokers that have a face keep it
 * @wrap: how far runs reach
 * @readings: (out caller-allocates): one set for each reading, the preferred one first
 *
 * Lists the ways in which the bare jokers make @set a run or a group: by their place in a run,
 * elsewhere in a run, then as a group's missing colours. Every tile keeps its place.
 */
void
mr_set_list_readings (const MrTiles *set, MrWrap wrap, MrTable *readings)
{
  g_return_if_fail (mr_tiles_is_valid (set));
  g_return_if_fail (wrap <= MR_WRAP_ROUND);
  g_return_if_fail (readings != NULL);

  *readings = (MrTable){ 0 };
  if (set->len < MR_MIN_SET_SIZE || set->len > MR_N_NUMBERS
      || mr_tiles_count_jokers (set) == set->len)
    return;

  MrTile known = set->tiles[count_bare_at_end (set, TRUE)];

  offer_runs (set, mr_tile_get_color (known), wrap, readings);
  offer_groups (set, mr_tile_get_number (known), readings);
}

/* Narrows @set to the readings in which a bare joker is @joker, if there are any. */
static gboolean
pin_joker (MrTiles *set, MrTile joker, MrWrap wrap)
{
  MrTable readings;

  mr_set_list_readings (set, wrap, &readings);
  for (guint i = 0; i < readings.all.len; i++)
    if (readings.all.tiles[i] == joker && set->tiles[i % set->len] == MR_TILE_JOKER)
      {
        set->tiles[i % set->len] = joker;
        return TRUE;
      }
  return FALSE;
}

static int
count_shared (const MrTiles *set, const MrTiles *other)
{
  int shared = 0;

  for (guint i = 0; i < set->len; i++)
    shared += mr_tiles_count (other, set->tiles[i]) > 0;
  return shared;
}

/* Of the sets that could hold the old joker, the one most like its old set does. */
static void
keep_old_face (MrTable *table, MrTile joker, const MrTiles *old_set, MrWrap wrap)
{
  int best_likeness = G_MININT;
  guint best_index = 0;
  MrTiles best = { 0 };

  for (guint i = 0; i < table->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (table, i, &set);
      if (mr_tiles_count (&set, MR_TILE_JOKER) == 0 || !pin_joker (&set, joker, wrap))
        continue;

      int likeness = count_shared (&set, old_set) * MR_MAX_TILES - set.len;

      if (likeness > best_likeness)
        {
          best_likeness = likeness;
          best_index = i;
          best = set;
        }
    }
  if (best.len > 0)
    mr_table_replace_set (table, best_index, &best);
}

/**
 * mr_table_read_jokers:
 * @self: a table
 * @before: (nullable): the table at the start of the turn
 * @wrap: how far runs reach
 *
 * Gives each bare joker a face: the one that it had on @before if that fits, else its set's
 * preferred reading. A joker that no face fits stays bare.
 */
void
mr_table_read_jokers (MrTable *self, const MrTable *before, MrWrap wrap)
{
  g_return_if_fail (mr_table_is_valid (self));
  g_return_if_fail (before == NULL || mr_table_is_valid (before));
  g_return_if_fail (wrap <= MR_WRAP_ROUND);

  MrTiles declared = self->all;
  MrTiles set;

  if (mr_tiles_count (&self->all, MR_TILE_JOKER) == 0)
    return;

  for (guint i = 0; before != NULL && i < before->all.len; i++)
    {
      MrTile tile = before->all.tiles[i];

      if (mr_tile_is_joker (tile) && !mr_tiles_remove (&declared, tile))
        {
          mr_table_get_set (before, mr_table_get_set_of (before, i), &set);
          keep_old_face (self, tile, &set, wrap);
        }
    }

  for (guint i = 0; i < self->n_sets; i++)
    {
      MrTable readings;

      mr_table_get_set (self, i, &set);
      if (mr_tiles_count (&set, MR_TILE_JOKER) == 0)
        continue;
      mr_set_list_readings (&set, wrap, &readings);
      mr_table_get_set (&readings, 0, &set);
      if (set.len > 0)
        mr_table_replace_set (self, i, &set);
    }
}

/**
 * mr_table_sort_sets:
 * @self: a table
 * @wrap: how far runs reach
 *
 * Puts the tiles of each set in their reading order. The sets stay in theirs.
 */
void
mr_table_sort_sets (MrTable *self, MrWrap wrap)
{
  g_return_if_fail (mr_table_is_valid (self));
  g_return_if_fail (wrap <= MR_WRAP_ROUND);

  for (guint i = 0; i < self->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (self, i, &set);
      mr_set_sort (&set, wrap);
      memcpy (self->all.tiles + mr_table_get_set_start (self, i), set.tiles, set.len);
    }
}
