#include "config.h"

#include "mr-lobby-rows.h"

#include "mr-avatar.h"
#include "mr-level.h"
#include "mr-navigator.h"
#include "mr-portrait.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 40

#define MR_TYPE_LOBBY_SEAT_ROW (mr_lobby_seat_row_get_type ())

G_DECLARE_FINAL_TYPE (MrLobbySeatRow, mr_lobby_seat_row, MR, LOBBY_SEAT_ROW, AdwActionRow)

struct _MrLobbySeatRow
{
  AdwActionRow parent_instance;

  MrSession *session;
  guint seat;
  GtkWidget *portrait;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE (MrLobbySeatRow, mr_lobby_seat_row, ADW_TYPE_ACTION_ROW)

static const char *
describe_seat (const MrView *view, guint index)
{
  const MrSeatInfo *seat = &view->seats[index];
  MrLevel level;

  if (seat->kind == MR_SEAT_COMPUTER)
    return seat->level != NULL && mr_level_parse (seat->level, MR_N_OPPONENT_LEVELS, &level, NULL)
               ? mr_level_get_title (level)
               : _ ("Computer");
  if (seat->kind == MR_SEAT_LOCAL)
    return view->manages ? _ ("Plays at this computer") : _ ("Plays at the host’s computer");
  if (view->seat == (int) index)
    return _ ("This is you");
  if (seat->presence == MR_PRESENCE_VACANT)
    return _ ("Waiting for a guest");
  if (seat->presence == MR_PRESENCE_HERE)
    return _ ("Has joined");
  return seat->presence == MR_PRESENCE_LEFT ? _ ("Has left") : _ ("Has lost the connection");
}

static void
update_seat (MrLobbySeatRow *self)
{
  const MrView *view = mr_link_get_view (mr_session_get_link (self->session));
  const MrSeatInfo *seat = &view->seats[self->seat];
  gboolean vacant = seat->presence == MR_PRESENCE_VACANT;
  const char *portrait = mr_portrait_choose (seat->level, seat->avatar, seat->name);
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), seat->name);

  /* Translators: a seat that nobody has taken yet. It is not a command. */
  g_object_set (self, "title", vacant ? _ ("Free Seat") : seat->name, "subtitle",
                describe_seat (view, self->seat), NULL);
  mr_portrait_set_id (MR_PORTRAIT (self->portrait), vacant ? NULL : portrait);
  gtk_widget_set_opacity (self->portrait, seat->presence == MR_PRESENCE_HERE ? 1 : 0.5);
  gtk_widget_set_visible (self->remove_button,
                          view->manages && seat->kind == MR_SEAT_GUEST && !vacant);
  gtk_widget_set_tooltip_text (self->remove_button, remove);
  mr_widget_set_label (self->remove_button, remove);
}

static void
on_remove_answered (GtkWidget *row, gboolean accepted, gpointer user_data)
{
  MrLobbySeatRow *self = MR_LOBBY_SEAT_ROW (row);

  if (accepted)
    mr_session_decide_absence (self->session, self->seat, MR_ABSENCE_GIVE_AWAY);
}

static void
ask_to_remove (GtkWidget *row)
{
  g_autofree char *heading = g_strdup_printf (
      _ ("Remove %s from the Table?"), adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));

  mr_dialog_ask (
      row,
      &(MrQuestion){
          .heading = heading,
          .body = _ (
              "The next guest to join gets the seat. To keep someone from coming back, make a new link as well."),
          .accept = _ ("_Remove"),
          .destructive = TRUE },
      on_remove_answered, NULL, NULL);
}

static void
mr_lobby_seat_row_finalize (GObject *object)
{
  g_clear_object (&MR_LOBBY_SEAT_ROW (object)->session);
  G_OBJECT_CLASS (mr_lobby_seat_row_parent_class)->finalize (object);
}

static void
mr_lobby_seat_row_class_init (MrLobbySeatRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_lobby_seat_row_finalize;
}

static GtkWidget *
add_portrait (gpointer row, const char *id)
{
  GtkWidget *portrait = mr_portrait_new (id, PORTRAIT_SIZE);

  gtk_widget_set_valign (portrait, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (row, portrait);
  return portrait;
}

static GtkWidget *
add_button (gpointer row, GtkWidget *button, const char *css_class, GCallback clicked)
{
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, css_class);
  g_signal_connect_swapped (button, "clicked", clicked, row);
  adw_action_row_add_suffix (row, button);
  return button;
}

static void
mr_lobby_seat_row_init (MrLobbySeatRow *self)
{
  self->portrait = add_portrait (self, NULL);
  self->remove_button = add_button (self, gtk_button_new_from_icon_name ("list-remove-symbolic"),
                                    "flat", G_CALLBACK (ask_to_remove));
}

GtkWidget *
mr_lobby_seat_row_new (MrSession *session, guint seat)
{
  MrLobbySeatRow *self = g_object_new (MR_TYPE_LOBBY_SEAT_ROW, "use-markup", FALSE, NULL);

  self->session = g_object_ref (session);
  self->seat = seat;
  g_signal_connect_object (mr_session_get_link (session), "changed", G_CALLBACK (update_seat), self,
                           G_CONNECT_SWAPPED);
  update_seat (self);
  return GTK_WIDGET (self);
}

static void
answer (GObject *row, gboolean admit)
{
  g_autoptr (MrVisitor) visitor = g_object_ref (g_object_get_data (row, "visitor"));

  mr_server_answer_visitor (g_object_get_data (row, "server"), visitor, admit);
}

static void
admit (GObject *row)
{
  answer (row, TRUE);
}

static void
decline (GObject *row)
{
  answer (row, FALSE);
}

GtkWidget *
mr_visitor_row_new (gpointer visitor, gpointer server)
{
  g_autofree char *name = NULL;
  g_autofree char *avatar = NULL;
  gboolean watches;
  GtkWidget *row;

  g_object_get (visitor, "name", &name, "avatar", &avatar, "watches", &watches, NULL);
  row = mr_row_new (name, watches ? _ ("Would like to watch") : _ ("Would like to play"));
  g_object_set_data_full (G_OBJECT (row), "visitor", g_object_ref (visitor), g_object_unref);
  g_object_set_data (G_OBJECT (row), "server", server);
  add_portrait (row, avatar);
  add_button (row, mr_icon_button_new ("window-close-symbolic", _ ("Decline"), NULL), "flat",
              G_CALLBACK (decline));
  add_button (row, gtk_button_new_with_label (_ ("Let In")), "suggested-action",
              G_CALLBACK (admit));
  return row;
}

GtkWidget *
mr_match_row_new (const MrView *view)
{
  g_autofree char *length =
      view->target > 0 ? g_strdup_printf (
          ngettext ("A match to %u point", "A match to %u points", view->target), view->target)
                       : g_strdup_printf (ngettext ("A match of %u round", "A match of %u rounds",
                                                    view->agreed_rounds),
                                          view->agreed_rounds);

  return mr_row_new (length,
                     view->hints_allowed ? _ ("Hints are allowed.") : _ ("Hints are not allowed."));
}
