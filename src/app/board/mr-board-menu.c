/* A tile's menu: everything that a modifier key can do, for those who have none. */

#include "config.h"

#include "mr-board-private.h"

#include <glib/gi18n.h>

static void
add_item (GMenu *section, const char *label, const char *action, guint value, MrPiece *piece)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "(uu)", value, piece->id);
  g_menu_append_item (section, item);
}

static void
add_command (GMenu *section, const char *label, MrCommand command, MrPiece *piece)
{
  add_item (section, label, MR_COMMAND_ACTION, command, piece);
}

static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

static void
add_faces (MrBoard *self, GMenu *section, MrPiece *piece)
{
  MrTiles faces;

  mr_board_list_faces (self, piece, &faces);
  for (guint i = 0; i < faces.len; i++)
    if (faces.tiles[i] != mr_tile_get_face (piece->tile))
      {
        g_autofree char *name = mr_tile_dup_name (mr_tile_new_joker (faces.tiles[i]));

        add_item (section, name, MR_READ_JOKER_ACTION, faces.tiles[i], piece);
      }
}

static void
add_moves (MrBoard *self, GMenu *section, MrPiece *piece)
{
  gboolean is_selected = (piece->marks & MR_MARK_SELECTED) != 0;
  MrIds set;

  if (mr_selection_get_last (self->selection) != NULL && !is_selected)
    {
      add_command (section, _ ("Put Selection Here"), MR_COMMAND_PLACE, piece);
      return;
    }
  if (!mr_board_can_edit_table (self))
    return;
  add_command (section, _ ("Put Where It Fits"), MR_COMMAND_SEND, piece);
  add_command (section, _ ("Lay as a New Set"), MR_COMMAND_NEW_SET, piece);
  if (piece->marks & MR_MARK_OWN)
    add_command (section, _ ("Return to Rack"), MR_COMMAND_TO_RACK, piece);
  mr_scene_list_neighbors (self->scene, piece->id, TRUE, &set);
  if (piece->on_table && set.ids[0] != piece->id)
    add_command (section, _ ("Split Before This Tile"), MR_COMMAND_SPLIT, piece);
}

/* A menu that has no grab is not told of presses elsewhere. */
static void
on_press_in_window (MrBoard *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (!mr_board_has_menu_open (self))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  mr_board_close_menu (self);
}

static void
watch_window (MrBoard *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkGesture *click = g_object_get_data (G_OBJECT (window), "mr-board-menu-closer");

  if (click == NULL)
    {
      click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase",
                            GTK_PHASE_CAPTURE, NULL);
      gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (click));
      g_object_set_data (G_OBJECT (window), "mr-board-menu-closer", click);
    }
  g_signal_handlers_disconnect_by_func (click, on_press_in_window, self);
  g_signal_connect_object (click, "pressed", G_CALLBACK (on_press_in_window), self,
                           G_CONNECT_SWAPPED);
}

static void
refocus (MrBoard *self, GtkPopover *menu)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mr_board_focus_area (self, gtk_popover_get_position (menu) == GTK_POS_BOTTOM ? self->table
                                                                                 : self->rack);
}

gboolean
mr_board_has_menu_open (MrBoard *self)
{
  return self->menu != NULL && gtk_widget_get_mapped (self->menu);
}

void
mr_board_close_menu (MrBoard *self)
{
  if (self->menu != NULL && gtk_widget_get_visible (self->menu))
    gtk_popover_popdown (GTK_POPOVER (self->menu));
}

/* The menu's grab would swallow the release, and GTK would lose count of what is pressed. */
static gboolean
is_button_down (MrBoard *self)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  GdkModifierType state = 0;

  if (pointer != NULL && !self->pointer.is_touch)
    gdk_surface_get_device_position (
        gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self))), pointer, NULL, NULL,
        &state);
  return (state & GDK_BUTTON1_MASK) != 0;
}

void
mr_board_open_menu (MrBoard *self, MrPiece *piece)
{
  if (mr_board_has_menu_open (self) || !mr_board_can_move (self, piece)
      || !gtk_widget_get_mapped (GTK_WIDGET (self)) || is_button_down (self))
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  GdkRectangle box = piece->box;
  GMenu *selecting;

  add_faces (self, add_section (menu), piece);
  add_moves (self, add_section (menu), piece);
  selecting = add_section (menu);
  add_command (selecting, _ ("Select from Here Onward"), MR_COMMAND_SELECT_ONWARD, piece);
  add_command (selecting, _ ("Select the Whole Set"), MR_COMMAND_SELECT_SET, piece);

  /* GTK 4.8 leaves a dangling handler in a popover whose model is replaced. */
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  g_signal_connect_object (self->menu, "closed", G_CALLBACK (refocus), self, G_CONNECT_SWAPPED);

  self->focus.last[piece->on_table] = piece;
  box.y += mr_area_get_offset (mr_board_get_area (self, piece));

  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &box);
  gtk_popover_set_position (GTK_POPOVER (self->menu),
                            piece->on_table ? GTK_POS_BOTTOM : GTK_POS_TOP);
  /* Wayland grants no grab for a finger that has already lifted. */
  gtk_popover_set_autohide (GTK_POPOVER (self->menu), !self->pointer.is_touch);
  if (self->pointer.is_touch)
    watch_window (self);
  gtk_popover_popup (GTK_POPOVER (self->menu));
  if (!mr_board_has_menu_open (self))
    mr_board_close_menu (self);
  else if (self->pointer.is_touch)
    gtk_widget_child_focus (self->menu, GTK_DIR_TAB_FORWARD);
}
