#include "mr-turning-rack.h"

#include "mr-names.h"
#include "mr-tile-art.h"
#include "mr-tile-view.h"
#include "mr-widgets.h"

#include <math.h>

#define GAP 2

/* The share of the whole time that one tile takes to turn. */
#define TURNING_TIME 0.3

struct _MrTurningRack
{
  GtkWidget parent_instance;

  MrTiles tiles;
  double turned;
};

enum
{
  PROP_TILES = 1,
  PROP_TURNED,
};

G_DEFINE_FINAL_TYPE (MrTurningRack, mr_turning_rack, GTK_TYPE_WIDGET)

static int
get_tile_width (void)
{
  return (int) round (MR_TILE_SMALL * mr_look_get_values ()->text_scale);
}

static int
count_columns (int width)
{
  return MAX (1, (width + GAP) / (get_tile_width () + GAP));
}

static GtkSizeRequestMode
mr_turning_rack_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mr_turning_rack_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  int n_tiles = MR_TURNING_RACK (widget)->tiles.len;
  int columns = count_columns (for_size >= 0 ? for_size : G_MAXSHORT);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = 4 * (get_tile_width () + GAP);
  else
    *minimum = *natural =
        (n_tiles + columns - 1) / columns * (mr_tile_get_height (get_tile_width ()) + 2 * GAP);
}

static void
mr_turning_rack_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrTurningRack *self = MR_TURNING_RACK (widget);
  int width = get_tile_width ();
  int height = mr_tile_get_height (width);
  int columns = count_columns (gtk_widget_get_width (widget));
  int start = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
                  ? gtk_widget_get_width (widget) - MIN (columns, self->tiles.len) * (width + GAP)
                  : 0;

  for (int i = 0; i < self->tiles.len; i++)
    {
      double begins = (1 - TURNING_TIME) * i / self->tiles.len;
      double turned = CLAMP ((self->turned - begins) / TURNING_TIME, 0, 1);
      double shown = MAX (1, width * fabs (cos (turned * G_PI)));
      int row = i / columns;

      mr_tile_snapshot (
          snapshot, widget, turned > 0.5 ? self->tiles.tiles[i] : MR_TILE_NONE, 0, width,
          &GRAPHENE_RECT_INIT (start + i % columns * (width + GAP) + (width - shown) / 2,
                               GAP + row * (height + 2 * GAP), shown, height));
    }
}

static void
mr_turning_rack_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrTurningRack *self = MR_TURNING_RACK (object);
  g_autofree char *names = NULL;

  if (id == PROP_TURNED)
    {
      self->turned = g_value_get_double (value);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  else if (g_value_get_boxed (value) != NULL)
    {
      self->tiles = *(const MrTiles *) g_value_get_boxed (value);
      names = mr_name_tiles (&self->tiles);
      mr_widget_set_label (GTK_WIDGET (self), names);
      gtk_widget_set_visible (GTK_WIDGET (self), self->tiles.len > 0);
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }
}

static void
mr_turning_rack_class_init (MrTurningRackClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mr_turning_rack_set_property;
  widget_class->get_request_mode = mr_turning_rack_get_request_mode;
  widget_class->measure = mr_turning_rack_measure;
  widget_class->snapshot = mr_turning_rack_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  g_object_class_install_property (object_class, PROP_TILES,
                                   g_param_spec_boxed ("tiles", NULL, NULL, MR_TYPE_TILES, flags));
  g_object_class_install_property (object_class, PROP_TURNED,
                                   g_param_spec_double ("turned", NULL, NULL, 0, 1, 0, flags));
}

static void
mr_turning_rack_init (MrTurningRack *self)
{
  g_signal_connect_object (mr_look_get_default (), "changed", G_CALLBACK (gtk_widget_queue_resize),
                           self, G_CONNECT_SWAPPED);
}
