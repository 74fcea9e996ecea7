#pragma once

#include "draft/mr-spread.h"
#include "mr-grid.h"

G_BEGIN_DECLS

/* The table's columns are half a tile wide, and sets keep at least one between them. */
#define MR_COLS_PER_TILE 2

/* Where the sets lie on the table. A plain value, empty when zeroed. */
typedef struct
{
  MrIdSets sets;
  MrSpot spots[MR_MAX_TILES]; /* of each set's first tile */
} MrLayout;

/* What the player did. */
typedef struct
{
  const MrIds *moved;
  const MrSpot *spot; /* where a new set of them belongs, or NULL for any free place */
} MrWish;

/* Lays out @sets, whose tiles stay where they are in @before as far as they can. A set that has
 * not changed moves only to make room for a @wish (which may be NULL). A set with no room left in
 * @grid goes below it. */
void mr_layout_follow (
    MrLayout *self, const MrLayout *before, const MrIdSets *sets, const MrWish *wish, MrGrid grid);
/* Wraps the sets, in reading order, to another grid. */
void mr_layout_flow (MrLayout *self, MrGrid grid);
/* Runs by colour, then groups by number, then the rest. */
void mr_layout_tidy (MrLayout *self, const MrTiles *tiles, MrGrid grid);

guint mr_layout_get_length (const MrLayout *self, guint set);
/* @index is among all the sets' tiles. */
MrSpot mr_layout_get_tile_spot (const MrLayout *self, guint index);
MrGrid mr_layout_get_extent (const MrLayout *self);
/* What its longest set needs. */
MrGrid mr_layout_get_least_extent (const MrLayout *self);
void mr_layout_list_in_order (const MrLayout *self, MrIds *sets);
/* The set of just these tiles in this order, or -1. */
int mr_layout_find_set (const MrLayout *self, const MrIds *set);

G_END_DECLS
