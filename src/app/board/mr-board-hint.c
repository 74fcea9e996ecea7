/* A hint's moves, one at a time, with arrows from where the tiles were to where they go. */

#include "mr-board-private.h"

#include "mr-palette.h"
#include "mr-steps.h"

#include <math.h>

#define GHOST_OPACITY 0.3

struct _MrShownHint
{
  GPtrArray *steps; /* of MrStep */
  GArray *plan;     /* of MrPlannedStep, with the start first */
  guint index;
};

void
mr_shown_hint_free (MrShownHint *self)
{
  g_ptr_array_unref (self->steps);
  g_array_unref (self->plan);
  g_free (self);
}

void
mr_board_end_hint (MrBoard *self)
{
  if (self->hint == NULL)
    return;
  g_clear_pointer (&self->hint, mr_shown_hint_free);
  mr_board_mark_all (self, MR_MARK_HINTED, FALSE);
  mr_scene_end_passing (self->scene);
}

static MrShownHint *
plan_hint (MrBoard *self, const MrPosition *start, GPtrArray *steps)
{
  MrShownHint *hint = g_new0 (MrShownHint, 1);
  const MrTableLayout *known;
  MrArrangement arrangement;
  MrPlacedTable placed;

  mr_arrangement_init (&arrangement, &start->table, &start->rack);
  known = mr_scene_find_step (self->scene, 0, &arrangement);
  if (known != NULL)
    mr_placed_table_init (&placed, &arrangement, known);
  else
    mr_scene_get_placed (self->scene, &placed);
  hint->steps = g_ptr_array_ref (steps);
  hint->plan = mr_scene_plan (self->scene, &placed, start, steps);
  return hint;
}

void
mr_board_show_step (MrBoard *self, const MrPosition *start, GPtrArray *steps, guint index)
{
  g_return_if_fail (index < steps->len);

  const MrPosition position = *start;
  const MrStep *step = steps->pdata[index];
  MrPlacedTable placed;

  mr_playback_stop (self->playback);
  if (self->hint == NULL || self->hint->steps != steps)
    {
      mr_board_end_hint (self);
      self->hint = plan_hint (self, &position, steps);
    }
  mr_board_attach_draft (self, NULL);

  const MrPlannedStep *planned = &g_array_index (self->hint->plan, MrPlannedStep, index + 1);

  self->hint->index = index;
  mr_placed_table_init (&placed, &planned->arrangement, &planned->layout);
  mr_board_present (self, &planned->arrangement, position.table.all.len, self->scene->seat,
                    &placed);
  mr_board_mark_all (self, MR_MARK_HINTED, FALSE);
  for (guint i = 0; i < step->table.all.len; i++)
    if (step->moved[i])
      {
        MrPiece *piece = self->pieces[planned->arrangement.sets.all.ids[i]];

        mr_piece_mark (piece, MR_MARK_HINTED, TRUE);
        mr_area_scroll_to (self->table, &piece->box);
      }
  mr_board_update_marks (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Where a tile was before the move. FALSE if that is not known, or not in view. */
static gboolean
locate_source (MrBoard *self, const MrPlannedStep *before, guint id, graphene_rect_t *place)
{
  int index = mr_ids_find (&before->layout.sets.all, id);
  MrArea *area = index >= 0 ? self->table : self->rack;
  MrSpot spot = index >= 0 ? mr_table_layout_get_tile_spot (&before->layout, index)
                           : self->scene->now.rack.spots[id - self->scene->n_fixed];
  GdkRectangle box = mr_metrics_get_tile_box (&area->metrics, spot);

  *place = mr_area_locate (area, &box);

  return spot.row >= 0 && mr_board_shows_area (self, area)
         && box.x + box.width <= self->scene->space.width;
}

/* The tiles from one old set, or from the rack. */
typedef struct
{
  gboolean is_shown;
  graphene_rect_t from;
  graphene_rect_t to;
} Arrow;

/* It starts at the place that is nearest to where the tiles go. */
static void
add_to_arrow (Arrow *arrow, const graphene_rect_t *from, const graphene_rect_t *to)
{
  if (!arrow->is_shown)
    *arrow = (Arrow){ TRUE, *from, *to };
  if (fabsf (from->origin.x - to->origin.x) < fabsf (arrow->from.origin.x - to->origin.x))
    arrow->from = *from;
  if (to->origin.y == arrow->to.origin.y)
    graphene_rect_union (&arrow->to, to, &arrow->to);
}

void
mr_board_snapshot_hint (MrBoard *self, GtkSnapshot *snapshot)
{
  const MrPlannedStep *before = &g_array_index (self->hint->plan, MrPlannedStep, self->hint->index);
  Arrow arrows[1 + MR_MAX_TILES] = { 0 };

  for (guint id = 0; id < self->n_pieces && mr_board_shows_area (self, self->table); id++)
    {
      MrPiece *piece = self->pieces[id];
      graphene_rect_t to = mr_area_locate (self->table, &piece->box);
      graphene_point_t middle;
      graphene_rect_t from;

      if (!(piece->marks & MR_MARK_HINTED) || !locate_source (self, before, id, &from))
        continue;
      graphene_rect_get_center (&from, &middle);
      /* Where a group has closed up, the tile came from the seam. */
      if (mr_board_hit (self, middle).piece != NULL)
        from.origin.x -= from.size.width / 2;
      else
        {
          gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
          mr_tile_snapshot (snapshot, GTK_WIDGET (self), before->arrangement.tiles.tiles[id], 0,
                            (int) from.size.width, &from);
          gtk_snapshot_pop (snapshot);
          mr_snapshot_outline (snapshot, &from, from.size.width * MR_TILE_RADIUS, 2, MR_HINT_COLOR);
        }
      add_to_arrow (&arrows[1 + mr_arrangement_find_set (&before->arrangement, id)], &from, &to);
    }
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (arrows[i].is_shown)
      mr_snapshot_arrow (snapshot, &arrows[i].from, &arrows[i].to);
}
