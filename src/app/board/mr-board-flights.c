/* Tiles on their way: gliding to their places, or flying from the pool or from a seat. */

#include "mr-board-private.h"

#include <math.h>

#define GLIDE_TIME (200 * G_TIME_SPAN_MILLISECOND)
#define DRAW_TIME (420 * G_TIME_SPAN_MILLISECOND)
/* Between tiles that set out one after another, and the most that all of them wait. */
#define STAGGER (45 * G_TIME_SPAN_MILLISECOND)
#define MAX_STAGGER (700 * G_TIME_SPAN_MILLISECOND)
/* A tile's size at the pool or a seat, over that on the table. */
#define FAR_SIZE 0.6F
#define EDGE_SCROLL_SPEED 6

/* A tile that goes face down to another player. */
typedef struct
{
  graphene_rect_t seat;
  gint64 start;
} Handout;

void
mr_flights_init (MrFlights *self)
{
  self->pieces = g_ptr_array_new ();
  self->handouts = g_array_new (FALSE, FALSE, sizeof (Handout));
}

void
mr_flights_clear (MrFlights *self)
{
  g_clear_weak_pointer (&self->pool);
  g_clear_weak_pointer (&self->mover);
  g_ptr_array_unref (self->pieces);
  g_array_unref (self->handouts);
}

void
mr_board_set_pool (MrBoard *self, GtkWidget *pool)
{
  g_set_weak_pointer (&self->flights.pool, pool);
}

void
mr_board_set_mover (MrBoard *self, GtkWidget *seat)
{
  g_set_weak_pointer (&self->flights.mover, seat);
}

/* A small tile in the middle of @widget, or just above the board if that is not to be seen. */
static graphene_rect_t
locate_far (MrBoard *self, GtkWidget *widget)
{
  float width = FAR_SIZE * self->table->metrics.tile_width;
  float height = FAR_SIZE * self->table->metrics.tile_height;
  graphene_point_t middle = { self->scene->space.width / 2.F, -height / 2 };
  graphene_rect_t bounds;

  if (widget != NULL && gtk_widget_get_mapped (widget)
      && gtk_widget_compute_bounds (widget, GTK_WIDGET (self), &bounds))
    graphene_rect_get_center (&bounds, &middle);
  return GRAPHENE_RECT_INIT (middle.x - width / 2, middle.y - height / 2, width, height);
}

static graphene_rect_t
locate_home (MrBoard *self, MrPiece *piece)
{
  return mr_area_locate (mr_board_get_area (self, piece), &piece->box);
}

/* Negative while it waits to set out. */
static double
get_progress (MrBoard *self, gint64 start, gint64 duration)
{
  return MIN ((double) (self->flights.time - start) / (double) duration, 1);
}

static graphene_rect_t
ease (graphene_rect_t from, graphene_rect_t to, double progress)
{
  graphene_rect_t now;

  graphene_rect_interpolate (&from, &to, 1 - pow (1 - MAX (0, progress), 3), &now);
  return now;
}

/* The pool and the seats are looked for each time, since they may not have a place yet. */
static graphene_rect_t
locate_gliding (MrBoard *self, MrPiece *piece)
{
  GtkWidget *far = piece->source == MR_FROM_POOL ? self->flights.pool : self->flights.mover;

  return ease (piece->source == MR_FROM_ORIGIN ? piece->origin : locate_far (self, far),
               locate_home (self, piece),
               get_progress (self, piece->glide_start, piece->glide_time));
}

/* Before a change: where each piece is seen now. The first note stands until the glides start. */
void
mr_board_note_origins (MrBoard *self)
{
  for (guint i = 0; i < self->pointer.carried->len; i++)
    mr_piece_note_origin (self->pointer.carried->pdata[i], mr_board_locate_carried (self, i));
  mr_board_note_previewed_origins (self);
  for (guint id = 0; id < self->n_pieces; id++)
    {
      MrPiece *piece = self->pieces[id];

      if (!(piece->absence & MR_ABSENT_GLIDING))
        mr_piece_note_origin (piece, locate_home (self, piece));
      /* One from afar flies on, to wherever its place then is. */
      else if (piece->source == MR_FROM_ORIGIN)
        mr_piece_note_origin (piece, locate_gliding (self, piece));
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
  MrFlights *flights = &self->flights;
  gint64 now = g_get_monotonic_time ();
  double seconds = (double) (now - flights->time) / G_USEC_PER_SEC;
  MrArea *area;
  double speed = mr_board_get_edge_scroll (self, &area);
  gboolean scrolled =
      speed != 0 && mr_area_scroll_by (area, speed * seconds * area->metrics.row_height);

  flights->time = now;
  if (scrolled)
    mr_board_track_pointer (self);
  for (guint i = flights->pieces->len; i-- > 0;)
    {
      MrPiece *piece = flights->pieces->pdata[i];

      if (now >= piece->glide_start + piece->glide_time)
        mr_board_land (self, piece);
    }
  for (guint i = flights->handouts->len; i-- > 0;)
    if (now >= g_array_index (flights->handouts, Handout, i).start + DRAW_TIME)
      g_array_remove_index (flights->handouts, i);
  gtk_widget_queue_draw (widget);

  if (scrolled || flights->pieces->len > 0 || flights->handouts->len > 0)
    return G_SOURCE_CONTINUE;
  flights->tick = 0;
  return G_SOURCE_REMOVE;
}

void
mr_board_keep_ticking (MrBoard *self)
{
  if (self->flights.tick != 0)
    return;
  self->flights.time = g_get_monotonic_time ();
  self->flights.tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

void
mr_board_land (MrBoard *self, MrPiece *piece)
{
  g_ptr_array_remove (self->flights.pieces, piece);
  mr_piece_set_absent (piece, MR_ABSENT_GLIDING, FALSE);
}

void
mr_board_stop_glides (MrBoard *self)
{
  while (self->flights.pieces->len > 0)
    mr_board_land (self, self->flights.pieces->pdata[0]);
  g_array_set_size (self->flights.handouts, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
animates (MrBoard *self)
{
  return mr_look_get_values ()->animate && gtk_widget_get_mapped (GTK_WIDGET (self));
}

/* After a change: every piece that is not where it was noted glides from there. */
void
mr_board_start_glides (MrBoard *self)
{
  gint64 now = g_get_monotonic_time ();
  gint64 delay = 0;

  for (guint id = 0; id < self->n_pieces; id++)
    {
      MrPiece *piece = self->pieces[id];
      graphene_rect_t home = locate_home (self, piece);
      gboolean is_far = piece->source != MR_FROM_ORIGIN;
      gboolean is_seen = gtk_widget_get_parent (GTK_WIDGET (piece)) != NULL;

      if (piece->has_origin || !is_seen)
        mr_board_land (self, piece);
      if (!piece->has_origin)
        continue;
      piece->has_origin = FALSE;
      if (!animates (self) || !is_seen || (piece->absence & MR_ABSENT_CARRIED)
          || (!is_far && graphene_rect_equal (&home, &piece->origin)))
        continue;

      mr_piece_set_absent (piece, MR_ABSENT_GLIDING, TRUE);
      piece->glide_start = now + (is_far ? MIN (delay, MAX_STAGGER) : 0);
      delay += is_far ? STAGGER : 0;
      piece->glide_time = piece->on_table
                              ? (gint64) (GLIDE_TIME * mr_playback_get_pace (self->playback))
                          : is_far ? DRAW_TIME
                                   : GLIDE_TIME;
      g_ptr_array_add (self->flights.pieces, piece);
      mr_board_keep_ticking (self);
    }
}

void
mr_board_reveal_glides (MrBoard *self)
{
  for (guint i = 0; i < self->flights.pieces->len; i++)
    if (MR_PIECE (self->flights.pieces->pdata[i])->on_table)
      mr_area_scroll_to (self->table, &MR_PIECE (self->flights.pieces->pdata[i])->box);
}

void
mr_board_deal (MrBoard *self)
{
  self->flights.deals_when_mapped = !gtk_widget_get_mapped (GTK_WIDGET (self));
  for (guint id = self->scene->n_fixed; id < self->n_pieces; id++)
    if (!self->pieces[id]->on_table)
      mr_piece_come_from (self->pieces[id], MR_FROM_POOL);
  mr_board_start_glides (self);
}

void
mr_board_hand_out (MrBoard *self, GtkWidget *seat, guint n_tiles)
{
  Handout handout = { locate_far (self, seat), g_get_monotonic_time () };

  for (guint i = 0; i < MIN (n_tiles, MAX_STAGGER / STAGGER) && animates (self);
       i++, handout.start += STAGGER)
    {
      g_array_append_val (self->flights.handouts, handout);
      mr_board_keep_ticking (self);
    }
}

/* A tile from the pool turns face up on the way. */
static void
snapshot_flight (MrBoard *self, GtkSnapshot *snapshot, MrPiece *piece)
{
  double progress = get_progress (self, piece->glide_start, piece->glide_time);
  double turn = piece->source == MR_FROM_POOL ? -cos (G_PI * CLAMP (2 * progress - 0.4, 0, 1)) : 1;
  graphene_rect_t box = locate_gliding (self, piece);
  int width = piece->box.width;

  graphene_rect_inset (&box, (float) (box.size.width * (1 - MAX (0.05, fabs (turn))) / 2), 0);
  if (progress >= 0 || piece->source == MR_FROM_ORIGIN)
    mr_tile_snapshot (snapshot, GTK_WIDGET (self), turn < 0 ? MR_TILE_NONE : piece->tile,
                      turn < 0 ? 0 : piece->marks, width, &box);
}

/* Those from afar are drawn apart from the others, since they start outside the board. */
void
mr_board_snapshot_flights (MrBoard *self, GtkSnapshot *snapshot, gboolean from_afar)
{
  for (guint i = 0; i < self->flights.pieces->len; i++)
    {
      MrPiece *piece = self->flights.pieces->pdata[i];

      if (!(piece->absence & MR_ABSENT_PREVIEWED) && (piece->source != MR_FROM_ORIGIN) == from_afar)
        snapshot_flight (self, snapshot, piece);
    }
  for (guint i = 0; from_afar && i < self->flights.handouts->len; i++)
    {
      const Handout *handout = &g_array_index (self->flights.handouts, Handout, i);
      double progress = get_progress (self, handout->start, DRAW_TIME);
      graphene_rect_t box = ease (locate_far (self, self->flights.pool), handout->seat, progress);

      if (progress >= 0)
        mr_tile_snapshot (snapshot, GTK_WIDGET (self), MR_TILE_NONE, 0, (int) box.size.width, &box);
    }
}
