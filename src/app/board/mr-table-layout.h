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

/* A table with where its sets lay, which outlives the tiles' ids. */
typedef struct
{
  MrTable table;
  MrSpot spots[MR_MAX_TILES];
} MrPlacedTable;

/* What the player did. */
typedef struct
{
  const MrIds *moved;
  const MrSpot *spot; /* where a new set of them belongs, or NULL for any free place */
} MrHandMove;

/* Lays out the sets, whose tiles stay where they are in @before as far as they can. A set that has
 * not changed moves only to make room for a move by @hand (which may be NULL). A new set goes beside
 * its kind, and one with no room left in @grid below that. */
void mr_table_layout_follow (MrTableLayout *self,
                             const MrTableLayout *before,
                             const MrArrangement *arrangement,
                             const MrHandMove *hand,
                             MrGrid grid);
/* As above, but a set that has gained tiles goes to where it lies in @goal. */
void mr_table_layout_approach (MrTableLayout *self,
                               const MrTableLayout *before,
                               const MrArrangement *arrangement,
                               const MrTableLayout *goal,
                               MrGrid grid);
/* Wraps the sets, in reading order, to another grid. */
void mr_table_layout_flow (MrTableLayout *self, MrGrid grid);
/* Runs by colour, and beside or below them groups by number, then the rest. */
void mr_table_layout_tidy (MrTableLayout *self, const MrTiles *tiles, MrGrid grid);

/* @index is among all the sets' tiles. */
MrSpot mr_table_layout_get_tile_spot (const MrTableLayout *self, guint index);
MrGrid mr_table_layout_get_extent (const MrTableLayout *self);
/* The extent, with a free row to work in. */
MrGrid mr_table_layout_get_need (const MrTableLayout *self);
/* What its longest set needs. */
MrGrid mr_table_layout_get_least_extent (const MrTableLayout *self);
void mr_table_layout_list_in_order (const MrTableLayout *self, MrIds *sets);
/* How many sets are out of line with the columns that new sets start at. */
guint mr_table_layout_count_strays (const MrTableLayout *self, MrGrid grid);

void mr_placed_table_init (MrPlacedTable *self,
                           const MrArrangement *arrangement,
                           const MrTableLayout *layout);
/* @layout gets its sets under @arrangement's ids, with MR_NO_ID for tiles that are gone. */
void mr_placed_table_recall (const MrPlacedTable *self,
                             const MrArrangement *arrangement,
                             MrTableLayout *layout);

G_END_DECLS
