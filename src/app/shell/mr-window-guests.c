/* Tables that are played over a network, at either end. */

#include "config.h"

#include "mr-guest.h"
#include "mr-join-page.h"
#include "mr-lobby-page.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

static void
on_visitors_changed (
    MrWindow *self, guint position, guint removed, guint added, GListModel *visitors)
{
  g_autoptr (GObject) visitor = added > 0 ? g_list_model_get_item (visitors, position) : NULL;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  AdwToast *toast;

  if (visitor == NULL || MR_IS_LOBBY_PAGE (mr_navigator_get_top_page (GTK_WIDGET (self))))
    return;
  g_object_get (visitor, "name", &name, NULL);
  text = g_strdup_printf (_ ("%s asks to join"), name);
  toast = mr_toast_new (text);
  g_object_set (toast, "button-label", _ ("Guests"), "action-name", "win.guests", NULL);
  mr_navigator_add_toast (GTK_WIDGET (self), toast);
}

void
mr_window_ask_to_host (MrWindow *self, MrAnswerFunc answered, gpointer object)
{
  const MrQuestion question = {
    /* Translators: to host is to run a game on this computer that others join over a network. */
    .heading = _ ("Host This Match?"),
    .body = _ (
        "This match has seats for guests. If you host it, people on your network can connect to this computer to join."),
    /* Translators: a verb, the answer to “Host This Match?”. */
    .accept = C_ ("verb", "_Host"),
  };

  mr_window_ensure_root_page (self);
  mr_dialog_ask (GTK_WIDGET (self), &question, answered, g_object_ref (object), g_object_unref);
}

gboolean
mr_window_start_hosting (MrWindow *self, MrHost *host, GError **error)
{
  GSettings *settings = mr_get_settings ();

  self->server = mr_server_new (host, &(MrServerOptions){ 0 }, error);
  if (self->server == NULL)
    return FALSE;
  g_settings_bind (settings, "allow-watchers", self->server, "allows-watchers",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "advertise", self->server, "advertised", G_SETTINGS_BIND_GET);
  g_signal_connect_object (mr_server_get_visitors (self->server), "items-changed",
                           G_CALLBACK (on_visitors_changed), self, G_CONNECT_SWAPPED);
  self->suspend_cookie = gtk_application_inhibit (gtk_window_get_application (GTK_WINDOW (self)),
                                                  NULL, GTK_APPLICATION_INHIBIT_SUSPEND,
                                                  _ ("Guests are playing at your table"));
  mr_window_enable_action (self, "guests", TRUE);
  return TRUE;
}

void
mr_window_stop_hosting (MrWindow *self)
{
  if (self->server == NULL)
    return;
  if (self->suspend_cookie != 0)
    gtk_application_uninhibit (gtk_window_get_application (GTK_WINDOW (self)),
                               self->suspend_cookie);
  g_settings_unbind (self->server, "advertised");
  mr_server_stop (self->server);
  g_clear_object (&self->server);
  mr_window_enable_action (self, "guests", FALSE);
}

void
mr_window_show_guests (MrWindow *self)
{
  GtkWidget *window = GTK_WIDGET (self);

  if (MR_IS_LOBBY_PAGE (mr_navigator_get_root_page (window)))
    mr_navigator_pop_to (window, mr_navigator_get_root_page (window));
  else if (!MR_IS_LOBBY_PAGE (mr_navigator_get_top_page (window)))
    mr_navigator_push (window, mr_lobby_page_new (self->session, self->server));
}

static MrGuest *
get_guest (MrWindow *self)
{
  MrLink *link = self->session != NULL ? mr_session_get_link (self->session) : NULL;

  return MR_IS_GUEST (link) ? MR_GUEST (link) : NULL;
}

static void
on_seat_gone (MrWindow *self)
{
  g_autoptr (MrGuest) guest = g_object_ref (get_guest (self));

  mr_window_end_session (self);
  mr_window_ensure_root_page (self);
  mr_dialog_tell (GTK_WIDGET (self), _ ("You Are No Longer at the Table"),
                  mr_link_get_problem (MR_LINK (guest)));
}

void
mr_window_watch_seat (MrWindow *self)
{
  g_signal_connect_object (get_guest (self), "notify::gone", G_CALLBACK (on_seat_gone), self,
                           G_CONNECT_SWAPPED);
}

void
mr_window_leave_seat (MrWindow *self, gboolean for_good)
{
  MrGuest *guest = get_guest (self);

  /* Once only, so that a seat which is to be kept is not given up after all. */
  if (guest != NULL && g_signal_handlers_disconnect_by_func (guest, on_seat_gone, self) > 0)
    mr_guest_leave (guest, for_good);
}

/* One table at a time: the seat or the server of the last is given up first. */
static void
show_join_page (MrWindow *self, gpointer unused)
{
  if (self->server != NULL || get_guest (self) != NULL)
    mr_window_end_session (self);
  mr_window_ensure_root_page (self);
  mr_navigator_push (GTK_WIDGET (self), mr_join_page_new ());
}

void
mr_window_show_together (MrWindow *self)
{
  if (!MR_IS_JOIN_PAGE (mr_navigator_get_top_page (GTK_WIDGET (self))))
    mr_window_leave_match (self, show_join_page, NULL);
}

static void
join (MrWindow *self, gpointer words)
{
  /* The invitation may be to the very table at which this player sits. */
  mr_window_leave_seat (self, FALSE);
  if (!MR_IS_JOIN_PAGE (mr_navigator_get_top_page (GTK_WIDGET (self))))
    show_join_page (self, NULL);
  mr_join_page_join (MR_JOIN_PAGE (mr_navigator_get_top_page (GTK_WIDGET (self))),
                     gtk_string_list_get_string (words, 0), gtk_string_list_get_string (words, 1));
}

void
mr_window_join (MrWindow *self, const char *invitation, const char *name)
{
  g_autoptr (GtkStringList) words =
      gtk_string_list_new ((const char *[]){ invitation, name, NULL });

  mr_window_leave_match (self, join, words);
}
