/* What a table with guests adds: reactions, players who are away, and calling a player back. */

#include "config.h"

#include "mr-announce.h"
#include "mr-narration.h"
#include "mr-navigator.h"
#include "mr-play-page-private.h"
#include "mr-seat-item.h"
#include "mr-text.h"
#include "mr-words.h"

#include <glib/gi18n.h>

#define NOTIFICATION_ID "your-turn"

static void
react (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint reaction = g_variant_get_uint32 (parameter);

  if (reaction < MR_N_REACTIONS)
    mr_session_react (MR_PLAY_PAGE (widget)->session, reaction);
}

static void
on_reacted (MrPlayPage *self, guint seat, guint reaction)
{
  g_autoptr (MrSeatItem) item = g_list_model_get_item (G_LIST_MODEL (self->seats), seat);
  g_autofree char *name = mr_isolate (mr_session_get_view (self->session)->seats[seat].name);
  /* Translators: a player's name and their reaction, such as "Well played!". */
  g_autofree char *spoken =
      g_strdup_printf (_ ("%1$s says: %2$s"), name, mr_reaction_get_text (reaction));

  mr_seat_item_say (item, mr_reaction_get_text (reaction));
  mr_announce (GTK_WIDGET (self), spoken, FALSE);
}

static void
create_reaction_menu (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint reaction = MR_REACTION_NONE + 1; reaction < MR_N_REACTIONS; reaction++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (mr_reaction_get_text (reaction), NULL);

      g_menu_item_set_action_and_target (item, "game.react", "u", reaction);
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* The seat that holds the table up by being away, or MR_NO_SEAT. */
static int
find_missed_seat (MrPlayPage *self)
{
  const MrView *view = mr_session_get_view (self->session);
  const MrSeatInfo *info = &view->seats[view->to_move];

  if (mr_session_get_phase (self->session) != MR_SESSION_WAITING
      || mr_session_get_paused (self->session) || info->presence == MR_PRESENCE_HERE
      || info->stand_in)
    return MR_NO_SEAT;
  return (int) view->to_move;
}

static char *
dup_absence (const MrView *view, guint seat)
{
  switch (view->seats[seat].presence)
    {
    case MR_PRESENCE_DROPPED:
      return mr_view_tell_of_seat (view, seat, _ ("%s has lost the connection, and may be back."));
    case MR_PRESENCE_LEFT:
      return mr_view_tell_of_seat (view, seat, _ ("%s has left the table."));
    default:
      return g_strdup (_ ("This seat is free. The next guest to join will take it over."));
    }
}

static void
update_absence (MrPlayPage *self, const MrView *view)
{
  int seat = find_missed_seat (self);
  g_autofree char *sentence = seat != MR_NO_SEAT ? dup_absence (view, seat) : g_strdup ("");

  for (guint i = 0; i < view->n_seats; i++)
    if (view->seats[i].presence == MR_PRESENCE_HERE)
      self->waited_for &= ~(1U << i);
  if (seat != MR_NO_SEAT && !g_str_equal (sentence, gtk_label_get_text (self->absence_label)))
    mr_announce (GTK_WIDGET (self), sentence, FALSE);
  gtk_label_set_text (self->absence_label, sentence);
  gtk_widget_set_visible (self->absence_card, seat != MR_NO_SEAT);
  gtk_widget_set_visible (self->absence_buttons,
                          seat != MR_NO_SEAT && view->manages && !(self->waited_for & 1U << seat));
}

static void
show_who_is_awaited (MrPlayPage *self, const MrView *view)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;
  g_autofree char *sentence = NULL;

  for (guint seat = 0; seat < view->n_seats; seat++)
    if (!view->seats[seat].ready && view->seats[seat].kind != MR_SEAT_COMPUTER
        && view->seats[seat].presence <= MR_PRESENCE_DROPPED && !view->seats[seat].stand_in)
      g_ptr_array_add (names, mr_isolate (view->seats[seat].name));
  if (names->len == 0)
    return;
  list = mr_format_list ((const char *const *) names->pdata);
  /* Translators: %s is one name or several: those not yet ready for the next round. */
  sentence = g_strdup_printf (_ ("Waiting for %s…"), list);
  mr_play_area_show_note (self->area, sentence);
}

static void
update (MrPlayPage *self)
{
  const MrView *view = mr_session_get_view (self->session);

  gtk_widget_set_visible (GTK_WIDGET (self->reaction_button),
                          view->has_guests && view->seat != MR_NO_SEAT);
  gtk_widget_set_visible (GTK_WIDGET (self->guests_button), view->has_guests && view->manages);
  if (!view->has_guests)
    return;
  update_absence (self, view);
  if (mr_session_get_phase (self->session) == MR_SESSION_SCORES
      && (view->seat == MR_NO_SEAT || view->seats[view->seat].ready))
    show_who_is_awaited (self, view);
}

/* The parameter is a choice and a seat. The card's buttons mean the seat to move, and give -1. */
static void
decide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayPage *self = MR_PLAY_PAGE (widget);
  guint choice;
  int seat;

  g_variant_get (parameter, "(ui)", &choice, &seat);
  if (seat == MR_NO_SEAT)
    seat = find_missed_seat (self);
  if (seat < 0 || seat >= MR_MAX_SEATS || choice > MR_ABSENCE_GIVE_AWAY)
    return;
  if (choice == MR_ABSENCE_WAIT)
    self->waited_for |= 1U << seat;
  mr_session_decide_absence (self->session, seat, choice);
  update (self);
  if (choice == MR_ABSENCE_GIVE_AWAY)
    gtk_widget_activate_action (widget, "win.guests", NULL);
}

static void
add_choice (GMenu *menu, const char *label, MrAbsenceChoice choice, guint seat)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "game.decide", "(ui)", choice, (int) seat);
  g_menu_append_item (menu, item);
}

/* The host can change their mind about anyone who is away, at any time. */
static void
create_guests_menu (GtkMenuButton *button, gpointer page)
{
  const MrView *view = mr_session_get_view (MR_PLAY_PAGE (page)->session);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Invitation and Guests"), "win.guests");
  for (guint seat = 0; seat < view->n_seats; seat++)
    {
      const MrSeatInfo *info = &view->seats[seat];
      g_autoptr (GMenu) section = g_menu_new ();

      if (info->presence == MR_PRESENCE_HERE)
        continue;
      if (info->stand_in)
        add_choice (section, _ ("Wait for Them"), MR_ABSENCE_WAIT, seat);
      else
        add_choice (section, _ ("Let the Computer Play"), MR_ABSENCE_STAND_IN, seat);
      if (info->presence != MR_PRESENCE_VACANT)
        add_choice (section, _ ("Give the Seat Away"), MR_ABSENCE_GIVE_AWAY, seat);
      g_menu_append_section (menu, info->name, G_MENU_MODEL (section));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
withdraw_notification (MrPlayPage *self)
{
  if (self->notified_turn != 0 && self->can_notify)
    g_application_withdraw_notification (g_application_get_default (), NOTIFICATION_ID);
  self->notified_turn = 0;
}

static void
on_notifier_found (GDBusConnection *bus, const char *name, const char *owner, gpointer page)
{
  MR_PLAY_PAGE (page)->can_notify = TRUE;
}

/* GLib complains if it is asked to notify a desktop that cannot be notified. */
static void
find_notifier (MrPlayPage *self)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  gboolean sandboxed = g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);

  if (bus != NULL)
    self->notifier_watch = g_bus_watch_name_on_connection (
        bus, sandboxed ? "org.freedesktop.portal.Desktop" : "org.freedesktop.Notifications",
        G_BUS_NAME_WATCHER_FLAGS_AUTO_START, on_notifier_found, NULL, self, NULL);
}

void
mr_play_page_forget_guests (MrPlayPage *self)
{
  g_signal_handlers_disconnect_by_data (self->link, self);
  g_clear_object (&self->link);
  withdraw_notification (self);
  g_clear_handle_id (&self->notifier_watch, g_bus_unwatch_name);
}

/* This follows the link, since the session shows nothing new while another page covers this one. */
static void
call_player (MrPlayPage *self, MrLink *link)
{
  const MrView *view = mr_link_get_view (link);
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (GNotification) notification = NULL;
  g_autofree char *recap = NULL;

  if (window == NULL || !view->has_guests || view->stage == MR_STAGE_PAUSED)
    return;
  if (view->stage != MR_STAGE_PLAYING || !mr_session_is_here (self->session, view->to_move))
    {
      withdraw_notification (self);
      return;
    }
  if (self->notified_turn == view->turn)
    return;
  self->notified_turn = view->turn;
  if (gtk_window_is_active (GTK_WINDOW (window)))
    {
      if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
        mr_navigator_toast (GTK_WIDGET (self), _ ("It is your turn"));
      return;
    }
  if (!self->can_notify)
    return;
  recap = mr_view_tell_recap (view, FALSE);
  notification = g_notification_new (_ ("It is your turn"));
  if (recap != NULL)
    g_notification_set_body (notification, recap);
  g_application_send_notification (g_application_get_default (), NOTIFICATION_ID, notification);
}

static void
on_problem_changed (MrPlayPage *self)
{
  const char *problem = mr_session_get_problem (self->session);

  mr_announce (GTK_WIDGET (self), problem != NULL ? problem : _ ("You are back at the table."),
               problem != NULL);
}

void
mr_play_page_install_guest_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "game.react", "u", react);
  gtk_widget_class_install_action (widget_class, "game.decide", "(ui)", decide);
}

void
mr_play_page_follow_guests (MrPlayPage *self)
{
  gtk_menu_button_set_create_popup_func (self->reaction_button, create_reaction_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->guests_button, create_guests_menu, self, NULL);
  g_signal_connect_swapped (self->session, "reacted", G_CALLBACK (on_reacted), self);
  g_signal_connect_swapped (self->session, "notify::view", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->session, "notify::phase", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->session, "notify::problem", G_CALLBACK (on_problem_changed),
                            self);
  self->link = g_object_ref (mr_session_get_link (self->session));
  g_signal_connect_swapped (self->link, "changed", G_CALLBACK (call_player), self);
  if (mr_session_get_view (self->session)->has_guests)
    find_notifier (self);
  update (self);
}
