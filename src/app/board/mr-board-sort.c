/* Sorting the rack and tidying the table. */

#include "mr-board-private.h"

void
mr_board_sort_rack (MrBoard *self, MrRackSort sort)
{
  MrScene scene = self->scene;
  MrIdSets clusters = { 0 };
  MrIds entries;
  MrTiles tiles;

  mr_board_cancel_drag (self);
  mr_rack_layout_list_in_order (&scene.shelf, &entries);
  mr_ids_get_tiles (&entries, &scene.shelf.tiles, &tiles);
  mr_rack_sort (self->referee, &tiles, sort, &clusters);
  for (guint i = 0; i < clusters.all.len; i++)
    clusters.all.ids[i] = entries.ids[clusters.all.ids[i]];
  scene.shelf.by_hand = FALSE;
  mr_rack_layout_lay_out (&scene.shelf, &clusters, self->rack->metrics.grid);
  mr_board_rearrange (self, &scene);
}

void
mr_board_tidy (MrBoard *self)
{
  MrScene scene = self->scene;
  MrSpace space = { self->space.width, self->rack->top, mr_look_get_values ()->text_scale };
  MrMetrics roomiest = self->table->metrics;

  mr_board_cancel_drag (self);
  self->crowd = scene.arrangement.sets.all.len;
  if (space.width > 0)
    mr_metrics_for_table (&roomiest, space, self->crowd,
                          mr_table_layout_get_least_extent (&scene.layout));
  mr_table_layout_tidy (&scene.layout, &scene.arrangement.tiles, roomiest.grid);
  mr_board_rearrange (self, &scene);
}
