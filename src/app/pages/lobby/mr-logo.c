#include "config.h"

#include "mr-logo.h"

#include "mr-materials.h"
#include "mr-tile-art.h"

/* The name is a mark, and the same in every language. */
#define LETTERS "MELDRACK"
#define N_LETTERS ((int) sizeof LETTERS - 1)
/* In pitches. */
#define WIDTH (N_LETTERS + 0.6)
#define HEIGHT 1.98

struct _MrLogo
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MrLogo, mr_logo, GTK_TYPE_WIDGET)

static void
mr_logo_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int pitch = (int) MIN (width / WIDTH, height / HEIGHT);
  int tile_width = MAX (1, pitch - MAX (1, pitch / 18));
  GdkRectangle tiles = { .y = pitch / 4,
                         .width = (N_LETTERS - 1) * pitch + tile_width,
                         .height = mr_tile_get_height (tile_width) };
  cairo_t *cr;

  tiles.x = (width - tiles.width) / 2;
  mr_snapshot_rack_under (snapshot, &tiles);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  for (int i = 0; i < N_LETTERS; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, tiles.x + i * pitch, tiles.y);
      cairo_scale (cr, tile_width, tile_width);
      mr_tile_paint_letter (cr, mr_look_get_values (), (char[]){ LETTERS[i], '\0' },
                            i % MR_N_COLORS);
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
