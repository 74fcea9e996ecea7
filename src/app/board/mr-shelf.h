#pragma once

#include "draft/mr-spread.h"
#include "mr-grid.h"

G_BEGIN_DECLS

/* How a player has arranged a rack: entries, each a tile with a slot. A tile that is away still
 * has its entry, to come back to. A plain value, empty when zeroed. */
typedef struct
{
  MrTiles tiles;
  MrSpot spots[MR_MAX_TILES];
  guint8 away[MR_MAX_TILES];
  guint8 drawn[MR_MAX_TILES];
  gboolean by_hand; /* the player has moved a tile since it was dealt or sorted */
} MrShelf;

/* Makes the first entries those of @rack, in its order; the others are away. @origins gets the
 * entry that each was before, or MR_NO_ID for a new tile, which goes after the rest. */
void mr_shelf_stock (MrShelf *self, const MrTiles *rack, MrGrid grid, MrIds *origins);
/* A tile comes back to its slot, or to the nearest free one. */
void mr_shelf_set_away (MrShelf *self, guint entry, gboolean away, MrGrid grid);
/* Puts entries in a row from @spot. A tile that is there is pushed aside: to the left if @after. */
void
mr_shelf_insert (MrShelf *self, const MrIds *entries, MrSpot spot, gboolean after, MrGrid grid);
/* Lays clusters of entries out in order, with gaps between them if there is room. */
void mr_shelf_lay_out (MrShelf *self, const MrIdSets *clusters, MrGrid grid);
/* Drops the entries after the first @n_held, and closes their gaps unless it is arranged by hand. */
void mr_shelf_close_up (MrShelf *self, guint n_held, MrGrid grid);
/* Brings every tile within another grid, in the same order. */
void mr_shelf_fit (MrShelf *self, MrGrid grid);

/* These leave out the tiles that are away. */
int mr_shelf_find (const MrShelf *self, MrSpot spot);
void mr_shelf_list_in_order (const MrShelf *self, MrIds *entries);
/* Tiles that touch. A row goes on in the next if it reaches @cols, which may be 0 for never. */
void mr_shelf_list_clusters (const MrShelf *self, int cols, MrIdSets *clusters);
MrGrid mr_shelf_get_extent (const MrShelf *self);

G_END_DECLS
