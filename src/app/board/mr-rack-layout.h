#pragma once

#include "draft/mr-arrangement.h"
#include "draft/mr-rack-sort.h"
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
  gboolean is_sorted;
  MrRackSort sort;
} MrRackLayout;

/* Makes the first entries those of the tiles from the id @first on; the others are away. @origins gets
 * the entry that each was before, or MR_NO_ID for a new tile, which goes after the rest. */
void mr_rack_layout_stock (
    MrRackLayout *self, const MrArrangement *arrangement, guint first, MrGrid grid, MrIds *origins);
/* Sends away the entries whose tiles, from the id @first on, are on the table. The others come back
 * to their slots or the nearest free ones. A sorted rack is sorted again if a tile has no slot. */
void mr_rack_layout_follow (MrRackLayout *self,
                            const MrArrangement *arrangement,
                            guint first,
                            MrReferee *referee,
                            MrGrid grid);
void mr_rack_layout_sort (MrRackLayout *self, MrReferee *referee, MrRackSort sort, MrGrid grid);
/* Puts entries in a row from @spot. A tile that is there is pushed aside: to the left if @after. */
void mr_rack_layout_insert (
    MrRackLayout *self, const MrIds *entries, MrSpot spot, gboolean after, MrGrid grid);
/* Lays clusters of entries out in order, with gaps between them if there is room. */
void mr_rack_layout_lay_out (MrRackLayout *self, const MrIdSets *clusters, MrGrid grid);
/* Drops the entries after the first @n_held, and closes their gaps unless it is arranged by hand. */
void mr_rack_layout_close_up (MrRackLayout *self, guint n_held, MrGrid grid);
/* Brings every tile within another grid, in the same order. */
void mr_rack_layout_fit (MrRackLayout *self, MrGrid grid);

/* How many rows the player has put tiles in. */
int mr_rack_layout_count_chosen_rows (const MrRackLayout *self);

/* These leave out the tiles that are away. */
int mr_rack_layout_find (const MrRackLayout *self, MrSpot spot);
void mr_rack_layout_list_in_order (const MrRackLayout *self, MrIds *entries);
/* Tiles that touch. A row goes on in the next if it reaches @cols, which may be 0 for never. */
void mr_rack_layout_list_clusters (const MrRackLayout *self, int cols, MrIdSets *clusters);
MrGrid mr_rack_layout_get_extent (const MrRackLayout *self);

G_END_DECLS
