#include "mr-arrangement.h"

#include <string.h>

void
mr_arrangement_init (MrArrangement *self, const MrTable *table, const MrTiles *rack)
{
  *self = (MrArrangement){ table->all, { table->n_sets } };
  memcpy (self->sets.ends, table->ends, table->n_sets);
  for (guint id = 0; id < table->all.len; id++)
    mr_ids_append (&self->sets.all, id);
  for (guint i = 0; rack != NULL && i < rack->len; i++)
    mr_tiles_append (&self->tiles, mr_tile_get_bare (rack->tiles[i]));
}

void
mr_arrangement_get_tiles (const MrArrangement *self, const MrIds *ids, MrTiles *tiles)
{
  mr_ids_get_tiles (ids, &self->tiles, tiles);
}

void
mr_arrangement_get_set (const MrArrangement *self, guint index, MrTiles *tiles)
{
  MrIds set;

  mr_id_sets_get (&self->sets, index, &set);
  mr_arrangement_get_tiles (self, &set, tiles);
}

void
mr_arrangement_get_table (const MrArrangement *self, MrTable *table)
{
  *table = (MrTable){ self->sets.n_sets };
  memcpy (table->ends, self->sets.ends, table->n_sets);
  mr_arrangement_get_tiles (self, &self->sets.all, &table->all);
}

void
mr_arrangement_list_rack (const MrArrangement *self, MrIds *ids)
{
  ids->len = 0;
  for (guint id = 0; id < self->tiles.len; id++)
    if (mr_ids_find (&self->sets.all, id) < 0)
      mr_ids_append (ids, id);
}

void
mr_arrangement_get_rack (const MrArrangement *self, MrTiles *rack)
{
  MrIds ids;

  mr_arrangement_list_rack (self, &ids);
  mr_arrangement_get_tiles (self, &ids, rack);
}

MrPosition
mr_arrangement_get_position (const MrArrangement *self)
{
  MrPosition position = { 0 };

  mr_arrangement_get_table (self, &position.table);
  mr_arrangement_get_rack (self, &position.rack);
  return position;
}

int
mr_arrangement_find_set (const MrArrangement *self, guint id)
{
  return mr_id_sets_find (&self->sets, id);
}

gboolean
mr_arrangement_equal (const MrArrangement *self, const MrArrangement *other)
{
  return self->tiles.len == other->tiles.len
         && memcmp (self->tiles.tiles, other->tiles.tiles, self->tiles.len) == 0
         && mr_id_sets_equal (&self->sets, &other->sets);
}
