/* Line charts of rounds. Each line has its own dashes and marker as well as its colour. */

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

/* A line across the chart, with a label beside it. */
typedef struct
{
  double value;
  char *label;
} Guide;

typedef struct
{
  guint n_lines;
  guint n_rounds;
  double *values; /* for each line: before the first round, and after each */
  GArray *guides; /* the lowest first */
  double lowest;
  double highest;
} Chart;

typedef struct
{
  const Chart *chart;
  GtkWidget *widget;
  cairo_t *cr;
  GdkRGBA ink;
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
clear_guide (gpointer guide)
{
  g_free (((Guide *) guide)->label);
}

static Chart *
chart_new (guint n_lines, guint n_rounds)
{
  Chart *self = g_new (Chart, 1);

  *self = (Chart){ n_lines, n_rounds, g_new0 (double, (gsize) n_lines *(n_rounds + 1)),
                   g_array_new (FALSE, FALSE, sizeof (Guide)) };
  g_array_set_clear_func (self->guides, clear_guide);
  return self;
}

static void
chart_free (gpointer data)
{
  Chart *self = data;

  g_free (self->values);
  g_array_unref (self->guides);
  g_free (self);
}

static double *
get_line (const Chart *self, guint line)
{
  return self->values + (gsize) line * (self->n_rounds + 1);
}

static void
fit_range (Chart *self)
{
  self->lowest = self->highest = self->values[0];
  for (guint i = 0; i < self->n_lines * (self->n_rounds + 1); i++)
    {
      self->lowest = MIN (self->lowest, self->values[i]);
      self->highest = MAX (self->highest, self->values[i]);
    }
}

/* Takes @label. */
static void
add_guide (Chart *self, double value, char *label)
{
  Guide guide = { value, label };

  g_array_append_val (self->guides, guide);
  self->lowest = MIN (self->lowest, value);
  self->highest = MAX (self->highest, value);
}

static double
x_of (const Plot *plot, guint round)
{
  return plot->area.origin.x
         + (double) plot->area.size.width * round / MAX (plot->chart->n_rounds, 1);
}

static double
y_of (const Plot *plot, double value)
{
  const Chart *chart = plot->chart;

  return plot->area.origin.y
         + plot->area.size.height * (chart->highest - value)
               / MAX (chart->highest - chart->lowest, 1);
}

static void
use_ink (const Plot *plot, double opacity)
{
  cairo_set_source_rgba (plot->cr, plot->ink.red, plot->ink.green, plot->ink.blue,
                         plot->ink.alpha * opacity);
}

/* The point (@x, @y) is @align of the way along it, and half way down. */
static void
draw_text (const Plot *plot, const char *text, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->widget, text);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  use_ink (plot, 0.85);
  cairo_move_to (plot->cr, x - width * align, y - height / 2.0);
  pango_cairo_show_layout (plot->cr, layout);
  cairo_new_path (plot->cr);
}

static void
fit_area (Plot *plot, int width, int height)
{
  int widest = 0;
  int text_height = 0;

  for (guint i = 0; i < plot->chart->guides->len; i++)
    {
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (
          plot->widget, g_array_index (plot->chart->guides, Guide, i).label);
      int text_width;

      pango_layout_get_pixel_size (layout, &text_width, &text_height);
      widest = MAX (widest, text_width);
    }
  graphene_rect_init (&plot->area, widest + PADDING, PADDING, MAX (width - widest - PADDING * 2, 1),
                      MAX (height - 2 * text_height - PADDING * 1.5F, 1));
}

static void
draw_axes (const Plot *plot, int height)
{
  const Chart *chart = plot->chart;
  double left = x_of (plot, 0);
  double right = left + plot->area.size.width;
  double bottom = y_of (plot, chart->lowest);
  guint every = round_step (chart->n_rounds * 40 / plot->area.size.width);

  cairo_set_line_width (plot->cr, 1);
  for (guint i = 0; i < chart->guides->len; i++)
    {
      const Guide *guide = &g_array_index (chart->guides, Guide, i);
      double y = floor (y_of (plot, guide->value)) + 0.5;

      use_ink (plot, guide->value == 0 ? 0.6 : 0.15);
      cairo_move_to (plot->cr, left, y);
      cairo_line_to (plot->cr, right, y);
      cairo_stroke (plot->cr);
      draw_text (plot, guide->label, left - PADDING / 2.0, y, 1);
    }
  for (guint round = every; round <= chart->n_rounds; round += every)
    {
      g_autofree char *number = g_strdup_printf ("%u", round);

      draw_text (plot, number, x_of (plot, round), bottom + (height - bottom) * 0.36, 0.5);
    }
  draw_text (plot, _ ("Rounds"), (left + right) / 2, bottom + (height - bottom) * 0.76, 0.5);
}

static void
draw_line (const Plot *plot, guint line)
{
  guint n_rounds = plot->chart->n_rounds;
  guint marker_every = round_step (n_rounds * 24 / plot->area.size.width);
  const double *values = get_line (plot->chart, line);

  use_style (plot->widget, plot->cr, line);
  for (guint round = 0; round <= n_rounds; round++)
    cairo_line_to (plot->cr, x_of (plot, round), y_of (plot, values[round]));
  cairo_stroke (plot->cr);
  for (guint round = marker_every; round <= n_rounds; round += marker_every)
    draw_marker (plot->cr, line, x_of (plot, round), y_of (plot, values[round]));
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer chart)
{
  Plot plot = { chart, GTK_WIDGET (area), cr, get_ink (GTK_WIDGET (area)) };

  fit_area (&plot, width, height);
  draw_axes (&plot, height);
  for (guint line = 0; line < plot.chart->n_lines; line++)
    draw_line (&plot, line);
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

typedef char *(*TellFunc) (gconstpointer source, guint n_rounds);

/* Takes @chart. A long one is told at intervals, ending with its last round. */
static GtkWidget *
make_card (Chart *chart, const char *title, TellFunc tell, gconstpointer source)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkDrawingArea *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", CHART_HEIGHT, "focusable", TRUE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  guint every = MAX (1, (chart->n_rounds + SPOKEN_ROUNDS - 1) / SPOKEN_ROUNDS);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint round = (chart->n_rounds + every - 1) % every; round < chart->n_rounds; round += every)
    {
      g_autofree char *number = mr_history_tell_round (round);
      g_autofree char *values = tell (source, round + 1);

      g_string_append_printf (text, "%s%s · %s", text->len > 0 ? "\n" : "", number, values);
    }
  gtk_drawing_area_set_draw_func (area, draw_chart, chart, chart_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
  gtk_widget_set_tooltip_text (GTK_WIDGET (area), text->str);
  gtk_widget_add_css_class (GTK_WIDGET (area), "caption");
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "chart");
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (area));
  return card;
}

static char *
tell_totals (gconstpointer summary, guint n_rounds)
{
  return mr_history_tell_totals (summary, n_rounds);
}

GtkWidget *
mr_chart_new_for_totals (const MrSummary *summary)
{
  Chart *chart = chart_new (summary->n_seats, summary->results->len);

  for (guint seat = 0; seat < summary->n_seats; seat++)
    for (guint i = 0; i < chart->n_rounds; i++)
      get_line (chart, seat)[i + 1] =
          get_line (chart, seat)[i] + g_array_index (summary->results, MrResult, i).scores[seat];
  fit_range (chart);

  double step = round_step ((chart->highest - chart->lowest) / 5);
  int first = (int) floor (chart->lowest / step);
  int last = MAX ((int) ceil (chart->highest / step), first + 1);

  for (int i = first; i <= last; i++)
    add_guide (chart, i * step, mr_format_score ((int) (i * step)));

  GtkWidget *card = make_card (chart, _ ("Running Totals"), tell_totals, summary);

  gtk_box_append (GTK_BOX (card), make_legend (summary));
  return card;
}

static char *
tell_rating (gconstpointer values, guint n_rounds)
{
  return g_strdup_printf ("%.0f", ((const double *) values)[n_rounds]);
}

/* The guides are the rungs that the rating has passed, and the next on either side. */
GtkWidget *
mr_chart_new_for_rating (const MrCareer *career)
{
  Chart *chart = chart_new (1, career->values->len);
  MrLevel first = 0;
  MrLevel last = MR_N_RUNGS - 1;

  chart->values[0] = mr_rating_for_newcomer ().value;
  for (guint i = 0; i < chart->n_rounds; i++)
    chart->values[i + 1] = g_array_index (career->values, double, i);
  fit_range (chart);
  while (first < last && mr_level_get_rating (first + 1) < chart->lowest)
    first++;
  while (last > first && mr_level_get_rating (last - 1) > chart->highest)
    last--;
  for (MrLevel rung = first; rung <= last; rung++)
    add_guide (
        chart, mr_level_get_rating (rung),
        g_strdup_printf ("%s %d", mr_level_get_character_name (rung), mr_level_get_rating (rung)));
  return make_card (chart, _ ("Rating over Time"), tell_rating, chart->values);
}
