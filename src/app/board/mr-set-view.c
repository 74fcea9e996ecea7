#include "mr-set-view.h"

#include "mr-area.h"
#include "mr-command.h"
#include "mr-names.h"
#include "mr-piece.h"
#include "mr-shapes.h"
#include "mr-widgets.h"

#include <string.h>

G_DEFINE_FINAL_TYPE (MrSetView, mr_set_view, GTK_TYPE_WIDGET)

static void
place_selection (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *last = gtk_widget_get_last_child (widget);

  if (last != NULL)
    gtk_widget_activate_action (widget, MR_COMMAND_ACTION, "(uu)", MR_COMMAND_PLACE,
                                MR_PIECE (last)->id);
}

static void
mr_set_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  mr_allocate_boxes (widget, MR_SET_VIEW (widget)->box.x, MR_SET_VIEW (widget)->box.y);
}

static void
mr_set_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrSetView *self = MR_SET_VIEW (widget);
  MrPlate plate = self->valid ? MR_PLATE_VALID : MR_PLATE_INVALID;

  if (!self->absent)
    mr_snapshot_plate (snapshot, &GRAPHENE_RECT_INIT (0, 0, self->box.width, self->box.height),
                       self->inviting ? MR_PLATE_INVITING : plate);
  mr_snapshot_children (widget, snapshot);
}

static void
mr_set_view_class_init (MrSetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->size_allocate = mr_set_view_size_allocate;
  widget_class->snapshot = mr_set_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "set");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "set.place", NULL, place_selection);
}

static void
mr_set_view_init (MrSetView *self)
{
}

MrSetView *
mr_set_view_new (void)
{
  return g_object_new (MR_TYPE_SET_VIEW, NULL);
}

void
mr_set_view_describe (MrSetView *self, const MrTiles *tiles, gboolean valid)
{
  if (valid == self->valid && memcmp (&self->tiles, tiles, 1 + tiles->len) == 0)
    return;

  g_autofree char *name = mr_name_set (tiles, valid);

  self->tiles = *tiles;
  self->valid = valid;
  mr_widget_set_label (GTK_WIDGET (self), name);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_INVALID,
                               valid ? GTK_ACCESSIBLE_INVALID_FALSE : GTK_ACCESSIBLE_INVALID_TRUE,
                               -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_flag (MrSetView *self, gboolean *flag, gboolean value)
{
  if (*flag != value)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  *flag = value;
}

void
mr_set_view_set_inviting (MrSetView *self, gboolean inviting)
{
  set_flag (self, &self->inviting, inviting);
}

void
mr_set_view_set_absent (MrSetView *self, gboolean absent)
{
  set_flag (self, &self->absent, absent);
}
