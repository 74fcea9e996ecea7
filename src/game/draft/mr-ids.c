#include "mr-ids.h"

#include <string.h>

void
mr_ids_append (MrIds *self, guint id)
{
  mr_ids_insert (self, self->len, id);
}

void
mr_ids_insert (MrIds *self, guint index, guint id)
{
  g_return_if_fail (self->len < MR_MAX_TILES && index <= self->len);

  memmove (self->ids + index + 1, self->ids + index, self->len++ - index);
  self->ids[index] = id;
}

guint
mr_ids_remove_index (MrIds *self, guint index)
{
  g_return_val_if_fail (index < self->len, MR_NO_ID);

  guint id = self->ids[index];

  memmove (self->ids + index, self->ids + index + 1, --self->len - index);
  return id;
}

gboolean
mr_ids_remove (MrIds *self, guint id)
{
  int index = mr_ids_find (self, id);

  if (index >= 0)
    mr_ids_remove_index (self, index);
  return index >= 0;
}

int
mr_ids_find (const MrIds *self, guint id)
{
  const guint8 *found = memchr (self->ids, (int) id, self->len);

  return found == NULL ? -1 : (int) (found - self->ids);
}

void
mr_ids_get_tiles (const MrIds *self, const MrTiles *by_id, MrTiles *tiles)
{
  tiles->len = self->len;
  for (guint i = 0; i < self->len; i++)
    tiles->tiles[i] = by_id->tiles[self->ids[i]];
}

guint
mr_ids_take_copy (MrIds *self, const MrTiles *by_id, MrTile tile)
{
  for (guint i = 0; i < self->len; i++)
    if (mr_tile_get_bare (by_id->tiles[self->ids[i]]) == mr_tile_get_bare (tile))
      return mr_ids_remove_index (self, i);
  return MR_NO_ID;
}

void
mr_id_sets_add (MrIdSets *self, const MrIds *set)
{
  g_return_if_fail (self->all.len + set->len <= MR_MAX_TILES);

  if (set->len == 0)
    return;
  memcpy (self->all.ids + self->all.len, set->ids, set->len);
  self->all.len += set->len;
  self->ends[self->n_sets++] = self->all.len;
}

void
mr_id_sets_replace (MrIdSets *self, guint index, const MrIds *set)
{
  MrIdSets result = { 0 };

  for (guint i = 0; i < self->n_sets; i++)
    {
      MrIds old;

      mr_id_sets_get (self, i, &old);
      mr_id_sets_add (&result, i == index ? set : &old);
    }
  *self = result;
}

void
mr_id_sets_get (const MrIdSets *self, guint index, MrIds *set)
{
  set->len = mr_id_sets_get_length (self, index);
  if (set->len > 0)
    memcpy (set->ids, self->all.ids + mr_id_sets_get_start (self, index), set->len);
}

guint
mr_id_sets_get_start (const MrIdSets *self, guint index)
{
  return index == 0 ? 0 : self->ends[index - 1];
}

guint
mr_id_sets_get_length (const MrIdSets *self, guint index)
{
  return index < self->n_sets ? self->ends[index] - mr_id_sets_get_start (self, index) : 0;
}

int
mr_id_sets_find (const MrIdSets *self, guint id)
{
  int place = mr_ids_find (&self->all, id);

  for (int index = 0; place >= 0 && index < self->n_sets; index++)
    if (place < self->ends[index])
      return index;
  return -1;
}

int
mr_id_sets_find_set (const MrIdSets *self, const MrIds *set)
{
  int index = mr_id_sets_find (self, set->ids[0]);
  MrIds own;

  mr_id_sets_get (self, index, &own);
  return own.len == set->len && memcmp (own.ids, set->ids, set->len) == 0 ? index : -1;
}

gboolean
mr_id_sets_equal (const MrIdSets *self, const MrIdSets *other)
{
  for (guint i = 0; i < self->n_sets; i++)
    {
      MrIds set;

      mr_id_sets_get (self, i, &set);
      if (mr_id_sets_find_set (other, &set) < 0)
        return FALSE;
    }
  return self->n_sets == other->n_sets;
}
