/* For loops over rows of tiles. Nearly every public function checks its rows, and a call for each
 * tile would double the time that judging takes. */

#pragma once

#include "mr-tile.h"

G_BEGIN_DECLS

#define MR_TILE_NUMBER_MASK 0x0F
#define MR_TILE_COLOR_SHIFT 4
#define MR_TILE_FACE_MASK 0x3F

static inline gboolean
mr_byte_is_tile (MrTile tile)
{
  /* With any bit above the joker's, this is no number. */
  guint8 number = tile & (MR_TILE_NUMBER_MASK | ~(MR_TILE_JOKER | MR_TILE_FACE_MASK));

  return ((guint8) (number - 1) < MR_N_NUMBERS) | (tile == MR_TILE_JOKER);
}

static inline guint
mr_tile_get_kind_unchecked (MrTile tile)
{
  if ((tile & MR_TILE_JOKER) != 0)
    return MR_KIND_JOKER;
  return (tile >> MR_TILE_COLOR_SHIFT) * MR_N_NUMBERS + (tile & MR_TILE_NUMBER_MASK) - 1;
}

G_END_DECLS
