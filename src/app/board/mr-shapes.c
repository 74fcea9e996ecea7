#include "mr-shapes.h"

#include "mr-palette.h"
#include "mr-tile-art.h"

#include <math.h>

/* Shares of a plate's height. */
#define PLATE_RADIUS 0.12
#define PLATE_LINE 0.032
#define GRIP_WIDTH 0.4
#define GRIP_HEIGHT 0.036
#define GRIP_RAISE 0.078

graphene_rect_t
mr_rect_from_box (const GdkRectangle *box)
{
  return GRAPHENE_RECT_INIT (box->x, box->y, box->width, box->height);
}

void
mr_snapshot_rounded (
    GtkSnapshot *snapshot, const graphene_rect_t *box, double radius, guint32 color, double alpha)
{
  GdkRGBA rgba = mr_color_to_rgba (color, alpha);
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, box, radius));
  gtk_snapshot_append_color (snapshot, &rgba, box);
  gtk_snapshot_pop (snapshot);
}

void
mr_snapshot_outline (
    GtkSnapshot *snapshot, const graphene_rect_t *box, double radius, double width, guint32 color)
{
  GdkRGBA rgba = mr_color_to_rgba (color, 1);
  GskRoundedRect outline;

  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, box, radius),
                              (float[]){ width, width, width, width },
                              (GdkRGBA[]){ rgba, rgba, rgba, rgba });
}

/* Black within white shows on any tile and any table. It lies outside @box, clear of any marks. */
void
mr_snapshot_focus (GtkSnapshot *snapshot, const graphene_rect_t *box, int tile_width)
{
  float line = MAX (2, roundf (tile_width / 20.F));
  double radius = tile_width * MR_TILE_RADIUS;
  graphene_rect_t ring;

  graphene_rect_inset_r (box, -line, -line, &ring);
  mr_snapshot_outline (snapshot, &ring, radius + line, 2 * line, MR_BLACK);
  graphene_rect_inset (&ring, -line, -line);
  mr_snapshot_outline (snapshot, &ring, radius + 2 * line, line, MR_WHITE);
}

static void
snapshot_dashes (GtkSnapshot *snapshot, const graphene_rect_t *box, double radius, double line)
{
  GdkRGBA color = mr_color_to_rgba (MR_WARNING_COLOR, 1);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, box);
  double left = box->origin.x + radius;
  double top = box->origin.y + radius;
  double right = left + box->size.width - 2 * radius;
  double bottom = top + box->size.height - 2 * radius;

  radius -= line / 2;
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, line);
  cairo_set_dash (cr, (double[]){ 3 * line, 2 * line }, 2, 0);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

void
mr_snapshot_plate (GtkSnapshot *snapshot, const graphene_rect_t *box, MrPlate plate)
{
  gboolean high_contrast = mr_look_get_values ()->high_contrast;
  float height = box->size.height;
  float line = MAX (2, roundf (height * PLATE_LINE));
  double radius = height * PLATE_RADIUS + line;
  graphene_rect_t grip =
      GRAPHENE_RECT_INIT (roundf (box->origin.x + (box->size.width - height * GRIP_WIDTH) / 2),
                          roundf (box->origin.y + height * (1 - GRIP_RAISE)),
                          roundf (height * GRIP_WIDTH), MAX (1, roundf (height * GRIP_HEIGHT)));
  graphene_rect_t rim;

  graphene_rect_inset_r (box, -line, -line, &rim);
  switch (plate)
    {
    case MR_PLATE_INVALID:
      mr_snapshot_rounded (snapshot, &rim, radius, MR_FAULT_COLOR, 0.75);
      snapshot_dashes (snapshot, &rim, radius, line);
      break;
    case MR_PLATE_INVITING:
      mr_snapshot_rounded (snapshot, &rim, radius, MR_WHITE, 0.25);
      mr_snapshot_outline (snapshot, &rim, radius, line, MR_WHITE);
      break;
    case MR_PLATE_VALID:
    default:
      mr_snapshot_rounded (snapshot, box, radius - line, high_contrast ? MR_WHITE : MR_BLACK, 0.2);
    }
  mr_snapshot_rounded (snapshot, &grip, grip.size.height / 2, MR_WHITE, high_contrast ? 1 : 0.4);
}

void
mr_snapshot_grip (GtkSnapshot *snapshot, const GdkRectangle *box)
{
  float height = MAX (4, roundf (box->height * 0.45F));
  graphene_rect_t bar = GRAPHENE_RECT_INIT (box->x + 2, box->y + roundf (box->height * 0.36F),
                                            box->width - 4, height);

  mr_snapshot_rounded (snapshot, &bar, height / 2, MR_BRASS_COLOR, 1);
  graphene_rect_inset (&bar, -1, -1);
  mr_snapshot_outline (snapshot, &bar, height / 2 + 1, 1, mr_color_deepen (MR_BRASS_COLOR, 0.7));
}

/* The middle of the top or the bottom of @box. */
static graphene_point_t
get_edge (const graphene_rect_t *box, gboolean top)
{
  return GRAPHENE_POINT_INIT (box->origin.x + box->size.width / 2,
                              box->origin.y + (top ? 0 : box->size.height));
}

/* It leaves and arrives upright, so that along one row it swings below the tiles. */
void
mr_snapshot_arrow (GtkSnapshot *snapshot, const graphene_rect_t *from, const graphene_rect_t *to)
{
  float size = to->size.height;
  float line = MAX (3, size / 16);
  float head = 3 * line;
  gboolean leaves_up = to->origin.y < from->origin.y - 2 * size;
  gboolean arrives_down = to->origin.y > from->origin.y + 2 * size;
  graphene_point_t start = get_edge (from, leaves_up);
  graphene_point_t tip = get_edge (to, arrives_down);
  float back = arrives_down ? -1 : 1;
  float reach = leaves_up || arrives_down ? fabsf (tip.y - start.y) / 2 : size * 0.6F;
  graphene_rect_t bounds;

  if (graphene_rect_intersection (from, to, NULL))
    return;
  graphene_rect_union (from, to, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, graphene_rect_inset (&bounds, -head, -size));

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int is_edge = TRUE; is_edge >= FALSE; is_edge--)
    {
      GdkRGBA color = mr_color_to_rgba (mr_color_deepen (MR_HINT_COLOR, is_edge ? 0.85 : 0), 1);

      gdk_cairo_set_source_rgba (cr, &color);
      cairo_set_line_width (cr, line + 2.5 * is_edge);
      cairo_move_to (cr, start.x, start.y);
      cairo_curve_to (cr, start.x, start.y + (leaves_up ? -reach : reach), tip.x,
                      tip.y + back * (head + reach), tip.x, tip.y + back * (head + line));
      cairo_stroke (cr);
      cairo_arc (cr, start.x, start.y, 0.8 * line, 0, 2 * G_PI);
      cairo_move_to (cr, tip.x, tip.y + back * line);
      cairo_rel_line_to (cr, head / 2, back * head * 0.8);
      cairo_rel_line_to (cr, -head, 0);
      cairo_close_path (cr);
      cairo_fill_preserve (cr);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);
}
