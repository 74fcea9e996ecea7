/* Sorting the rack and tidying the table. */

#include "draft/mr-arrange.h"
#include "mr-board-private.h"

static guint
get_cluster_key (MrTile tile, MrRackSort sort)
{
  if (mr_tile_is_joker (tile))
    return MR_N_COLORS;
  return sort == MR_SORT_BY_COLOR ? mr_tile_get_color (tile) : 0;
}

/* Sorted by colour, each colour is a cluster. Jokers are always one. */
static void
add_sorted (const MrShelf *shelf, MrIds *entries, MrRackSort sort, MrIdSets *clusters)
{
  MrTiles tiles = { 0 };
  MrIds cluster = { 0 };

  for (guint i = 0; i < entries->len; i++)
    mr_tiles_append (&tiles, shelf->tiles.tiles[entries->tiles[i]]);

  MrTiles sorted = tiles;

  if (sort == MR_SORT_BY_NUMBER)
    mr_tiles_sort_by_number (&sorted);
  else
    mr_tiles_sort_by_color (&sorted);
  for (guint i = 0; i < sorted.len; i++)
    {
      guint index = mr_ids_find (&tiles, sorted.tiles[i]);

      mr_tiles_remove_index (&tiles, index);
      mr_tiles_append (&cluster, mr_tiles_remove_index (entries, index));
      if (i + 1 == sorted.len
          || get_cluster_key (sorted.tiles[i + 1], sort) != get_cluster_key (sorted.tiles[i], sort))
        {
          mr_table_add_set (clusters, &cluster);
          cluster.len = 0;
        }
    }
}

static void
add_complete_sets (MrBoard *self, MrIds *entries, MrIdSets *clusters)
{
  g_autoptr (MrSetup) standard = mr_setup_new ();
  const MrIds all = *entries;
  MrTiles tiles = { 0 };

  for (guint i = 0; i < all.len; i++)
    mr_tiles_append (&tiles, self->scene.shelf.tiles.tiles[all.tiles[i]]);
  mr_find_sets (self->referee != NULL ? mr_referee_get_setup (self->referee) : standard, &tiles,
                clusters);
  for (guint i = 0; i < clusters->all.len; i++)
    {
      clusters->all.tiles[i] = all.tiles[clusters->all.tiles[i]];
      mr_tiles_remove (entries, clusters->all.tiles[i]);
    }
}

void
mr_board_sort_rack (MrBoard *self, MrRackSort sort)
{
  MrScene scene = self->scene;
  MrIdSets clusters = { 0 };
  MrIds entries;

  mr_board_cancel_drag (self);
  mr_shelf_list_in_order (&scene.shelf, &entries);
  if (sort == MR_SORT_SETS_FIRST)
    add_complete_sets (self, &entries, &clusters);
  add_sorted (&scene.shelf, &entries, sort, &clusters);
  scene.shelf.by_hand = FALSE;
  mr_shelf_lay_out (&scene.shelf, &clusters, self->rack->metrics.grid);
  mr_board_rearrange (self, &scene);
}

void
mr_board_tidy (MrBoard *self)
{
  MrScene scene = self->scene;
  MrSpace space = { self->space.width, self->rack->top, mr_look_get_values ()->text_scale };
  MrMetrics roomiest = self->table->metrics;

  mr_board_cancel_drag (self);
  self->crowd = scene.spread.sets.all.len;
  if (space.width > 0)
    mr_metrics_for_table (&roomiest, space, self->crowd,
                          mr_layout_get_least_extent (&scene.layout));
  mr_layout_tidy (&scene.layout, &scene.spread.tiles, roomiest.grid);
  mr_board_rearrange (self, &scene);
}
