#include "config.h"

#include "mr-navigator.h"

struct _MrNavigator
{
  AdwBin parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *stack;
  GPtrArray *pages; /* bottom first; a child of the stack that is not here is on its way out */
  guint tidy_source;
  const MrSubject *subject;
};

G_DEFINE_FINAL_TYPE (MrNavigator, mr_navigator, ADW_TYPE_BIN)

static GParamSpec *top_page_property;

static MrPage *
get_top_page (MrNavigator *self)
{
  return self != NULL && self->pages->len > 0 ? self->pages->pdata[self->pages->len - 1] : NULL;
}

/* Covered pages are hidden, or a screen reader would still find them. */
static void
tidy_pages (gpointer user_data)
{
  MrNavigator *self = user_data;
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
      else if (MR_PAGE (page) != get_top_page (self))
        gtk_widget_set_visible (page, FALSE);
    }
}

/* Later, since a page is often popped from one of its own signal handlers. */
static void
queue_tidy (MrNavigator *self)
{
  if (self->tidy_source == 0 && self->pages != NULL)
    self->tidy_source = g_timeout_add_once (0, tidy_pages, self);
}

static void
show_top_page (MrNavigator *self, GtkStackTransitionType transition)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *page = GTK_WIDGET (get_top_page (self));

  gtk_window_set_default_widget (window, NULL);
  gtk_window_set_focus (window, NULL);
  /* A page that is sliding away must not take the second half of a double click. */
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_can_target (child, child == page);
  mr_widget_set_css_class (GTK_WIDGET (self->toasts), "above-footer",
                           mr_page_has_footer (MR_PAGE (page)));
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_transition_type (self->stack, transition);
  gtk_stack_set_visible_child (self->stack, page);
  if (gtk_window_get_focus (window) == NULL)
    mr_page_restore_focus (MR_PAGE (page));
  queue_tidy (self);
  g_object_notify_by_pspec (G_OBJECT (self), top_page_property);
}

static void
add_page (MrNavigator *self, MrPage *page, GtkStackTransitionType transition)
{
  g_autoptr (MrPage) owned = g_object_ref_sink (page);

  if (self == NULL)
    return;
  if (self->pages->len > 0)
    mr_page_remember_focus (get_top_page (self));
  mr_page_set_can_go_back (owned, self->pages->len > 0);
  g_ptr_array_add (self->pages, owned);
  /* The page has its own name, and GTK 4.8 would call its holder "GtkStackPage". */
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_stack_add_child (self->stack, GTK_WIDGET (owned))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  show_top_page (self, transition);
}

static void
mr_navigator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, mr_navigator_get_top_page (GTK_WIDGET (object)));
}

static void
mr_navigator_dispose (GObject *object)
{
  MrNavigator *self = MR_NAVIGATOR (object);

  g_clear_handle_id (&self->tidy_source, g_source_remove);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  G_OBJECT_CLASS (mr_navigator_parent_class)->dispose (object);
}

static void
mr_navigator_class_init (MrNavigatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mr_navigator_get_property;
  object_class->dispose = mr_navigator_dispose;
  top_page_property = g_param_spec_object ("top-page", NULL, NULL, MR_TYPE_PAGE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, top_page_property);
}

static void
mr_navigator_init (MrNavigator *self)
{
  mr_load_css ("/meldrack/widgets/widgets.css");
  self->pages = g_ptr_array_new ();
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  g_signal_connect_object (self->stack, "notify::transition-running", G_CALLBACK (queue_tidy), self,
                           G_CONNECT_SWAPPED);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->stack, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->toasts));
}

GtkWidget *
mr_navigator_new (void)
{
  return g_object_new (MR_TYPE_NAVIGATOR, NULL);
}

static GtkWidget *
find_below (GtkWidget *widget)
{
  GtkWidget *found = MR_IS_NAVIGATOR (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_below (child);
  return found;
}

MrNavigator *
mr_navigator_from_widget (GtkWidget *widget)
{
  GtkRoot *root = widget != NULL ? gtk_widget_get_root (widget) : NULL;
  MrNavigator *self = root != NULL ? MR_NAVIGATOR (find_below (GTK_WIDGET (root))) : NULL;

  return self != NULL && self->pages != NULL ? self : NULL;
}

void
mr_navigator_push (GtkWidget *widget, MrPage *page)
{
  add_page (mr_navigator_from_widget (widget), page, GTK_STACK_TRANSITION_TYPE_OVER_LEFT);
}

void
mr_navigator_pop (GtkWidget *widget)
{
  MrNavigator *self = mr_navigator_from_widget (widget);

  if (self != NULL && self->pages->len > 1)
    mr_navigator_pop_to (widget, self->pages->pdata[self->pages->len - 2]);
}

gboolean
mr_navigator_pop_to (GtkWidget *widget, MrPage *page)
{
  MrNavigator *self = mr_navigator_from_widget (widget);
  guint index;

  if (self == NULL || !g_ptr_array_find (self->pages, page, &index))
    return FALSE;
  if (index + 1 < self->pages->len)
    {
      g_ptr_array_set_size (self->pages, (int) index + 1);
      show_top_page (self, GTK_STACK_TRANSITION_TYPE_UNDER_RIGHT);
    }
  return TRUE;
}

void
mr_navigator_replace_all (GtkWidget *widget, MrPage *page)
{
  MrNavigator *self = mr_navigator_from_widget (widget);

  if (self != NULL)
    g_ptr_array_set_size (self->pages, 0);
  add_page (self, page, GTK_STACK_TRANSITION_TYPE_NONE);
}

MrPage *
mr_navigator_get_root_page (GtkWidget *widget)
{
  MrNavigator *self = mr_navigator_from_widget (widget);

  return self != NULL && self->pages->len > 0 ? self->pages->pdata[0] : NULL;
}

MrPage *
mr_navigator_get_top_page (GtkWidget *widget)
{
  return get_top_page (mr_navigator_from_widget (widget));
}

gboolean
mr_navigator_is_on_top (GtkWidget *widget)
{
  MrPage *top = mr_navigator_get_top_page (widget);

  return top != NULL && top == mr_page_from_widget (widget);
}

AdwToast *
mr_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

void
mr_navigator_add_toast (GtkWidget *widget, AdwToast *toast)
{
  MrNavigator *self = mr_navigator_from_widget (widget);

  if (self != NULL)
    adw_toast_overlay_add_toast (self->toasts, toast);
  else
    g_object_unref (toast);
}

void
mr_navigator_toast (GtkWidget *widget, const char *text)
{
  mr_navigator_add_toast (widget, mr_toast_new (text));
}

void
mr_navigator_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  if (mr_navigator_from_widget (widget) != NULL)
    mr_dialog_tell (widget, heading, error->message);
}

MrPage *
mr_navigate (GtkWidget *widget, const char *action, const MrSubject *subject)
{
  MrNavigator *self = mr_navigator_from_widget (widget);

  if (self == NULL)
    return NULL;
  self->subject = subject;
  gtk_widget_activate_action_variant (widget, action, NULL);
  self->subject = NULL;
  return get_top_page (self);
}

const MrSubject *
mr_navigator_take_subject (GtkWidget *widget)
{
  MrNavigator *self = mr_navigator_from_widget (widget);

  return self != NULL ? g_steal_pointer (&self->subject) : NULL;
}
