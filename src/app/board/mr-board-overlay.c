/* What is drawn over table and rack: the preview of a drop, gliding tiles and those in hand.
 * Neither area is redrawn for it, so a frame costs the same however many tiles there are. */

#include "mr-board-private.h"
#include "mr-palette.h"

#include <math.h>

#define GLIDE_TIME (200 * G_TIME_SPAN_MILLISECOND)
#define GHOST_OPACITY 0.55
#define EDGE_SCROLL_SPEED 6

typedef struct
{
  GdkRectangle box;
  MrPlate plate;
} Plate;

typedef struct
{
  MrPiece *piece;
  MrTile tile;
  MrArea *area;
  GdkRectangle box;
  gboolean is_ghost;
} Stand;

void
mr_board_init_overlay (MrBoard *self)
{
  self->preview.plates = g_array_new (FALSE, FALSE, sizeof (Plate));
  self->preview.tiles = g_array_new (FALSE, FALSE, sizeof (Stand));
  self->gliding = g_ptr_array_new ();
}

static void
add_stand (MrBoard *self, const MrScene *scene, guint id, MrArea *area, MrSpot spot)
{
  MrPiece *piece = self->pieces[id];
  Stand stand = { piece, scene->arrangement.tiles.tiles[id], area,
                  mr_metrics_get_tile_box (&area->metrics, spot),
                  (piece->absence & MR_ABSENT_CARRIED) || (piece->marks & MR_MARK_SELECTED) };

  g_array_append_val (self->preview.tiles, stand);
}

/* @kept gets a flag for each present set that the scene leaves as it is. */
static void
preview_table (MrBoard *self, const MrScene *scene, const MrIds *moved, guint8 *kept)
{
  const MrTableLayout *layout = &scene->layout;

  for (guint i = 0; i < layout->sets.n_sets; i++)
    {
      guint first = mr_id_sets_get_start (&layout->sets, i);
      gboolean is_target = FALSE;
      MrTiles tiles;
      MrIds set;

      mr_id_sets_get (&layout->sets, i, &set);
      for (guint j = 0; j < set.len; j++)
        is_target |= mr_ids_find (moved, set.ids[j]) >= 0;

      int twin = mr_table_layout_find_set (&self->scene.layout, &set);

      if (twin >= 0 && !is_target
          && mr_spot_equal (self->scene.layout.spots[twin], layout->spots[i]))
        {
          kept[twin] = TRUE;
          continue;
        }

      Plate plate = { mr_metrics_get_set_box (&self->table->metrics, layout->spots[i], set.len),
                      is_target ? MR_PLATE_INVITING : MR_PLATE_VALID };

      mr_arrangement_get_tiles (&scene->arrangement, &set, &tiles);
      /* Every new set starts out too short, which is no cause for alarm. */
      if ((!is_target || set.len >= MR_MIN_SET_SIZE) && !mr_board_judge_set (self, &tiles))
        plate.plate = MR_PLATE_INVALID;
      g_array_append_val (self->preview.plates, plate);
      for (guint j = 0; j < set.len; j++)
        add_stand (self, scene, set.ids[j], self->table,
                   mr_table_layout_get_tile_spot (layout, first + j));
    }
}

static void
preview_rack (MrBoard *self, const MrScene *scene, const MrIds *moved)
{
  for (guint id = self->n_fixed; id < scene->arrangement.tiles.len; id++)
    {
      guint entry = id - self->n_fixed;
      MrSpot spot = scene->shelf.spots[entry];

      if (!scene->shelf.away[entry]
          && (mr_ids_find (moved, id) >= 0 || self->scene.shelf.away[entry]
              || !mr_spot_equal (spot, self->scene.shelf.spots[entry])))
        add_stand (self, scene, id, self->rack, spot);
    }
}

/* Hides just what the preview stands in for, touching nothing that is right already. */
static void
hide_replaced (MrBoard *self, const guint8 *kept)
{
  guint8 replaced[MR_MAX_TILES] = { 0 };

  for (guint i = 0; i < self->preview.tiles->len; i++)
    {
      const Stand *stand = &g_array_index (self->preview.tiles, Stand, i);

      replaced[stand->piece->id] = !stand->is_ghost || stand->piece->on_table;
    }
  for (guint id = 0; id < self->scene.arrangement.tiles.len; id++)
    mr_piece_set_absent (self->pieces[id], MR_ABSENT_PREVIEWED, replaced[id]);
  for (guint i = 0; i < MR_MAX_TILES && self->views[i] != NULL; i++)
    mr_set_view_set_absent (self->views[i], kept != NULL && !kept[i]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_same_drop (const MrDrop *a, const MrDrop *b)
{
  return memcmp (&a->ids, &b->ids, 1 + a->ids.len) == 0 && a->target.set == b->target.set
         && a->target.place == b->target.place && a->after == b->after
         && (a->target.set >= 0 || mr_spot_equal (a->spot, b->spot));
}

/* With no @drop, or one that makes no sense, shows that nothing would change. */
void
mr_board_show_preview (MrBoard *self, const MrDrop *drop)
{
  guint8 kept[MR_MAX_TILES] = { 0 };
  MrScene scene;

  if (drop != NULL && is_same_drop (drop, &self->preview.drop))
    return;
  self->preview.drop = drop != NULL ? *drop : (MrDrop){ 0 };

  gboolean lands = drop != NULL && mr_board_foresee (self, drop, &scene);

  g_array_set_size (self->preview.plates, 0);
  g_array_set_size (self->preview.tiles, 0);
  if (lands)
    {
      preview_table (self, &scene, &drop->ids, kept);
      if (drop->target.set == MR_TO_RACK)
        preview_rack (self, &scene, &drop->ids);
    }
  hide_replaced (self, lands ? kept : NULL);
}

void
mr_board_hide_preview (MrBoard *self)
{
  self->pointer.aimed[0] = 0;
  if (self->preview.drop.ids.len > 0)
    mr_board_show_preview (self, NULL);
}

static graphene_rect_t
locate_home (MrBoard *self, MrPiece *piece)
{
  return mr_area_locate (mr_board_get_area (self, piece), &piece->box);
}

static double
get_progress (MrBoard *self, const MrPiece *piece)
{
  return CLAMP ((double) (self->tick_time - piece->glide_start) / piece->glide_time, 0, 1);
}

static graphene_rect_t
locate_gliding (MrBoard *self, MrPiece *piece)
{
  graphene_rect_t home = locate_home (self, piece);
  graphene_rect_t now;

  graphene_rect_interpolate (&piece->origin, &home, 1 - pow (1 - get_progress (self, piece), 3),
                             &now);
  return now;
}

static void
note_origin (MrPiece *piece, graphene_rect_t origin)
{
  if (piece->has_origin)
    return;
  piece->origin = origin;
  piece->has_origin = TRUE;
}

/* Before a change: where each piece is seen now. The first note stands until the glides start. */
void
mr_board_note_origins (MrBoard *self)
{
  for (guint i = 0; i < self->pointer.carried->len; i++)
    note_origin (self->pointer.carried->pdata[i], mr_board_locate_carried (self, i));
  for (guint i = 0; i < self->preview.tiles->len; i++)
    {
      const Stand *stand = &g_array_index (self->preview.tiles, Stand, i);

      if (!stand->is_ghost)
        note_origin (stand->piece, mr_area_locate (stand->area, &stand->box));
    }
  for (guint id = 0; id < self->scene.arrangement.tiles.len; id++)
    {
      MrPiece *piece = self->pieces[id];

      note_origin (piece, piece->absence & MR_ABSENT_GLIDING ? locate_gliding (self, piece)
                                                             : locate_home (self, piece));
    }
}

double
mr_board_get_edge_scroll (MrBoard *self, MrArea **area)
{
  float y = self->pointer.point.y;
  MrArea *under = self->has_rack && y >= self->rack->top ? self->rack : self->table;
  const MrMetrics *metrics = &under->metrics;
  double edge = metrics->row_height / 2.0;

  if (area != NULL)
    *area = under;
  if (self->pointer.phase <= MR_POINTER_PRESSED || metrics->full_height <= metrics->height)
    return 0;
  if (y < under->top + edge)
    return -EDGE_SCROLL_SPEED;
  return y > under->top + metrics->height - edge ? EDGE_SCROLL_SPEED : 0;
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MrBoard *self = MR_BOARD (widget);
  gint64 now = g_get_monotonic_time ();
  double seconds = (double) (now - self->tick_time) / G_USEC_PER_SEC;
  MrArea *area;
  double speed = mr_board_get_edge_scroll (self, &area);
  gboolean scrolled =
      speed != 0 && mr_area_scroll_by (area, speed * seconds * area->metrics.row_height);

  self->tick_time = now;
  if (scrolled)
    mr_board_track_pointer (self);
  for (guint i = self->gliding->len; i-- > 0;)
    if (get_progress (self, self->gliding->pdata[i]) >= 1)
      mr_piece_set_absent (g_ptr_array_remove_index (self->gliding, i), MR_ABSENT_GLIDING, FALSE);
  gtk_widget_queue_draw (widget);

  if (scrolled || self->gliding->len > 0)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

void
mr_board_keep_ticking (MrBoard *self)
{
  if (self->tick != 0)
    return;
  self->tick_time = g_get_monotonic_time ();
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

void
mr_board_stop_glides (MrBoard *self)
{
  for (guint i = 0; i < self->gliding->len; i++)
    mr_piece_set_absent (self->gliding->pdata[i], MR_ABSENT_GLIDING, FALSE);
  g_ptr_array_set_size (self->gliding, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* After a change: every piece that is not where it was noted glides from there. */
void
mr_board_start_glides (MrBoard *self)
{
  gboolean animates = mr_look_get_values ()->animate && gtk_widget_get_mapped (GTK_WIDGET (self));
  gint64 now = g_get_monotonic_time ();

  for (guint id = 0; id < self->scene.arrangement.tiles.len; id++)
    {
      MrPiece *piece = self->pieces[id];
      graphene_rect_t home = locate_home (self, piece);

      if (!piece->has_origin)
        continue;
      piece->has_origin = FALSE;

      gboolean glides = animates && gtk_widget_get_parent (GTK_WIDGET (piece)) != NULL
                        && !(piece->absence & MR_ABSENT_CARRIED)
                        && !graphene_rect_equal (&home, &piece->origin);

      g_ptr_array_remove (self->gliding, piece);
      mr_piece_set_absent (piece, MR_ABSENT_GLIDING, glides);
      if (!glides)
        continue;
      piece->glide_start = now;
      piece->glide_time =
          piece->on_table ? (gint64) (GLIDE_TIME * mr_board_get_pace (self)) : GLIDE_TIME;
      g_ptr_array_add (self->gliding, piece);
      mr_board_keep_ticking (self);
    }
}

static void
snapshot_preview (MrBoard *self, GtkSnapshot *snapshot, MrArea *area)
{
  gtk_snapshot_push_clip (
      snapshot, &GRAPHENE_RECT_INIT (0, area->top, self->space.width, area->metrics.height));
  for (guint i = 0; area->is_table && i < self->preview.plates->len; i++)
    {
      const Plate *plate = &g_array_index (self->preview.plates, Plate, i);
      graphene_rect_t box = mr_area_locate (area, &plate->box);

      mr_snapshot_plate (snapshot, &box, plate->plate);
    }
  for (guint i = 0; i < self->preview.tiles->len; i++)
    {
      const Stand *stand = &g_array_index (self->preview.tiles, Stand, i);
      graphene_rect_t box = mr_area_locate (area, &stand->box);

      if (stand->area != area)
        continue;
      gtk_snapshot_push_opacity (snapshot, stand->is_ghost ? GHOST_OPACITY : 1);
      mr_tile_snapshot (snapshot, GTK_WIDGET (self), stand->tile,
                        stand->is_ghost ? 0 : stand->piece->marks, stand->box.width, &box);
      gtk_snapshot_pop (snapshot);
    }
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_carried (MrBoard *self, GtkSnapshot *snapshot)
{
  GPtrArray *carried = self->pointer.carried;
  graphene_rect_t first = mr_board_locate_carried (self, 0);
  graphene_rect_t last = mr_board_locate_carried (self, carried->len - 1);
  float lift = roundf (first.size.width / 9);
  graphene_rect_t shadow;

  graphene_rect_union (&first, &last, &shadow);
  mr_snapshot_rounded (snapshot, graphene_rect_offset (&shadow, lift / 2, lift),
                       first.size.width * MR_TILE_RADIUS, MR_BLACK, 0.28);
  for (guint i = 0; i < carried->len; i++)
    {
      graphene_rect_t box = mr_board_locate_carried (self, i);

      mr_tile_snapshot (snapshot, GTK_WIDGET (self), MR_PIECE (carried->pdata[i])->tile, 0,
                        (int) box.size.width, &box);
    }
}

void
mr_board_snapshot_overlay (MrBoard *self, GtkSnapshot *snapshot)
{
  if (self->preview.tiles->len > 0)
    {
      snapshot_preview (self, snapshot, self->table);
      snapshot_preview (self, snapshot, self->rack);
    }
  for (guint i = 0; i < self->gliding->len; i++)
    {
      MrPiece *piece = self->gliding->pdata[i];
      graphene_rect_t box = locate_gliding (self, piece);

      if (!(piece->absence & MR_ABSENT_PREVIEWED))
        mr_tile_snapshot (snapshot, GTK_WIDGET (self), piece->tile, piece->marks, piece->box.width,
                          &box);
    }
  if (self->pointer.phase == MR_POINTER_CARRYING)
    snapshot_carried (self, snapshot);
  if (self->pointer.phase == MR_POINTER_BANDING)
    {
      graphene_rect_t band = mr_board_locate_band (self);

      mr_snapshot_rounded (snapshot, &band, 0, MR_WHITE, 0.18);
      mr_snapshot_outline (snapshot, &band, 0, 1, MR_WHITE);
    }
}
