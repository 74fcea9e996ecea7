/* From a place on the screen to a move, and from a move to the scene that it makes. */

#include "mr-scene.h"

#include <math.h>
#include <string.h>

/* How near tiles must come to a set to join it, in columns. */
#define REACH 1.3
/* The share of a tile at each side that counts as the seam beside it. */
#define SEAM 0.25

static guint
count_on_rack (MrScene *self, const MrIds *ids)
{
  guint n = 0;

  for (guint i = 0; i < ids->len; i++)
    n += mr_arrangement_find_set (&self->now.arrangement, ids->ids[i]) < 0;
  return n;
}

static void
foresee_rack (MrScene *self, const MrDrop *drop, MrPlacement *result)
{
  const MrRackLayout *before = &self->now.rack;
  MrGrid grid = self->rack_metrics.grid;
  MrIds entries = { 0 };
  MrIds rack;

  mr_arrangement_list_rack (&result->arrangement, &rack);
  for (guint i = 0; i < drop->ids.len; i++)
    if (mr_ids_find (&rack, drop->ids.ids[i]) >= 0)
      mr_ids_append (&entries, drop->ids.ids[i] - self->n_fixed);
  /* An old tile that is put on the rack sends the player's own copy there instead. */
  for (guint i = 0; i < rack.len; i++)
    if (before->away[rack.ids[i] - self->n_fixed] && mr_ids_find (&drop->ids, rack.ids[i]) < 0)
      mr_ids_append (&entries, rack.ids[i] - self->n_fixed);

  /* Neither taking tiles back nor putting them where they were unsorts the rack. */
  if (drop->has_spot && !(before->is_sorted && count_on_rack (self, &drop->ids) == 0))
    mr_rack_layout_insert (&result->rack, &entries, drop->spot, drop->after, grid);
  if (memcmp (result->rack.spots, before->spots, before->tiles.len * sizeof (MrSpot)) == 0)
    result->rack = *before;
  mr_rack_layout_follow (&result->rack, &result->arrangement, self->n_fixed, self->referee, grid);
}

gboolean
mr_scene_foresee (MrScene *self, MrDraft *draft, const MrDrop *drop, MrPlacement *result)
{
  gboolean to_rack = drop->target.set == MR_TO_RACK;
  MrHandMove hand = { &drop->ids, drop->has_spot && !to_rack ? &drop->spot : NULL };

  *result = self->now;
  if (drop->ids.len == 0)
    return FALSE;
  if (!to_rack || count_on_rack (self, &drop->ids) < drop->ids.len)
    {
      if (draft == NULL
          || !mr_draft_preview (draft, &drop->ids, drop->target, &result->arrangement))
        return FALSE;
      mr_table_layout_follow (&result->table, &self->now.table, &result->arrangement, &hand,
                              self->table_metrics.grid);
    }
  if (to_rack)
    foresee_rack (self, drop, result);
  return TRUE;
}

static void
aim_at_rack (MrScene *self, guint grabbed, double col, MrDrop *drop)
{
  guint id = drop->ids.ids[grabbed];
  double within = col - floor (col);

  drop->target.set = MR_TO_RACK;
  drop->spot.col = (gint16) CLAMP (floor (col) - grabbed, 0, self->rack_metrics.grid.cols - 1);
  drop->after = within > 1 - SEAM;
  /* Put squarely on a tile, it takes that tile's place, whichever side it comes from. */
  if (within >= SEAM && !drop->after && mr_arrangement_find_set (&self->now.arrangement, id) < 0)
    {
      MrSpot from = self->now.rack.spots[id - self->n_fixed];

      drop->after = from.row == drop->spot.row && from.col < floor (col);
    }
}

/* The columns of a set's tiles that are not being moved. FALSE if there are none. */
static gboolean
get_remains (const MrTableLayout *layout, guint set, const MrIds *moved, int *start, int *end)
{
  guint first = mr_id_sets_get_start (&layout->sets, set);

  *start = *end = -1;
  for (guint i = first; i < layout->sets.ends[set]; i++)
    if (mr_ids_find (moved, layout->sets.all.ids[i]) < 0)
      {
        int col = layout->spots[set].col + MR_COLS_PER_TILE * (int) (i - first);

        *start = *start < 0 ? col : *start;
        *end = col + MR_COLS_PER_TILE;
      }
  return *start >= 0;
}

/* Whether the move leaves the tiles in one valid set with those that they are put to. */
static gboolean
makes_valid_set (MrScene *self, MrDraft *draft, const MrIds *ids, MrTarget target)
{
  MrArrangement arrangement;
  MrIds old;
  MrTiles tiles;
  MrIds set;

  if (!mr_draft_preview (draft, ids, target, &arrangement))
    return FALSE;
  mr_id_sets_get (&self->now.arrangement.sets, target.set, &old);
  mr_id_sets_get (&arrangement.sets, mr_arrangement_find_set (&arrangement, ids->ids[0]), &set);
  for (guint i = 0; i < old.len; i++)
    if (mr_ids_find (&set, old.ids[i]) < 0)
      return FALSE;
  mr_arrangement_get_tiles (&arrangement, &set, &tiles);
  return mr_scene_judge_set (self, &tiles);
}

/* Tiles put between two sets join both, if all make one. */
static gboolean
aim_to_bridge (MrScene *self, MrDraft *draft, MrTarget left, int right, MrDrop *drop)
{
  MrIds ids = drop->ids;
  MrIds set;

  mr_id_sets_get (&self->now.arrangement.sets, right, &set);
  for (guint i = 0; i < set.len; i++)
    if (mr_ids_find (&ids, set.ids[i]) < 0)
      mr_ids_append (&ids, set.ids[i]);
  if (!makes_valid_set (self, draft, &ids, left))
    return FALSE;
  drop->ids = ids;
  drop->target = left;
  return TRUE;
}

/* Beside a set, a tile or two join it if they might belong, unless they are a set already. Others
 * must make it valid. */
static gboolean
aim_beside (MrScene *self, MrDraft *draft, MrTarget target, gboolean must_be_valid, MrDrop *drop)
{
  MrArrangement arrangement;
  MrIds set;
  MrTiles tiles;

  if (target.set < 0)
    return FALSE;
  mr_arrangement_get_tiles (&self->now.arrangement, &drop->ids, &tiles);
  if (!makes_valid_set (self, draft, &drop->ids, target))
    {
      if (must_be_valid || tiles.len > 2 || mr_scene_judge_set (self, &tiles)
          || !mr_draft_preview (draft, &drop->ids, target, &arrangement))
        return FALSE;
      mr_id_sets_get (&arrangement.sets, mr_arrangement_find_set (&arrangement, drop->ids.ids[0]),
                      &set);
      if (set.len <= mr_id_sets_get_length (&self->now.table.sets, target.set))
        return FALSE;
    }
  drop->target = target;
  return TRUE;
}

static int
get_place (const MrTableLayout *layout, guint set, double col)
{
  double tiles = (col - layout->spots[set].col) / MR_COLS_PER_TILE;
  double within = tiles - floor (tiles);

  return 2 * (int) tiles + (within > SEAM) + (within > 1 - SEAM);
}

static void
aim_at_table (MrScene *self, MrDraft *draft, guint grabbed, double col, MrDrop *drop)
{
  const MrTableLayout *layout = &self->now.table;
  double left_edge = col - MR_COLS_PER_TILE * (grabbed + 0.5);
  double right_edge = left_edge + MR_COLS_PER_TILE * drop->ids.len;
  MrTarget left = { -1 };
  MrTarget right = { -1, 0 };
  double left_gap = REACH;
  double right_gap = REACH;

  drop->spot.col = (gint16) round (left_edge);
  for (int i = 0; i < layout->sets.n_sets; i++)
    {
      int start;
      int end;

      if (layout->spots[i].row != drop->spot.row
          || !get_remains (layout, i, &drop->ids, &start, &end))
        continue;
      if (col >= start && col < end)
        {
          drop->target = (MrTarget){ i, get_place (layout, i, col) };
          return;
        }
      if (col >= end && left_edge - end < left_gap)
        {
          left_gap = left_edge - end;
          left = (MrTarget){ i, 2 * (int) mr_id_sets_get_length (&layout->sets, i) };
        }
      if (col < start && start - right_edge < right_gap)
        {
          right_gap = start - right_edge;
          right.set = i;
        }
    }

  if (left.set >= 0 && right.set >= 0 && aim_to_bridge (self, draft, left, right.set, drop))
    return;
  for (int must_be_valid = TRUE; must_be_valid >= FALSE; must_be_valid--)
    if (aim_beside (self, draft, left_gap <= right_gap ? left : right, must_be_valid, drop)
        || aim_beside (self, draft, left_gap <= right_gap ? right : left, must_be_valid, drop))
      return;
}

void
mr_scene_aim (MrScene *self,
              MrDraft *draft,
              const MrIds *ids,
              guint grabbed,
              gboolean at_table,
              int row,
              double col,
              MrDrop *drop)
{
  *drop = (MrDrop){ *ids, { MR_TO_NEW_SET, MR_ANY_PLACE }, TRUE, { row } };
  if (!at_table)
    aim_at_rack (self, grabbed, col, drop);
  else if (draft != NULL)
    aim_at_table (self, draft, grabbed, col, drop);
}
