#include "config.h"

#include "mr-tile-view.h"

#include "mr-shapes.h"
#include "mr-tile-art.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define MIN_WIDTH 18

struct _MrTileView
{
  GtkWidget parent_instance;

  MrTile tile;
  int width;
  gboolean marked;
  gboolean stretches;
};

G_DEFINE_FINAL_TYPE (MrTileView, mr_tile_view, GTK_TYPE_WIDGET)

static int
get_width (MrTileView *self)
{
  return (int) (self->width * mr_look_get_values ()->text_scale);
}

static GtkSizeRequestMode
mr_tile_view_get_request_mode (GtkWidget *widget)
{
  return MR_TILE_VIEW (widget)->stretches ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                          : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
mr_tile_view_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  MrTileView *self = MR_TILE_VIEW (widget);

  *natural = get_width (self);
  *minimum = self->stretches ? MIN (*natural, MIN_WIDTH) : *natural;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  if (self->stretches && for_size > 0)
    *natural = MAX (*minimum, for_size);
  *minimum = mr_tile_get_height (*minimum);
  *natural = mr_tile_get_height (*natural);
}

static void
mr_tile_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrTileView *self = MR_TILE_VIEW (widget);
  int room_across = gtk_widget_get_width (widget);
  int room_down = gtk_widget_get_height (widget);
  int width = MIN (room_across, (int) ((room_down + 0.5) / MR_TILE_ASPECT));
  int height = mr_tile_get_height (width);
  GdkRectangle box = { (room_across - width) / 2, (room_down - height) / 2, width, height };
  graphene_rect_t rect = mr_rect_from_box (&box);

  mr_tile_snapshot (snapshot, widget, self->tile, self->marked ? MR_MARK_PLAYED : 0, width, &rect);
}

static void
mr_tile_view_class_init (MrTileViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = mr_tile_view_get_request_mode;
  widget_class->measure = mr_tile_view_measure;
  widget_class->snapshot = mr_tile_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mr_tile_view_init (MrTileView *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  g_signal_connect_object (mr_look_get_default (), "changed", G_CALLBACK (gtk_widget_queue_resize),
                           self, G_CONNECT_SWAPPED);
}

GtkWidget *
mr_tile_view_new (MrTile tile, int width)
{
  MrTileView *self = g_object_new (MR_TYPE_TILE_VIEW, NULL);
  g_autofree char *name =
      tile == MR_TILE_NONE ? g_strdup (_ ("Face-down tile")) : mr_tile_dup_name (tile);

  self->width = width;
  self->tile = tile;
  mr_widget_set_label (GTK_WIDGET (self), name);
  return GTK_WIDGET (self);
}

void
mr_tile_view_set_marked (MrTileView *self, gboolean marked)
{
  self->marked = marked;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mr_tile_view_stretch (MrTileView *self)
{
  self->stretches = TRUE;
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_FILL);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_FILL);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
