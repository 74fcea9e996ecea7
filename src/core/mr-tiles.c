#include "mr-tiles.h"

#include "mr-tile-private.h"
#include "mr-value-type.h"

#include <stdlib.h>
#include <string.h>

#define BLOCK 8

/**
 * mr_tiles_copy:
 * @self: some tiles
 *
 * Returns: (transfer full): a copy
 */
/**
 * mr_tiles_free:
 * @self: (transfer full): what mr_tiles_copy() gave
 *
 * Frees a copy.
 */
MR_DEFINE_VALUE_TYPE (MrTiles, mr_tiles)

/**
 * mr_tiles_get:
 * @self: some tiles
 * @index: a place in the row
 *
 * Returns: the tile there, or %MR_TILE_NONE past the end
 */
MrTile
mr_tiles_get (const MrTiles *self, guint index)
{
  g_return_val_if_fail (self != NULL, MR_TILE_NONE);

  return index < self->len ? self->tiles[index] : MR_TILE_NONE;
}

/**
 * mr_tiles_append:
 * @self: fewer than %MR_MAX_TILES tiles
 * @tile: a tile
 *
 * Puts @tile at the end of the row.
 */
void
mr_tiles_append (MrTiles *self, MrTile tile)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (mr_tile_is_valid (tile));
  g_return_if_fail (self->len < MR_MAX_TILES);

  self->tiles[self->len++] = tile;
}

/**
 * mr_tiles_insert:
 * @self: fewer than %MR_MAX_TILES tiles
 * @index: a place in the row, or its length
 * @tile: a tile
 *
 * Puts @tile at that place, and moves the later tiles along.
 */
void
mr_tiles_insert (MrTiles *self, guint index, MrTile tile)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (mr_tile_is_valid (tile));
  g_return_if_fail (self->len < MR_MAX_TILES && index <= self->len);

  memmove (self->tiles + index + 1, self->tiles + index, self->len - index);
  self->tiles[index] = tile;
  self->len++;
}

/**
 * mr_tiles_remove_index:
 * @self: some tiles
 * @index: a place in the row
 *
 * Returns: the tile that was there
 */
MrTile
mr_tiles_remove_index (MrTiles *self, guint index)
{
  g_return_val_if_fail (self != NULL, MR_TILE_NONE);
  g_return_val_if_fail (index < self->len, MR_TILE_NONE);

  MrTile tile = self->tiles[index];

  self->len--;
  memmove (self->tiles + index, self->tiles + index + 1, self->len - index);
  return tile;
}

/**
 * mr_tiles_remove:
 * @self: some tiles
 * @tile: the tile to take out, once; a joker's face must match too
 *
 * Returns: whether it was there
 */
gboolean
mr_tiles_remove (MrTiles *self, MrTile tile)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MrTile *found = memchr (self->tiles, tile, self->len);

  if (found != NULL)
    mr_tiles_remove_index (self, found - self->tiles);
  return found != NULL;
}

/**
 * mr_tiles_count:
 * @self: some tiles
 * @tile: the tile to look for; a joker's face must match too
 *
 * Returns: how often it is there
 */
guint
mr_tiles_count (const MrTiles *self, MrTile tile)
{
  g_return_val_if_fail (self != NULL, 0);

  guint count = 0;

  for (guint i = 0; i < self->len; i++)
    count += self->tiles[i] == tile;
  return count;
}

/**
 * mr_tiles_count_jokers:
 * @self: some tiles
 *
 * Returns: how many are jokers, whatever they stand for
 */
guint
mr_tiles_count_jokers (const MrTiles *self)
{
  g_return_val_if_fail (self != NULL, 0);

  guint count = 0;

  for (guint i = 0; i < self->len; i++)
    count += mr_tile_is_joker (self->tiles[i]);
  return count;
}

/**
 * mr_tiles_sum:
 * @self: some tiles
 *
 * Returns: the sum of their numbers; a joker counts as what it stands for, a bare one as 0
 */
guint
mr_tiles_sum (const MrTiles *self)
{
  g_return_val_if_fail (self != NULL, 0);

  guint sum = 0;

  for (guint i = 0; i < self->len; i++)
    sum += mr_tile_get_number (self->tiles[i]);
  return sum;
}

/**
 * mr_tiles_same:
 * @self: some tiles
 * @other: some more
 *
 * Returns: whether they are the same tiles, with the same jokers' faces, in any order
 */
gboolean
mr_tiles_same (const MrTiles *self, const MrTiles *other)
{
  g_return_val_if_fail (self != NULL && other != NULL, FALSE);

  if (self->len != other->len)
    return FALSE;
  for (guint i = 0; i < self->len; i++)
    if (mr_tiles_count (self, self->tiles[i]) != mr_tiles_count (other, self->tiles[i]))
      return FALSE;
  return TRUE;
}

static int
color_rank (MrTile tile)
{
  return tile == MR_TILE_JOKER ? G_MAXUINT8 : mr_tile_get_face (tile);
}

static int
number_rank (MrTile tile)
{
  if (tile == MR_TILE_JOKER)
    return G_MAXUINT8;
  return (int) (mr_tile_get_number (tile) * MR_N_COLORS + mr_tile_get_color (tile));
}

/* A joker follows the tile that it stands for, so that equal rows sort alike. */
static int
compare_ranks (int (*rank) (MrTile), const MrTile *a, const MrTile *b)
{
  return rank (*a) != rank (*b) ? rank (*a) - rank (*b) : *a - *b;
}

static int
compare_by_color (const void *a, const void *b)
{
  return compare_ranks (color_rank, a, b);
}

static int
compare_by_number (const void *a, const void *b)
{
  return compare_ranks (number_rank, a, b);
}

/**
 * mr_tiles_sort_by_color:
 * @self: some tiles
 *
 * Sorts by colour and then number, with bare jokers last.
 */
void
mr_tiles_sort_by_color (MrTiles *self)
{
  g_return_if_fail (mr_tiles_is_valid (self));

  qsort (self->tiles, self->len, sizeof (MrTile), compare_by_color);
}

/**
 * mr_tiles_sort_by_number:
 * @self: some tiles
 *
 * Sorts by number and then colour, with bare jokers last.
 */
void
mr_tiles_sort_by_number (MrTiles *self)
{
  g_return_if_fail (mr_tiles_is_valid (self));

  qsort (self->tiles, self->len, sizeof (MrTile), compare_by_number);
}

/**
 * mr_tiles_is_valid:
 * @self: (nullable): some tiles
 *
 * Checks a value that was filled in by hand. This says nothing about the rules.
 *
 * Returns: whether @self is there, and holds only tiles
 *
 * Since: 1.1
 */
gboolean
mr_tiles_is_valid (const MrTiles *self)
{
  guint8 n_bad = 0;
  gsize i = 0;

  if (self == NULL)
    return FALSE;
  /* The compiler checks a block of a fixed length in a few instructions. */
  for (; i + BLOCK <= self->len; i += BLOCK)
    for (gsize j = 0; j < BLOCK; j++)
      n_bad += !mr_byte_is_tile (self->tiles[i + j]);
  for (; i < self->len; i++)
    n_bad += !mr_byte_is_tile (self->tiles[i]);
  return n_bad == 0;
}
