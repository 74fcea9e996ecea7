#include "mr-tile-row.h"

#include "mr-tile-art.h"
#include "mr-widgets.h"

struct _MrTileRow
{
  GtkWidget parent_instance;

  MrTable table;
  int tile_width;
};

G_DEFINE_FINAL_TYPE (MrTileRow, mr_tile_row, GTK_TYPE_WIDGET)

typedef struct
{
  int tile_width;
  int tile_height;
  int width;
  int height;
  GdkRectangle boxes[MR_MAX_TILES];
  int line_widths[MR_MAX_TILES]; /* of the line that each tile is in */
} Flow;

static void
flow_tiles (MrTileRow *self, int width, Flow *flow)
{
  int tile_width = (int) (self->tile_width * mr_look_get_values ()->text_scale);
  int tile_height = mr_tile_get_height (tile_width);
  int gap = MAX (1, tile_width / 14);
  int x = 0;
  int y = 0;

  *flow = (Flow){ tile_width, tile_height };
  for (guint set = 0, i = 0, line_start = 0; set < self->table.n_sets; set++)
    for (guint first = i; i < self->table.ends[set]; i++)
      {
        int n_kept_together = i == first ? (int) (self->table.ends[set] - first) : 1;

        if (i == first && x > 0)
          x += tile_width / 2;
        if (x > 0 && x + n_kept_together * (tile_width + gap) - gap > width)
          {
            x = 0;
            y += tile_height + tile_width / 4;
            line_start = i;
          }
        flow->boxes[i] = (GdkRectangle){ x, y, tile_width, tile_height };
        for (guint j = line_start; j <= i; j++)
          flow->line_widths[j] = x + tile_width;
        flow->width = MAX (flow->width, x + tile_width);
        flow->height = y + tile_height;
        x += tile_width + gap;
      }
}

static GtkSizeRequestMode
mr_tile_row_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mr_tile_row_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  Flow flow;

  flow_tiles (MR_TILE_ROW (widget), across || for_size < 0 ? G_MAXINT : for_size, &flow);
  *natural = across ? flow.width : flow.height;
  *minimum = across ? MIN (flow.width, flow.tile_width) : flow.height;
}

/* Right to left, the lines start at the right but the tiles keep their order. */
static void
mr_tile_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean from_right = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *child = gtk_widget_get_first_child (widget);
  Flow flow;

  flow_tiles (MR_TILE_ROW (widget), width, &flow);
  for (guint i = 0; child != NULL; i++, child = gtk_widget_get_next_sibling (child))
    {
      if (from_right)
        flow.boxes[i].x += width - flow.line_widths[i];
      mr_widget_place (child, flow.boxes[i]);
    }
}

static void
mr_tile_row_dispose (GObject *object)
{
  mr_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mr_tile_row_parent_class)->dispose (object);
}

static void
mr_tile_row_class_init (MrTileRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_tile_row_dispose;
  widget_class->get_request_mode = mr_tile_row_get_request_mode;
  widget_class->measure = mr_tile_row_measure;
  widget_class->size_allocate = mr_tile_row_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "tiles");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mr_tile_row_init (MrTileRow *self)
{
}

GtkWidget *
mr_tile_row_new (int tile_width)
{
  MrTileRow *self = g_object_new (MR_TYPE_TILE_ROW, NULL);

  self->tile_width = tile_width;
  return GTK_WIDGET (self);
}

void
mr_tile_row_set_tiles (MrTileRow *self, const MrTiles *tiles)
{
  MrTable table = { 0 };

  mr_table_add_set (&table, tiles);
  mr_tile_row_set_table (self, &table);
}

void
mr_tile_row_set_table (MrTileRow *self, const MrTable *table)
{
  self->table = *table;
  mr_widget_remove_children (GTK_WIDGET (self));
  for (guint i = 0; i < table->all.len; i++)
    gtk_widget_set_parent (mr_tile_view_new (table->all.tiles[i], self->tile_width),
                           GTK_WIDGET (self));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
mr_tile_row_mark (MrTileRow *self, const MrTiles *tiles)
{
  GtkWidget *child = gtk_widget_get_last_child (GTK_WIDGET (self));
  MrTiles left = *tiles;

  for (guint i = self->table.all.len; i-- > 0; child = gtk_widget_get_prev_sibling (child))
    {
      MrTile tile = self->table.all.tiles[i];

      mr_tile_view_set_marked (MR_TILE_VIEW (child),
                               mr_tiles_remove (&left, tile)
                                   || mr_tiles_remove (&left, mr_tile_get_bare (tile)));
    }
}
