/* Passes GTK's pointer and touch events on to mr-board-pointer.c. */

#include "mr-board-private.h"

static GdkModifierType
get_modifiers (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller);
}

/* The scrollbars and the menu are children too, and see to their own events. */
static gboolean
is_for_area (MrBoard *self, double x, double y)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  return !mr_board_has_menu_open (self) && target != NULL
         && gtk_widget_get_ancestor (target, MR_TYPE_AREA) != NULL;
}

static void
on_begin (MrBoard *self, double x, double y, GtkGesture *gesture)
{
  gboolean is_touch =
      gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;
  MrPiece *piece;

  if (is_for_area (self, x, y))
    mr_board_press (self, GRAPHENE_POINT_INIT (x, y), get_modifiers (gesture), is_touch);
  piece = self->pointer.pressed.piece != NULL ? self->pointer.pressed.piece
                                              : self->pointer.pressed.over_grip;
  if (self->pointer.phase == MR_POINTER_UP)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
  else if (piece != NULL && mr_board_can_move (self, piece))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_update (MrBoard *self, double dx, double dy)
{
  mr_board_drag (self,
                 GRAPHENE_POINT_INIT (self->pointer.start.x + dx, self->pointer.start.y + dy));
}

static void
on_end (MrBoard *self, double dx, double dy, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_TOUCH_CANCEL;

  /* A gesture also ends when a second finger or button comes down. */
  if (type != GDK_BUTTON_RELEASE && type != GDK_TOUCH_END)
    {
      mr_board_cancel_drag (self);
      return;
    }
  on_update (self, dx, dy);
  mr_board_release (self, gdk_event_get_time (event));
}

static void
on_secondary (MrBoard *self, int n_presses, double x, double y)
{
  MrPiece *piece = mr_board_hit (self, GRAPHENE_POINT_INIT (x, y)).piece;

  if (is_for_area (self, x, y))
    mr_board_run (self, piece != NULL ? MR_COMMAND_MENU : MR_COMMAND_DESELECT, piece);
}

static void
on_motion (MrBoard *self, double x, double y, GtkEventController *controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);

  if (device != NULL && gdk_device_get_source (device) != GDK_SOURCE_TOUCHSCREEN
      && !mr_board_has_menu_open (self))
    mr_board_hover (self, GRAPHENE_POINT_INIT (x, y), get_modifiers (controller));
}

static void
on_leave (MrBoard *self)
{
  if (self->pointer.phase == MR_POINTER_UP)
    mr_board_hide_preview (self);
}

static void
listen_to (MrBoard *self, gpointer controller, const char *signal, GCallback callback)
{
  if (gtk_event_controller_get_widget (controller) == NULL)
    {
      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
      gtk_widget_add_controller (GTK_WIDGET (self), controller);
    }
  g_signal_connect_swapped (controller, signal, callback, self);
}

void
mr_board_init_pointer (MrBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  GtkGesture *secondary = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->pointer.gesture = drag;
  self->pointer.carried = g_ptr_array_new ();

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);

  listen_to (self, drag, "drag-begin", G_CALLBACK (on_begin));
  listen_to (self, drag, "drag-update", G_CALLBACK (on_update));
  listen_to (self, drag, "drag-end", G_CALLBACK (on_end));
  listen_to (self, drag, "cancel", G_CALLBACK (mr_board_cancel_drag));
  listen_to (self, hold, "pressed", G_CALLBACK (mr_board_hold));
  listen_to (self, secondary, "released", G_CALLBACK (on_secondary));
  listen_to (self, motion, "motion", G_CALLBACK (on_motion));
  listen_to (self, motion, "leave", G_CALLBACK (on_leave));
  gtk_gesture_group (hold, drag);
}
