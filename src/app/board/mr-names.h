#pragma once

#include "mr-tile-art.h"
#include "mr-tiles.h"

G_BEGIN_DECLS

/* What a screen reader calls things. */
char *mr_name_tile (MrTile tile, MrMarks marks);
char *mr_name_tiles (const MrTiles *tiles);
char *mr_name_set (const MrTiles *set, gboolean valid);

G_END_DECLS
