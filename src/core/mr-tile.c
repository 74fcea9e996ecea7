#include "config.h"

#include "mr-tile-private.h"

#include <glib/gi18n-lib.h>

/* Past the end of a row, and under a bare joker, there is no tile; asking about it is no mistake. */
static inline gboolean
is_tile_or_none (MrTile tile)
{
  return mr_tile_is_valid (tile) || tile == MR_TILE_NONE;
}

/**
 * mr_tile_new:
 * @color: a colour
 * @number: 1 to 13
 *
 * Returns: that numbered tile
 */
MrTile
mr_tile_new (MrColor color, guint number)
{
  g_return_val_if_fail (color < MR_N_COLORS, MR_TILE_NONE);
  g_return_val_if_fail (number >= 1 && number <= MR_N_NUMBERS, MR_TILE_NONE);

  return (MrTile) ((guint) color << MR_TILE_COLOR_SHIFT | number);
}

/**
 * mr_tile_new_joker:
 * @face: the tile that the joker stands for, or %MR_TILE_NONE
 *
 * Returns: that joker
 */
MrTile
mr_tile_new_joker (MrTile face)
{
  g_return_val_if_fail (is_tile_or_none (face), MR_TILE_NONE);

  return face | MR_TILE_JOKER;
}

/**
 * mr_tile_from_kind:
 * @kind: an index below %MR_N_KINDS
 *
 * Returns: the numbered tile or bare joker of that kind
 */
MrTile
mr_tile_from_kind (guint kind)
{
  g_return_val_if_fail (kind < MR_N_KINDS, MR_TILE_NONE);

  if (kind == MR_KIND_JOKER)
    return MR_TILE_JOKER;
  return mr_tile_new (kind / MR_N_NUMBERS, kind % MR_N_NUMBERS + 1);
}

/**
 * mr_tile_get_kind:
 * @tile: a tile
 *
 * Returns: an index below %MR_N_KINDS; every joker is %MR_KIND_JOKER, whatever it stands for
 */
guint
mr_tile_get_kind (MrTile tile)
{
  g_return_val_if_fail (mr_tile_is_valid (tile), 0);

  return mr_tile_get_kind_unchecked (tile);
}

/**
 * mr_tile_is_joker:
 * @tile: a tile
 *
 * Returns: whether @tile is a joker, bare or standing for a tile
 */
gboolean
mr_tile_is_joker (MrTile tile)
{
  g_return_val_if_fail (is_tile_or_none (tile), FALSE);

  return (tile & MR_TILE_JOKER) != 0;
}

/**
 * mr_tile_get_face:
 * @tile: a tile
 *
 * Returns: the numbered tile that @tile is or stands for; %MR_TILE_NONE for a bare joker
 */
MrTile
mr_tile_get_face (MrTile tile)
{
  g_return_val_if_fail (is_tile_or_none (tile), MR_TILE_NONE);

  return tile & MR_TILE_FACE_MASK;
}

/**
 * mr_tile_get_bare:
 * @tile: a tile
 *
 * Returns: @tile as it is on a rack, where a joker stands for nothing
 */
MrTile
mr_tile_get_bare (MrTile tile)
{
  g_return_val_if_fail (is_tile_or_none (tile), MR_TILE_NONE);

  return mr_tile_is_joker (tile) ? MR_TILE_JOKER : tile;
}

/**
 * mr_tile_get_color:
 * @tile: a tile
 *
 * Returns: the colour that @tile has or stands for; red for a bare joker
 */
MrColor
mr_tile_get_color (MrTile tile)
{
  g_return_val_if_fail (is_tile_or_none (tile), MR_COLOR_RED);

  return (tile & MR_TILE_FACE_MASK) >> MR_TILE_COLOR_SHIFT;
}

/**
 * mr_tile_get_number:
 * @tile: a tile
 *
 * Returns: the number that @tile is or stands for; 0 for a bare joker
 */
guint
mr_tile_get_number (MrTile tile)
{
  g_return_val_if_fail (is_tile_or_none (tile), 0);

  return tile & MR_TILE_NUMBER_MASK;
}

static char *
dup_joker_name (MrColor color, guint number)
{
  switch (color)
    {
    case MR_COLOR_RED:
      /* Translators: a joker that stands for a tile; %u is that tile's number. */
      return g_strdup_printf (C_ ("tile", "Joker as Red %u"), number);
    case MR_COLOR_BLUE:
      return g_strdup_printf (C_ ("tile", "Joker as Blue %u"), number);
    case MR_COLOR_BLACK:
      return g_strdup_printf (C_ ("tile", "Joker as Black %u"), number);
    case MR_COLOR_ORANGE:
    default:
      return g_strdup_printf (C_ ("tile", "Joker as Orange %u"), number);
    }
}

/**
 * mr_tile_dup_name:
 * @tile: a tile
 *
 * Returns: (transfer full): its translated name, such as "Red 9" or "Joker as Blue 8"
 */
char *
mr_tile_dup_name (MrTile tile)
{
  g_return_val_if_fail (mr_tile_is_valid (tile), NULL);

  guint number = mr_tile_get_number (tile);

  if (number == 0)
    return g_strdup (C_ ("tile", "Joker"));
  if (mr_tile_is_joker (tile))
    return dup_joker_name (mr_tile_get_color (tile), number);

  switch (mr_tile_get_color (tile))
    {
    case MR_COLOR_RED:
      /* Translators: a tile's name; %u is its number, 1 to 13. Use the gender and word order that players would. */
      return g_strdup_printf (C_ ("tile", "Red %u"), number);
    case MR_COLOR_BLUE:
      return g_strdup_printf (C_ ("tile", "Blue %u"), number);
    case MR_COLOR_BLACK:
      return g_strdup_printf (C_ ("tile", "Black %u"), number);
    case MR_COLOR_ORANGE:
    default:
      return g_strdup_printf (C_ ("tile", "Orange %u"), number);
    }
}

/**
 * mr_tile_is_valid:
 * @tile: any byte
 *
 * Tells a tile from a byte that is none.
 *
 * Returns: whether @tile is a numbered tile, a bare joker, or a joker that stands for a tile
 *
 * Since: 1.1
 */
gboolean
mr_tile_is_valid (MrTile tile)
{
  return mr_byte_is_tile (tile);
}
