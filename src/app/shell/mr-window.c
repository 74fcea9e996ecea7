/* The window: a stack of pages under a toast overlay. */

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

  AdwToastOverlay *toasts;
  GtkStack *stack;
  GPtrArray *pages; /* bottom first; a child of the stack that is not here is on its way out */
  guint tidy_source;
};

G_DEFINE_FINAL_TYPE (MrWindow, mr_window, ADW_TYPE_APPLICATION_WINDOW)

/* Covered pages are hidden, or a screen reader would still find them. */
static void
tidy_pages (gpointer user_data)
{
  MrWindow *self = user_data;
  GtkWidget *next;

  self->tidy_source = 0;
  if (gtk_stack_get_transition_running (self->stack))
    return;
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); page != NULL;
       page = next)
    {
      next = gtk_widget_get_next_sibling (page);
      if (!g_ptr_array_find (self->pages, page, NULL))
        gtk_stack_remove (self->stack, page);
      else if (MR_PAGE (page) != mr_window_get_top_page (self))
        gtk_widget_set_visible (page, FALSE);
    }
}

/* Later, since a page is often popped from one of its own signal handlers. */
static void
queue_tidy (MrWindow *self)
{
  if (self->tidy_source == 0 && self->pages != NULL)
    self->tidy_source = g_timeout_add_once (0, tidy_pages, self);
}

static void
show_top_page (MrWindow *self, GtkStackTransitionType transition)
{
  GtkWidget *page = GTK_WIDGET (mr_window_get_top_page (self));
  GAction *back = g_action_map_lookup_action (G_ACTION_MAP (self), "back");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (back), self->pages->len > 1);
  gtk_window_set_default_widget (GTK_WINDOW (self), NULL);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  /* A page that is sliding away must not take the second half of a double click. */
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_can_target (child, child == page);
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_transition_type (self->stack, transition);
  gtk_stack_set_visible_child (self->stack, page);
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    mr_page_restore_focus (MR_PAGE (page));
  queue_tidy (self);
}

static void
add_page (MrWindow *self, MrPage *page, GtkStackTransitionType transition)
{
  if (self->pages->len > 0)
    mr_page_remember_focus (mr_window_get_top_page (self));
  mr_page_set_can_go_back (page, self->pages->len > 0);
  g_ptr_array_add (self->pages, page);
  /* The page has its own name, and GTK 4.8 would call its holder "GtkStackPage". */
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_stack_add_child (self->stack, GTK_WIDGET (page))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  show_top_page (self, transition);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mr_window_pop (user_data);
}

/* On a board, Escape is for putting tiles down, and one too many must not throw the work away. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));

  if (MR_WINDOW (widget)->pages->len < 2
      || (focus != NULL
          && (mr_page_from_widget (focus) == NULL
              || gtk_widget_get_ancestor (focus, MR_TYPE_PLAY_AREA) != NULL)))
    return FALSE;
  mr_window_pop (MR_WINDOW (widget));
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
mr_window_dispose (GObject *object)
{
  MrWindow *self = MR_WINDOW (object);

  g_clear_handle_id (&self->tidy_source, g_source_remove);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  G_OBJECT_CLASS (mr_window_parent_class)->dispose (object);
}

static void
mr_window_class_init (MrWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mr_window_dispose;
  GTK_WIDGET_CLASS (klass)->realize = mr_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = mr_window_close_request;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
mr_window_init (MrWindow *self)
{
  static const GActionEntry actions[] = { { "back", go_back } };
  GtkGesture *back_click = gtk_gesture_click_new ();

  self->pages = g_ptr_array_new ();
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  g_signal_connect_object (self->stack, "notify::transition-running", G_CALLBACK (queue_tidy), self,
                           G_CONNECT_SWAPPED);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->stack, NULL);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toasts));
  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_WIDTH, MIN_HEIGHT);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Meldrack"));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (back_click), MOUSE_BUTTON_BACK);
  g_signal_connect_swapped (back_click, "pressed", G_CALLBACK (mr_window_pop), self);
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
mr_window_set_root_page (MrWindow *self, MrPage *page)
{
  g_ptr_array_set_size (self->pages, 0);
  add_page (self, page, GTK_STACK_TRANSITION_TYPE_NONE);
}

MrPage *
mr_window_get_root_page (MrWindow *self)
{
  return self->pages != NULL && self->pages->len > 0 ? self->pages->pdata[0] : NULL;
}

MrPage *
mr_window_get_top_page (MrWindow *self)
{
  return self->pages != NULL && self->pages->len > 0 ? self->pages->pdata[self->pages->len - 1]
                                                     : NULL;
}

MrPage *
mr_window_push (MrWindow *self, const char *title, GtkWidget *content)
{
  MrPage *page = mr_page_new (title, content);

  mr_window_push_page (self, page);
  return page;
}

void
mr_window_push_page (MrWindow *self, MrPage *page)
{
  add_page (self, page, GTK_STACK_TRANSITION_TYPE_OVER_LEFT);
}

void
mr_window_pop (MrWindow *self)
{
  if (self->pages->len < 2)
    return;
  g_ptr_array_remove_index (self->pages, self->pages->len - 1);
  show_top_page (self, GTK_STACK_TRANSITION_TYPE_UNDER_RIGHT);
}

void
mr_window_pop_to_root (MrWindow *self)
{
  if (self->pages->len > 2)
    g_ptr_array_set_size (self->pages, 2);
  mr_window_pop (self);
}

AdwToast *
mr_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

void
mr_window_add_toast (MrWindow *self, AdwToast *toast)
{
  adw_toast_overlay_add_toast (self->toasts, toast);
}

void
mr_window_toast (MrWindow *self, const char *text)
{
  mr_window_add_toast (self, mr_toast_new (text));
}

void
mr_window_show_error (MrWindow *self, const char *heading, const GError *error)
{
  mr_dialog_tell (GTK_WIDGET (self), heading, error->message);
}
