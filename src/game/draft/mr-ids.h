/* Tiles told apart by small numbers, so that two copies of one tile are two things. */

#pragma once

#include "mr-tiles.h"

G_BEGIN_DECLS

#define MR_NO_ID G_MAXUINT8

/* A list of ids. A plain value, empty when zeroed. */
typedef struct
{
  guint8 len;
  guint8 ids[MR_MAX_TILES];
} MrIds;

/* Sets of ids, one after another in @all, as a MrTable holds sets of tiles. */
typedef struct
{
  guint8 n_sets;
  guint8 ends[MR_MAX_TILES];
  MrIds all;
} MrIdSets;

void mr_ids_append (MrIds *self, guint id);
void mr_ids_insert (MrIds *self, guint index, guint id);
guint mr_ids_remove_index (MrIds *self, guint index);
gboolean mr_ids_remove (MrIds *self, guint id);
/* The place of @id, or -1. */
int mr_ids_find (const MrIds *self, guint id);
/* The tiles that the ids stand for, as indexes into @by_id. */
void mr_ids_get_tiles (const MrIds *self, const MrTiles *by_id, MrTiles *tiles);
/* Removes and returns the first id that stands for a copy of @tile, or MR_NO_ID. */
guint mr_ids_take_copy (MrIds *self, const MrTiles *by_id, MrTile tile);

/* An empty set is left out. */
void mr_id_sets_add (MrIdSets *self, const MrIds *set);
void mr_id_sets_replace (MrIdSets *self, guint index, const MrIds *set);
/* Empty, for an index that no set has. */
void mr_id_sets_get (const MrIdSets *self, guint index, MrIds *set);
guint mr_id_sets_get_start (const MrIdSets *self, guint index);
guint mr_id_sets_get_length (const MrIdSets *self, guint index);
/* The set that holds @id, or -1. */
int mr_id_sets_find (const MrIdSets *self, guint id);
/* The set of just these ids in this order, or -1. */
int mr_id_sets_find_set (const MrIdSets *self, const MrIds *set);
/* Whether they have the same sets, in any order. */
gboolean mr_id_sets_equal (const MrIdSets *self, const MrIdSets *other);

G_END_DECLS
