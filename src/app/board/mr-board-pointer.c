/* Mouse and touch: clicking, carrying tiles and the rubber band. */

#include "mr-board-private.h"

#include <math.h>

/* How finely a carried tile's position counts, in steps for a tile's width. */
#define AIM_STEPS 8
/* The share of a rack tile at each side where a click inserts rather than selects. */
#define CLICK_SEAM 0.12
/* The corner of a joker that opens its menu, as shares of its size. */
#define CHOICE_LEFT 0.62
#define CHOICE_TOP 0.68

static graphene_point_t
get_place_on (MrBoard *self, MrPiece *piece, graphene_point_t point)
{
  graphene_rect_t box = mr_area_locate (mr_board_get_area (self, piece), &piece->box);

  return GRAPHENE_POINT_INIT ((point.x - box.origin.x) / box.size.width,
                              (point.y - box.origin.y) / box.size.height);
}

graphene_rect_t
mr_board_locate_carried (MrBoard *self, guint index)
{
  const MrPointer *pointer = &self->pointer;
  gboolean over_rack = self->has_rack && pointer->point.y >= self->rack->top;
  const MrMetrics *metrics = over_rack ? &self->rack->metrics : &self->table->metrics;
  float x = pointer->point.x - pointer->grip.x * metrics->tile_width;
  float y = pointer->point.y - pointer->grip.y * metrics->tile_height;

  return GRAPHENE_RECT_INIT (roundf (x) + ((int) index - (int) pointer->grabbed) * metrics->pitch,
                             roundf (y), metrics->tile_width, metrics->tile_height);
}

static gboolean
aim_carried (MrBoard *self, MrDrop *drop)
{
  MrArea *area = mr_board_get_area_at (self, self->pointer.point);
  graphene_rect_t box = mr_board_locate_carried (self, self->pointer.grabbed);
  graphene_point_t middle;
  MrIds ids;

  if (area == NULL)
    return FALSE;
  graphene_rect_get_center (&box, &middle);
  mr_pieces_get_ids (self->pointer.carried, &ids);
  mr_board_aim (self, &ids, self->pointer.grabbed, area, middle, drop);
  return TRUE;
}

/* @set is -1 for the rack. */
static gboolean
is_selection_in (MrBoard *self, int set)
{
  MrIds ids;

  mr_selection_get_ids (self->selection, &ids);
  for (guint i = 0; i < ids.len; i++)
    if (mr_arrangement_find_set (&self->scene->now.arrangement, ids.ids[i]) != set)
      return FALSE;
  return TRUE;
}

/* Where a click would put the selection. FALSE if it would change the selection instead. */
static gboolean
aim_selection (MrBoard *self, const MrHit *hit, graphene_point_t point, MrDrop *drop)
{
  MrIds ids;

  if (mr_selection_get_last (self->selection) == NULL || hit->area == NULL
      || hit->over_grip != NULL)
    return FALSE;
  if (hit->piece != NULL && (hit->piece->marks & MR_MARK_SELECTED))
    return FALSE;
  if ((hit->piece != NULL || hit->set >= 0) && is_selection_in (self, hit->set))
    {
      gboolean on_seam =
          hit->piece != NULL && !self->pointer.is_touch
          && fabs (get_place_on (self, hit->piece, point).x - 0.5) > 0.5 - CLICK_SEAM;

      if (!on_seam)
        return FALSE;
    }
  mr_selection_get_ids (self->selection, &ids);
  mr_board_aim (self, &ids, 0, hit->area, point, drop);
  return TRUE;
}

static gboolean
has_aim_changed (MrBoard *self, graphene_point_t point)
{
  MrArea *area = mr_board_get_area_at (self, self->pointer.point);
  int *aimed = self->pointer.aimed;
  int now[] = { 1, 0, 0 };

  if (area != NULL)
    {
      now[0] = 2 + area->is_table;
      now[1] = mr_metrics_get_row (&area->metrics, point.y - mr_area_get_offset (area));
      now[2] = (int) floor ((point.x - area->metrics.left) * AIM_STEPS / area->metrics.pitch);
    }
  if (memcmp (aimed, now, sizeof now) == 0)
    return FALSE;
  memcpy (aimed, now, sizeof now);
  return TRUE;
}

static void
track_carried (MrBoard *self)
{
  graphene_rect_t box = mr_board_locate_carried (self, self->pointer.grabbed);
  graphene_point_t middle;
  MrDrop drop;

  graphene_rect_get_center (&box, &middle);
  if (has_aim_changed (self, middle))
    mr_board_show_preview (self, aim_carried (self, &drop) ? &drop : NULL);
}

graphene_rect_t
mr_board_locate_band (MrBoard *self)
{
  const MrPointer *pointer = &self->pointer;
  float y = pointer->start.y - pointer->start_offset + mr_area_get_offset (pointer->pressed.area);
  graphene_rect_t band = GRAPHENE_RECT_INIT (
      pointer->start.x, y, pointer->point.x - pointer->start.x + 0.5F, pointer->point.y - y + 0.5F);

  return *graphene_rect_normalize (&band);
}

static void
track_band (MrBoard *self)
{
  MrArea *area = self->pointer.pressed.area;
  graphene_rect_t band = mr_board_locate_band (self);
  MrIds ids;

  mr_board_list_pieces (self, area, &ids);
  for (guint i = 0; i < ids.len; i++)
    {
      MrPiece *piece = self->pieces[ids.ids[i]];
      graphene_rect_t box = mr_area_locate (area, &piece->box);

      mr_board_select (self, piece,
                       graphene_rect_intersection (&band, &box, NULL)
                           || mr_selection_had_before_band (self->selection, piece));
    }
}

void
mr_board_track_pointer (MrBoard *self)
{
  if (self->pointer.phase == MR_POINTER_CARRYING)
    track_carried (self);
  else if (self->pointer.phase == MR_POINTER_BANDING)
    track_band (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A selection is carried in the order in which it lies, the table's tiles first. */
static void
list_selected (MrBoard *self, MrIds *ids)
{
  MrArea *areas[] = { self->table, self->rack };

  ids->len = 0;
  for (guint i = 0; i < G_N_ELEMENTS (areas); i++)
    {
      MrIds all;

      mr_board_list_pieces (self, areas[i], &all);
      for (guint j = 0; j < all.len; j++)
        if (self->pieces[all.ids[j]]->marks & MR_MARK_SELECTED)
          mr_ids_append (ids, all.ids[j]);
    }
}

static void
start_carrying (MrBoard *self, MrPiece *piece)
{
  MrPointer *pointer = &self->pointer;
  gboolean by_plate = pointer->pressed.piece == NULL;
  MrIds ids = { 1, { piece->id } };

  if (pointer->modifiers & GDK_CONTROL_MASK)
    mr_board_select (self, piece, TRUE);
  if (!by_plate && (piece->marks & MR_MARK_SELECTED))
    list_selected (self, &ids);
  else if (by_plate || (pointer->modifiers & GDK_SHIFT_MASK))
    mr_scene_list_neighbors (self->scene, piece->id, by_plate, &ids);

  pointer->phase = MR_POINTER_CARRYING;
  pointer->grabbed = mr_ids_find (&ids, piece->id);
  pointer->grip = get_place_on (self, piece, pointer->start);
  for (guint i = 0; i < ids.len; i++)
    {
      MrPiece *carried = self->pieces[ids.ids[i]];

      g_ptr_array_add (pointer->carried, carried);
      mr_board_land (self, carried);
      mr_piece_set_absent (carried, MR_ABSENT_CARRIED, TRUE);
    }
  mr_board_deselect (self);
  mr_board_tell (self, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
}

/* The piece that was pressed, or the one above the place on its set's plate or grip. */
static MrPiece *
find_grabbed (MrBoard *self)
{
  const MrHit *hit = &self->pointer.pressed;
  MrIds set;

  if (hit->piece != NULL || hit->set < 0)
    return hit->piece != NULL ? hit->piece : hit->over_grip;
  mr_id_sets_get (&self->scene->now.arrangement.sets, hit->set, &set);
  if (set.len == 0)
    return NULL;

  int index =
      (int) (self->pointer.start.x - self->pieces[set.ids[0]]->box.x) / self->table->metrics.pitch;

  return self->pieces[set.ids[CLAMP (index, 0, set.len - 1)]];
}

static void
start_moving (MrBoard *self)
{
  MrPointer *pointer = &self->pointer;
  MrPiece *piece = find_grabbed (self);
  const MrMetrics *metrics = &pointer->pressed.area->metrics;

  mr_board_hide_preview (self);
  if (piece != NULL && mr_board_can_move (self, piece))
    start_carrying (self, piece);
  else if (piece != NULL || (pointer->is_touch && metrics->full_height > metrics->height))
    {
      /* A finger scrolls instead. */
      pointer->phase = MR_POINTER_UP;
      return;
    }
  else
    {
      pointer->phase = MR_POINTER_BANDING;
      if (!(pointer->modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
        mr_board_deselect (self);
      mr_selection_begin_band (self->selection);
    }
  gtk_gesture_set_state (pointer->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
mr_board_press (MrBoard *self, graphene_point_t point, GdkModifierType modifiers, gboolean is_touch)
{
  MrPointer *pointer = &self->pointer;
  MrHit hit = mr_board_hit (self, point);

  mr_board_cancel_drag (self);
  if (hit.area == self->table && mr_board_is_playing (self))
    {
      mr_board_skip (self);
      return;
    }
  if (hit.area == NULL || self->read_only || self->conceal != MR_CONCEAL_NOTHING)
    return;

  pointer->phase = MR_POINTER_PRESSED;
  pointer->pressed = hit;
  pointer->start = pointer->point = point;
  pointer->start_offset = mr_area_get_offset (hit.area);
  pointer->modifiers = modifiers;
  pointer->is_touch = is_touch;
  pointer->held_long = FALSE;
  pointer->anchor = self->focus.last[hit.area->is_table];
  if (hit.piece != NULL)
    mr_board_focus_piece (self, hit.piece);
  else if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
mr_board_drag (MrBoard *self, graphene_point_t point)
{
  MrPointer *pointer = &self->pointer;
  int threshold;

  pointer->point = point;
  if (pointer->phase == MR_POINTER_PRESSED)
    {
      g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-dnd-drag-threshold",
                    &threshold, NULL);
      if (graphene_point_distance (&pointer->start, &point, NULL, NULL) > threshold)
        start_moving (self);
    }
  if (pointer->phase > MR_POINTER_PRESSED)
    {
      mr_board_track_pointer (self);
      if (mr_board_get_edge_scroll (self, NULL) != 0)
        mr_board_keep_ticking (self);
    }
}

/* From the tile clicked before to this one; with none, from this one onward. */
static void
select_range (MrBoard *self, MrPiece *piece)
{
  MrPiece *anchor = self->pointer.anchor;
  MrIds ids;

  if (anchor == NULL || anchor->on_table != piece->on_table || !(anchor->marks & MR_MARK_SELECTED))
    {
      mr_board_run (self, MR_COMMAND_SELECT_ONWARD, piece);
      return;
    }
  mr_board_list_pieces (self, mr_board_get_area (self, piece), &ids);

  int from = mr_ids_find (&ids, anchor->id);
  int to = mr_ids_find (&ids, piece->id);

  for (int i = MIN (from, to); i <= MAX (from, to); i++)
    mr_board_select (self, self->pieces[ids.ids[i]], TRUE);
  mr_board_show_fits (self);
}

/* The tile takes the selection along, if together they have somewhere to go. */
static void
send_from_rack (MrBoard *self, MrPiece *piece)
{
  MrIds ids;

  mr_board_select (self, piece, TRUE);
  mr_selection_get_ids (self->selection, &ids);
  if (ids.len == 1 || !mr_board_can_send (self, &ids))
    mr_board_deselect (self);
  mr_board_run (self, MR_COMMAND_SEND, piece);
}

static void
double_click (MrBoard *self, MrPiece *piece)
{
  if (!piece->on_table)
    send_from_rack (self, piece);
  else
    mr_board_run (
        self, piece->marks & MR_MARK_CHOICE ? MR_COMMAND_NEXT_FACE : MR_COMMAND_SELECT_SET, piece);
}

static gboolean
is_on_choice (MrBoard *self, MrPiece *piece)
{
  graphene_point_t place = get_place_on (self, piece, self->pointer.start);

  return (piece->marks & MR_MARK_CHOICE) && place.x > CHOICE_LEFT && place.y > CHOICE_TOP;
}

static void
click (MrBoard *self, const MrHit *hit, MrPiece *near, guint32 time)
{
  MrPointer *pointer = &self->pointer;
  MrPiece *clicked_before = g_steal_pointer (&pointer->clicked);
  gboolean is_plain = !(pointer->modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK));
  MrPiece *piece = hit->piece;
  MrDrop drop;
  int interval;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                NULL);
  if (is_plain && piece != NULL && piece == clicked_before
      && time - pointer->click_time <= (guint) interval)
    double_click (self, piece);
  else if (is_plain && aim_selection (self, hit, pointer->start, &drop))
    mr_board_put (self, &drop);
  else if (piece == NULL)
    mr_board_run (self, MR_COMMAND_SELECT_SET, near);
  else if (pointer->modifiers & GDK_SHIFT_MASK)
    select_range (self, piece);
  else if (is_plain && is_on_choice (self, piece))
    mr_board_run (self, MR_COMMAND_MENU, piece);
  else
    {
      pointer->clicked = piece;
      pointer->click_time = time;
      mr_board_run (self, MR_COMMAND_SELECT, piece);
    }
}

/* Lets go of whatever the pointer holds. The tiles glide on from where they are now. */
static void
let_go (MrBoard *self)
{
  MrPointer *pointer = &self->pointer;

  mr_board_note_origins (self);
  for (guint i = 0; i < pointer->carried->len; i++)
    mr_piece_set_absent (pointer->carried->pdata[i], MR_ABSENT_CARRIED, FALSE);
  g_ptr_array_set_size (pointer->carried, 0);

  pointer->phase = MR_POINTER_UP;
  pointer->pressed.piece = pointer->pressed.over_grip = NULL;
  mr_board_hide_preview (self);
  mr_board_show_fits (self);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mr_board_release (MrBoard *self, guint32 time)
{
  g_autoptr (MrBoard) alive = g_object_ref (self);
  const MrPointer held = self->pointer;
  MrDrop drop;

  if (held.phase == MR_POINTER_UP)
    return;

  gboolean drops = held.phase == MR_POINTER_CARRYING && aim_carried (self, &drop);
  MrPiece *near = find_grabbed (self);

  let_go (alive);
  if (drops)
    mr_board_put (self, &drop);
  else if (held.phase == MR_POINTER_PRESSED && held.held_long)
    mr_board_run (self, MR_COMMAND_MENU, near);
  else if (held.phase == MR_POINTER_PRESSED)
    click (self, &held.pressed, near, time);
  mr_board_start_glides (self);
}

void
mr_board_cancel_drag (MrBoard *self)
{
  if (self->pointer.phase == MR_POINTER_UP)
    return;
  let_go (self);
  mr_board_start_glides (self);
}

/* A finger has no Shift key: resting it on a tile takes the rest of its set, or on the rack the
 * whole of its ready set. */
void
mr_board_hold (MrBoard *self)
{
  MrPiece *piece = self->pointer.pressed.piece;
  MrIdSets ready;
  MrIds ids;

  if (self->pointer.phase != MR_POINTER_PRESSED || piece == NULL)
    return;
  self->pointer.held_long = TRUE;
  if (mr_selection_get_last (self->selection) != NULL)
    return;
  mr_scene_list_ready_sets (self->scene, &ready);
  mr_id_sets_get (&ready, mr_id_sets_find (&ready, piece->id), &ids);
  if (piece->on_table)
    mr_scene_list_neighbors (self->scene, piece->id, FALSE, &ids);
  mr_board_select_ids (self, &ids);
}

/* Between the two clicks of a move, shows what the second would do. */
void
mr_board_hover (MrBoard *self, graphene_point_t point, GdkModifierType modifiers)
{
  MrDrop drop;

  if (self->pointer.phase != MR_POINTER_UP || graphene_point_equal (&point, &self->pointer.point))
    return;

  MrHit hit = mr_board_hit (self, point);
  gboolean on_plate = hit.over_grip != NULL
                      || (hit.piece == NULL && hit.set >= 0 && mr_board_can_edit_table (self));

  self->pointer.point = point;
  self->pointer.is_touch = FALSE;
  if (on_plate != (gtk_widget_get_cursor (GTK_WIDGET (self)) != NULL))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), on_plate ? "grab" : NULL);
  if ((modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
      || !aim_selection (self, &hit, point, &drop))
    mr_board_hide_preview (self);
  else if (has_aim_changed (self, point))
    mr_board_show_preview (self, &drop);
}
