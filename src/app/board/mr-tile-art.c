/* The drawing of a tile. Every length is a share of its width. */

#include "mr-tile-art.h"

#include "mr-palette.h"

#include <math.h>

#define SIDE 0.085
/* Marks keep to the foot of the tile, clear of its numeral. */
#define BADGE_X 0.81
#define BADGE_Y 1.2
#define FACE_HEIGHT (MR_TILE_ASPECT - SIDE)
#define FONT "Cantarell, Sans Ultra-Bold"
#define FONT_SIZE 100

static void
set_color (cairo_t *cr, guint32 color, double alpha)
{
  GdkRGBA rgba = mr_color_to_rgba (color, alpha);

  gdk_cairo_set_source_rgba (cr, &rgba);
}

static void
fill (cairo_t *cr, guint32 color)
{
  set_color (cr, color, 1);
  cairo_fill (cr);
}

static void
stroke (cairo_t *cr, guint32 color, double alpha, double width)
{
  set_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
fill_outlined (cairo_t *cr, guint32 color, guint32 outline, double width)
{
  set_color (cr, color, 1);
  cairo_fill_preserve (cr);
  stroke (cr, outline, 1, width);
}

static void
add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* The tile's outline between two heights, grown all round by @grow. */
static void
add_slab (cairo_t *cr, double top, double bottom, double grow)
{
  double radius = MR_TILE_RADIUS + grow;

  cairo_new_sub_path (cr);
  cairo_arc (cr, 1 - MR_TILE_RADIUS, top + MR_TILE_RADIUS, radius, -G_PI_2, 0);
  cairo_arc (cr, 1 - MR_TILE_RADIUS, bottom - MR_TILE_RADIUS, radius, 0, G_PI_2);
  cairo_arc (cr, MR_TILE_RADIUS, bottom - MR_TILE_RADIUS, radius, G_PI_2, G_PI);
  cairo_arc (cr, MR_TILE_RADIUS, top + MR_TILE_RADIUS, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

/* Corners lie at @outer and @inner from the centre by turns, the first straight up. */
static void
add_star (cairo_t *cr, double x, double y, int n_corners, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++)
    {
      double radius = i % 2 == 0 ? outer : inner;
      double angle = 2 * G_PI * i / n_corners;

      cairo_line_to (cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  cairo_close_path (cr);
}

static void
fill_shaded (cairo_t *cr, double top, double bottom, guint32 from, guint32 to)
{
  cairo_pattern_t *shading = cairo_pattern_create_linear (0, top, 0, bottom);
  GdkRGBA first = mr_color_to_rgba (from, 1);
  GdkRGBA last = mr_color_to_rgba (to, 1);

  cairo_pattern_add_color_stop_rgb (shading, 0, first.red, first.green, first.blue);
  cairo_pattern_add_color_stop_rgb (shading, 1, last.red, last.green, last.blue);
  cairo_set_source (cr, shading);
  cairo_fill (cr);
  cairo_pattern_destroy (shading);
}

static gboolean
is_dark (const MrTileColors *colors)
{
  return mr_color_to_rgba (colors->top, 1).green < 0.5;
}

/* Its shadow, its near side, the bevel and the face. */
static void
paint_body (cairo_t *cr, const MrLookValues *look, const MrTileColors *colors)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int i = 0; i < 3; i++)
    {
      add_slab (cr, 0.08, MR_TILE_ASPECT + 0.03 + 0.012 * i, 0.02 * i);
      set_color (cr, MR_BLACK, 0.13);
      cairo_fill (cr);
    }
  add_slab (cr, 0, MR_TILE_ASPECT, 0);
  fill (cr, colors->side);
  add_slab (cr, 0, FACE_HEIGHT, 0);
  fill_shaded (cr, 0, FACE_HEIGHT, mr_color_mix (colors->top, MR_WHITE, is_dark (colors) ? 0.3 : 1),
               mr_color_mix (colors->bottom, colors->side, 0.3));
  add_slab (cr, 0, FACE_HEIGHT, -0.045);
  fill_shaded (cr, 0, FACE_HEIGHT, colors->top, colors->bottom);

  add_slab (cr, 0, is_dark (colors) ? FACE_HEIGHT : MR_TILE_ASPECT, -0.01);
  stroke (cr, is_dark (colors) ? MR_WHITE : MR_BLACK, look->high_contrast ? 0.9 : 0.18, 0.02);
}

/* A hollow for the thumb, lit from above. */
static void
paint_hollow (cairo_t *cr, const MrTileColors *colors, double y, double radius)
{
  add_circle (cr, 0.5, y, radius);
  fill_shaded (cr, y - radius, y + radius, mr_color_mix (colors->bottom, colors->side, 0.42),
               mr_color_mix (colors->top, MR_WHITE, 0.08));
}

/* A circle for red, a square for blue, a cross for black and a triangle for orange. */
static void
paint_shape (
    cairo_t *cr, MrColor color, const MrTileColors *colors, double x, double y, double size)
{
  switch (color)
    {
    case MR_COLOR_RED:
      add_circle (cr, x, y, size);
      break;
    case MR_COLOR_BLUE:
      cairo_rectangle (cr, x - 0.88 * size, y - 0.88 * size, 1.76 * size, 1.76 * size);
      break;
    case MR_COLOR_BLACK:
      cairo_move_to (cr, x - 0.8 * size, y - 0.8 * size);
      cairo_line_to (cr, x + 0.8 * size, y + 0.8 * size);
      cairo_move_to (cr, x + 0.8 * size, y - 0.8 * size);
      cairo_line_to (cr, x - 0.8 * size, y + 0.8 * size);
      stroke (cr, colors->shape, 1, 0.62 * size);
      return;
    case MR_COLOR_ORANGE:
    default:
      add_star (cr, x, y + 0.3 * size, 3, 1.36 * size, 1.36 * size);
    }
  fill_outlined (cr, colors->shape,
                 colors->edge != 0 ? colors->edge : mr_color_mix (colors->shape, colors->ink, 0.6),
                 0.16 * size);
}

static PangoLayout *
create_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_from_string (FONT);
  PangoLayout *layout = pango_layout_new (context);

  pango_font_description_set_absolute_size (font, FONT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  g_object_unref (context);
  return layout;
}

/* Centres the text's ink on @x and @y, narrowing it if it is wider than @room. */
static void
paint_text (cairo_t *cr,
            const char *text,
            const MrTileColors *colors,
            double x,
            double y,
            double height,
            double room)
{
  g_autoptr (PangoLayout) layout = create_layout ();

  PangoRectangle digit;
  PangoRectangle all;

  pango_layout_set_text (layout, "8", -1);
  pango_layout_get_pixel_extents (layout, &digit, NULL);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &all, NULL);
  if (digit.height == 0 || all.width == 0)
    return;

  double scale = height / digit.height;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, MIN (scale, room / all.width), scale);
  cairo_move_to (cr, -all.x - all.width / 2.0, -digit.y - digit.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
  if (colors->edge != 0)
    {
      set_color (cr, colors->edge, 1);
      cairo_set_line_width (cr, 0.1 * height);
      cairo_stroke_preserve (cr);
    }
  fill (cr, colors->ink);
}

/* A jester's cap one unit wide, with the middle of its band at the origin. */
static void
paint_cap (cairo_t *cr, const MrTileColors *colors)
{
  static const double bells[][2] = { { -0.46, -0.2 }, { 0, -0.6 }, { 0.46, -0.2 } };

  cairo_move_to (cr, -0.29, 0);
  cairo_curve_to (cr, -0.29, -0.14, -0.34, -0.25, -0.46, -0.22);
  cairo_curve_to (cr, -0.42, -0.46, -0.22, -0.44, -0.13, -0.26);
  cairo_curve_to (cr, -0.12, -0.4, -0.07, -0.52, 0, -0.6);
  cairo_curve_to (cr, 0.07, -0.52, 0.12, -0.4, 0.13, -0.26);
  cairo_curve_to (cr, 0.22, -0.44, 0.42, -0.46, 0.46, -0.22);
  cairo_curve_to (cr, 0.34, -0.25, 0.29, -0.14, 0.29, 0);
  fill (cr, colors->ink);
  cairo_move_to (cr, -0.29, 0);
  cairo_line_to (cr, 0.29, 0);
  stroke (cr, colors->shape, 1, 0.09);
  for (guint i = 0; i < G_N_ELEMENTS (bells); i++)
    add_circle (cr, bells[i][0], bells[i][1], 0.07);
  fill (cr, colors->shape);
}

static void
paint_jester (cairo_t *cr, const MrTileColors *colors)
{
  cairo_save (cr);
  cairo_translate (cr, 0.5, 0.68);
  cairo_scale (cr, 0.8, 0.8);
  cairo_arc (cr, 0, 0.24, 0.2, 0.12 * G_PI, 0.88 * G_PI);
  stroke (cr, colors->ink, 1, 0.075);
  add_circle (cr, -0.13, 0.18, 0.052);
  add_circle (cr, 0.13, 0.18, 0.052);
  fill (cr, colors->ink);
  paint_cap (cr, colors);
  cairo_restore (cr);
}

static void
paint_read_joker (cairo_t *cr, const MrLookValues *look, MrTile tile, const MrTileColors *colors)
{
  g_autofree char *number = g_strdup_printf ("%u", mr_tile_get_number (tile));
  MrTileColors face = mr_palette_get_joker_face (look, mr_tile_get_color (tile));

  cairo_save (cr);
  cairo_translate (cr, 0.5, 0.47);
  cairo_scale (cr, 0.62, 0.62);
  paint_cap (cr, colors);
  cairo_restore (cr);
  paint_text (cr, number, &face, 0.5, 0.76, 0.38, 0.62);
  paint_shape (cr, mr_tile_get_color (tile), &face, 0.5, 1.115, 0.088);
}

static void
paint_face (cairo_t *cr, const char *text, MrColor color, const MrTileColors *colors)
{
  paint_text (cr, text, colors, 0.5, 0.42, 0.54, 0.76);
  paint_hollow (cr, colors, 0.985, 0.205);
  paint_shape (cr, color, colors, 0.5, 0.985, 0.125);
}

static void
paint_back (cairo_t *cr, const MrTileColors *colors)
{
  paint_hollow (cr, colors, FACE_HEIGHT / 2, 0.34);
  add_star (cr, 0.5, FACE_HEIGHT / 2, 8, 0.26, 0.1);
  fill_outlined (cr, colors->shape, colors->ink, 0.02);
}

static void
paint_ring (cairo_t *cr, guint32 color)
{
  add_slab (cr, 0, MR_TILE_ASPECT, -0.012);
  stroke (cr, color, 1, 0.085);
}

/* Leaves the origin at the centre of the badge, for its sign. */
static void
begin_badge (cairo_t *cr, guint32 color, guint32 outline)
{
  cairo_save (cr);
  cairo_translate (cr, BADGE_X, BADGE_Y);
  add_circle (cr, 0, 0, 0.16);
  fill_outlined (cr, color, outline, 0.03);
}

static void
paint_badge (cairo_t *cr, const MrLookValues *look, MrMarks marks)
{

  if (marks & MR_MARK_SELECTED)
    {
      begin_badge (cr, look->accent, MR_WHITE);
      cairo_move_to (cr, -0.075, 0.005);
      cairo_line_to (cr, -0.02, 0.06);
      cairo_line_to (cr, 0.075, -0.05);
      stroke (cr, MR_WHITE, 1, 0.045);
    }
  else if (marks & MR_MARK_FAULT)
    {
      begin_badge (cr, MR_FAULT_COLOR, MR_WHITE);
      cairo_move_to (cr, 0, -0.08);
      cairo_line_to (cr, 0, 0.01);
      cairo_move_to (cr, 0, 0.085);
      cairo_line_to (cr, 0, 0.085);
      stroke (cr, MR_WHITE, 1, 0.052);
    }
  else if (marks & MR_MARK_HINTED)
    {
      begin_badge (cr, MR_HINT_COLOR, MR_BLACK);
      cairo_move_to (cr, -0.065, -0.01);
      cairo_line_to (cr, 0, -0.08);
      cairo_line_to (cr, 0.065, -0.01);
      cairo_move_to (cr, 0, -0.08);
      cairo_line_to (cr, 0, 0.085);
      stroke (cr, MR_BLACK, 1, 0.045);
    }
  else if (marks & (MR_MARK_DRAWN | MR_MARK_PLAYED))
    {
      begin_badge (cr, MR_PLAYED_COLOR, 0x5c4500);
      add_star (cr, 0, 0, 8, 0.125, 0.042);
      fill (cr, 0x3d2e00);
    }
  else if (marks & MR_MARK_MOVED)
    {
      cairo_save (cr);
      add_star (cr, BADGE_X + 0.02, BADGE_Y - 0.04, 4, 0.1, 0.1);
      fill_outlined (cr, MR_PLAYED_COLOR, 0x5c4500, 0.03);
    }
  else
    return;
  cairo_restore (cr);
}

static void
paint_marks (cairo_t *cr, const MrLookValues *look, MrMarks marks, const MrTileColors *colors)
{
  guint32 ink = colors->edge != 0 ? colors->edge : colors->ink;

  if (marks & MR_MARK_SELECTED)
    paint_ring (cr, mr_color_mix (look->accent, MR_WHITE, 0.2));
  else if (marks & MR_MARK_FAULT)
    paint_ring (cr, MR_FAULT_COLOR);
  else if (marks & MR_MARK_HINTED)
    paint_ring (cr, MR_HINT_COLOR);
  else if (marks & (MR_MARK_DRAWN | MR_MARK_PLAYED))
    paint_ring (cr, MR_PLAYED_COLOR);

  if (marks & MR_MARK_OWN)
    {
      add_circle (cr, 0.16, FACE_HEIGHT - 0.16, 0.06);
      stroke (cr, ink, 0.8, 0.035);
    }
  if (marks & MR_MARK_PLAYABLE)
    {
      cairo_move_to (cr, 0.1, FACE_HEIGHT - 0.12);
      cairo_rel_line_to (cr, 0.08, -0.09);
      cairo_rel_line_to (cr, 0.08, 0.09);
      stroke (cr, ink, 1, 0.05);
    }
  if (marks & MR_MARK_CHOICE)
    {
      cairo_move_to (cr, 0.72, FACE_HEIGHT - 0.21);
      cairo_rel_line_to (cr, 0.085, 0.09);
      cairo_rel_line_to (cr, 0.085, -0.09);
      stroke (cr, ink, 1, 0.05);
    }
  paint_badge (cr, look, marks);
}

void
mr_tile_paint (cairo_t *cr, const MrLookValues *look, MrTile tile, MrMarks marks)
{
  MrTileColors colors = mr_palette_get_tile (look, tile);

  paint_body (cr, look, &colors);
  if (tile == MR_TILE_NONE)
    paint_back (cr, &colors);
  else if (tile == MR_TILE_JOKER)
    paint_jester (cr, &colors);
  else if (mr_tile_is_joker (tile))
    paint_read_joker (cr, look, tile, &colors);
  else
    {
      g_autofree char *number = g_strdup_printf ("%u", mr_tile_get_number (tile));

      paint_face (cr, number, mr_tile_get_color (tile), &colors);
    }
  paint_marks (cr, look, marks, &colors);
}

void
mr_tile_paint_letter (cairo_t *cr, const MrLookValues *look, const char *letter, MrColor color)
{
  MrTileColors colors = mr_palette_get_tile (look, mr_tile_new (color, 1));

  paint_body (cr, look, &colors);
  paint_face (cr, letter, color, &colors);
}
