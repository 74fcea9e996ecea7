/* The shapes that tiles can make. Which shapes a game accepts is for its plugins to say. */

#include "mr-set.h"

static gboolean
is_read_and_long_enough (const MrTiles *set)
{
  return set->len >= MR_MIN_SET_SIZE && mr_tiles_count (set, MR_TILE_JOKER) == 0
         && mr_tiles_count_jokers (set) < set->len;
}

/**
 * mr_set_is_group:
 * @set: some tiles, in any order
 *
 * Returns: whether they are three or four colours of one number, not all jokers, none bare
 */
gboolean
mr_set_is_group (const MrTiles *set)
{
  g_return_val_if_fail (mr_tiles_is_valid (set), FALSE);

  guint colors = 0;

  if (!is_read_and_long_enough (set))
    return FALSE;
  for (guint i = 0; i < set->len; i++)
    {
      guint color = 1U << mr_tile_get_color (set->tiles[i]);

      if ((colors & color) != 0
          || mr_tile_get_number (set->tiles[i]) != mr_tile_get_number (set->tiles[0]))
        return FALSE;
      colors |= color;
    }
  return TRUE;
}

/**
 * mr_run_fits:
 * @start: a run's first number
 * @length: how many tiles it has
 * @wrap: how far runs reach
 *
 * Returns: whether there is room for such a run
 */
gboolean
mr_run_fits (guint start, guint length, MrWrap wrap)
{
  g_return_val_if_fail (start >= 1 && start <= MR_N_NUMBERS, FALSE);
  g_return_val_if_fail (wrap <= MR_WRAP_ROUND, FALSE);

  guint highest = MR_N_NUMBERS + (wrap == MR_WRAP_HIGH_ONE);

  return length <= MR_N_NUMBERS && (wrap == MR_WRAP_ROUND || start + length - 1 <= highest);
}

/**
 * mr_run_get_number:
 * @start: a run's first number
 * @index: a place in the run, from 0
 *
 * Returns: the number there, with 1 after 13
 */
guint
mr_run_get_number (guint start, guint index)
{
  g_return_val_if_fail (start >= 1 && start <= MR_N_NUMBERS, 0);

  return (start - 1 + index % MR_N_NUMBERS) % MR_N_NUMBERS + 1;
}

/**
 * mr_set_get_run_start:
 * @set: some tiles, in any order
 * @wrap: how far runs reach
 *
 * Returns: the first number of the run that they make, or 0 if they make none
 */
guint
mr_set_get_run_start (const MrTiles *set, MrWrap wrap)
{
  g_return_val_if_fail (mr_tiles_is_valid (set), 0);
  g_return_val_if_fail (wrap <= MR_WRAP_ROUND, 0);

  const guint every_number = (1U << MR_N_NUMBERS) - 1;
  guint numbers = 0;

  if (!is_read_and_long_enough (set))
    return 0;
  for (guint i = 0; i < set->len; i++)
    {
      guint number = 1U << (mr_tile_get_number (set->tiles[i]) - 1);

      if ((numbers & number) != 0
          || mr_tile_get_color (set->tiles[i]) != mr_tile_get_color (set->tiles[0]))
        return 0;
      numbers |= number;
    }
  if (numbers == every_number)
    return 1;

  /* Seen as a ring, a run has just one number that does not follow another. */
  guint firsts = numbers & ~(numbers << 1 | numbers >> (MR_N_NUMBERS - 1));
  guint start = g_bit_storage (firsts);

  return firsts == 1U << (start - 1) && mr_run_fits (start, set->len, wrap) ? start : 0;
}

/**
 * mr_set_is_run:
 * @set: some tiles, in any order
 * @wrap: how far runs reach
 *
 * Returns: whether they are three or more consecutive numbers of one colour, not all jokers, none
 *   bare
 */
gboolean
mr_set_is_run (const MrTiles *set, MrWrap wrap)
{
  g_return_val_if_fail (set != NULL, FALSE);
  g_return_val_if_fail (wrap <= MR_WRAP_ROUND, FALSE);

  return mr_set_get_run_start (set, wrap) != 0;
}

/**
 * mr_set_has_shape:
 * @set: some tiles, in any order
 * @wrap: how far runs reach
 *
 * Returns: whether they make a group or a run
 */
gboolean
mr_set_has_shape (const MrTiles *set, MrWrap wrap)
{
  g_return_val_if_fail (set != NULL, FALSE);
  g_return_val_if_fail (wrap <= MR_WRAP_ROUND, FALSE);

  return mr_set_is_group (set) || mr_set_is_run (set, wrap);
}

static guint
count_face (const MrTiles *set, MrTile face)
{
  guint count = 0;

  for (guint i = 0; i < set->len; i++)
    count += mr_tile_get_face (set->tiles[i]) == face;
  return count;
}

/**
 * mr_set_holds:
 * @set: a set
 * @part: another
 *
 * Returns: whether @set holds all of @part, with jokers read as their tiles
 */
gboolean
mr_set_holds (const MrTiles *set, const MrTiles *part)
{
  g_return_val_if_fail (set != NULL && part != NULL, FALSE);

  for (guint i = 0; i < part->len; i++)
    {
      MrTile face = mr_tile_get_face (part->tiles[i]);

      if (count_face (set, face) < count_face (part, face))
        return FALSE;
    }
  return TRUE;
}

/**
 * mr_set_sort:
 * @set: some tiles
 * @wrap: how far runs reach
 *
 * Puts a run in its order, and anything else in order of number and colour.
 */
void
mr_set_sort (MrTiles *set, MrWrap wrap)
{
  g_return_if_fail (mr_tiles_is_valid (set));
  g_return_if_fail (wrap <= MR_WRAP_ROUND);

  guint start = mr_set_get_run_start (set, wrap);

  mr_tiles_sort_by_number (set);
  while (start != 0 && mr_tile_get_number (set->tiles[0]) != start)
    mr_tiles_append (set, mr_tiles_remove_index (set, 0));
}
