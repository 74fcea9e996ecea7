#pragma once

#include "mr-ids.h"
#include "mr-position.h"

G_BEGIN_DECLS

/* Which tile is in which set. Those in none of the sets are on the rack. A plain value. */
typedef struct
{
  MrTiles tiles; /* by id, each joker as it is read now */
  MrIdSets sets;
} MrArrangement;

/* The table's tiles take the first ids, in order, and the rack's (which may be NULL) the rest. */
void mr_arrangement_init (MrArrangement *self, const MrTable *table, const MrTiles *rack);
void mr_arrangement_get_tiles (const MrArrangement *self, const MrIds *ids, MrTiles *tiles);
void mr_arrangement_get_set (const MrArrangement *self, guint index, MrTiles *tiles);
void mr_arrangement_get_table (const MrArrangement *self, MrTable *table);
void mr_arrangement_get_rack (const MrArrangement *self, MrTiles *rack);
/* The table and the rack. It does not know whether the player has opened. */
MrPosition mr_arrangement_get_position (const MrArrangement *self);
void mr_arrangement_list_rack (const MrArrangement *self, MrIds *ids);
/* The index of the set that holds a tile, or -1 for the rack. */
int mr_arrangement_find_set (const MrArrangement *self, guint id);
/* The order of the sets does not count, but the order within each does. */
gboolean mr_arrangement_equal (const MrArrangement *self, const MrArrangement *other);

G_END_DECLS
