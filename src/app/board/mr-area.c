#include "config.h"

#include "mr-area.h"

#include "mr-command.h"

#include "mr-materials.h"
#include "mr-palette.h"
#include "mr-piece.h"
#include "mr-set-view.h"
#include "mr-shapes.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define FOCUS_INSET 10
#define FOCUS_SIZE 32

G_DEFINE_FINAL_TYPE_WITH_CODE (MrArea,
                               mr_area,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

void
mr_allocate_boxes (GtkWidget *parent, int x, int y)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GdkRectangle box = MR_IS_PIECE (child) ? MR_PIECE (child)->box : MR_SET_VIEW (child)->box;

      box.x -= x;
      box.y -= y;
      mr_widget_place (child, box);
    }
}

void
mr_snapshot_children (GtkWidget *parent, GtkSnapshot *snapshot)
{
  GtkWidget *focus = gtk_widget_get_focus_child (parent);

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (child != focus)
      gtk_widget_snapshot_child (parent, child, snapshot);
  if (focus != NULL)
    gtk_widget_snapshot_child (parent, focus, snapshot);
}

static int
get_scroll (MrArea *self)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];

  return adjustment == NULL ? 0 : (int) gtk_adjustment_get_value (adjustment);
}

static void
mr_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MrArea *self = MR_AREA (widget);
  int upper = MAX (height, self->metrics.full_height);

  gtk_adjustment_configure (self->adjustments[GTK_ORIENTATION_HORIZONTAL], 0, 0, width, 0, 0,
                            width);
  gtk_adjustment_configure (self->adjustments[GTK_ORIENTATION_VERTICAL],
                            MIN (get_scroll (self), upper - height), 0, upper,
                            self->metrics.row_height, height, height);
  mr_allocate_boxes (widget, 0, get_scroll (self));
}

static void
snapshot_prompt (GtkWidget *widget, GtkSnapshot *snapshot, int width, int height)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (widget, _ ("Drag tiles here to lay a set"));
  GdkRGBA color = mr_color_to_rgba (MR_WHITE, 0.9);
  int text_height;

  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, NULL, &text_height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (height - text_height) / 2.F));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

static void
mr_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrArea *self = MR_AREA (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  if (!self->is_table)
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, -get_scroll (self)));
      mr_snapshot_rack (snapshot, &self->metrics);
      for (guint i = 0; i < self->n_grips; i++)
        mr_snapshot_grip (snapshot, &self->grips[i]);
      gtk_snapshot_restore (snapshot);
    }
  if (self->prompting)
    snapshot_prompt (widget, snapshot, width, height);
  mr_snapshot_children (widget, snapshot);
  if (gtk_widget_has_visible_focus (widget))
    mr_snapshot_focus (snapshot,
                       &GRAPHENE_RECT_INIT (FOCUS_INSET, FOCUS_INSET, width - 2 * FOCUS_INSET,
                                            height - 2 * FOCUS_INSET),
                       FOCUS_SIZE);
}

static void
mr_area_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  if ((before ^ gtk_widget_get_state_flags (widget))
      & (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE))
    gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (mr_area_parent_class)->state_flags_changed (widget, before);
}

static void
place_selection (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, MR_COMMAND_ACTION, "(uu)",
                              MR_AREA (widget)->is_table ? MR_COMMAND_NEW_SET : MR_COMMAND_TO_RACK,
                              MR_NO_ID);
}

static void
set_adjustment (MrArea *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **field = &self->adjustments[orientation];

  if (*field != NULL)
    g_signal_handlers_disconnect_by_data (*field, self);
  g_set_object (field, adjustment);
  if (adjustment != NULL)
    g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_allocate),
                              self);
}

static void
mr_area_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, MR_AREA (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
mr_area_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (MR_AREA (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
mr_area_dispose (GObject *object)
{
  set_adjustment (MR_AREA (object), GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (MR_AREA (object), GTK_ORIENTATION_VERTICAL, NULL);
  G_OBJECT_CLASS (mr_area_parent_class)->dispose (object);
}

static void
mr_area_class_init (MrAreaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mr_area_get_property;
  object_class->set_property = mr_area_set_property;
  object_class->dispose = mr_area_dispose;
  widget_class->size_allocate = mr_area_size_allocate;
  widget_class->snapshot = mr_area_snapshot;
  widget_class->state_flags_changed = mr_area_state_flags_changed;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "area");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "area.place", NULL, place_selection);
}

static void
mr_area_init (MrArea *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

MrArea *
mr_area_new (gboolean is_table)
{
  MrArea *self = g_object_new (MR_TYPE_AREA, NULL);

  self->is_table = is_table;
  /* Translators: where the sets lie, and where a player's own tiles stand. */
  mr_widget_set_label (GTK_WIDGET (self), is_table ? _ ("Table") : _ ("Rack"));
  return self;
}

void
mr_area_set_prompting (MrArea *self, gboolean prompting)
{
  if (self->prompting != prompting)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->prompting = prompting;
}

void
mr_area_scroll_to (MrArea *self, const GdkRectangle *box)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  int margin = self->metrics.top;

  if (self->metrics.full_height <= self->metrics.height)
    return;
  /* The box may lie in a row that is new since the last allocation. */
  gtk_adjustment_set_upper (adjustment, self->metrics.full_height);
  gtk_adjustment_clamp_page (adjustment, box->y - margin, box->y + box->height + margin);
}

gboolean
mr_area_scroll_by (MrArea *self, double distance)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double before = gtk_adjustment_get_value (adjustment);

  gtk_adjustment_set_value (adjustment, before + distance);
  return gtk_adjustment_get_value (adjustment) != before;
}

int
mr_area_get_offset (MrArea *self)
{
  return self->top - get_scroll (self);
}

graphene_rect_t
mr_area_locate (MrArea *self, const GdkRectangle *box)
{
  graphene_rect_t rect = mr_rect_from_box (box);

  rect.origin.y += mr_area_get_offset (self);
  return rect;
}
