#include "config.h"

#include "mr-pool.h"

#include "mr-tile-art.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_SHOWN 30
#define GOLDEN_ANGLE 2.39996

struct _MrPool
{
  GtkButton parent_instance;

  GtkLabel *count;
  guint n_tiles;
};

G_DEFINE_FINAL_TYPE (MrPool, mr_pool, GTK_TYPE_BUTTON)

/* The last few tiles are shown one for one. */
static guint
count_shown (guint n_tiles)
{
  return MIN (MIN (n_tiles, 4 + n_tiles / 3), MOST_SHOWN);
}

/* On a large screen the count grows with the heap, from its corner. */
static void
snapshot_count (MrPool *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float x = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
                ? 0
                : (float) gtk_widget_get_width (widget);
  float y = (float) gtk_widget_get_height (widget);
  float zoom = MAX (1, y / 3 / (float) MAX (1, gtk_widget_get_height (GTK_WIDGET (self->count))));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x * (1 - zoom), y * (1 - zoom)));
  gtk_snapshot_scale (snapshot, zoom, zoom);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->count), snapshot);
  gtk_snapshot_restore (snapshot);
}

/* The tiles lie on a spiral, as seeds do in a sunflower, so the heap shrinks from its rim. */
static void
mr_pool_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  int tile = (int) round (MIN (height * 0.37, width * 0.33));
  int tall = mr_tile_get_height (tile);

  for (guint i = count_shown (MR_POOL (widget)->n_tiles); i-- > 0;)
    {
      double reach = sqrt ((double) i / MOST_SHOWN);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot,
          &GRAPHENE_POINT_INIT ((width + (width - tall) * reach * cos (i * GOLDEN_ANGLE)) / 2,
                                (height + (height - tall) * reach * sin (i * GOLDEN_ANGLE)) / 2));
      gtk_snapshot_rotate (snapshot, (float) (i * 47 % 130) - 55);
      mr_tile_snapshot (snapshot, widget, MR_TILE_NONE, 0, tile,
                        &GRAPHENE_RECT_INIT (-tile / 2.0, -tall / 2.0, tile, tall));
      gtk_snapshot_restore (snapshot);
    }
  snapshot_count (MR_POOL (widget), snapshot);
}

static void
mr_pool_class_init (MrPoolClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = mr_pool_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pool");
}

static void
mr_pool_init (MrPool *self)
{
  self->count = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (self->count));
  /* Translators: the heap of face-down tiles that players draw from. */
  mr_widget_set_label (GTK_WIDGET (self), _ ("Pool"));
  g_signal_connect_object (mr_look_get_default (), "changed", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
}

void
mr_pool_set_n_tiles (MrPool *self, guint n_tiles)
{
  g_autofree char *digits = g_strdup_printf ("%u", n_tiles);
  g_autofree char *words = NULL;

  if (g_str_equal (digits, gtk_label_get_text (self->count)))
    return;
  words = g_strdup_printf (
      ngettext ("%u tile is left in the pool", "%u tiles are left in the pool", n_tiles), n_tiles);
  self->n_tiles = n_tiles;
  gtk_label_set_text (self->count, digits);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
