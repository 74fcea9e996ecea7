#pragma once

#include "draft/mr-draft.h"
#include "test-support.h"

static inline MrDraft *
draft_of (const char *rules, const char *table, const char *rack, gboolean opened)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  MrPosition position = position_of (table, rack, opened);

  return mr_draft_new (referee, &position);
}

/* The first copy of each tile that lies on the rack, or else on the table. */
static inline MrIds
ids_of (const MrArrangement *arrangement, const char *text)
{
  MrTiles tiles = tiles_of (text);
  MrIds ids = { 0 };
  MrIds candidates;

  mr_arrangement_list_rack (arrangement, &candidates);
  for (guint i = 0; i < arrangement->sets.all.len; i++)
    mr_ids_append (&candidates, arrangement->sets.all.ids[i]);
  for (guint i = 0; i < tiles.len; i++)
    for (guint j = 0; j < candidates.len && ids.len == i; j++)
      {
        MrTile tile = arrangement->tiles.tiles[candidates.ids[j]];

        if (tile == tiles.tiles[i] || mr_tile_get_bare (tile) == tiles.tiles[i])
          mr_ids_append (&ids, mr_ids_remove_index (&candidates, j));
      }
  g_assert_cmpuint (ids.len, ==, tiles.len);
  return ids;
}

static inline gboolean
move (MrDraft *draft, const char *tiles, int set, int place)
{
  MrIds ids = ids_of (mr_draft_get_arrangement (draft), tiles);

  return mr_draft_move (draft, &ids, (MrTarget){ set, place });
}
