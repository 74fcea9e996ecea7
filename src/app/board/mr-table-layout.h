#pragma once

#include "draft/mr-arrangement.h"
#include "mr-grid.h"

G_BEGIN_DECLS

/* The table's columns are half a tile wide, and sets keep at least one between them. */
#define MR_COLS_PER_TILE 2

/* Where the sets lie on the table. A plain value, empty when zeroed. */
typedef struct
{
  MrIdSets sets;
  MrSpot spots[MR_MAX_TILES]; /* of each set's first tile */
} MrTableLayout;

/* What the player did. */
typedef struct
{
  const MrIds *moved;
  const MrSpot *spot; /* where a new set of them belongs, or NULL for any free place */
} MrHandMove;

/* Lays out @sets, whose tiles stay where they are in @before as far as they can. A set that has
 * not changed moves only to make room for a @hand (which may be NULL). A set with no room left in
 * @grid goes below it. */
void mr_table_layout_follow (MrTableLayout *self,
                             const MrTableLayout *before,
                             const MrIdSets *sets,
                             const MrHandMove *hand,
                             MrGrid grid);
/* Wraps the sets, in reading order, to another grid. */
void mr_table_layout_flow (MrTableLayout *self, MrGrid grid);
/* Runs by colour, then groups by number, then the rest. */
void mr_table_layout_tidy (MrTableLayout *self, const MrTiles *tiles, MrGrid grid);

guint mr_table_layout_get_length (const MrTableLayout *self, guint set);
/* @index is among all the sets' tiles. */
MrSpot mr_table_layout_get_tile_spot (const MrTableLayout *self, guint index);
MrGrid mr_table_layout_get_extent (const MrTableLayout *self);
/* What its longest set needs. */
MrGrid mr_table_layout_get_least_extent (const MrTableLayout *self);
void mr_table_layout_list_in_order (const MrTableLayout *self, MrIds *sets);
/* The set of just these tiles in this order, or -1. */
int mr_table_layout_find_set (const MrTableLayout *self, const MrIds *set);

G_END_DECLS
