/* The window: the navigator, and the ways back through it. */

#include "config.h"

#include "mr-window-private.h"

#include "mr-install.h"

#include <glib/gi18n.h>

#define MIN_WIDTH 360
#define MIN_HEIGHT 480
#define MAX_SIZE 8192
#define MOUSE_BUTTON_BACK 8

struct _MrWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *navigator;
};

G_DEFINE_FINAL_TYPE (MrWindow, mr_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
can_go_back (GtkWidget *window)
{
  return mr_navigator_get_top_page (window) != mr_navigator_get_root_page (window);
}

static void
on_page_changed (GtkWidget *window)
{
  g_object_set (g_action_map_lookup_action (G_ACTION_MAP (window), "back"), "enabled",
                can_go_back (window), NULL);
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

void
mr_window_save_all (MrWindow *self)
{
  int width, height;

  mr_window_save_match (self);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (mr_get_settings (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (mr_get_settings (), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static gboolean
mr_window_close_request (GtkWindow *window)
{
  mr_window_save_all (MR_WINDOW (window));
  return GTK_WINDOW_CLASS (mr_window_parent_class)->close_request (window);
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
  GtkGesture *back_click = gtk_gesture_click_new ();

  self->navigator = mr_navigator_new ();
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), self->navigator);
  g_signal_connect_object (self->navigator, "notify::top-page", G_CALLBACK (on_page_changed), self,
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

MrWindow *
mr_window_from_widget (GtkWidget *widget)
{
  return MR_WINDOW (gtk_widget_get_ancestor (widget, MR_TYPE_WINDOW));
}

void
mr_window_pop_to_root (MrWindow *self)
{
  mr_navigator_pop_to (GTK_WIDGET (self), mr_window_get_root_page (self));
}

MrPage *
mr_window_push (MrWindow *self, const char *title, GtkWidget *content)
{
  MrPage *page = mr_page_new (title, content);

  mr_window_push_page (self, page);
  return page;
}
