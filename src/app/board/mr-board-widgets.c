/* Makes the widgets match the scene. */

#include "mr-board-private.h"

#include <string.h>

static void
place_boxes (MrBoard *self)
{
  const MrPlacement *scene = &self->scene->now;
  const MrIds *on_table = &scene->table.sets.all;

  self->table->metrics = self->scene->table_metrics;
  self->rack->metrics = self->scene->rack_metrics;
  self->rack->top = self->table->metrics.height;
  for (guint id = self->scene->n_fixed; id < self->n_pieces; id++)
    self->pieces[id]->box = mr_metrics_get_tile_box (&self->rack->metrics,
                                                     scene->rack.spots[id - self->scene->n_fixed]);
  for (guint i = 0; i < on_table->len; i++)
    self->pieces[on_table->ids[i]]->box = mr_metrics_get_tile_box (
        &self->table->metrics, mr_table_layout_get_tile_spot (&scene->table, i));

  for (guint i = 0; i < scene->table.sets.n_sets && self->views[i] != NULL; i++)
    {
      self->views[i]->box = mr_metrics_get_set_box (&self->table->metrics, scene->table.spots[i],
                                                    mr_id_sets_get_length (&scene->table.sets, i));
      gtk_widget_queue_allocate (GTK_WIDGET (self->views[i]));
    }
  gtk_widget_queue_allocate (GTK_WIDGET (self->table));
  gtk_widget_queue_allocate (GTK_WIDGET (self->rack));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
note_step (MrBoard *self)
{
  if (self->draft != NULL && !mr_board_is_playing (self))
    mr_scene_note_step (self->scene, mr_draft_get_step (self->draft));
}

void
mr_board_fit (MrBoard *self, int width, int height)
{
  mr_board_hide_preview (self);
  mr_scene_set_space (self->scene, (MrSpace){ width, height, mr_look_get_values ()->text_scale },
                      self->has_rack);
  place_boxes (self);
  mr_board_update_marks (self);
  note_step (self);
}

static void
adopt (GtkWidget *parent, gpointer widget, GtkWidget **previous)
{
  GtkWidget *child = widget;

  if (gtk_widget_get_parent (child) != parent)
    gtk_widget_unparent (child);
  if (gtk_widget_get_parent (child) == NULL || gtk_widget_get_prev_sibling (child) != *previous)
    gtk_widget_insert_after (child, parent, *previous);
  *previous = child;
}

/* A set keeps the view that its old tiles have, so that a screen reader keeps its place. */
static MrSetView *
claim_view (MrBoard *self, const MrIds *set, GPtrArray *unclaimed)
{
  for (guint i = 0; i < set->len; i++)
    {
      GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self->pieces[set->ids[i]]));

      if (parent != NULL && g_ptr_array_remove_fast (unclaimed, parent))
        return MR_SET_VIEW (parent);
    }
  return mr_set_view_new ();
}

static void
parent_set (MrBoard *self, guint index, GPtrArray *unclaimed, GtkWidget **previous_view)
{
  const MrArrangement *arrangement = &self->scene->now.arrangement;
  GtkWidget *previous = NULL;
  MrTiles tiles;
  MrIds set;

  mr_id_sets_get (&arrangement->sets, index, &set);
  mr_arrangement_get_tiles (arrangement, &set, &tiles);
  self->views[index] = claim_view (self, &set, unclaimed);
  mr_set_view_describe (self->views[index], &tiles, mr_scene_judge_set (self->scene, &tiles));
  adopt (GTK_WIDGET (self->table), self->views[index], previous_view);
  for (guint i = 0; i < set.len; i++)
    adopt (GTK_WIDGET (self->views[index]), self->pieces[set.ids[i]], &previous);
}

/* The widget tree is what a screen reader sees, so it is in reading order, and lacks whatever is
 * concealed. */
static void
parent_pieces (MrBoard *self)
{
  g_autoptr (GPtrArray) unclaimed = g_ptr_array_new ();
  GtkWidget *previous = NULL;
  MrIds order;

  for (guint i = 0; i < MR_MAX_TILES && self->views[i] != NULL; i++)
    g_ptr_array_add (unclaimed, g_steal_pointer (&self->views[i]));
  for (guint id = 0; id < self->n_pieces; id++)
    if (!mr_board_shows_area (self, mr_board_get_area (self, self->pieces[id])))
      gtk_widget_unparent (GTK_WIDGET (self->pieces[id]));

  mr_table_layout_list_in_order (&self->scene->now.table, &order);
  for (guint i = 0; i < order.len && mr_board_shows_area (self, self->table); i++)
    parent_set (self, order.ids[i], unclaimed, &previous);

  previous = NULL;
  mr_board_list_pieces (self, self->rack, &order);
  for (guint i = 0; i < order.len; i++)
    adopt (GTK_WIDGET (self->rack), self->pieces[order.ids[i]], &previous);

  for (guint i = 0; i < unclaimed->len; i++)
    gtk_widget_unparent (unclaimed->pdata[i]);
}

void
mr_board_begin_change (MrBoard *self)
{
  MrPiece *focus = mr_board_get_focus (self);

  mr_board_close_menu (self);
  mr_board_note_origins (self);
  mr_board_hide_preview (self);
  self->focus.area = focus != NULL ? mr_board_get_area (self, focus) : NULL;
  if (focus != NULL)
    {
      self->focus.last[focus->on_table] = focus;
      self->focus.box = focus->box;
    }
}

/* The focus stays with its tile, unless that changes areas: then a neighbour gets it. */
static void
restore_focus (MrBoard *self)
{
  MrArea *area = g_steal_pointer (&self->focus.area);
  MrPiece *piece = area != NULL ? self->focus.last[area->is_table] : NULL;

  if (area == NULL)
    {
      if (gtk_widget_is_focus (GTK_WIDGET (self->rack)))
        mr_board_focus_area (self, self->rack);
    }
  else if (piece == NULL || piece->on_table != area->is_table
           || !mr_board_focus_piece (self, piece))
    mr_board_focus_near (self, area, &self->focus.box);
}

void
mr_board_end_change (MrBoard *self)
{
  const MrArrangement *arrangement = &self->scene->now.arrangement;

  for (guint id = 0; id < arrangement->tiles.len; id++)
    {
      MrPiece *piece = self->pieces[id];

      piece->on_table = mr_arrangement_find_set (arrangement, id) >= 0;
      mr_piece_set_tile (piece, arrangement->tiles.tiles[id]);
      if (!mr_board_can_move (self, piece))
        mr_board_select (self, piece, FALSE);
    }

  parent_pieces (self);
  place_boxes (self);
  mr_area_set_prompting (self->table,
                         arrangement->sets.n_sets == 0 && mr_board_can_edit_table (self));
  mr_board_update_marks (self);
  restore_focus (self);
  mr_board_start_glides (self);
  note_step (self);
  g_object_notify (G_OBJECT (self), "rack-sort");
}

/* Those that can be seen, in reading order. */
void
mr_board_list_pieces (MrBoard *self, MrArea *area, MrIds *ids)
{
  ids->len = 0;
  if (mr_board_shows_area (self, area))
    mr_scene_list_tiles (self->scene, area->is_table, ids);
}

static gboolean
is_within (const GdkRectangle *box, int grow, graphene_point_t point)
{
  return point.x >= box->x - grow && point.x < box->x + box->width + grow
         && point.y >= box->y - grow && point.y < box->y + box->height + grow;
}

static MrPiece *
find_piece (GtkWidget *parent, int grow, graphene_point_t point)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_within (&MR_PIECE (child)->box, grow, point))
      return MR_PIECE (child);
  return NULL;
}

MrArea *
mr_board_get_area_at (MrBoard *self, graphene_point_t point)
{
  if (!is_within (&(GdkRectangle){ 0, 0, self->scene->space.width, self->scene->space.height }, 0,
                  point))
    return NULL;
  return point.y < self->rack->top ? self->table : self->rack;
}

MrHit
mr_board_hit (MrBoard *self, graphene_point_t point)
{
  MrHit hit = { mr_board_get_area_at (self, point), NULL, -1 };

  if (hit.area == NULL)
    return hit;

  /* The seam between two tiles belongs to them, not to the plate. */
  int seam = (hit.area->metrics.pitch - hit.area->metrics.tile_width + 1) / 2;

  point.y -= mr_area_get_offset (hit.area);
  if (hit.area == self->rack)
    hit.piece = find_piece (GTK_WIDGET (self->rack), seam, point);
  for (guint i = 0; hit.area == self->rack && hit.piece == NULL && i < self->rack->n_grips; i++)
    if (is_within (&self->rack->grips[i], seam, point))
      hit.over_grip = find_piece (GTK_WIDGET (self->rack), seam,
                                  GRAPHENE_POINT_INIT (point.x, self->rack->grips[i].y - 1));
  for (int i = 0; hit.area == self->table && i < MR_MAX_TILES && self->views[i] != NULL; i++)
    if (is_within (&self->views[i]->box, seam, point))
      return (MrHit){ self->table, find_piece (GTK_WIDGET (self->views[i]), seam, point), i };
  return hit;
}
