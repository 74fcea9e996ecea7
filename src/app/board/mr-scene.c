#include "mr-scene.h"

#include "draft/mr-trace.h"
#include "mr-steps.h"

#include <string.h>

/* A table is tidied unasked only from this many tiles on, and then not again for some more. */
#define LATE_CROWD 40
#define CROWD_BETWEEN_TIDYINGS 20

/* Stands in until the board has a size. */
static const MrSpace likely_space = { 1000, 560, 1 };

static MrSpace
get_space (MrScene *self)
{
  return self->space.width > 0 ? self->space : likely_space;
}

static MrSpace
get_table_space (MrScene *self)
{
  MrSpace space = get_space (self);

  space.height -= self->has_rack ? self->rack_metrics.height : 0;
  return space;
}

static guint
count_own (MrScene *self)
{
  return self->now.arrangement.tiles.len - self->n_fixed;
}

static MrGrid
measure_rack (MrScene *self, const MrRackLayout *rack)
{
  mr_metrics_for_rack (&self->rack_metrics, get_space (self), count_own (self),
                       mr_rack_layout_count_chosen_rows (rack));
  return self->rack_metrics.grid;
}

static MrGrid
join_grids (MrGrid a, MrGrid b)
{
  return (MrGrid){ MAX (a.rows, b.rows), MAX (a.cols, b.cols) };
}

/* Sizes the tiles. Only if @may_wrap do sets change places for that. */
static void
fit (MrScene *self, gboolean may_wrap)
{
  MrMetrics *metrics = &self->table_metrics;
  MrTableLayout *layout = &self->now.table;
  const MrTableLayout shown = *layout;

  self->now.rack = self->kept_racks[self->seat];
  mr_rack_layout_fit (&self->now.rack, measure_rack (self, &self->now.rack));

  MrSpace space = get_table_space (self);

  *layout = self->kept_table;
  if (self->awaits_layout)
    {
      mr_metrics_for_table (metrics, space, self->crowd, mr_table_layout_get_least_extent (layout));
      mr_table_layout_flow (layout, metrics->grid);
      self->kept_table = *layout;
      self->awaits_layout = self->space.width == 0;
      may_wrap = TRUE;
    }

  MrGrid need = join_grids (mr_table_layout_get_need (layout), self->reserved);

  /* A layout that is recalled may come from a wider window. */
  if (may_wrap || mr_table_layout_get_extent (layout).cols > metrics->grid.cols)
    mr_metrics_fit_table (metrics, space, self->crowd, layout);
  else
    mr_metrics_for_table (metrics, space, self->crowd, need);

  if (memcmp (shown.spots, layout->spots, shown.sets.n_sets * sizeof (MrSpot)) != 0)
    mr_scene_forget_steps (self);
}

/* From here on the scene is what the player left, whatever size the window takes. */
static void
commit (MrScene *self)
{
  self->kept_table = self->now.table;
  self->kept_racks[self->seat] = self->now.rack;
  fit (self, FALSE);
  mr_scene_note_turn (self);
}

MrScene *
mr_scene_new (void)
{
  MrScene *self = g_new0 (MrScene, 1);

  self->has_rack = TRUE;
  self->awaits_layout = TRUE;
  self->step_layouts = g_array_new (FALSE, TRUE, sizeof (MrTableLayout));
  self->turn_layouts = json_object_new ();
  fit (self, FALSE);
  return self;
}

void
mr_scene_free (MrScene *self)
{
  g_clear_object (&self->referee);
  g_array_unref (self->step_layouts);
  json_object_unref (self->turn_layouts);
  g_free (self);
}

void
mr_scene_forget (MrScene *self)
{
  for (MrRackLayout *rack = self->kept_racks; rack < self->kept_racks + MR_MAX_SEATS; rack++)
    *rack = (MrRackLayout){ .is_sorted = rack->is_sorted, .sort = rack->sort };
  self->now.rack = self->kept_racks[self->seat];
  self->tidied_crowd = 0;
  mr_scene_forget_steps (self);
  mr_scene_recall (self, NULL);
}

void
mr_scene_set_referee (MrScene *self, MrReferee *referee)
{
  g_set_object (&self->referee, referee);
}

void
mr_scene_set_space (MrScene *self, MrSpace space, gboolean has_rack)
{
  MrRackLayout *rack = &self->kept_racks[self->seat];
  int old_cols = self->rack_metrics.grid.cols;
  gboolean was_guessed = self->space.width == 0 && self->awaits_layout;
  MrIdSets clusters;

  self->space = space;
  self->has_rack = has_rack;
  if (was_guessed && !rack->by_hand)
    {
      mr_rack_layout_list_clusters (rack, old_cols, &clusters);
      mr_rack_layout_lay_out (rack, &clusters, measure_rack (self, rack));
    }
  fit (self, TRUE);
}

static void
link_id (MrIds *old_ids, guint id, MrIds *spares, guint old_id)
{
  if (old_ids->ids[id] == MR_NO_ID && mr_ids_remove (spares, old_id))
    old_ids->ids[id] = old_id;
}

/* @entries has the old rack entry of each of the viewer's tiles, or is NULL for another viewer. */
static void
match_ids (MrScene *self,
           const MrArrangement *before,
           guint old_fixed,
           const MrIds *entries,
           MrIds *old_ids)
{
  const MrArrangement *now = &self->now.arrangement;
  MrIds spares = before->sets.all;
  MrTable old_table;
  MrTable table;
  MrIds origins;

  old_ids->len = now->tiles.len;
  memset (old_ids->ids, MR_NO_ID, old_ids->len);
  mr_arrangement_list_rack (before, &origins);
  for (guint i = 0; entries != NULL && i < origins.len; i++)
    mr_ids_append (&spares, origins.ids[i]);

  mr_arrangement_get_table (before, &old_table);
  mr_arrangement_get_table (now, &table);
  mr_trace_tiles (&old_table, &table, &origins);
  for (guint i = 0; i < origins.len; i++)
    if (origins.ids[i] != MR_NO_ID)
      link_id (old_ids, now->sets.all.ids[i], &spares, before->sets.all.ids[origins.ids[i]]);
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    if (entries->ids[i] != MR_NO_ID && old_fixed + entries->ids[i] < before->tiles.len)
      link_id (old_ids, self->n_fixed + i, &spares, old_fixed + entries->ids[i]);
  for (guint id = 0; id < (entries != NULL ? now->tiles.len : self->n_fixed); id++)
    if (old_ids->ids[id] == MR_NO_ID)
      old_ids->ids[id] = mr_ids_take_copy (&spares, &before->tiles, now->tiles.tiles[id]);
}

static void
stock_rack (MrScene *self, MrGrid grid, MrIds *entries)
{
  mr_rack_layout_stock (&self->now.rack, &self->now.arrangement, self->n_fixed, grid, entries);
  mr_rack_layout_follow (&self->now.rack, &self->now.arrangement, self->n_fixed, self->referee,
                         grid);
}

static void
lay_out_table (MrScene *self, const MrPlacedTable *placed)
{
  MrTableLayout before;

  mr_placed_table_recall (placed, &self->now.arrangement, &before);
  mr_table_layout_follow (&self->now.table, &before, &self->now.arrangement, NULL,
                          self->table_metrics.grid);
}

void
mr_scene_present (MrScene *self,
                  const MrArrangement *arrangement,
                  guint n_fixed,
                  guint seat,
                  const MrPlacedTable *placed,
                  MrIds *old_ids)
{
  const MrArrangement before = self->now.arrangement;
  guint old_fixed = self->n_fixed;
  gboolean same_seat = seat == self->seat;
  MrPlacedTable present;
  MrIds entries;

  mr_scene_get_placed (self, &present);
  self->now.arrangement = *arrangement;
  self->n_fixed = n_fixed;
  self->seat = seat;
  self->crowd = MAX (self->in_passing ? self->crowd : 0, arrangement->sets.all.len);
  if (!same_seat)
    {
      self->now.rack = self->kept_racks[seat];
      mr_rack_layout_fit (&self->now.rack, measure_rack (self, &self->now.rack));
    }
  stock_rack (self, measure_rack (self, &self->now.rack), &entries);
  match_ids (self, &before, old_fixed, same_seat ? &entries : NULL, old_ids);

  lay_out_table (self, placed != NULL ? placed : &present);
  /* A table that appears all at once is spread over the room that it turns out to get. */
  if (placed != NULL || before.sets.n_sets == 0)
    self->awaits_layout = placed == NULL;
  for (int i = 0; before.sets.n_sets == 0 && placed == NULL && i < arrangement->sets.n_sets; i++)
    self->now.table.spots[i] = (MrSpot){ i, 0 };
  commit (self);
}

void
mr_scene_note_step (MrScene *self, guint step)
{
  g_array_set_size (self->step_layouts, MAX (self->step_layouts->len, step + 1));
  g_array_index (self->step_layouts, MrTableLayout, step) = self->now.table;
}

void
mr_scene_forget_steps (MrScene *self)
{
  g_array_set_size (self->step_layouts, 0);
}

const MrTableLayout *
mr_scene_find_step (MrScene *self, guint step, const MrArrangement *arrangement)
{
  if (step >= self->step_layouts->len)
    return NULL;

  const MrTableLayout *layout = &g_array_index (self->step_layouts, MrTableLayout, step);

  return mr_id_sets_equal (&arrangement->sets, &layout->sets) ? layout : NULL;
}

void
mr_scene_follow (MrScene *self, MrDraft *draft, const MrPlacement *foreseen)
{
  const MrArrangement *arrangement = mr_draft_get_arrangement (draft);
  const MrTableLayout *known = mr_scene_find_step (self, mr_draft_get_step (draft), arrangement);
  MrPlacement *now = &self->now;

  if (known == NULL)
    known = mr_scene_find_step (self, 0, arrangement);
  if (foreseen != NULL)
    *now = *foreseen;
  else if (known != NULL)
    now->table = *known;
  now->arrangement = *arrangement;
  self->crowd = MAX (self->crowd, arrangement->sets.all.len);
  mr_rack_layout_follow (&now->rack, arrangement, self->n_fixed, self->referee,
                         self->rack_metrics.grid);
  mr_table_layout_follow (&now->table, &now->table, arrangement, &(MrHandMove){ &(MrIds){ 0 } },
                          self->table_metrics.grid);
  commit (self);
}

void
mr_scene_rearrange (MrScene *self, const MrPlacement *placement)
{
  MrTableLayout layout;

  mr_table_layout_follow (&layout, &placement->table, &self->now.arrangement, NULL,
                          self->table_metrics.grid);
  /* Undo must not put the other sets back as they lay before this. */
  if (memcmp (layout.spots, self->now.table.spots, layout.sets.n_sets * sizeof (MrSpot)) != 0)
    mr_scene_forget_steps (self);
  self->now.table = layout;
  self->now.rack = placement->rack;
  commit (self);
}

void
mr_scene_impose (MrScene *self, const MrPlacedTable *placed, const MrRackLayout *rack)
{
  MrIds entries;

  self->now.rack = *rack;
  stock_rack (self, join_grids (measure_rack (self, rack), mr_rack_layout_get_extent (rack)),
              &entries);
  lay_out_table (self, placed);
  self->awaits_layout = FALSE;
  self->tidied_crowd = self->crowd;
  commit (self);
  mr_scene_forget_steps (self);
  fit (self, TRUE);
}

void
mr_scene_sort_rack (MrScene *self, MrRackSort sort)
{
  self->now.rack.by_hand = FALSE;
  mr_rack_layout_sort (&self->now.rack, self->referee, sort, measure_rack (self, &self->now.rack));
  commit (self);
}

void
mr_scene_close_up_rack (MrScene *self)
{
  MrRackLayout *rack = &self->now.rack;

  if (rack->tiles.len <= count_own (self))
    return;
  mr_rack_layout_close_up (rack, count_own (self), self->rack_metrics.grid);
  if (rack->is_sorted)
    mr_rack_layout_sort (rack, self->referee, rack->sort, self->rack_metrics.grid);
  commit (self);
}

void
mr_scene_mark_drawn (MrScene *self, const MrTiles *drawn)
{
  MrRackLayout *rack = &self->now.rack;
  MrTiles left = *drawn;

  memset (rack->drawn, FALSE, sizeof rack->drawn);
  for (guint entry = count_own (self); entry-- > 0;)
    rack->drawn[entry] = mr_tiles_remove (&left, rack->tiles.tiles[entry]);
  memcpy (self->kept_racks[self->seat].drawn, rack->drawn, sizeof rack->drawn);
}

static void
make_tidy (MrScene *self, MrTableLayout *layout, MrMetrics *metrics)
{
  guint crowd = self->now.arrangement.sets.all.len;

  *layout = self->now.table;
  mr_metrics_for_table (metrics, get_table_space (self), crowd,
                        mr_table_layout_get_least_extent (layout));
  mr_table_layout_tidy (layout, &self->now.arrangement.tiles, metrics->grid);
  mr_metrics_for_table (metrics, get_table_space (self), crowd, mr_table_layout_get_need (layout));
}

void
mr_scene_tidy (MrScene *self)
{
  MrPlacement tidy = self->now;

  self->crowd = self->tidied_crowd = self->now.arrangement.sets.all.len;
  make_tidy (self, &tidy.table, &self->table_metrics);
  mr_scene_rearrange (self, &tidy);
}

gboolean
mr_scene_is_ragged (MrScene *self)
{
  const MrTableLayout *layout = &self->now.table;
  MrTableLayout tidy;
  MrMetrics metrics;

  if (self->is_replay
      || layout->sets.all.len < MAX (LATE_CROWD, self->tidied_crowd + CROWD_BETWEEN_TIDYINGS))
    return FALSE;
  make_tidy (self, &tidy, &metrics);
  return metrics.pitch > self->table_metrics.pitch
         || metrics.full_height < self->table_metrics.full_height
         || 5 * mr_table_layout_count_strays (layout, self->table_metrics.grid)
                > layout->sets.n_sets;
}

void
mr_scene_begin_passing (MrScene *self)
{
  self->in_passing = TRUE;
}

void
mr_scene_end_passing (MrScene *self)
{
  self->in_passing = FALSE;
  self->reserved = (MrGrid){ 0 };
  mr_scene_note_turn (self);
}

/* The tiles keep their ids through the step. */
static void
take_step (const MrArrangement *before, const MrStep *step, MrArrangement *after)
{
  MrIds rack;

  mr_arrangement_list_rack (before, &rack);
  mr_arrangement_init (after, &step->table, NULL);
  after->tiles = before->tiles;
  for (guint i = 0; i < step->table.all.len; i++)
    {
      MrTile tile = step->table.all.tiles[i];
      guint id = step->origins[i] != MR_STEP_FROM_RACK
                     ? before->sets.all.ids[step->origins[i]]
                     : mr_ids_take_copy (&rack, &before->tiles, tile);

      after->sets.all.ids[i] = id;
      after->tiles.tiles[id] = tile;
    }
}

GArray *
mr_scene_plan (MrScene *self,
               const MrPlacedTable *start,
               const MrPosition *position,
               GPtrArray *steps)
{
  GArray *array = g_array_new (FALSE, TRUE, sizeof (MrPlannedStep));
  MrPlannedStep *plan = (MrPlannedStep *) g_array_set_size (array, steps->len + 1)->data;
  MrPlannedStep *last = &plan[steps->len];
  MrMetrics metrics;

  mr_arrangement_init (&plan[0].arrangement, &position->table, &position->rack);
  mr_placed_table_recall (start, &plan[0].arrangement, &plan[0].layout);
  mr_table_layout_follow (&plan[0].layout, &plan[0].layout, &plan[0].arrangement, NULL,
                          self->table_metrics.grid);
  for (guint i = 0; i < steps->len; i++)
    take_step (&plan[i].arrangement, steps->pdata[i], &plan[i + 1].arrangement);

  self->crowd = MAX (self->crowd, last->arrangement.sets.all.len);
  mr_metrics_for_table (&metrics, get_table_space (self), self->crowd,
                        mr_table_layout_get_need (&plan[0].layout));
  mr_table_layout_follow (&last->layout, &plan[0].layout, &last->arrangement, NULL, metrics.grid);
  for (guint i = 1; i <= steps->len; i++)
    {
      mr_table_layout_approach (&plan[i].layout, &plan[i - 1].layout, &plan[i].arrangement,
                                &last->layout, metrics.grid);
      self->reserved = join_grids (self->reserved, mr_table_layout_get_need (&plan[i].layout));
    }
  mr_scene_begin_passing (self);
  return array;
}

void
mr_scene_get_placed (MrScene *self, MrPlacedTable *placed)
{
  mr_placed_table_init (placed, &self->now.arrangement, &self->now.table);
}

void
mr_scene_get_own_tiles (MrScene *self, MrTiles *tiles)
{
  tiles->len = 0;
  for (guint id = self->n_fixed; id < self->now.arrangement.tiles.len; id++)
    mr_tiles_append (tiles, mr_tile_get_bare (self->now.arrangement.tiles.tiles[id]));
}

gboolean
mr_scene_judge_set (MrScene *self, const MrTiles *set)
{
  if (self->referee == NULL)
    return mr_set_has_shape (set, MR_WRAP_ROUND);

  g_autoptr (MrRuling) ruling = mr_referee_judge_set (self->referee, set, NULL);

  return ruling != NULL && mr_ruling_is_legal (ruling);
}

void
mr_scene_list_tiles (MrScene *self, gboolean on_table, MrIds *ids)
{
  const MrIdSets *sets = &self->now.table.sets;
  MrIds order;

  ids->len = 0;
  if (on_table)
    mr_table_layout_list_in_order (&self->now.table, &order);
  else
    mr_rack_layout_list_in_order (&self->now.rack, &order);
  for (guint i = 0; i < order.len; i++)
    if (!on_table)
      mr_ids_append (ids, self->n_fixed + order.ids[i]);
    else
      for (guint j = mr_id_sets_get_start (sets, order.ids[i]); j < sets->ends[order.ids[i]]; j++)
        mr_ids_append (ids, sets->all.ids[j]);
}

static void
list_touching (MrScene *self, MrIdSets *clusters)
{
  mr_rack_layout_list_clusters (&self->now.rack, 0, clusters);
  for (guint i = 0; i < clusters->all.len; i++)
    clusters->all.ids[i] += self->n_fixed;
}

void
mr_scene_list_ready_sets (MrScene *self, MrIdSets *sets)
{
  MrIdSets clusters;

  *sets = (MrIdSets){ 0 };
  list_touching (self, &clusters);
  for (guint i = 0; i < clusters.n_sets; i++)
    {
      MrIdSets found;
      MrTiles tiles;
      MrIds ids;

      mr_id_sets_get (&clusters, i, &ids);
      mr_arrangement_get_tiles (&self->now.arrangement, &ids, &tiles);
      mr_rack_list_ready_sets (self->referee, &tiles, &found);
      for (guint j = 0; j < found.all.len; j++)
        found.all.ids[j] = ids.ids[found.all.ids[j]];
      for (guint j = 0; j < found.n_sets; j++)
        {
          mr_id_sets_get (&found, j, &ids);
          mr_id_sets_add (sets, &ids);
        }
    }
}

static gboolean
may_follow (MrTile tile, MrTile next)
{
  gboolean same_color = mr_tile_get_color (tile) == mr_tile_get_color (next);

  return mr_tile_is_joker (tile) || mr_tile_is_joker (next)
         || mr_tile_get_number (next) == mr_tile_get_number (tile) + same_color;
}

void
mr_scene_list_neighbors (MrScene *self, guint id, gboolean whole, MrIds *ids)
{
  const MrTile *tiles = self->now.arrangement.tiles.tiles;
  MrIdSets sets = self->now.arrangement.sets;
  guint n_following = 1;

  if (mr_id_sets_find (&sets, id) < 0)
    mr_scene_list_ready_sets (self, &sets);

  gboolean is_loose = mr_id_sets_find (&sets, id) < 0;

  if (is_loose)
    list_touching (self, &sets);
  mr_id_sets_get (&sets, mr_id_sets_find (&sets, id), ids);
  while (!whole && ids->len > 0 && ids->ids[0] != id)
    mr_ids_remove_index (ids, 0);

  /* The start of a set leaves behind the tiles that merely touch it. */
  while (!whole && is_loose && n_following < ids->len
         && may_follow (tiles[ids->ids[n_following - 1]], tiles[ids->ids[n_following]]))
    n_following++;
  if (n_following > 1)
    ids->len = n_following;
}
