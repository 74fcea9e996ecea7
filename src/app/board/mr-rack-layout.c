#include "mr-rack-layout.h"

#include <stdlib.h>
#include <string.h>

#define ROW_COST 3
/* The row of a tile that was not there when the rack was sorted. */
#define NO_ROW (-1)

int
mr_rack_layout_find (const MrRackLayout *self, MrSpot spot)
{
  for (guint i = 0; i < self->tiles.len; i++)
    if (!self->away[i] && mr_spot_equal (self->spots[i], spot))
      return (int) i;
  return -1;
}

void
mr_rack_layout_list_in_order (const MrRackLayout *self, MrIds *entries)
{
  entries->len = 0;
  for (guint i = 0; i < self->tiles.len; i++)
    if (!self->away[i])
      mr_ids_append (entries, i);
  mr_spots_sort (self->spots, entries->ids, entries->len);
}

void
mr_rack_layout_list_clusters (const MrRackLayout *self, int cols, MrIdSets *clusters)
{
  MrIds order;
  MrIds cluster = { 0 };

  *clusters = (MrIdSets){ 0 };
  mr_rack_layout_list_in_order (self, &order);
  for (guint i = 0; i < order.len; i++)
    {
      MrSpot next = self->spots[order.ids[i]];

      if (++next.col == cols)
        next = (MrSpot){ next.row + 1, 0 };
      mr_ids_append (&cluster, order.ids[i]);
      if (i + 1 == order.len || !mr_spot_equal (self->spots[order.ids[i + 1]], next))
        {
          mr_id_sets_add (clusters, &cluster);
          cluster.len = 0;
        }
    }
}

MrGrid
mr_rack_layout_get_extent (const MrRackLayout *self)
{
  MrGrid extent = { 0 };

  for (guint i = 0; i < self->tiles.len; i++)
    if (!self->away[i])
      {
        extent.rows = MAX (extent.rows, self->spots[i].row + 1);
        extent.cols = MAX (extent.cols, self->spots[i].col + 1);
      }
  return extent;
}

/* Below the grid, if that is full. */
static void
put_near (MrRackLayout *self, guint entry, MrSpot wanted, MrGrid grid)
{
  int best_cost = G_MAXINT;

  for (int row = 0; row < grid.rows || best_cost == G_MAXINT; row++)
    for (int col = 0; col < grid.cols; col++)
      {
        int cost = abs (col - wanted.col) + ROW_COST * abs (row - wanted.row);

        if (cost < best_cost && mr_rack_layout_find (self, (MrSpot){ row, col }) < 0)
          {
            best_cost = cost;
            self->spots[entry] = (MrSpot){ row, col };
          }
      }
  self->away[entry] = FALSE;
}

void
mr_rack_layout_sort (MrRackLayout *self, MrReferee *referee, MrRackSort sort, MrGrid grid)
{
  MrIdSets clusters;
  MrTiles tiles;
  MrIds entries;

  mr_rack_layout_list_in_order (self, &entries);
  mr_ids_get_tiles (&entries, &self->tiles, &tiles);
  mr_rack_sort (referee, &tiles, sort, &clusters);
  for (guint i = 0; i < clusters.all.len; i++)
    clusters.all.ids[i] = entries.ids[clusters.all.ids[i]];
  for (guint i = 0; i < self->tiles.len; i++)
    self->spots[i].row = NO_ROW;
  mr_rack_layout_lay_out (self, &clusters, grid);
  self->is_sorted = TRUE;
  self->sort = sort;
}

void
mr_rack_layout_follow (MrRackLayout *self,
                       const MrArrangement *arrangement,
                       guint first,
                       MrReferee *referee,
                       MrGrid grid)
{
  gboolean lacks_slot = FALSE;
  MrIds held;

  for (guint i = 0; i < arrangement->sets.all.len; i++)
    if (arrangement->sets.all.ids[i] >= first)
      self->away[arrangement->sets.all.ids[i] - first] = TRUE;
  mr_arrangement_list_rack (arrangement, &held);
  for (guint i = 0; i < held.len; i++)
    {
      guint entry = held.ids[i] - first;

      lacks_slot |= self->spots[entry].row == NO_ROW;
      if (self->away[entry])
        put_near (self, entry, self->spots[entry], grid);
    }
  if (lacks_slot && self->is_sorted)
    mr_rack_layout_sort (self, referee, self->sort, grid);
}

int
mr_rack_layout_count_chosen_rows (const MrRackLayout *self)
{
  int rows = 0;

  for (guint i = 0; self->by_hand && i < self->tiles.len; i++)
    rows = MAX (rows, self->spots[i].row + 1);
  return rows;
}

/* Just after the last tile of the first row that has room there. */
static MrSpot
find_end (const MrRackLayout *self, MrGrid grid)
{
  for (int row = 0; row < grid.rows; row++)
    {
      MrSpot end = { row, grid.cols };

      while (end.col > 0 && mr_rack_layout_find (self, (MrSpot){ row, end.col - 1 }) < 0)
        end.col--;
      if (end.col < grid.cols)
        return end;
    }
  return (MrSpot){ grid.rows - 1, grid.cols - 1 };
}

/* If @in_kind, a tile that is laid takes only an entry that is away, and any other only one that is
 * not. So two copies keep their slots. */
static void
claim_entries (const MrRackLayout *self,
               const MrArrangement *arrangement,
               guint first,
               gboolean in_kind,
               MrIds *origins)
{
  for (guint entry = 0; entry < self->tiles.len; entry++)
    for (guint i = 0; i < origins->len && mr_ids_find (origins, entry) < 0; i++)
      if (origins->ids[i] == MR_NO_ID
          && mr_tile_get_bare (arrangement->tiles.tiles[first + i]) == self->tiles.tiles[entry]
          && (!in_kind
              || self->away[entry] == (mr_arrangement_find_set (arrangement, first + i) >= 0)))
        origins->ids[i] = entry;
}

static void
append_entry (MrRackLayout *self, const MrRackLayout *source, guint entry, gboolean away)
{
  self->spots[self->tiles.len] = source->spots[entry];
  self->drawn[self->tiles.len] = source->drawn[entry];
  self->away[self->tiles.len] = away;
  mr_tiles_append (&self->tiles, source->tiles.tiles[entry]);
}

void
mr_rack_layout_stock (
    MrRackLayout *self, const MrArrangement *arrangement, guint first, MrGrid grid, MrIds *origins)
{
  const MrRackLayout before = *self;

  origins->len = arrangement->tiles.len - first;
  memset (origins->ids, MR_NO_ID, origins->len);
  claim_entries (&before, arrangement, first, TRUE, origins);
  claim_entries (&before, arrangement, first, FALSE, origins);

  *self = (MrRackLayout){ .by_hand = before.by_hand,
                          .is_sorted = before.is_sorted,
                          .sort = before.sort };
  for (guint i = 0; i < origins->len; i++)
    if (origins->ids[i] != MR_NO_ID)
      append_entry (self, &before, origins->ids[i], before.away[origins->ids[i]]);
    else
      {
        self->away[i] = TRUE;
        self->spots[i].row = NO_ROW;
        mr_tiles_append (&self->tiles, mr_tile_get_bare (arrangement->tiles.tiles[first + i]));
      }
  for (guint entry = 0; entry < before.tiles.len && self->tiles.len < MR_MAX_TILES; entry++)
    if (mr_ids_find (origins, entry) < 0)
      append_entry (self, &before, entry, TRUE);

  /* On a sorted rack, mr_rack_layout_follow() finds them their places. */
  for (guint i = 0; i < origins->len && !self->is_sorted; i++)
    if (origins->ids[i] != MR_NO_ID && self->away[i])
      put_near (self, i, self->spots[i], grid);
  for (guint i = 0; i < origins->len && !self->is_sorted; i++)
    if (origins->ids[i] == MR_NO_ID)
      put_near (self, i, find_end (self, grid), grid);
}

static guint
list_row (const MrRackLayout *self, int row, MrSpan *spans)
{
  MrIds order;
  guint n = 0;

  mr_rack_layout_list_in_order (self, &order);
  for (guint i = 0; i < order.len; i++)
    if (self->spots[order.ids[i]].row == row)
      spans[n++] = (MrSpan){ self->spots[order.ids[i]].col, 1, order.ids[i] };
  return n;
}

/* Of the columns near the pusher's own, takes the one that disturbs the least. */
static void
make_room_gently (MrSpan *spans, guint n, guint pusher, int cols)
{
  const int shifts[] = { 0, -1, 1 };
  MrSpan wanted[MR_MAX_TILES];
  int least = G_MAXINT;

  memcpy (wanted, spans, n * sizeof *spans);
  for (guint i = 0; i < G_N_ELEMENTS (shifts); i++)
    {
      MrSpan tried[MR_MAX_TILES];

      memcpy (tried, wanted, n * sizeof *spans);
      tried[pusher].col += shifts[i];

      int moved = mr_spans_make_room (tried, n, pusher, cols, 0);

      if (moved < least)
        {
          least = moved;
          memcpy (spans, tried, n * sizeof *spans);
        }
    }
}

void
mr_rack_layout_insert (
    MrRackLayout *self, const MrIds *entries, MrSpot spot, gboolean after, MrGrid grid)
{
  MrSpan spans[MR_MAX_TILES];
  int width = MIN (entries->len, grid.cols);
  MrIds overflow = { 0 };

  self->by_hand = TRUE;
  self->is_sorted = FALSE;
  for (guint i = 0; i < entries->len; i++)
    {
      self->away[entries->ids[i]] = TRUE;
      if ((int) i >= width)
        mr_ids_append (&overflow, entries->ids[i]);
    }

  guint n = list_row (self, spot.row, spans);

  while ((int) n + width > grid.cols)
    {
      mr_ids_insert (&overflow, 0, spans[--n].owner);
      self->away[spans[n].owner] = TRUE;
    }

  guint pusher = n;

  for (; pusher > 0 && spans[pusher - 1].col >= spot.col + after; pusher--)
    spans[pusher] = spans[pusher - 1];
  spans[pusher] = (MrSpan){ spot.col, width };
  make_room_gently (spans, n + 1, pusher, grid.cols);

  for (guint i = 0; i <= n; i++)
    for (int j = 0; j < spans[i].width; j++)
      {
        guint entry = i == pusher ? entries->ids[j] : spans[i].owner;

        self->spots[entry] = (MrSpot){ spot.row, spans[i].col + j };
        self->away[entry] = FALSE;
      }
  for (guint i = 0; i < overflow.len; i++)
    put_near (self, overflow.ids[i], (MrSpot){ spot.row + 1, 0 }, grid);
}

/* Returns how many rows that takes. */
static int
wrap_clusters (MrRackLayout *self, const MrIdSets *clusters, int cols, int gap, gboolean keep_whole)
{
  MrSpot next = { 0 };
  int rows = 0;

  for (guint set = 0, i = 0; set < clusters->n_sets; set++, next.col += gap)
    for (guint first = i; i < clusters->ends[set]; i++, next.col++)
      {
        int length = (int) (clusters->ends[set] - first);
        int needed = keep_whole && i == first && length <= cols ? length : 1;

        if (next.col + needed > cols)
          next = (MrSpot){ next.row + 1, 0 };
        self->spots[clusters->all.ids[i]] = next;
        rows = next.row + 1;
      }
  return rows;
}

void
mr_rack_layout_lay_out (MrRackLayout *self, const MrIdSets *clusters, MrGrid grid)
{
  if (wrap_clusters (self, clusters, grid.cols, 1, TRUE) > grid.rows
      && wrap_clusters (self, clusters, grid.cols, 1, FALSE) > grid.rows)
    wrap_clusters (self, clusters, grid.cols, 0, FALSE);
}

void
mr_rack_layout_close_up (MrRackLayout *self, guint n_held, MrGrid grid)
{
  MrRackLayout full = *self;
  MrIdSets clusters;
  MrIdSets held = { 0 };

  self->tiles.len = n_held;
  if (self->by_hand || self->is_sorted || n_held == full.tiles.len)
    return;
  for (guint i = n_held; i < full.tiles.len; i++)
    full.away[i] = mr_rack_layout_find (&full, full.spots[i]) >= 0;
  mr_rack_layout_list_clusters (&full, grid.cols, &clusters);
  for (guint i = 0; i < clusters.n_sets; i++)
    {
      MrIds cluster;

      mr_id_sets_get (&clusters, i, &cluster);
      for (guint entry = n_held; entry < full.tiles.len; entry++)
        mr_ids_remove (&cluster, entry);
      mr_id_sets_add (&held, &cluster);
    }
  mr_rack_layout_lay_out (self, &held, grid);
}

void
mr_rack_layout_fit (MrRackLayout *self, MrGrid grid)
{
  MrGrid extent = mr_rack_layout_get_extent (self);
  MrIdSets clusters;

  if (extent.cols <= grid.cols && extent.rows <= grid.rows)
    return;
  mr_rack_layout_list_clusters (self, 0, &clusters);
  mr_rack_layout_lay_out (self, &clusters, grid);
}
