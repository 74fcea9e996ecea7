/* From a place on the screen to a move, and from a move to the scene that it makes. */

#include "mr-board-private.h"

#include <math.h>

/* How near tiles must come to a set to join it, in columns. */
#define REACH 1.3
/* The share of a tile at each side that counts as the seam beside it. */
#define SEAM 0.25

static gboolean
are_all_on_rack (MrBoard *self, const MrIds *ids)
{
  for (guint i = 0; i < ids->len; i++)
    if (self->pieces[ids->ids[i]]->on_table)
      return FALSE;
  return TRUE;
}

static gboolean
changes_draft (MrBoard *self, const MrDrop *drop)
{
  return drop->target.set != MR_TO_RACK || !are_all_on_rack (self, &drop->ids);
}

static void
foresee_rack (MrBoard *self, const MrDrop *drop, MrScene *scene)
{
  MrGrid grid = self->rack->metrics.grid;
  MrIds entries = { 0 };
  MrIds rack;

  mr_arrangement_list_rack (&scene->arrangement, &rack);
  for (guint i = 0; i < drop->ids.len; i++)
    if (mr_ids_find (&rack, drop->ids.ids[i]) >= 0)
      mr_ids_append (&entries, drop->ids.ids[i] - self->n_fixed);
  /* An old tile that is put on the rack sends the player's own copy there instead. */
  for (guint i = 0; i < rack.len; i++)
    if (self->pieces[rack.ids[i]]->on_table && mr_ids_find (&drop->ids, rack.ids[i]) < 0)
      mr_ids_append (&entries, rack.ids[i] - self->n_fixed);

  if (drop->has_spot)
    mr_rack_layout_insert (&scene->shelf, &entries, drop->spot, drop->after, grid);
  for (guint i = 0; i < entries.len; i++)
    mr_rack_layout_set_away (&scene->shelf, entries.ids[i], FALSE, grid);
}

gboolean
mr_board_foresee (MrBoard *self, const MrDrop *drop, MrScene *scene)
{
  MrHandMove hand = { &drop->ids, NULL };

  *scene = self->scene;
  if (drop->ids.len == 0 || self->read_only)
    return FALSE;
  if (changes_draft (self, drop))
    {
      if (!mr_board_can_edit_table (self)
          || !mr_draft_preview (self->draft, &drop->ids, drop->target, &scene->arrangement))
        return FALSE;
      if (drop->has_spot && drop->target.set != MR_TO_RACK)
        hand.spot = &drop->spot;
      mr_table_layout_follow (&scene->layout, &self->scene.layout, &scene->arrangement.sets, &hand,
                              self->table->metrics.grid);
    }
  if (drop->target.set == MR_TO_RACK)
    foresee_rack (self, drop, scene);
  return TRUE;
}

gboolean
mr_board_carry_out (MrBoard *self, const MrDrop *drop)
{
  MrScene scene;

  if (!mr_board_foresee (self, drop, &scene))
    return FALSE;
  if (mr_arrangement_equal (&scene.arrangement, &self->scene.arrangement))
    {
      mr_board_rearrange (self, &scene);
      return TRUE;
    }
  self->planned = &scene;
  mr_draft_move (self->draft, &drop->ids, drop->target);
  self->planned = NULL;
  mr_board_emit_rearranged (self);
  return TRUE;
}

static void
aim_at_rack (MrBoard *self, guint grabbed, double col, MrDrop *drop)
{
  const MrPiece *piece = self->pieces[drop->ids.ids[grabbed]];
  double within = col - floor (col);

  drop->target.set = MR_TO_RACK;
  drop->spot.col = (gint16) CLAMP (floor (col) - grabbed, 0, self->rack->metrics.grid.cols - 1);
  drop->after = within > 1 - SEAM;
  /* Put squarely on a tile, it takes that tile's place, whichever side it comes from. */
  if (within >= SEAM && !drop->after && !piece->on_table)
    {
      MrSpot from = self->scene.shelf.spots[piece->id - self->n_fixed];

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
makes_valid_set (MrBoard *self, const MrIds *ids, MrTarget target)
{
  MrArrangement arrangement;
  MrIds old;
  MrTiles tiles;
  MrIds set;

  if (!mr_draft_preview (self->draft, ids, target, &arrangement))
    return FALSE;
  mr_id_sets_get (&self->scene.arrangement.sets, target.set, &old);
  mr_id_sets_get (&arrangement.sets, mr_arrangement_find_set (&arrangement, ids->ids[0]), &set);
  for (guint i = 0; i < old.len; i++)
    if (mr_ids_find (&set, old.ids[i]) < 0)
      return FALSE;
  mr_arrangement_get_tiles (&arrangement, &set, &tiles);
  return mr_board_judge_set (self, &tiles);
}

/* Tiles put between two sets join both, if all make one. */
static gboolean
aim_to_bridge (MrBoard *self, MrTarget left, int right, MrDrop *drop)
{
  MrIds ids = drop->ids;
  MrIds set;

  mr_id_sets_get (&self->scene.arrangement.sets, right, &set);
  for (guint i = 0; i < set.len; i++)
    if (mr_ids_find (&ids, set.ids[i]) < 0)
      mr_ids_append (&ids, set.ids[i]);
  if (!makes_valid_set (self, &ids, left))
    return FALSE;
  drop->ids = ids;
  drop->target = left;
  return TRUE;
}

/* Beside a set, a tile or two join it if they might belong; more must make it valid. */
static gboolean
aim_beside (MrBoard *self, MrTarget target, gboolean must_be_valid, MrDrop *drop)
{
  MrArrangement arrangement;
  MrIds set;

  if (target.set < 0)
    return FALSE;
  if (!makes_valid_set (self, &drop->ids, target))
    {
      if (must_be_valid || drop->ids.len >= MR_MIN_SET_SIZE
          || !mr_draft_preview (self->draft, &drop->ids, target, &arrangement))
        return FALSE;
      mr_id_sets_get (&arrangement.sets, mr_arrangement_find_set (&arrangement, drop->ids.ids[0]),
                      &set);
      if (set.len <= mr_table_layout_get_length (&self->scene.layout, target.set))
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
aim_at_table (MrBoard *self, guint grabbed, double col, MrDrop *drop)
{
  const MrTableLayout *layout = &self->scene.layout;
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
          left = (MrTarget){ i, 2 * (int) mr_table_layout_get_length (layout, i) };
        }
      if (col < start && start - right_edge < right_gap)
        {
          right_gap = start - right_edge;
          right.set = i;
        }
    }

  if (left.set >= 0 && right.set >= 0 && aim_to_bridge (self, left, right.set, drop))
    return;
  for (int must_be_valid = TRUE; must_be_valid >= FALSE; must_be_valid--)
    if (aim_beside (self, left_gap <= right_gap ? left : right, must_be_valid, drop)
        || aim_beside (self, left_gap <= right_gap ? right : left, must_be_valid, drop))
      return;
}

void
mr_board_aim (MrBoard *self,
              const MrIds *ids,
              guint grabbed,
              MrArea *area,
              graphene_point_t point,
              MrDrop *drop)
{
  double col = mr_metrics_get_col (&area->metrics, point.x);

  *drop = (MrDrop){ *ids, { MR_TO_NEW_SET, MR_ANY_PLACE }, .has_spot = TRUE };
  drop->spot.row = mr_metrics_get_row (&area->metrics, point.y - mr_area_get_offset (area));
  if (!area->is_table)
    aim_at_rack (self, grabbed, col, drop);
  else if (mr_board_can_edit_table (self))
    aim_at_table (self, grabbed, col, drop);
}
