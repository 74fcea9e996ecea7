#pragma once

#include "mr-tiles.h"

G_BEGIN_DECLS

#define MR_TYPE_BAG (mr_bag_get_type ())

/**
 * MrBag:
 * @counts: how many there are of each kind
 *
 * Tiles in no order, with jokers' faces forgotten. A plain value, empty when zeroed.
 */
typedef struct
{
  guint16 counts[MR_N_KINDS];
} MrBag;

MR_AVAILABLE_IN_1_0
GType mr_bag_get_type (void);
MR_AVAILABLE_IN_1_0
MrBag *mr_bag_copy (const MrBag *self);
MR_AVAILABLE_IN_1_0
void mr_bag_free (MrBag *self);

MR_AVAILABLE_IN_1_0
void mr_bag_add (MrBag *self, const MrTiles *tiles);
MR_AVAILABLE_IN_1_0
MrTile mr_bag_take (MrBag *self, const MrTiles *tiles);
MR_AVAILABLE_IN_1_0
guint mr_bag_count (const MrBag *self, MrTile tile);
MR_AVAILABLE_IN_1_0
gboolean mr_bag_equal (const MrBag *self, const MrBag *other);
MR_AVAILABLE_IN_1_0
void mr_bag_list (const MrBag *self, MrTiles *tiles);

G_END_DECLS
