#include "mr-seat.h"

#include "mr-portrait.h"
#include "mr-small-rack.h"
#include "mr-widgets.h"

#include <math.h>

/* Lengths are in heights of the seat. */
#define WIDE_FROM 2.9
#define CLOCK_BESIDE_FROM 3.9
#define PADDING 0.11
#define RING_WIDTH 0.07

/* A tag that is too wide shrinks this far before it is cut short. */
#define LEAST_TAG_SCALE 0.8

struct _MrSeat
{
  GtkWidget parent_instance;

  MrSeatItem *item;
  GtkWidget *portrait;
  GtkWidget *name;
  GtkWidget *total;
  GtkWidget *rack;
  GtkWidget *count;
  GtkWidget *clock;
  GtkWidget *tag;
};

enum
{
  PROP_ITEM = 1,
};

G_DEFINE_FINAL_TYPE (MrSeat, mr_seat, GTK_TYPE_WIDGET)

static int
measure (GtkWidget *child, GtkOrientation orientation, gboolean natural)
{
  int sizes[2];

  gtk_widget_measure (child, orientation, -1, &sizes[FALSE], &sizes[TRUE], NULL, NULL);
  return sizes[natural];
}

static int
get_natural_height (MrSeat *self)
{
  return (int) round (2.75 * measure (self->name, GTK_ORIENTATION_VERTICAL, TRUE));
}

static double
get_width (GtkWidget *label, double scale)
{
  return measure (label, GTK_ORIENTATION_HORIZONTAL, TRUE) * scale;
}

/* Gives @child a box, counted from the leading edge. What is in it is drawn at @scale. */
static void
place (GtkWidget *child, double scale, double x, double middle, double width, double height)
{
  GtkWidget *seat = gtk_widget_get_parent (child);
  int inner_width =
      MAX (measure (child, GTK_ORIENTATION_HORIZONTAL, FALSE), ceil (width / scale - 0.01));
  int inner_height = MAX (measure (child, GTK_ORIENTATION_VERTICAL, FALSE), round (height / scale));
  GskTransform *transform;

  if (gtk_widget_get_direction (seat) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (seat) - x - inner_width * scale;
  transform = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (round (x), round (middle - inner_height * scale / 2)));
  gtk_widget_allocate (child, inner_width, inner_height, -1,
                       gsk_transform_scale (transform, (float) scale, (float) scale));
}

/* Puts a label before @end, and returns where it begins. */
static double
place_before (GtkWidget *label, double scale, double end, double middle)
{
  double width = get_width (label, scale);

  place (label, scale, end - width, middle, width, 0);
  return end - width;
}

static gboolean
show_child (GtkWidget *child, gboolean shown)
{
  gtk_widget_set_child_visible (child, shown);
  return shown && gtk_widget_get_visible (child);
}

/* The portrait, and beside it the name and the score over the rack and its count. */
static void
allocate_wide (MrSeat *self, double width, double height, double zoom)
{
  double padding = PADDING * height;
  double start = height + padding / 2;
  double end = width - 1.6 * padding;
  double name_end;
  gboolean timed = gtk_widget_get_visible (self->clock);
  gboolean roomy = width >= CLOCK_BESIDE_FROM * height;

  place (self->portrait, 1, padding, height / 2, height - 2 * padding, height - 2 * padding);
  if (timed && roomy)
    end = place_before (self->clock, 1.3 * zoom, end, height / 2) - padding;
  name_end = timed && !roomy ? place_before (self->clock, 0.9 * zoom, end, 0.29 * height) : end;
  if (show_child (self->total, !timed || roomy))
    name_end = place_before (self->total, 0.9 * zoom, end, 0.29 * height);
  show_child (self->name, TRUE);
  place (self->name, zoom, start, 0.29 * height, name_end - start - padding / 2, 0);
  end = place_before (self->count, zoom, end, 0.69 * height);
  place (self->rack, 1, start, 0.7 * height, end - start - padding / 2, 0.38 * height);
}

/* The portrait and the count, over the name or the clock, over the rack. */
static void
allocate_narrow (MrSeat *self, double width, double height, double zoom)
{
  double padding = PADDING * height / 2;
  double portrait = 0.45 * height;
  double end = place_before (self->count, 0.85 * zoom, width - padding, 0.27 * height);
  double name_end = width - padding;

  place (self->portrait, 1, padding, 0.27 * height, portrait, portrait);
  if (gtk_widget_get_visible (self->clock))
    place_before (self->clock, 0.75 * zoom, (width + get_width (self->clock, 0.75 * zoom)) / 2,
                  0.62 * height);
  if (show_child (self->total, get_width (self->total, 0.7 * zoom) < end - portrait - 3 * padding))
    place (self->total, 0.7 * zoom, portrait + 2.4 * padding, 0.27 * height, 0, 0);
  if (show_child (self->name, !gtk_widget_get_visible (self->clock)))
    place (self->name, 0.75 * zoom, padding, 0.61 * height, name_end - padding, 0);
  place (self->rack, 1, padding, 0.85 * height, width - 2 * padding, 0.21 * height);
}

static void
mr_seat_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MrSeat *self = MR_SEAT (widget);
  double zoom = (double) height / get_natural_height (self);
  gboolean wide = width >= WIDE_FROM * height;
  gboolean speaking = gtk_widget_has_css_class (widget, "speaking");
  double scale = (speaking && wide ? 1 : 0.7) * zoom;
  double tag_width = get_width (self->tag, scale);

  if (wide)
    allocate_wide (self, width, height, zoom);
  else
    allocate_narrow (self, width, height, zoom);

  /* The tag hangs from the lower edge. A narrow seat's dashed rim says that it has not opened. */
  if (!speaking && tag_width > width)
    {
      scale *= MAX (LEAST_TAG_SCALE, width / tag_width);
      tag_width = width;
    }
  if (show_child (self->tag, wide || speaking || gtk_widget_has_css_class (widget, "has-state")))
    place (self->tag, scale, wide ? MAX (0, (height - tag_width) / 2) : (width - tag_width) / 2,
           height + (speaking ? 6 : 1) * zoom, tag_width, 0);
}

static void
mr_seat_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  int height = get_natural_height (MR_SEAT (widget));

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? height : height * 5 / 6;
}

/* A ring round the portrait runs down with the clock. */
static void
snapshot_ring (MrSeat *self, GtkSnapshot *snapshot)
{
  double line = RING_WIDTH * gtk_widget_get_height (GTK_WIDGET (self));
  gboolean hurry = gtk_widget_has_css_class (GTK_WIDGET (self), "hurry");
  graphene_rect_t box;
  graphene_point_t center;
  double time_left;
  cairo_t *cr;

  if (!gtk_widget_compute_bounds (self->portrait, GTK_WIDGET (self), &box))
    return;
  g_object_get (self->item, "time-left", &time_left, NULL);
  graphene_rect_get_center (&box, &center);
  graphene_rect_inset (&box, (float) -line, (float) -line);
  cr = gtk_snapshot_append_cairo (snapshot, &box);
  cairo_set_line_width (cr, line);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_source_rgb (cr, hurry ? 0.8 : 0.14, hurry ? 0.08 : 0.16, hurry ? 0.12 : 0.17);
  cairo_arc (cr, center.x, center.y, (box.size.width - 1.5 * line) / 2,
             G_PI * (1.5 - 2 * time_left), G_PI * 1.5);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
mr_seat_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrSeat *self = MR_SEAT (widget);

  GTK_WIDGET_CLASS (mr_seat_parent_class)->snapshot (widget, snapshot);
  if (gtk_widget_get_visible (self->clock))
    snapshot_ring (self, snapshot);
}

static gboolean
has_text (MrSeat *self, const char *text)
{
  return text != NULL;
}

static void
on_item_changed (GtkWidget *widget)
{
  mr_widget_set_label (widget, gtk_widget_get_tooltip_text (widget));
  /* The style moves the tag about, and the clock moves the ring. */
  gtk_widget_queue_allocate (widget);
}

static void
mr_seat_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, MR_SEAT (object)->item);
}

static void
mr_seat_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_set_object (&MR_SEAT (object)->item, g_value_get_object (value));
}

static void
mr_seat_dispose (GObject *object)
{
  mr_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&MR_SEAT (object)->item);
  G_OBJECT_CLASS (mr_seat_parent_class)->dispose (object);
}

static void
mr_seat_class_init (MrSeatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mr_seat_get_property;
  object_class->set_property = mr_seat_set_property;
  object_class->dispose = mr_seat_dispose;
  widget_class->measure = mr_seat_measure;
  widget_class->size_allocate = mr_seat_size_allocate;
  widget_class->snapshot = mr_seat_snapshot;
  g_object_class_install_property (
      object_class, PROP_ITEM,
      g_param_spec_object ("item", NULL, NULL, MR_TYPE_SEAT_ITEM,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MR_TYPE_PORTRAIT);
  g_type_ensure (MR_TYPE_SMALL_RACK);
  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/play/mr-seat.ui");
  gtk_widget_class_bind_template_child (widget_class, MrSeat, portrait);
  gtk_widget_class_bind_template_child (widget_class, MrSeat, name);
  gtk_widget_class_bind_template_child (widget_class, MrSeat, total);
  gtk_widget_class_bind_template_child (widget_class, MrSeat, rack);
  gtk_widget_class_bind_template_child (widget_class, MrSeat, count);
  gtk_widget_class_bind_template_child (widget_class, MrSeat, clock);
  gtk_widget_class_bind_template_child (widget_class, MrSeat, tag);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
}

static void
mr_seat_init (MrSeat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mr_seat_new (MrSeatItem *item)
{
  GtkWidget *self = g_object_new (MR_TYPE_SEAT, "item", item, NULL);

  g_object_bind_property (item, "style", self, "css-classes", G_BINDING_SYNC_CREATE);
  g_object_bind_property (item, "summary", self, "tooltip-text", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (item, "notify", G_CALLBACK (on_item_changed), self, G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
mr_seat_get_rack (MrSeat *self)
{
  return self->rack;
}
