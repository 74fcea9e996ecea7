#include "mr-bag.h"

#include "mr-value-type.h"

#include <string.h>

MR_DEFINE_VALUE_TYPE (MrBag, mr_bag)

void
mr_bag_add (MrBag *self, const MrTiles *tiles)
{
  for (guint i = 0; i < tiles->len; i++)
    self->counts[mr_tile_get_kind (tiles->tiles[i])]++;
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
  MrTile missing = MR_TILE_NONE;

  for (guint i = 0; i < tiles->len; i++)
    {
      guint16 *count = &self->counts[mr_tile_get_kind (tiles->tiles[i])];

      if (*count > 0)
        (*count)--;
      else if (missing == MR_TILE_NONE)
        missing = mr_tile_get_bare (tiles->tiles[i]);
    }
  return missing;
}

guint
mr_bag_count (const MrBag *self, MrTile tile)
{
  return self->counts[mr_tile_get_kind (tile)];
}

gboolean
mr_bag_equal (const MrBag *self, const MrBag *other)
{
  return memcmp (self->counts, other->counts, sizeof self->counts) == 0;
}

/**
 * mr_bag_list:
 * @self: a bag
 * @tiles: (out caller-allocates): its tiles, by colour and number, jokers last
 */
void
mr_bag_list (const MrBag *self, MrTiles *tiles)
{
  tiles->len = 0;
  for (guint kind = 0; kind < MR_N_KINDS; kind++)
    for (guint i = 0; i < self->counts[kind]; i++)
      mr_tiles_append (tiles, mr_tile_from_kind (kind));
}
