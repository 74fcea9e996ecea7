#include "mr-rack-sort.h"

#include "mr-edit.h"
#include "mr-trace.h"

void
mr_rack_find_sets (MrReferee *referee, const MrTiles *rack, MrIdSets *sets)
{
  MrPosition position = { .opened = TRUE };
  MrArrangement found;
  MrTable heap = { 0 };
  MrPlay play;

  *sets = (MrIdSets){ 0 };
  for (guint i = 0; i < rack->len; i++)
    mr_tiles_append (&position.rack, mr_tile_get_bare (rack->tiles[i]));
  if (referee == NULL || rack->len == 0
      || !mr_referee_find_play (referee, &position, NULL, &play, NULL))
    return;
  mr_table_add_set (&heap, rack);
  mr_arrangement_init (&found, &play.after, NULL);
  *sets = found.sets;
  mr_trace_tiles (&heap, &play.after, &sets->all);
}

static guint
get_cluster_key (MrTile tile, MrRackSort sort)
{
  if (mr_tile_is_joker (tile))
    return MR_N_COLORS;
  return sort == MR_SORT_BY_COLOR ? mr_tile_get_color (tile) : 0;
}

/* Sorted by colour, each colour is a cluster. Jokers are always one. */
void
mr_rack_sort (MrReferee *referee, const MrTiles *rack, MrRackSort sort, MrIdSets *clusters)
{
  MrTiles sorted = { 0 };
  MrIds cluster = { 0 };
  MrIds rest = { 0 };

  mr_rack_find_sets (sort == MR_SORT_SETS_FIRST ? referee : NULL, rack, clusters);
  for (guint i = 0; i < rack->len; i++)
    if (mr_ids_find (&clusters->all, i) < 0)
      mr_ids_append (&rest, i);
  mr_ids_get_tiles (&rest, rack, &sorted);
  if (sort == MR_SORT_BY_NUMBER)
    mr_tiles_sort_by_number (&sorted);
  else
    mr_tiles_sort_by_color (&sorted);

  for (guint i = 0; i < sorted.len; i++)
    {
      mr_ids_append (&cluster, mr_ids_take_copy (&rest, rack, sorted.tiles[i]));
      if (i + 1 == sorted.len
          || get_cluster_key (sorted.tiles[i + 1], sort) != get_cluster_key (sorted.tiles[i], sort))
        {
          mr_id_sets_add (clusters, &cluster);
          cluster.len = 0;
        }
    }
}

static gboolean
is_set (MrReferee *referee, const MrTiles *rack, MrIds set)
{
  MrArrangement arrangement = { *rack };
  MrEdit edit = { &arrangement, referee, &(MrTiles){ 0 } };

  return mr_edit_arrange_freely (&edit, &set);
}

static void
find_longest_from (MrReferee *referee, const MrTiles *rack, guint start, MrIds *longest)
{
  MrIds all = { 0 };
  MrIds distinct = { 0 };

  longest->len = 0;
  for (guint i = start; i < rack->len && distinct.len < MR_N_NUMBERS; i++)
    {
      MrTile tile = rack->tiles[i];
      gboolean is_copy = i > start && tile == rack->tiles[i - 1] && !mr_tile_is_joker (tile);

      mr_ids_append (&all, i);
      if (!is_copy)
        mr_ids_append (&distinct, i);
      if (!is_copy && distinct.len > longest->len && is_set (referee, rack, distinct))
        *longest = distinct;
      if (all.len > MAX (distinct.len, longest->len) && is_set (referee, rack, all))
        *longest = all;
    }
}

void
mr_rack_list_ready_sets (MrReferee *referee, const MrTiles *rack, MrIdSets *sets)
{
  *sets = (MrIdSets){ 0 };
  for (guint start = 0; referee != NULL && start < rack->len; start++)
    {
      MrIds set;

      find_longest_from (referee, rack, start, &set);
      mr_id_sets_add (sets, &set);
      if (set.len > 0)
        start = set.ids[set.len - 1];
    }
}
