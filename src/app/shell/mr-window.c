/* The window: the navigator, and the ways back through it. */

#include "config.h"

#include "mr-window-private.h"

#include "mr-install.h"
#include "mr-play-area.h"

#include <glib/gi18n.h>

#define MIN_WIDTH 360
#define MIN_HEIGHT 480
#define MAX_SIZE 8192
#define MOUSE_BUTTON_BACK 8

G_DEFINE_FINAL_TYPE (MrWindow, mr_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
can_go_back (GtkWidget *window)
{
  return mr_navigator_get_top_page (window) != mr_navigator_get_root_page (window);
}

void
mr_window_enable_action (MrWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
on_page_changed (MrWindow *self)
{
  mr_window_enable_action (self, "back", can_go_back (GTK_WIDGET (self)));
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mr_navigator_pop (user_data);
}

/* On a board, Escape is for putting tiles down, and one too many must not throw the work away. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));

  if (!can_go_back (widget)
      || (focus != NULL
          && (mr_page_from_widget (focus) == NULL
              || gtk_widget_get_ancestor (focus, MR_TYPE_PLAY_AREA) != NULL)))
    return FALSE;
  mr_navigator_pop (widget);
  return TRUE;
}

static void
close_for_good (MrWindow *self, gpointer unused)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (mr_get_settings (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (mr_get_settings (), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  mr_window_suspend_session (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

void
mr_window_quit (MrWindow *self)
{
  mr_window_when_saved (self, close_for_good, NULL);
}

void
mr_window_quit_now (MrWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (!mr_window_save_match (self, &error))
    g_printerr ("meldrack: %s\n", error->message);
  close_for_good (self, NULL);
}

static gboolean
mr_window_close_request (GtkWindow *window)
{
  /* The parent closes a dialog that is open inside the window, if there is one. */
  if (!GTK_WINDOW_CLASS (mr_window_parent_class)->close_request (window))
    mr_window_quit (MR_WINDOW (window));
  return TRUE;
}

static void
set_icon (GdkFrameClock *frame_clock, GtkWindow *window)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autofree char *data = mr_dup_data_dir ();
  g_autofree char *icons = g_build_filename (data, "icons", NULL);

  g_signal_handlers_disconnect_by_func (frame_clock, set_icon, window);
  /* In a build folder, or a prefix that the desktop does not know. */
  if (!gtk_icon_theme_has_icon (theme, APP_ID))
    gtk_icon_theme_add_search_path (theme, icons);
  gtk_window_set_icon_name (window, APP_ID);
}

/* Finding and drawing the icon is slow, and can wait until the game is on screen. */
static void
mr_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mr_window_parent_class)->realize (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                           G_CALLBACK (set_icon), widget, G_CONNECT_AFTER);
}

static void
mr_window_class_init (MrWindowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->realize = mr_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = mr_window_close_request;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
mr_window_init (MrWindow *self)
{
  static const GActionEntry actions[] = { { "back", go_back } };
  GtkWidget *navigator = mr_navigator_new ();
  GtkGesture *back_click = gtk_gesture_click_new ();

  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), navigator);
  g_signal_connect_object (navigator, "notify::top-page", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_WIDTH, MIN_HEIGHT);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Meldrack"));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (back_click), MOUSE_BUTTON_BACK);
  g_signal_connect_swapped (back_click, "pressed", G_CALLBACK (mr_navigator_pop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (back_click));
}

MrWindow *
mr_window_new (GtkApplication *application)
{
  MrWindow *self = g_object_new (MR_TYPE_WINDOW, "application", application, NULL);
  int width, height;

  g_settings_get (mr_get_settings (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, MIN_WIDTH, MAX_SIZE),
                               CLAMP (height, MIN_HEIGHT, MAX_SIZE));
  if (g_settings_get_boolean (mr_get_settings (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  mr_window_add_actions (self);
  return self;
}
