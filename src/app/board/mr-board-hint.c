/* A hint's moves, one at a time, with arrows from where the tiles were to where they go. */

#include "mr-board-private.h"

#include "mr-steps.h"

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
  g_object_notify (G_OBJECT (self), "draft");
}

/* Where a tile was before the move. FALSE if that is not known, or not in view. */
static gboolean
locate_source (MrBoard *self, guint id, graphene_rect_t *place)
{
  const MrPlannedStep *before = &g_array_index (self->hint->plan, MrPlannedStep, self->hint->index);
  int index = mr_ids_find (&before->layout.sets.all, id);
  MrArea *area = index >= 0 ? self->table : self->rack;
  MrSpot spot = index >= 0 ? mr_table_layout_get_tile_spot (&before->layout, index)
                           : self->scene->now.rack.spots[id - self->scene->n_fixed];
  GdkRectangle box = mr_metrics_get_tile_box (&area->metrics, spot);

  graphene_point_t middle;

  *place = mr_area_locate (area, &box);
  graphene_rect_get_center (place, &middle);
  /* Where a group has closed up, the tile came from the seam. */
  if (mr_board_hit (self, middle).piece != NULL)
    place->origin.x -= area->metrics.pitch / 2.F;
  return spot.row >= 0 && mr_board_shows_area (self, area)
         && box.x + box.width <= self->scene->space.width;
}

/* Tiles that stay side by side share an arrow. */
void
mr_board_snapshot_hint (MrBoard *self, GtkSnapshot *snapshot)
{
  graphene_rect_t sources[MR_MAX_TILES];
  graphene_rect_t targets[MR_MAX_TILES];
  guint n = 0;
  MrIds ids;

  mr_board_list_pieces (self, self->table, &ids);
  for (guint i = 0; i < ids.len; i++)
    {
      MrPiece *piece = self->pieces[ids.ids[i]];
      graphene_rect_t to = mr_area_locate (self->table, &piece->box);
      graphene_rect_t from;
      graphene_rect_t reach;

      if (!(piece->marks & MR_MARK_HINTED) || !locate_source (self, piece->id, &from))
        continue;
      graphene_rect_inset_r (&from, -from.size.width / 4, 0, &reach);
      if (n > 0 && graphene_rect_intersection (&reach, &sources[n - 1], NULL))
        {
          graphene_rect_union (&sources[n - 1], &from, &sources[n - 1]);
          graphene_rect_union (&targets[n - 1], &to, &targets[n - 1]);
          continue;
        }
      sources[n] = from;
      targets[n++] = to;
    }
  for (guint i = 0; i < n; i++)
    mr_snapshot_arrow (snapshot, &sources[i], &targets[i]);
}
