#pragma once

#include "mr-tile.h"

G_BEGIN_DECLS

/* More than the largest deck that a set-up accepts. */
#define MR_MAX_TILES 255

#define MR_TYPE_TILES (mr_tiles_get_type ())

/**
 * MrTiles:
 * @len: how many tiles there are
 * @tiles: the tiles
 *
 * Tiles in a row: a set, a rack or the pool. A plain value, empty when zeroed.
 */
typedef struct
{
  guint8 len;
  MrTile tiles[MR_MAX_TILES];
} MrTiles;

MR_AVAILABLE_IN_1_0
GType mr_tiles_get_type (void);
MR_AVAILABLE_IN_1_0
MrTiles *mr_tiles_copy (const MrTiles *self);
MR_AVAILABLE_IN_1_0
void mr_tiles_free (MrTiles *self);
MR_AVAILABLE_IN_1_1
gboolean mr_tiles_is_valid (const MrTiles *self);

MR_AVAILABLE_IN_1_0
MrTile mr_tiles_get (const MrTiles *self, guint index);
MR_AVAILABLE_IN_1_0
void mr_tiles_append (MrTiles *self, MrTile tile);
MR_AVAILABLE_IN_1_0
void mr_tiles_insert (MrTiles *self, guint index, MrTile tile);
MR_AVAILABLE_IN_1_0
MrTile mr_tiles_remove_index (MrTiles *self, guint index);
MR_AVAILABLE_IN_1_0
gboolean mr_tiles_remove (MrTiles *self, MrTile tile);
MR_AVAILABLE_IN_1_0
guint mr_tiles_count (const MrTiles *self, MrTile tile);
MR_AVAILABLE_IN_1_0
guint mr_tiles_count_jokers (const MrTiles *self);
MR_AVAILABLE_IN_1_0
guint mr_tiles_sum (const MrTiles *self);
MR_AVAILABLE_IN_1_0
gboolean mr_tiles_same (const MrTiles *self, const MrTiles *other);
MR_AVAILABLE_IN_1_0
void mr_tiles_sort_by_color (MrTiles *self);
MR_AVAILABLE_IN_1_0
void mr_tiles_sort_by_number (MrTiles *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrTiles, mr_tiles_free)

G_END_DECLS
