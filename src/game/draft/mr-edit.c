/* Puts the tiles of one set in order, and reads its jokers. */

#include "mr-edit.h"

#include "mr-reading.h"

#include <string.h>

/* Which faces the jokers keep. */
typedef enum
{
  KEEP_PRESENT = 1 << 0,
  KEEP_OLD = 1 << 1,
} Keep;

static MrWrap
get_wrap (const MrEdit *self)
{
  return mr_setup_get_wrap (mr_referee_get_setup (self->referee));
}

/* A plugin that fails here fails again at End Turn, where the player is told. */
static gboolean
accepts (const MrEdit *self, const MrTiles *tiles)
{
  g_autoptr (MrRuling) ruling = mr_referee_judge_set (self->referee, tiles, NULL);

  return ruling != NULL && mr_ruling_is_legal (ruling);
}

gboolean
mr_edit_is_valid (const MrEdit *self, const MrIds *set)
{
  MrTiles tiles;

  mr_arrangement_get_tiles (self->arrangement, set, &tiles);
  return mr_tiles_count (&tiles, MR_TILE_JOKER) == 0 && accepts (self, &tiles);
}

static MrTile
get_kept_tile (const MrEdit *self, guint id, Keep keep)
{
  MrTile tile = self->arrangement->tiles.tiles[id];

  if (!(keep & KEEP_PRESENT))
    tile = mr_tile_get_bare (tile);
  if (tile == MR_TILE_JOKER && (keep & KEEP_OLD) && id < self->old_tiles->len)
    tile = self->old_tiles->tiles[id];
  return tile;
}

static void
apply_reading (MrEdit *self, MrIds *set, const MrTiles *reading)
{
  MrTiles sorted = *reading;
  MrTiles left = *reading;
  MrIds left_ids = *set;

  mr_set_sort (&sorted, get_wrap (self));
  for (guint i = 0; i < sorted.len; i++)
    {
      guint index = (MrTile *) memchr (left.tiles, sorted.tiles[i], left.len) - left.tiles;

      set->ids[i] = mr_ids_remove_index (&left_ids, index);
      self->arrangement->tiles.tiles[set->ids[i]] = mr_tiles_remove_index (&left, index);
    }
}

/* Too short to be a run or a group, so only a plugin can allow it: the joker may stand for any tile
 * that could lie beside the other. */
static void
list_pair_readings (const MrTiles *pair, MrTable *readings)
{
  guint joker = pair->tiles[1] == MR_TILE_JOKER;
  MrTile other = pair->tiles[!joker];

  for (guint kind = 0; kind < MR_KIND_JOKER && other != MR_TILE_JOKER; kind++)
    {
      MrTile face = mr_tile_from_kind (kind);
      int step = (int) mr_tile_get_number (face) - (int) mr_tile_get_number (other);
      MrTiles reading = *pair;

      reading.tiles[joker] = mr_tile_new_joker (face);
      if (step == 0 || (ABS (step) == 1 && mr_tile_get_color (face) == mr_tile_get_color (other)))
        mr_table_add_set (readings, &reading);
    }
}

static gboolean
arrange_with (MrEdit *self, MrIds *set, Keep keep)
{
  MrTiles tiles = { set->len };
  MrTable readings = { 0 };

  for (guint i = 0; i < set->len; i++)
    tiles.tiles[i] = get_kept_tile (self, set->ids[i], keep);

  /* Without a bare joker there is one reading, and a plugin may accept any shape. */
  if (mr_tiles_count (&tiles, MR_TILE_JOKER) == 0)
    mr_table_add_set (&readings, &tiles);
  else if (tiles.len == 2)
    list_pair_readings (&tiles, &readings);
  else
    mr_set_list_readings (&tiles, get_wrap (self), &readings);

  for (guint i = 0; i < readings.n_sets; i++)
    {
      mr_table_get_set (&readings, i, &tiles);
      if (accepts (self, &tiles))
        {
          apply_reading (self, set, &tiles);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
mr_edit_arrange_keeping (MrEdit *self, MrIds *set)
{
  return arrange_with (self, set, KEEP_PRESENT | KEEP_OLD) || arrange_with (self, set, KEEP_PRESENT)
         || arrange_with (self, set, KEEP_OLD);
}

gboolean
mr_edit_arrange_freely (MrEdit *self, MrIds *set)
{
  return arrange_with (self, set, 0);
}

/* Sorts by number, with each bare joker staying behind the tile that it follows. */
static void
sort_unfinished_run (MrIds *set, const MrTiles *tiles, MrWrap wrap)
{
  MrIds ranks = { 0 };
  MrIds sorted = { 0 };
  guint rank = 0;
  gboolean has_top = FALSE;

  for (guint i = 0; i < tiles->len; i++)
    has_top |= mr_tile_get_number (tiles->tiles[i]) == MR_N_NUMBERS;

  for (guint i = 0; i < set->len; i++)
    {
      guint number = mr_tile_get_number (tiles->tiles[i]);
      guint place = sorted.len;

      if (number != 0)
        rank = number == 1 && has_top && wrap != MR_WRAP_NONE ? MR_N_NUMBERS + 1 : number;
      while (place > 0 && ranks.ids[place - 1] > rank)
        place--;
      mr_ids_insert (&ranks, place, rank);
      mr_ids_insert (&sorted, place, set->ids[i]);
    }
  *set = sorted;
}

void
mr_edit_arrange (MrEdit *self, MrIds *set)
{
  MrTiles tiles;

  if (set->len == 0 || mr_edit_arrange_keeping (self, set) || mr_edit_arrange_freely (self, set))
    return;

  mr_arrangement_get_tiles (self->arrangement, set, &tiles);
  if (mr_tiles_could_be_run (&tiles))
    sort_unfinished_run (set, &tiles, get_wrap (self));
  for (guint i = 0; i < set->len; i++)
    self->arrangement->tiles.tiles[set->ids[i]] = get_kept_tile (self, set->ids[i], 0);
}

static void
count_variety (const MrTiles *tiles, guint *n_numbered, guint *n_colors, guint *n_numbers)
{
  guint colors = 0;
  guint numbers = 0;

  for (guint i = 0; i < tiles->len; i++)
    if (!mr_tile_is_joker (tiles->tiles[i]))
      {
        colors |= 1U << mr_tile_get_color (tiles->tiles[i]);
        numbers |= 1U << mr_tile_get_number (tiles->tiles[i]);
      }
  *n_numbered = tiles->len - mr_tiles_count_jokers (tiles);
  *n_colors = __builtin_popcount (colors);
  *n_numbers = __builtin_popcount (numbers);
}

gboolean
mr_tiles_could_be_run (const MrTiles *tiles)
{
  guint n_numbered, n_colors, n_numbers;

  count_variety (tiles, &n_numbered, &n_colors, &n_numbers);
  return tiles->len <= MR_N_NUMBERS && n_colors <= 1 && n_numbers == n_numbered;
}

gboolean
mr_tiles_could_be_group (const MrTiles *tiles)
{
  guint n_numbered, n_colors, n_numbers;

  count_variety (tiles, &n_numbered, &n_colors, &n_numbers);
  return tiles->len <= MR_N_COLORS && n_numbers <= 1 && n_colors == n_numbered;
}
