#include "mr-small-rack.h"

#include "mr-palette.h"
#include "mr-tile-art.h"

#include <math.h>

/* So many fill the width, so that racks of the usual sizes can be compared by length. */
#define FULL_RACK 20

struct _MrSmallRack
{
  GtkWidget parent_instance;

  guint n_tiles;
};

enum
{
  PROP_N_TILES = 1,
};

G_DEFINE_FINAL_TYPE (MrSmallRack, mr_small_rack, GTK_TYPE_WIDGET)

static void
snapshot_ledge (GtkSnapshot *snapshot, const graphene_rect_t *box)
{
  guint32 wood = mr_palette_get_wood (mr_look_get_values ());
  const GskColorStop stops[] = {
    { 0, mr_color_to_rgba (mr_color_mix (wood, MR_WHITE, 0.3), 1) },
    { 1, mr_color_to_rgba (mr_color_mix (wood, MR_BLACK, 0.15), 1) },
  };
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&outline, box, box->size.height / 2.5F));
  gtk_snapshot_append_linear_gradient (
      snapshot, box, &box->origin,
      &GRAPHENE_POINT_INIT (box->origin.x, box->origin.y + box->size.height), stops, 2);
  gtk_snapshot_pop (snapshot);
}

static void
mr_small_rack_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  guint n_tiles = MR_SMALL_RACK (widget)->n_tiles;
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double ledge = round (height / 5);
  int tile = MAX (4, (int) round ((height - ledge / 2) / MR_TILE_ASPECT));
  double pitch = MIN (tile + 1, (width - tile - ledge) / (MAX (n_tiles, FULL_RACK) - 1));
  const GdkRGBA shade = mr_color_to_rgba (MR_BLACK, MIN (0.45, pitch / 9));

  for (guint i = 0; i < n_tiles; i++)
    {
      double x = round (ledge / 2 + i * pitch);

      /* Tiles that overlap are told apart by the shade that each casts on the last. */
      if (i > 0)
        gtk_snapshot_append_color (
            snapshot, &shade, &GRAPHENE_RECT_INIT (mirrored ? width - x : x - 1, 1, 1, height - 2));
      mr_tile_snapshot (snapshot, widget, MR_TILE_NONE, 0, tile,
                        &GRAPHENE_RECT_INIT (mirrored ? width - tile - x : x, 0, tile,
                                             mr_tile_get_height (tile)));
    }
  snapshot_ledge (snapshot, &GRAPHENE_RECT_INIT (0, height - ledge, width, ledge));
}

static void
mr_small_rack_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, MR_SMALL_RACK (object)->n_tiles);
}

static void
mr_small_rack_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MR_SMALL_RACK (object)->n_tiles = g_value_get_uint (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
mr_small_rack_class_init (MrSmallRackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mr_small_rack_get_property;
  object_class->set_property = mr_small_rack_set_property;
  GTK_WIDGET_CLASS (klass)->snapshot = mr_small_rack_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  g_object_class_install_property (object_class, PROP_N_TILES,
                                   g_param_spec_uint ("n-tiles", NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
mr_small_rack_init (MrSmallRack *self)
{
  g_signal_connect_object (mr_look_get_default (), "changed", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
}
