#include "mr-seat-bar.h"

#include "mr-look.h"
#include "mr-seat.h"
#include "mr-widgets.h"

#include <math.h>

/* Beyond this width the seats grow with the window, as the tiles do. */
#define ZOOM_FROM 1450.0
#define LARGEST_ZOOM 2.4

/* In heights of a seat. */
#define WIDEST_SEAT 5.2
#define WIDEST_POOL 2.3

struct _MrSeatBar
{
  GtkWidget parent_instance;

  GtkWidget *seats[MR_MAX_SEATS];
  int n_seats;
};

G_DEFINE_FINAL_TYPE (MrSeatBar, mr_seat_bar, GTK_TYPE_WIDGET)

typedef struct
{
  int gap;
  int seat_width;
  int seat_height;
  int pool_width;
  int columns;
  int height;
} Plan;

static Plan
make_plan (MrSeatBar *self, int width)
{
  GtkWidget *pool = gtk_widget_get_last_child (GTK_WIDGET (self));
  int least_width = mr_widget_get_minimum (self->seats[0], GTK_ORIENTATION_HORIZONTAL, -1);
  double height = mr_widget_get_minimum (self->seats[0], GTK_ORIENTATION_VERTICAL, -1)
                  * CLAMP (width / ZOOM_FROM / mr_look_get_values ()->text_scale, 1, LARGEST_ZOOM);
  Plan plan = { .gap = CLAMP (width / (24.0 * self->n_seats), 3, height / 4),
                .seat_height = height };
  int room;
  int rows;

  plan.pool_width = CLAMP (width / (self->n_seats + 3.0), 0.85 * height, WIDEST_POOL * height);
  plan.pool_width =
      MAX (plan.pool_width, mr_widget_get_minimum (pool, GTK_ORIENTATION_HORIZONTAL, -1));
  room = width - plan.pool_width;
  rows = (int) ceil ((double) self->n_seats / MAX (1, room / (least_width + plan.gap)));
  plan.columns = (self->n_seats + rows - 1) / rows;
  plan.seat_width =
      CLAMP ((double) room / plan.columns - plan.gap, least_width, WIDEST_SEAT * height);
  plan.height = rows * (plan.seat_height + plan.gap) - plan.gap;
  return plan;
}

static GtkSizeRequestMode
mr_seat_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mr_seat_bar_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  MrSeatBar *self = MR_SEAT_BAR (widget);

  if (self->n_seats == 0)
    *minimum = *natural = 0;
  else if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = 4 * mr_widget_get_minimum (self->seats[0], orientation, -1);
  else
    *minimum = *natural = make_plan (self, for_size >= 0 ? for_size : ZOOM_FROM).height;
}

static void
mr_seat_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MrSeatBar *self = MR_SEAT_BAR (widget);
  Plan plan;
  int pitch;
  int start;

  if (self->n_seats == 0)
    return;
  plan = make_plan (self, width);
  pitch = plan.seat_width + plan.gap;
  start = MIN ((width - plan.columns * pitch + plan.gap) / 2,
               width - plan.pool_width - plan.columns * pitch);
  for (int seat = 0; seat < self->n_seats; seat++)
    mr_widget_place_leading (self->seats[seat],
                             (GtkAllocation){ start + seat % plan.columns * pitch,
                                              seat / plan.columns * (plan.seat_height + plan.gap),
                                              plan.seat_width, plan.seat_height },
                             width);
  start += plan.columns * pitch;
  mr_widget_place_leading (
      gtk_widget_get_last_child (widget),
      (GtkAllocation){ MIN (start + plan.seat_height / 2, width - plan.pool_width),
                       (height - plan.seat_height) / 2, plan.pool_width, plan.seat_height },
      width);
}

static void
mr_seat_bar_dispose (GObject *object)
{
  mr_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mr_seat_bar_parent_class)->dispose (object);
}

static void
mr_seat_bar_class_init (MrSeatBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_seat_bar_dispose;
  widget_class->get_request_mode = mr_seat_bar_get_request_mode;
  widget_class->measure = mr_seat_bar_measure;
  widget_class->size_allocate = mr_seat_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "seatbar");
}

static void
mr_seat_bar_init (MrSeatBar *self)
{
}

void
mr_seat_bar_set_model (MrSeatBar *self, GListModel *seats)
{
  GtkWidget *pool = gtk_widget_get_last_child (GTK_WIDGET (self));

  self->n_seats = (int) g_list_model_get_n_items (seats);
  for (int seat = 0; seat < self->n_seats; seat++)
    {
      g_autoptr (MrSeatItem) item = g_list_model_get_item (seats, seat);

      self->seats[seat] = mr_seat_new (item);
      gtk_widget_insert_before (self->seats[seat], GTK_WIDGET (self), pool);
    }
}

GtkWidget *
mr_seat_bar_get_rack (MrSeatBar *self, guint seat)
{
  return mr_seat_get_rack (MR_SEAT (self->seats[seat]));
}
