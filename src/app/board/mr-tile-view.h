#pragma once

#include "mr-tile.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Widths in pixels at the normal text size. */
#define MR_TILE_SMALL 26
#define MR_TILE_MEDIUM 36

#define MR_TYPE_TILE_VIEW (mr_tile_view_get_type ())

/* A picture of one tile, named for screen readers. MR_TILE_NONE is a tile lying face down. */
G_DECLARE_FINAL_TYPE (MrTileView, mr_tile_view, MR, TILE_VIEW, GtkWidget)

GtkWidget *mr_tile_view_new (MrTile tile, int width);
/* Lets it shrink and grow with the room that it is given. */
void mr_tile_view_stretch (MrTileView *self);
/* The mark of a tile that has just been played. */
void mr_tile_view_set_marked (MrTileView *self, gboolean marked);

G_END_DECLS
