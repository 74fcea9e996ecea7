#include "mr-turn-bar.h"

#include "mr-widgets.h"

#define ONE_ROW_WIDTH 860
#define GAP 12
#define MESSAGE_MARGIN 6

/* Room for two lines, so that a new message seldom resizes the board. */
#define MESSAGE_HEIGHT 40

struct _MrTurnBar
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MrTurnBar, mr_turn_bar, GTK_TYPE_WIDGET)

enum
{
  TOOLS,
  MESSAGE,
  BUTTONS,
  N_PARTS,
};

typedef struct
{
  GtkWidget *children[N_PARTS];
  GtkAllocation places[N_PARTS];
  int min_width;
  int height;
} Plan;

static void
make_plan (GtkWidget *widget, int width, Plan *plan)
{
  GtkWidget *tools = gtk_widget_get_first_child (widget);
  GtkWidget *message = gtk_widget_get_next_sibling (tools);
  GtkWidget *buttons = gtk_widget_get_last_child (widget);
  int tools_width = mr_widget_get_minimum (tools, GTK_ORIENTATION_HORIZONTAL, -1);
  int buttons_width = mr_widget_get_minimum (buttons, GTK_ORIENTATION_HORIZONTAL, -1);
  int least_message = mr_widget_get_minimum (message, GTK_ORIENTATION_HORIZONTAL, -1);
  int row = MAX (mr_widget_get_minimum (tools, GTK_ORIENTATION_VERTICAL, -1),
                 mr_widget_get_minimum (buttons, GTK_ORIENTATION_VERTICAL, -1));
  int between = width - tools_width - buttons_width - 2 * GAP;
  gboolean one_row = width >= ONE_ROW_WIDTH && between >= least_message;
  int message_width = MAX (least_message, one_row ? between : width - 2 * MESSAGE_MARGIN);
  int message_height = MAX (
      MESSAGE_HEIGHT, mr_widget_get_minimum (message, GTK_ORIENTATION_VERTICAL, message_width));
  int tools_y = one_row ? MAX (0, message_height - row) / 2 : message_height + GAP / 3;
  /* Long labels or large text can leave no room for the buttons beside the tools. */
  int buttons_y = tools_width + buttons_width <= width ? tools_y : tools_y + row + GAP / 3;

  *plan = (Plan){
    .children = { tools, message, buttons },
    .places = {
      { 0, tools_y, tools_width, row },
      { one_row ? tools_width + GAP : MESSAGE_MARGIN, 0, message_width, message_height },
      { width - buttons_width, buttons_y, buttons_width, row },
    },
    .min_width = MAX (MAX (tools_width, buttons_width), least_message + 2 * MESSAGE_MARGIN),
    .height = MAX (message_height, buttons_y + row),
  };
}

static GtkSizeRequestMode
mr_turn_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mr_turn_bar_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  gboolean vertical = orientation == GTK_ORIENTATION_VERTICAL;
  Plan plan;

  make_plan (widget, vertical && for_size >= 0 ? for_size : G_MAXSHORT, &plan);
  *minimum = *natural = vertical ? plan.height : plan.min_width;
}

static void
mr_turn_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Plan plan;

  make_plan (widget, width, &plan);
  for (guint i = 0; i < N_PARTS; i++)
    mr_widget_place_leading (plan.children[i], plan.places[i], width);
}

static void
mr_turn_bar_dispose (GObject *object)
{
  mr_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mr_turn_bar_parent_class)->dispose (object);
}

static void
mr_turn_bar_class_init (MrTurnBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_turn_bar_dispose;
  widget_class->get_request_mode = mr_turn_bar_get_request_mode;
  widget_class->measure = mr_turn_bar_measure;
  widget_class->size_allocate = mr_turn_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "turnbar");
}

static void
mr_turn_bar_init (MrTurnBar *self)
{
}
