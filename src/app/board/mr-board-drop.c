/* From a place on the screen to a move, and from a move to the scene that it makes. */

#include "draft/mr-arrange.h"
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
    if (self->pieces[ids->tiles[i]]->on_table)
      return FALSE;
  return TRUE;
}

static gboolean
changes_draft (MrBoard *self, const MrIntent *intent)
{
  return intent->target.set != MR_TO_RACK || !are_all_on_rack (self, &intent->ids);
}

static void
foresee_rack (MrBoard *self, const MrIntent *intent, MrScene *scene)
{
  MrGrid grid = self->rack->metrics.grid;
  MrIds entries = { 0 };
  MrIds rack;

  mr_spread_list_rack (&scene->spread, &rack);
  for (guint i = 0; i < intent->ids.len; i++)
    if (mr_ids_find (&rack, intent->ids.tiles[i]) >= 0)
      mr_tiles_append (&entries, intent->ids.tiles[i] - self->n_fixed);
  /* An old tile that is put on the rack sends the player's own copy there instead. */
  for (guint i = 0; i < rack.len; i++)
    if (self->pieces[rack.tiles[i]]->on_table && mr_ids_find (&intent->ids, rack.tiles[i]) < 0)
      mr_tiles_append (&entries, rack.tiles[i] - self->n_fixed);

  if (intent->has_spot)
    mr_shelf_insert (&scene->shelf, &entries, intent->spot, intent->after, grid);
  for (guint i = 0; i < entries.len; i++)
    mr_shelf_set_away (&scene->shelf, entries.tiles[i], FALSE, grid);
}

gboolean
mr_board_foresee (MrBoard *self, const MrIntent *intent, MrScene *scene)
{
  MrWish wish = { &intent->ids, NULL };

  *scene = self->scene;
  if (intent->ids.len == 0 || self->read_only)
    return FALSE;
  if (changes_draft (self, intent))
    {
      if (!mr_board_can_edit_table (self)
          || !mr_draft_preview (self->draft, &intent->ids, intent->target, &scene->spread))
        return FALSE;
      if (intent->has_spot && intent->target.set != MR_TO_RACK)
        wish.spot = &intent->spot;
      mr_layout_follow (&scene->layout, &self->scene.layout, &scene->spread.sets, &wish,
                        self->table->metrics.grid);
    }
  if (intent->target.set == MR_TO_RACK)
    foresee_rack (self, intent, scene);
  return TRUE;
}

gboolean
mr_board_carry_out (MrBoard *self, const MrIntent *intent)
{
  MrScene scene;

  if (!mr_board_foresee (self, intent, &scene))
    return FALSE;
  if (mr_spread_equal (&scene.spread, &self->scene.spread))
    {
      mr_board_rearrange (self, &scene);
      return TRUE;
    }
  self->planned = &scene;
  mr_draft_move (self->draft, &intent->ids, intent->target);
  self->planned = NULL;
  mr_board_emit_rearranged (self);
  return TRUE;
}

static void
aim_at_rack (MrBoard *self, guint grabbed, double col, MrIntent *intent)
{
  const MrPiece *piece = self->pieces[intent->ids.tiles[grabbed]];
  double within = col - floor (col);

  intent->target.set = MR_TO_RACK;
  intent->spot.col = (gint16) CLAMP (floor (col) - grabbed, 0, self->rack->metrics.grid.cols - 1);
  intent->after = within > 1 - SEAM;
  /* Put squarely on a tile, it takes that tile's place, whichever side it comes from. */
  if (within >= SEAM && !intent->after && !piece->on_table)
    {
      MrSpot from = self->scene.shelf.spots[piece->id - self->n_fixed];

      intent->after = from.row == intent->spot.row && from.col < floor (col);
    }
}

/* The columns of a set's tiles that are not being moved. FALSE if there are none. */
static gboolean
get_remains (const MrLayout *layout, guint set, const MrIds *moved, int *start, int *end)
{
  guint first = mr_table_get_set_start (&layout->sets, set);

  *start = *end = -1;
  for (guint i = first; i < layout->sets.ends[set]; i++)
    if (mr_ids_find (moved, layout->sets.all.tiles[i]) < 0)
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
  MrSpread spread;
  MrIds old;
  MrIds set;

  if (!mr_draft_preview (self->draft, ids, target, &spread))
    return FALSE;
  mr_table_get_set (&self->scene.spread.sets, target.set, &old);
  mr_table_get_set (&spread.sets, mr_spread_find_set (&spread, ids->tiles[0]), &set);
  for (guint i = 0; i < old.len; i++)
    if (mr_ids_find (&set, old.tiles[i]) < 0)
      return FALSE;
  mr_spread_get_tiles (&spread, &set, &set);
  return mr_board_judge_set (self, &set);
}

/* Tiles put between two sets join both, if all make one. */
static gboolean
aim_to_bridge (MrBoard *self, MrTarget left, int right, MrIntent *intent)
{
  MrIds ids = intent->ids;
  MrIds set;

  mr_table_get_set (&self->scene.spread.sets, right, &set);
  for (guint i = 0; i < set.len; i++)
    if (mr_ids_find (&ids, set.tiles[i]) < 0)
      mr_tiles_append (&ids, set.tiles[i]);
  if (!makes_valid_set (self, &ids, left))
    return FALSE;
  intent->ids = ids;
  intent->target = left;
  return TRUE;
}

/* Beside a set, a tile or two join it if they might belong; more must make it valid. */
static gboolean
aim_beside (MrBoard *self, MrTarget target, gboolean must_be_valid, MrIntent *intent)
{
  MrSpread spread;
  MrIds set;

  if (target.set < 0)
    return FALSE;
  if (!makes_valid_set (self, &intent->ids, target))
    {
      if (must_be_valid || intent->ids.len >= MR_MIN_SET_SIZE
          || !mr_draft_preview (self->draft, &intent->ids, target, &spread))
        return FALSE;
      mr_table_get_set (&spread.sets, mr_spread_find_set (&spread, intent->ids.tiles[0]), &set);
      if (set.len <= mr_layout_get_length (&self->scene.layout, target.set))
        return FALSE;
    }
  intent->target = target;
  return TRUE;
}

static int
get_place (const MrLayout *layout, guint set, double col)
{
  double tiles = (col - layout->spots[set].col) / MR_COLS_PER_TILE;
  double within = tiles - floor (tiles);

  return 2 * (int) tiles + (within > SEAM) + (within > 1 - SEAM);
}

static void
aim_at_table (MrBoard *self, guint grabbed, double col, MrIntent *intent)
{
  const MrLayout *layout = &self->scene.layout;
  double left_edge = col - MR_COLS_PER_TILE * (grabbed + 0.5);
  double right_edge = left_edge + MR_COLS_PER_TILE * intent->ids.len;
  MrTarget left = { -1 };
  MrTarget right = { -1, 0 };
  double left_gap = REACH;
  double right_gap = REACH;

  intent->spot.col = (gint16) round (left_edge);
  for (int i = 0; i < layout->sets.n_sets; i++)
    {
      int start;
      int end;

      if (layout->spots[i].row != intent->spot.row
          || !get_remains (layout, i, &intent->ids, &start, &end))
        continue;
      if (col >= start && col < end)
        {
          intent->target = (MrTarget){ i, get_place (layout, i, col) };
          return;
        }
      if (col >= end && left_edge - end < left_gap)
        {
          left_gap = left_edge - end;
          left = (MrTarget){ i, 2 * (int) mr_layout_get_length (layout, i) };
        }
      if (col < start && start - right_edge < right_gap)
        {
          right_gap = start - right_edge;
          right.set = i;
        }
    }

  if (left.set >= 0 && right.set >= 0 && aim_to_bridge (self, left, right.set, intent))
    return;
  for (int must_be_valid = TRUE; must_be_valid >= FALSE; must_be_valid--)
    if (aim_beside (self, left_gap <= right_gap ? left : right, must_be_valid, intent)
        || aim_beside (self, left_gap <= right_gap ? right : left, must_be_valid, intent))
      return;
}

void
mr_board_aim (MrBoard *self,
              const MrIds *ids,
              guint grabbed,
              MrArea *area,
              graphene_point_t point,
              MrIntent *intent)
{
  double col = mr_metrics_get_col (&area->metrics, point.x);

  *intent = (MrIntent){ *ids, { MR_TO_NEW_SET, MR_ANY_PLACE }, .has_spot = TRUE };
  intent->spot.row = mr_metrics_get_row (&area->metrics, point.y - mr_area_get_offset (area));
  if (!area->is_table)
    aim_at_rack (self, grabbed, col, intent);
  else if (mr_board_can_edit_table (self))
    aim_at_table (self, grabbed, col, intent);
}
