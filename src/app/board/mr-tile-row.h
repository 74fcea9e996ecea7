#pragma once

#include "mr-table.h"
#include "mr-tile-view.h"

G_BEGIN_DECLS

#define MR_TYPE_TILE_ROW (mr_tile_row_get_type ())

/* Tiles or sets to look at, wrapping like text: between sets where it can. */
G_DECLARE_FINAL_TYPE (MrTileRow, mr_tile_row, MR, TILE_ROW, GtkWidget)

GtkWidget *mr_tile_row_new (int tile_width);
void mr_tile_row_set_tiles (MrTileRow *self, const MrTiles *tiles);
void mr_tile_row_set_table (MrTileRow *self, const MrTable *table);
/* Marks one copy of each of @tiles, the last that there is, and no others. */
void mr_tile_row_mark (MrTileRow *self, const MrTiles *tiles);

G_END_DECLS
