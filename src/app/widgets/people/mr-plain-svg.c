#include "mr-plain-svg.h"

#include <gdk/gdk.h>

/* What an element hands down to those inside it. */
typedef struct
{
  GdkRGBA fill;
  GdkRGBA stroke;
  double stroke_width;
} Paint;

typedef struct
{
  cairo_t *cr;
  double size;
  GArray *paints; /* one for each open element */
} Drawing;

static gboolean
read_numbers (const char **text, double *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      char *end;

      numbers[i] = g_ascii_strtod (*text, &end);
      if (end == *text)
        return FALSE;
      *text = end;
    }
  return TRUE;
}

static gboolean
read_color (const char *text, GdkRGBA *color)
{
  *color = (GdkRGBA){ 0 };
  return g_str_equal (text, "none") || gdk_rgba_parse (color, text);
}

static gboolean
trace_path (cairo_t *cr, const char *text)
{
  while (*text != '\0')
    {
      char command = *text++;
      double p[6], x, y;

      cairo_get_current_point (cr, &x, &y);
      if (command == 'M' && read_numbers (&text, p, 2))
        cairo_move_to (cr, p[0], p[1]);
      else if (command == 'L' && read_numbers (&text, p, 2))
        cairo_line_to (cr, p[0], p[1]);
      else if (command == 'Q' && read_numbers (&text, p, 4))
        cairo_curve_to (cr, (x + 2 * p[0]) / 3, (y + 2 * p[1]) / 3, (p[2] + 2 * p[0]) / 3,
                        (p[3] + 2 * p[1]) / 3, p[2], p[3]);
      else if (command == 'C' && read_numbers (&text, p, 6))
        cairo_curve_to (cr, p[0], p[1], p[2], p[3], p[4], p[5]);
      else if (command == 'Z')
        cairo_close_path (cr);
      else
        return FALSE;
    }
  return TRUE;
}

static void
trace_ellipse (cairo_t *cr, double cx, double cy, double rx, double ry)
{
  cairo_save (cr);
  cairo_translate (cr, cx, cy);
  cairo_scale (cr, rx, ry);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

/* Applies an attribute that is not part of a shape's geometry. */
static gboolean
apply_attribute (Drawing *self, Paint *paint, const char *name, const char *value)
{
  double n[6];

  if (g_str_equal (name, "fill"))
    return read_color (value, &paint->fill);
  if (g_str_equal (name, "stroke"))
    return read_color (value, &paint->stroke);
  if (g_str_equal (name, "stroke-width"))
    return read_numbers (&value, &paint->stroke_width, 1);
  if (g_str_equal (name, "viewBox") && read_numbers (&value, n, 4) && n[2] > 0 && n[3] > 0)
    {
      cairo_scale (self->cr, self->size / n[2], self->size / n[3]);
      cairo_translate (self->cr, -n[0], -n[1]);
      return TRUE;
    }
  if (g_str_equal (name, "transform") && g_str_has_prefix (value, "matrix("))
    {
      value += strlen ("matrix(");
      if (!read_numbers (&value, n, 6))
        return FALSE;
      cairo_transform (self->cr, &(cairo_matrix_t){ n[0], n[1], n[2], n[3], n[4], n[5] });
      return TRUE;
    }
  return g_str_equal (name, "xmlns")
         || (g_str_has_prefix (name, "stroke-line") && g_str_equal (value, "round"));
}

static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer user_data,
               GError **error)
{
  static const char *const elements[] = { "svg", "g", "circle", "ellipse", "path", NULL };
  Drawing *self = user_data;
  Paint paint = g_array_index (self->paints, Paint, self->paints->len - 1);
  gboolean understood = g_strv_contains (elements, element);
  double cx = 0, cy = 0, rx = 0, ry = 0;
  const char *path = "";

  cairo_save (self->cr);
  for (guint i = 0; understood && names[i] != NULL; i++)
    if (g_str_equal (names[i], "d"))
      path = values[i];
    else if (g_str_equal (names[i], "cx"))
      cx = g_ascii_strtod (values[i], NULL);
    else if (g_str_equal (names[i], "cy"))
      cy = g_ascii_strtod (values[i], NULL);
    else if (g_str_equal (names[i], "rx"))
      rx = g_ascii_strtod (values[i], NULL);
    else if (g_str_equal (names[i], "ry"))
      ry = g_ascii_strtod (values[i], NULL);
    else if (g_str_equal (names[i], "r"))
      rx = ry = g_ascii_strtod (values[i], NULL);
    else
      understood = apply_attribute (self, &paint, names[i], values[i]);
  g_array_append_val (self->paints, paint);

  if (!understood || !trace_path (self->cr, path))
    {
      g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                   "This <%s> is not plain SVG", element);
      return;
    }
  if (rx > 0 && ry > 0)
    trace_ellipse (self->cr, cx, cy, rx, ry);
  gdk_cairo_set_source_rgba (self->cr, &paint.fill);
  cairo_fill_preserve (self->cr);
  gdk_cairo_set_source_rgba (self->cr, &paint.stroke);
  cairo_set_line_width (self->cr, paint.stroke_width);
  cairo_stroke (self->cr);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer user_data, GError **error)
{
  Drawing *self = user_data;

  cairo_restore (self->cr);
  g_array_set_size (self->paints, self->paints->len - 1);
}

gboolean
mr_plain_svg_draw (GBytes *svg, cairo_t *cr, double size, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element };
  const Paint initial = { .fill.alpha = 1, .stroke_width = 1 };
  g_autoptr (GArray) paints = g_array_new (FALSE, FALSE, sizeof (Paint));
  Drawing drawing = { cr, size, paints };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &drawing, NULL);

  g_array_append_val (paints, initial);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return g_markup_parse_context_parse (context, g_bytes_get_data (svg, NULL),
                                       (gssize) g_bytes_get_size (svg), error)
         && g_markup_parse_context_end_parse (context, error);
}
