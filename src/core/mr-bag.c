#include "mr-bag.h"

#include "mr-tile-private.h"
#include "mr-value-type.h"

#include <string.h>

/**
 * mr_bag_copy:
 * @self: a bag
 *
 * Returns: (transfer full): a copy
 */
/**
 * mr_bag_free:
 * @self: (transfer full): what mr_bag_copy() gave
 *
 * Frees a copy.
 */
MR_DEFINE_VALUE_TYPE (MrBag, mr_bag)

/**
 * mr_bag_add:
 * @self: a bag
 * @tiles: some tiles
 *
 * Puts @tiles in the bag.
 */
void
mr_bag_add (MrBag *self, const MrTiles *tiles)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (mr_tiles_is_valid (tiles));

  for (guint i = 0; i < tiles->len; i++)
    self->counts[mr_tile_get_kind_unchecked (tiles->tiles[i])]++;
}

/**
 * mr_bag_take:
 * @self: a bag
 * @tiles: the tiles to take out, as far as they are there
 *
 * Returns: the first tile that was not there, or %MR_TILE_NONE if all were
 */
MrTile
mr_bag_take (MrBag *self, const MrTiles *tiles)
{
  g_return_val_if_fail (self != NULL, MR_TILE_NONE);
  g_return_val_if_fail (mr_tiles_is_valid (tiles), MR_TILE_NONE);

  MrTile missing = MR_TILE_NONE;

  for (guint i = 0; i < tiles->len; i++)
    {
      guint16 *count = &self->counts[mr_tile_get_kind_unchecked (tiles->tiles[i])];

      if (*count > 0)
        (*count)--;
      else if (missing == MR_TILE_NONE)
        missing = mr_tile_get_bare (tiles->tiles[i]);
    }
  return missing;
}

/**
 * mr_bag_count:
 * @self: a bag
 * @tile: a tile; every joker counts as the same one
 *
 * Returns: how many of it the bag holds
 */
guint
mr_bag_count (const MrBag *self, MrTile tile)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (mr_tile_is_valid (tile), 0);

  return self->counts[mr_tile_get_kind (tile)];
}

/**
 * mr_bag_equal:
 * @self: a bag
 * @other: another
 *
 * Returns: whether they hold the same tiles
 */
gboolean
mr_bag_equal (const MrBag *self, const MrBag *other)
{
  g_return_val_if_fail (self != NULL && other != NULL, FALSE);

  return memcmp (self->counts, other->counts, sizeof self->counts) == 0;
}

/**
 * mr_bag_list:
 * @self: a bag
 * @tiles: (out caller-allocates): its tiles, by colour and number, jokers last
 *
 * Lays the bag's tiles in a row.
 */
void
mr_bag_list (const MrBag *self, MrTiles *tiles)
{
  g_return_if_fail (self != NULL && tiles != NULL);

  tiles->len = 0;
  for (guint kind = 0; kind < MR_N_KINDS; kind++)
    for (guint i = 0; i < self->counts[kind]; i++)
      {
        g_return_if_fail (tiles->len < MR_MAX_TILES);
        tiles->tiles[tiles->len++] = mr_tile_from_kind (kind);
      }
}
