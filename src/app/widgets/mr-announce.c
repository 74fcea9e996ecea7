#include "mr-announce.h"

#define PENDING_KEY "mr-announcement"
#define DELAY_MS 150

typedef struct
{
  GtkWidget *window;
  GString *text;
  gboolean urgent;
  guint source;
} Announcement;

static void
announcement_free (gpointer data)
{
  Announcement *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_string_free (self->text, TRUE);
  g_free (self);
}

#if GTK_CHECK_VERSION(4, 14, 0)

static void
say (GtkWidget *window, const char *text, gboolean urgent)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           urgent ? GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_HIGH
                                  : GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

#define SAID_KEY "mr-announced"

static void
forget_message (GtkWidget *widget)
{
  if (gtk_widget_is_focus (widget))
    return;
  g_signal_handlers_disconnect_by_func (widget, forget_message, NULL);
  g_object_set_data (G_OBJECT (widget), SAID_KEY, NULL);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* This GTK cannot announce, but a screen reader says the focused widget's new description. */
static void
say (GtkWidget *window, const char *text, gboolean urgent)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  GtkWidget *speaker = focus != NULL ? focus : window;
  const char *last = g_object_get_data (G_OBJECT (speaker), SAID_KEY);
  /* Only a change is spoken. */
  char *description = g_strconcat (text, g_strcmp0 (last, text) == 0 ? " " : "", NULL);

  if (last == NULL)
    g_signal_connect (speaker, "notify::has-focus", G_CALLBACK (forget_message), NULL);
  g_object_set_data_full (G_OBJECT (speaker), SAID_KEY, description, g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (speaker), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

#endif

static gboolean
flush (gpointer data)
{
  Announcement *self = data;

  self->source = 0;
  say (self->window, self->text->str, self->urgent);
  g_object_set_data (G_OBJECT (self->window), PENDING_KEY, NULL);
  return G_SOURCE_REMOVE;
}

void
mr_announce (GtkWidget *widget, const char *message, gboolean urgent)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL || message == NULL || *message == '\0')
    return;

  Announcement *self = g_object_get_data (G_OBJECT (root), PENDING_KEY);

  /* Waiting lets the focus settle first, since a move of it would cut the speech short. */
  if (self == NULL)
    {
      self = g_new0 (Announcement, 1);
      self->window = GTK_WIDGET (root);
      self->text = g_string_new (NULL);
      self->source = g_timeout_add (DELAY_MS, flush, self);
      g_object_set_data_full (G_OBJECT (root), PENDING_KEY, self, announcement_free);
    }
  else
    g_string_append_c (self->text, '\n');
  g_string_append (self->text, message);
  self->urgent |= urgent;
}
