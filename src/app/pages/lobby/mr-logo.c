#include "config.h"

#include "mr-logo.h"

#include "mr-materials.h"
#include "mr-tile-art.h"

/* The name is a mark, and the same in every language. */
#define LETTERS "MELDRACK"
#define N_LETTERS ((int) sizeof LETTERS - 1)
#define LEAST_PITCH 24
/* In pitches. */
#define WIDTH (N_LETTERS + 0.6)
#define HEIGHT 1.92
#define TOP 0.22

struct _MrLogo
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MrLogo, mr_logo, GTK_TYPE_WIDGET)

static MrMetrics
lay_out (int width, int height)
{
  int pitch = MAX (LEAST_PITCH, (int) MIN (width / WIDTH, height / HEIGHT));
  int tile_width = pitch - MAX (1, pitch / 18);

  return (MrMetrics){
    .grid = { .cols = N_LETTERS, .rows = 1 },
    .pitch = pitch,
    .col_width = pitch,
    .tile_width = tile_width,
    .tile_height = mr_tile_get_height (tile_width),
    .left = (width - N_LETTERS * pitch) / 2,
    .top = (int) (pitch * TOP),
    .full_height = (int) (pitch * HEIGHT),
  };
}

static void
mr_logo_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrMetrics metrics = lay_out (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  GdkRectangle rack = mr_metrics_get_rack_box (&metrics);
  cairo_t *cr;

  mr_snapshot_rack (snapshot, &metrics);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (rack.x, rack.y, rack.width, rack.height));
  for (int i = 0; i < N_LETTERS; i++)
    {
      GdkRectangle box = mr_metrics_get_tile_box (&metrics, (MrSpot){ 0, i });

      cairo_save (cr);
      cairo_translate (cr, box.x, box.y);
      cairo_scale (cr, box.width, box.width);
      mr_tile_paint (cr, mr_look_get_values (), mr_tile_new (i % MR_N_COLORS, i + 1), 0);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
}

static void
mr_logo_class_init (MrLogoClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = mr_logo_snapshot;
  gtk_widget_class_set_css_name (widget_class, "logo");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mr_logo_init (MrLogo *self)
{
  g_signal_connect_object (mr_look_get_default (), "changed", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
}
