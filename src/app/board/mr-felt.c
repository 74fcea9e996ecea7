#include "mr-felt.h"

#include "mr-materials.h"
#include "mr-palette.h"
#include "mr-widgets.h"

struct _MrFelt
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MrFelt, mr_felt, ADW_TYPE_BIN)

static void
define_colors (GtkCssProvider *provider)
{
  static char *loaded;
  guint32 felt = mr_palette_get_felt (mr_look_get_values ());
  guint32 wood = mr_palette_get_wood (mr_look_get_values ());
  g_autofree char *css =
      g_strdup_printf ("@define-color mr_felt_deep #%06x;"
                       "@define-color mr_wood #%06x; @define-color mr_wood_deep #%06x;",
                       mr_color_deepen (felt, 0.6), wood, mr_color_deepen (wood, 0.6));

  /* Loading restyles every widget, and most changes of look leave these alone. */
  if (g_strcmp0 (css, loaded) == 0)
    return;
  gtk_css_provider_load_from_data (provider, css, -1);
  g_free (loaded);
  loaded = g_steal_pointer (&css);
}

void
mr_felt_snapshot_behind (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (parent == NULL || gtk_widget_get_ancestor (parent, MR_TYPE_FELT) == NULL)
    mr_snapshot_felt (snapshot, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
}

static void
mr_felt_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  mr_felt_snapshot_behind (widget, snapshot);
  GTK_WIDGET_CLASS (mr_felt_parent_class)->snapshot (widget, snapshot);
}

static void
mr_felt_class_init (MrFeltClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = mr_felt_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "felt");
}

static void
mr_felt_init (MrFelt *self)
{
  static GtkCssProvider *colors;

  if (colors == NULL)
    {
      colors = gtk_css_provider_new ();
      define_colors (colors);
      g_signal_connect_swapped (mr_look_get_default (), "changed", G_CALLBACK (define_colors),
                                colors);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (colors),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
      mr_load_css ("/meldrack/board/felt.css");
    }
  g_signal_connect_object (mr_look_get_default (), "changed", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
}
