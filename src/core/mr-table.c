#include "mr-table.h"

#include "mr-value-type.h"

#include <string.h>

/**
 * mr_table_copy:
 * @self: a table
 *
 * Returns: (transfer full): a copy
 */
/**
 * mr_table_free:
 * @self: (transfer full): what mr_table_copy() gave
 *
 * Frees a copy.
 */
MR_DEFINE_VALUE_TYPE (MrTable, mr_table)

/**
 * mr_table_get_set_start:
 * @self: a table
 * @index: which set
 *
 * Returns: the index of that set's first tile among all of the table's
 */
guint
mr_table_get_set_start (const MrTable *self, guint index)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (index <= self->n_sets, 0);

  return index == 0 ? 0 : self->ends[index - 1];
}

/**
 * mr_table_get_set:
 * @self: a table
 * @index: which set
 * @set: (out caller-allocates): its tiles; none past the last set
 *
 * Copies one set.
 */
void
mr_table_get_set (const MrTable *self, guint index, MrTiles *set)
{
  g_return_if_fail (self != NULL && set != NULL);

  set->len = 0;
  if (index >= self->n_sets)
    return;

  guint start = mr_table_get_set_start (self, index);

  g_return_if_fail (start < self->ends[index] && self->ends[index] <= self->all.len);

  set->len = self->ends[index] - start;
  memcpy (set->tiles, self->all.tiles + start, set->len);
}

/**
 * mr_table_get_set_of:
 * @self: a table
 * @tile_index: an index among all of the table's tiles
 *
 * Returns: which set holds that tile
 */
guint
mr_table_get_set_of (const MrTable *self, guint tile_index)
{
  g_return_val_if_fail (self != NULL, 0);

  guint index = 0;

  while (index < self->n_sets && self->ends[index] <= tile_index)
    index++;
  return index;
}

/**
 * mr_table_add_set:
 * @self: a table
 * @set: the tiles of a new last set; if there are none, nothing is added
 *
 * Puts a set on the table.
 */
void
mr_table_add_set (MrTable *self, const MrTiles *set)
{
  g_return_if_fail (self != NULL && self->n_sets <= self->all.len);
  g_return_if_fail (mr_tiles_is_valid (set));
  g_return_if_fail (self->all.len + set->len <= MR_MAX_TILES);

  if (set->len == 0)
    return;
  memcpy (self->all.tiles + self->all.len, set->tiles, set->len);
  self->all.len += set->len;
  self->ends[self->n_sets++] = self->all.len;
}

/**
 * mr_table_replace_set:
 * @self: a table
 * @index: which set
 * @set: its new tiles; if there are none, the set goes
 *
 * Changes one set, and leaves the others in their order.
 */
void
mr_table_replace_set (MrTable *self, guint index, const MrTiles *set)
{
  g_return_if_fail (mr_table_is_valid (self));
  g_return_if_fail (mr_tiles_is_valid (set));

  MrTable result = { 0 };

  for (guint i = 0; i < self->n_sets; i++)
    {
      MrTiles old;

      mr_table_get_set (self, i, &old);
      mr_table_add_set (&result, i == index ? set : &old);
    }
  *self = result;
}

/**
 * mr_table_remove_set:
 * @self: a table
 * @index: which set
 *
 * Takes that set off the table.
 */
void
mr_table_remove_set (MrTable *self, guint index)
{
  g_return_if_fail (self != NULL);

  mr_table_replace_set (self, index, &(MrTiles){ 0 });
}

static int
find_untaken_set (const MrTable *self, const MrTiles *set, const guint8 *taken)
{
  for (guint i = 0; i < self->n_sets; i++)
    {
      MrTiles candidate;

      if (taken != NULL && taken[i])
        continue;
      mr_table_get_set (self, i, &candidate);
      if (mr_tiles_same (&candidate, set))
        return (int) i;
    }
  return -1;
}

/**
 * mr_table_find_set:
 * @self: a table
 * @set: some tiles, in any order
 *
 * Returns: the index of the first set of just those tiles, or -1
 */
int
mr_table_find_set (const MrTable *self, const MrTiles *set)
{
  g_return_val_if_fail (self != NULL && set != NULL, -1);

  return find_untaken_set (self, set, NULL);
}

/**
 * mr_table_subtract:
 * @self: a table
 * @other: another
 * @rest: (out caller-allocates): the sets of @self that have no twin of their own in @other
 *
 * Finds the sets that are new, or those that are gone.
 */
void
mr_table_subtract (const MrTable *self, const MrTable *other, MrTable *rest)
{
  g_return_if_fail (mr_table_is_valid (self) && mr_table_is_valid (other));
  g_return_if_fail (rest != NULL);

  guint8 taken[MR_MAX_TILES] = { 0 };
  MrTable result = { 0 };

  for (guint i = 0; i < self->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (self, i, &set);

      int twin = find_untaken_set (other, &set, taken);

      if (twin < 0)
        mr_table_add_set (&result, &set);
      else
        taken[twin] = TRUE;
    }
  *rest = result;
}

/**
 * mr_table_same:
 * @self: a table
 * @other: another
 *
 * Returns: whether they hold the same sets, whatever the order of sets and tiles
 */
gboolean
mr_table_same (const MrTable *self, const MrTable *other)
{
  g_return_val_if_fail (mr_table_is_valid (self) && mr_table_is_valid (other), FALSE);

  MrTable rest;

  if (self->n_sets != other->n_sets)
    return FALSE;
  mr_table_subtract (self, other, &rest);
  return rest.n_sets == 0;
}

/**
 * mr_table_is_valid:
 * @self: (nullable): a table
 *
 * Checks a value that was filled in by hand. This says nothing about the rules.
 *
 * Returns: whether @self is there, holds only tiles, and has each of them in one set
 *
 * Since: 1.1
 */
gboolean
mr_table_is_valid (const MrTable *self)
{
  guint start = 0;

  if (self == NULL)
    return FALSE;
  for (guint i = 0; i < self->n_sets; start = self->ends[i++])
    if (self->ends[i] <= start)
      return FALSE;
  return start == self->all.len && mr_tiles_is_valid (&self->all);
}
