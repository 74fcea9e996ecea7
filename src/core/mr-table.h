#pragma once

#include "mr-tiles.h"

G_BEGIN_DECLS

#define MR_TYPE_TABLE (mr_table_get_type ())

/**
 * MrTable:
 * @n_sets: how many sets there are
 * @ends: for each set, the index in @all just past its last tile
 * @all: every tile, set after set
 *
 * Sets, valid or not, and never empty ones. A plain value, empty when zeroed.
 */
typedef struct
{
  guint8 n_sets;
  guint8 ends[MR_MAX_TILES];
  MrTiles all;
} MrTable;

MR_AVAILABLE_IN_1_0
GType mr_table_get_type (void);
MR_AVAILABLE_IN_1_0
MrTable *mr_table_copy (const MrTable *self);
MR_AVAILABLE_IN_1_0
void mr_table_free (MrTable *self);
MR_AVAILABLE_IN_1_1
gboolean mr_table_is_valid (const MrTable *self);

MR_AVAILABLE_IN_1_0
guint mr_table_get_set_start (const MrTable *self, guint index);
MR_AVAILABLE_IN_1_0
void mr_table_get_set (const MrTable *self, guint index, MrTiles *set);
MR_AVAILABLE_IN_1_0
guint mr_table_get_set_of (const MrTable *self, guint tile_index);
MR_AVAILABLE_IN_1_0
void mr_table_add_set (MrTable *self, const MrTiles *set);
MR_AVAILABLE_IN_1_0
void mr_table_replace_set (MrTable *self, guint index, const MrTiles *set);
MR_AVAILABLE_IN_1_0
void mr_table_remove_set (MrTable *self, guint index);
MR_AVAILABLE_IN_1_0
int mr_table_find_set (const MrTable *self, const MrTiles *set);
MR_AVAILABLE_IN_1_0
void mr_table_subtract (const MrTable *self, const MrTable *other, MrTable *rest);
MR_AVAILABLE_IN_1_0
gboolean mr_table_same (const MrTable *self, const MrTable *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrTable, mr_table_free)

G_END_DECLS
