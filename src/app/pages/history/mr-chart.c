/* The running totals of a match. Each seat has its own dashes and marker as well as its colour. */

#include "config.h"

#include "mr-history-private.h"
#include "mr-text.h"
#include "mr-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHART_HEIGHT 240
#define PADDING 14
#define MARKER_RADIUS 5
#define SPOKEN_ROUNDS 20

static const struct
{
  const char *on_light;
  const char *on_dark;
  double dashes[4];
  int n_dashes;
  int corners;  /* of the marker */
  double angle; /* of its first corner, in turns */
  double waist; /* how far out the middle of a side lies, or 0 for a straight one */
} styles[MR_MAX_SEATS] = {
  { "#1a5fb4", "#78aeed", { 0 }, 0, 24, 0 },
  { "#c64600", "#ffa348", { 9, 5 }, 2, 4, 0.125 },
  { "#1b7a4e", "#57e389", { 1, 5 }, 2, 3, -0.25 },
  { "#813d9c", "#dc8add", { 10, 5, 1, 5 }, 4, 4, 0 },
  { "#5e5c64", "#deddda", { 4, 5 }, 2, 3, 0.25 },
  { "#a51d2d", "#f66151", { 18, 6 }, 2, 5, -0.25, 0.5 },
};

typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  GdkRGBA ink;
  guint n_rounds;
  double lowest;
  double highest;
  double step;
  graphene_rect_t area;
} Plot;

static GdkRGBA
get_ink (GtkWidget *widget)
{
  GdkRGBA ink;

#if GTK_CHECK_VERSION(4, 10, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_widget_get_color (widget, &ink);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
#endif
  return ink;
}

static void
use_style (GtkWidget *widget, cairo_t *cr, guint seat)
{
  GdkRGBA color;

  gdk_rgba_parse (&color,
                  get_ink (widget).green > 0.5 ? styles[seat].on_dark : styles[seat].on_light);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 2.25);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, styles[seat].dashes, styles[seat].n_dashes, 0);
}

static void
draw_marker (cairo_t *cr, guint seat, double x, double y)
{
  int corners = styles[seat].corners;
  double radius = MARKER_RADIUS * (corners > 5 ? 1 : 1.35);
  double waist = styles[seat].waist > 0 ? styles[seat].waist : cos (G_PI / corners);

  for (int i = 0; i < 2 * corners; i++)
    {
      double angle = 2 * G_PI * styles[seat].angle + G_PI * i / corners;
      double reach = radius * (i % 2 == 0 ? 1 : waist);

      cairo_line_to (cr, x + reach * cos (angle), y + reach * sin (angle));
    }
  cairo_fill (cr);
}

/* The least of 1, 2, 5, 10, 20… that is at least @wanted. */
static double
round_step (double wanted)
{
  double power = pow (10, floor (log10 (MAX (wanted, 1))));
  double multiple = wanted / power;

  return power * (multiple <= 1 ? 1 : multiple <= 2 ? 2 : multiple <= 5 ? 5 : 10);
}

static void
fit_range (Plot *plot, const MrSummary *summary)
{
  for (guint seat = 0; seat < summary->n_seats; seat++)
    {
      double total = 0;

      for (guint i = 0; i < plot->n_rounds; i++)
        {
          total += g_array_index (summary->results, MrResult, i).scores[seat];
          plot->lowest = MIN (plot->lowest, total);
          plot->highest = MAX (plot->highest, total);
        }
    }
  plot->step = round_step ((plot->highest - plot->lowest) / 5);
  plot->lowest = floor (plot->lowest / plot->step) * plot->step;
  plot->highest = MAX (ceil (plot->highest / plot->step) * plot->step, plot->lowest + plot->step);
}

static double
x_of (const Plot *plot, guint round)
{
  return plot->area.origin.x + (double) plot->area.size.width * round / MAX (plot->n_rounds, 1);
}

static double
y_of (const Plot *plot, double total)
{
  return plot->area.origin.y
         + plot->area.size.height * (plot->highest - total) / (plot->highest - plot->lowest);
}

static void
use_ink (const Plot *plot, double opacity)
{
  cairo_set_source_rgba (plot->cr, plot->ink.red, plot->ink.green, plot->ink.blue,
                         plot->ink.alpha * opacity);
}

/* Takes @text. The point (@x, @y) is @align of the way along it, and half way down. */
static void
draw_text (const Plot *plot, char *text, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->widget, text);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  use_ink (plot, 0.85);
  cairo_move_to (plot->cr, x - width * align, y - height / 2.0);
  pango_cairo_show_layout (plot->cr, layout);
  cairo_new_path (plot->cr);
  g_free (text);
}

static void
fit_area (Plot *plot, int width, int height)
{
  g_autofree char *widest = mr_format_score (-MIN (MAX (plot->highest, -plot->lowest), G_MAXINT));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->widget, widest);
  int text_width;
  int text_height;

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  graphene_rect_init (&plot->area, text_width + PADDING * 1.5F, PADDING,
                      MAX (width - text_width - PADDING * 2.5F, 1),
                      MAX (height - 2 * text_height - PADDING * 1.5F, 1));
}

static void
draw_axes (const Plot *plot, int height)
{
  double left = x_of (plot, 0);
  double right = left + plot->area.size.width;
  double bottom = y_of (plot, plot->lowest);
  guint every = round_step (plot->n_rounds * 40 / plot->area.size.width);

  cairo_set_line_width (plot->cr, 1);
  for (int i = 0; plot->lowest + i * plot->step <= plot->highest; i++)
    {
      double total = plot->lowest + i * plot->step;
      double y = floor (y_of (plot, total)) + 0.5;

      use_ink (plot, total == 0 ? 0.6 : 0.15);
      cairo_move_to (plot->cr, left, y);
      cairo_line_to (plot->cr, right, y);
      cairo_stroke (plot->cr);
      draw_text (plot, mr_format_score (total), left - PADDING / 2.0, y, 1);
    }
  for (guint round = every; round <= plot->n_rounds; round += every)
    draw_text (plot, g_strdup_printf ("%u", round), x_of (plot, round),
               bottom + (height - bottom) * 0.36, 0.5);
  draw_text (plot, g_strdup (_ ("Rounds")), (left + right) / 2, bottom + (height - bottom) * 0.76,
             0.5);
}

static void
draw_seat (const Plot *plot, const MrSummary *summary, guint seat)
{
  guint marker_every = round_step (plot->n_rounds * 24 / plot->area.size.width);
  double total = 0;

  use_style (plot->widget, plot->cr, seat);
  cairo_move_to (plot->cr, x_of (plot, 0), y_of (plot, 0));
  for (guint i = 0; i < plot->n_rounds; i++)
    {
      total += g_array_index (summary->results, MrResult, i).scores[seat];
      cairo_line_to (plot->cr, x_of (plot, i + 1), y_of (plot, total));
    }
  cairo_stroke (plot->cr);
  for (guint round = marker_every; round <= plot->n_rounds; round += marker_every)
    draw_marker (plot->cr, seat, x_of (plot, round),
                 y_of (plot, mr_summary_get_total (summary, seat, round)));
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MrSummary *summary = data;
  Plot plot = { GTK_WIDGET (area), cr, get_ink (GTK_WIDGET (area)), summary->results->len };

  fit_range (&plot, summary);
  fit_area (&plot, width, height);
  draw_axes (&plot, height);
  for (guint seat = 0; seat < summary->n_seats; seat++)
    draw_seat (&plot, summary, seat);
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer seat)
{
  use_style (GTK_WIDGET (area), cr, GPOINTER_TO_UINT (seat));
  cairo_move_to (cr, 2, height / 2.0);
  cairo_line_to (cr, width - 2, height / 2.0);
  cairo_stroke (cr);
  draw_marker (cr, GPOINTER_TO_UINT (seat), width / 2.0, height / 2.0);
}

static GtkWidget *
make_legend (const MrSummary *summary)
{
  GtkFlowBox *legend = g_object_new (
      GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 12, "homogeneous",
      TRUE, "margin-start", 9, "margin-end", 9, "margin-bottom", 3, "can-focus", FALSE,
      "can-target", FALSE, "max-children-per-line", summary->n_seats, NULL);

  for (guint seat = 0; seat < summary->n_seats; seat++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
      GtkDrawingArea *sample =
          g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 44, "content-height", 16,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      g_autofree char *name = mr_excerpt (summary->names[seat], -1);
      int width = MIN (g_utf8_strlen (name, -1), 8);

      gtk_drawing_area_set_draw_func (sample, draw_sample, GUINT_TO_POINTER (seat), NULL);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (sample));
      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                                   PANGO_ELLIPSIZE_END, "width-chars", width,
                                                   "max-width-chars", 20, "xalign", 0.0, NULL));
      gtk_flow_box_append (legend, box);
    }
  return GTK_WIDGET (legend);
}

/* A long match is told at intervals, ending with its last round. */
static char *
tell_chart (const MrSummary *summary)
{
  guint n_rounds = summary->results->len;
  guint every = MAX (1, (n_rounds + SPOKEN_ROUNDS - 1) / SPOKEN_ROUNDS);
  GString *text = g_string_new (NULL);

  for (guint round = (n_rounds + every - 1) % every; round < n_rounds; round += every)
    {
      g_autofree char *title = mr_history_tell_round (round);
      g_autofree char *totals = mr_history_tell_totals (summary, round + 1);

      g_string_append_printf (text, "%s%s · %s", text->len > 0 ? "\n" : "", title, totals);
    }
  return g_string_free (text, FALSE);
}

GtkWidget *
mr_chart_new (MrSummary *summary)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *legend = make_legend (summary);
  GtkDrawingArea *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", CHART_HEIGHT, "focusable", TRUE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *description = tell_chart (summary);

  mr_load_css (MR_HISTORY_CSS);
  gtk_drawing_area_set_draw_func (area, draw_chart, mr_summary_ref (summary),
                                  (GDestroyNotify) mr_summary_unref);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Running Totals"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_set_tooltip_text (GTK_WIDGET (area), description);
  gtk_widget_add_css_class (GTK_WIDGET (area), "caption");
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "chart");
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (area));
  gtk_box_append (GTK_BOX (card), legend);
  return card;
}
