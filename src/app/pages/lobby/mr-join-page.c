#include "config.h"

#include "mr-join-page.h"

#include "mr-announce.h"
#include "mr-avatar-picker.h"
#include "mr-avatar.h"
#include "mr-guest.h"
#include "mr-navigator.h"

#include <glib/gi18n.h>

struct _MrJoinPage
{
  MrPage parent_instance;

  GListModel *tables;
  GCancellable *joining;

  MrAvatarPicker *picker;
  GtkEditable *name;
  GtkEditable *link;
  GtkWidget *watch;
  GtkLabel *problem;
  GtkWidget *waiting;
  GtkLabel *waiting_label;
  GtkWidget *cancel_button;
  GtkListBox *nearby;
};

G_DEFINE_FINAL_TYPE (MrJoinPage, mr_join_page, MR_TYPE_PAGE)

static void
clear_problem (MrJoinPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

static void
stop_joining (MrJoinPage *self)
{
  g_cancellable_cancel (self->joining);
  g_clear_object (&self->joining);
  gtk_widget_set_visible (self->waiting, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->link));
}

static void
show_problem (MrJoinPage *self, const GError *error)
{
  gtk_label_set_text (self->problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
  mr_announce (GTK_WIDGET (self), error->message, TRUE);
}

static void
on_joined (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrGuest) guest = mr_guest_join_finish (result, &error);

  /* Then the page may have gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&MR_JOIN_PAGE (user_data)->joining);
  stop_joining (user_data);
  if (guest != NULL)
    mr_navigate (user_data, "win.play", &(MrSubject){ .object = guest });
  else
    show_problem (user_data, error);
}

/* The profile's strings are the form's. */
static MrGuestProfile
begin_joining (MrJoinPage *self, const char *wait)
{
  MrGuestProfile profile = { gtk_editable_get_text (self->name),
                             mr_avatar_picker_get_avatar (self->picker) };

  g_settings_set_string (mr_get_settings (), "guest-name", profile.name);
  g_settings_set_string (mr_get_settings (), "guest-avatar", profile.avatar);
  if (profile.name[strspn (profile.name, " ")] == '\0')
    profile.name = _ ("Guest");
  g_object_get (self->watch, "active", &profile.watches, NULL);
  stop_joining (self);
  clear_problem (self);
  self->joining = g_cancellable_new ();
  gtk_label_set_text (self->waiting_label, wait);
  gtk_widget_set_visible (self->waiting, TRUE);
  gtk_widget_grab_focus (self->cancel_button);
  return profile;
}

static void
join_by_link (MrJoinPage *self)
{
  const char *invitation = gtk_editable_get_text (self->link);
  g_autoptr (GError) error = NULL;
  MrGuestProfile profile;

  if (!mr_invitation_check (invitation, &error))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->link));
      if (*invitation != '\0')
        show_problem (self, error);
      return;
    }
  profile = begin_joining (self, _ ("Joining the table…"));
  mr_guest_join_async (invitation, &profile, self->joining, on_joined, self);
}

static void
join_nearby (MrJoinPage *self, GtkListBoxRow *row)
{
  g_autoptr (MrNearbyTable) table =
      g_list_model_get_item (self->tables, gtk_list_box_row_get_index (row));
  MrGuestProfile profile = begin_joining (self, _ ("Waiting for the host to let you in…"));

  mr_guest_join_nearby_async (table, &profile, self->joining, on_joined, self);
}

static void
describe_table (GtkWidget *row, GParamSpec *pspec, GObject *table)
{
  g_autofree char *name = NULL;
  g_autofree char *room = NULL;
  guint free_seats;
  gboolean allows_watchers;

  g_object_get (table, "name", &name, "free-seats", &free_seats, "allows-watchers",
                &allows_watchers, NULL);
  if (free_seats > 0)
    room = g_strdup_printf (ngettext ("%u free seat", "%u free seats", free_seats), free_seats);
  else
    room = g_strdup (allows_watchers ? _ ("Full, but you can watch") : _ ("Every seat is taken"));
  g_object_set (row, "title", name, "subtitle", room, NULL);
}

static GtkWidget *
new_table_row (gpointer table, gpointer user_data)
{
  GtkWidget *row = mr_link_row_new ("", NULL, NULL);

  g_signal_connect_object (table, "notify", G_CALLBACK (describe_table), row, G_CONNECT_SWAPPED);
  describe_table (row, NULL, table);
  return row;
}

static gboolean
mr_join_page_grab_focus (GtkWidget *widget)
{
  MrJoinPage *self = MR_JOIN_PAGE (widget);

  return gtk_widget_grab_focus (
      GTK_WIDGET (*gtk_editable_get_text (self->name) != '\0' ? self->link : self->name));
}

static void
mr_join_page_dispose (GObject *object)
{
  MrJoinPage *self = MR_JOIN_PAGE (object);

  g_cancellable_cancel (self->joining);
  g_clear_object (&self->joining);
  G_OBJECT_CLASS (mr_join_page_parent_class)->dispose (object);
  g_clear_object (&self->tables);
}

static void
mr_join_page_class_init (MrJoinPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_join_page_dispose;
  widget_class->grab_focus = mr_join_page_grab_focus;
  mr_load_css ("/meldrack/lobby/lobby.css");
  g_type_ensure (MR_TYPE_AVATAR_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/lobby/mr-join-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, picker);
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, name);
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, link);
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, watch);
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, problem);
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, waiting_label);
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, MrJoinPage, nearby);
  gtk_widget_class_bind_template_callback (widget_class, clear_problem);
  gtk_widget_class_bind_template_callback (widget_class, stop_joining);
  gtk_widget_class_bind_template_callback (widget_class, join_by_link);
  gtk_widget_class_bind_template_callback (widget_class, join_nearby);
}

static void
mr_join_page_init (MrJoinPage *self)
{
  g_autofree char *name = g_settings_get_string (mr_get_settings (), "guest-name");
  g_autofree char *avatar = g_settings_get_string (mr_get_settings (), "guest-avatar");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (self->name, name);
  /* By chance at first, so that guests who do not choose still look unalike. */
  mr_avatar_picker_set_avatar (self->picker,
                               mr_avatar_find (avatar) >= 0
                                   ? avatar
                                   : mr_avatar_get_id (g_random_int_range (1, MR_N_AVATARS)));
  self->tables = mr_nearby_browse ();
  gtk_list_box_bind_model (self->nearby, self->tables, new_table_row, NULL, NULL);
}

MrPage *
mr_join_page_new (void)
{
  return g_object_new (MR_TYPE_JOIN_PAGE, NULL);
}

void
mr_join_page_join (MrJoinPage *self, const char *invitation, const char *name)
{
  if (name != NULL)
    gtk_editable_set_text (self->name, name);
  gtk_editable_set_text (self->link, invitation);
  join_by_link (self);
}
