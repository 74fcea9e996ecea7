#include "config.h"

#include "mr-lobby-page.h"

#include "mr-announce.h"
#include "mr-lobby-rows.h"
#include "mr-navigator.h"
#include "mr-qr-picture.h"

#include <glib/gi18n.h>

struct _MrLobbyPage
{
  MrPage parent_instance;

  MrSession *session;
  MrServer *server;
  gboolean is_filled;
  gboolean is_short; /* the host has a vacant seat */

  GtkButton *leave_button;
  GtkWidget *visitors_group;
  GtkListBox *visitors;
  GtkWidget *invitation_group;
  GtkWidget *code;
  GtkWidget *link;
  AdwPreferencesGroup *seats_group;
  GtkListBox *seats;
  GtkWidget *rules_group;
  GtkListBox *rules;
  GtkWidget *footer;
  GtkLabel *status;
  GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE (MrLobbyPage, mr_lobby_page, MR_TYPE_PAGE)

/* A guest who comes back knows neither seats nor rules until the host answers. */
static void
fill_lists (MrLobbyPage *self, const MrView *view)
{
  self->is_filled = TRUE;
  for (guint seat = 0; seat < view->n_seats; seat++)
    gtk_list_box_append (self->seats, mr_lobby_seat_row_new (self->session, seat));
  gtk_list_box_append (self->rules, mr_match_row_new (view));
  for (guint i = 0; i < view->rules->len; i++)
    {
      const MrRuleText *rule = view->rules->pdata[i];

      gtk_list_box_append (self->rules, mr_row_new (rule->title, rule->text));
    }
}

static char *
dup_status (MrLobbyPage *self, MrLink *link)
{
  const MrView *view = mr_link_get_view (link);
  guint missing = 0;

  for (guint seat = 0; seat < view->n_seats; seat++)
    missing += view->seats[seat].presence != MR_PRESENCE_HERE;
  if (mr_link_get_problem (link) != NULL)
    return g_strdup (mr_link_get_problem (link));
  if (view->n_seats == 0)
    return g_strdup (_ ("Going back to your table…"));
  if (missing > 0)
    return g_strdup_printf (
        ngettext ("Waiting for %u more guest", "Waiting for %u more guests", missing), missing);
  return g_strdup (self->server != NULL ? _ ("Everyone is here")
                                        : _ ("Waiting for the host to start the game"));
}

static void
update (MrLobbyPage *self)
{
  MrLink *link = mr_session_get_link (self->session);
  const MrView *view = mr_link_get_view (link);
  g_autofree char *status = dup_status (self, link);
  gboolean waits = view->stage == MR_STAGE_LOBBY;
  gboolean was_short = self->is_short;

  if (view->n_seats > 0 && !self->is_filled)
    fill_lists (self, view);
  gtk_widget_set_visible (GTK_WIDGET (self->seats_group), view->n_seats > 0);
  gtk_widget_set_visible (self->rules_group, view->n_seats > 0);
  self->is_short = self->server != NULL && !mr_host_can_start (mr_session_get_host (self->session));
  gtk_widget_set_sensitive (self->start_button, waits && !self->is_short);
  if (gtk_widget_get_mapped (GTK_WIDGET (self->status))
      && !g_str_equal (status, gtk_label_get_text (self->status)))
    mr_announce (GTK_WIDGET (self), status, FALSE);
  gtk_label_set_text (self->status, status);
  /* During a match this page covers the table, where play now goes on. */
  if (!waits && was_short && !self->is_short && mr_navigator_is_on_top (GTK_WIDGET (self)))
    mr_navigator_pop (GTK_WIDGET (self));
}

static void
show_onlookers (MrLobbyPage *self)
{
  g_autofree char *watching = NULL;
  guint n_watchers;

  g_object_get (self->server, "n-watchers", &n_watchers, NULL);
  watching = g_strdup_printf (
      ngettext ("%u person is watching", "%u people are watching", n_watchers), n_watchers);
  adw_preferences_group_set_description (self->seats_group, n_watchers > 0 ? watching : NULL);
  gtk_widget_set_visible (self->visitors_group,
                          g_list_model_get_n_items (mr_server_get_visitors (self->server)) > 0);
}

static void
copy_link (MrLobbyPage *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          mr_server_get_invitation (self->server));
  mr_navigator_toast (GTK_WIDGET (self), _ ("Link copied"));
}

static void
renew_link (MrLobbyPage *self)
{
  mr_server_renew_invitation (self->server);
  mr_navigator_toast (GTK_WIDGET (self), _ ("The old link no longer works"));
}

static void
start (MrLobbyPage *self)
{
  g_autoptr (GError) error = NULL;

  if (mr_navigator_is_on_top (GTK_WIDGET (self))
      && !mr_host_start (mr_session_get_host (self->session), &error))
    mr_navigator_show_error (GTK_WIDGET (self), _ ("Could Not Start the Round"), error);
}

/* Not on the link, which would select it, nor on the way out. */
static gboolean
mr_lobby_page_grab_focus (GtkWidget *widget)
{
  MrLobbyPage *self = MR_LOBBY_PAGE (widget);

  if (self->server != NULL)
    return gtk_widget_child_focus (gtk_widget_get_next_sibling (self->link), GTK_DIR_TAB_FORWARD);
  return GTK_WIDGET_CLASS (mr_lobby_page_parent_class)->grab_focus (widget);
}

static void
mr_lobby_page_dispose (GObject *object)
{
  MrLobbyPage *self = MR_LOBBY_PAGE (object);

  G_OBJECT_CLASS (mr_lobby_page_parent_class)->dispose (object);
  g_clear_object (&self->session);
  g_clear_object (&self->server);
}

static void
mr_lobby_page_class_init (MrLobbyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_lobby_page_dispose;
  widget_class->grab_focus = mr_lobby_page_grab_focus;
  mr_load_css ("/meldrack/lobby/lobby.css");
  g_type_ensure (MR_TYPE_QR_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/lobby/mr-lobby-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, leave_button);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, visitors_group);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, visitors);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, invitation_group);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, code);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, link);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, seats_group);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, seats);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, rules_group);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, rules);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, footer);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, status);
  gtk_widget_class_bind_template_child (widget_class, MrLobbyPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_link);
  gtk_widget_class_bind_template_callback (widget_class, renew_link);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
mr_lobby_page_init (MrLobbyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
follow_server (MrLobbyPage *self, MrServer *server)
{
  GListModel *visitors = mr_server_get_visitors (server);

  self->server = g_object_ref (server);
  g_object_bind_property (server, "invitation", self->code, "text", G_BINDING_SYNC_CREATE);
  g_object_bind_property (server, "invitation", self->link, "label", G_BINDING_SYNC_CREATE);
  gtk_list_box_bind_model (self->visitors, visitors, mr_visitor_row_new, server, NULL);
  g_signal_connect_object (visitors, "items-changed", G_CALLBACK (show_onlookers), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (server, "notify::n-watchers", G_CALLBACK (show_onlookers), self,
                           G_CONNECT_SWAPPED);
  show_onlookers (self);
}

/* Into the column that a guest, with no invitation to show, would have empty. */
static void
move_seats_first (MrLobbyPage *self)
{
  g_autoptr (GtkWidget) seats = g_object_ref (GTK_WIDGET (self->seats_group));

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (seats)), seats);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->invitation_group)), seats);
}

MrPage *
mr_lobby_page_new (MrSession *session, MrServer *server)
{
  MrLobbyPage *self = g_object_new (MR_TYPE_LOBBY_PAGE, NULL);
  MrLink *link = mr_session_get_link (session);
  gboolean waits = mr_link_get_view (link)->stage == MR_STAGE_LOBBY;

  self->session = g_object_ref (session);
  /* Translators: the page where players wait for a game over the network to begin. */
  mr_page_set_title (MR_PAGE (self), waits ? _ ("Lobby") : _ ("Guests"));
  gtk_button_set_label (
      self->leave_button,
      server != NULL ? _ ("Cancel")
                     /* Translators: a verb, on the button by which a guest leaves the table. */
                     : _ ("Leave"));
  gtk_widget_set_visible (GTK_WIDGET (self->leave_button), waits);
  gtk_widget_set_visible (self->footer, waits);
  gtk_widget_set_visible (self->invitation_group, server != NULL);
  gtk_widget_set_visible (self->start_button, server != NULL);
  if (server != NULL)
    follow_server (self, server);
  else
    move_seats_first (self);
  if (server == NULL && mr_link_get_view (link)->seat == MR_NO_SEAT)
    adw_preferences_group_set_description (self->seats_group,
                                           _ ("You are only watching this match."));
  g_signal_connect_object (link, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return MR_PAGE (self);
}
