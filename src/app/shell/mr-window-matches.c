/* Getting a match into the window. */

#include "config.h"

#include "mr-archive.h"
#include "mr-guest.h"
#include "mr-home-page.h"
#include "mr-house-rules.h"
#include "mr-lobby-page.h"
#include "mr-new-game-page.h"
#include "mr-play-page.h"
#include "mr-plugin-trust.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

MrHost *
mr_window_get_host (MrWindow *self)
{
  return self->session != NULL ? mr_session_get_host (self->session) : NULL;
}

MrAutosaver *
mr_window_get_autosaver (MrWindow *self)
{
  MrHost *host = mr_window_get_host (self);

  return host != NULL ? mr_host_get_autosaver (host) : NULL;
}

MrMatch *
mr_window_get_record (MrWindow *self)
{
  return self->session != NULL ? mr_link_get_record (mr_session_get_link (self->session)) : NULL;
}

/* NULL if there is nothing to come back to. */
static MrView *
get_unfinished_view (MrWindow *self)
{
  MrView *view = self->session != NULL ? mr_session_get_view (self->session) : NULL;

  return view != NULL && view->stage != MR_STAGE_MATCH_OVER ? view : NULL;
}

static void
pop_to_root (MrWindow *self)
{
  mr_navigator_pop_to (GTK_WIDGET (self), mr_navigator_get_root_page (GTK_WIDGET (self)));
}

void
mr_window_ensure_root_page (MrWindow *self)
{
  if (self->session == NULL && !MR_IS_HOME_PAGE (mr_navigator_get_root_page (GTK_WIDGET (self))))
    mr_navigator_replace_all (GTK_WIDGET (self), mr_home_page_new (NULL));
}

void
mr_window_show_home (MrWindow *self)
{
  if (MR_IS_HOME_PAGE (mr_navigator_get_top_page (GTK_WIDGET (self))))
    return;
  mr_window_ensure_root_page (self);
  pop_to_root (self);
  if (self->session != NULL)
    mr_navigator_push (GTK_WIDGET (self), mr_home_page_new (get_unfinished_view (self)));
}

void
mr_window_show_new_game (MrWindow *self, const MrRules *rules)
{
  MrPage *top = mr_navigator_get_top_page (GTK_WIDGET (self));

  if (rules == NULL && MR_IS_NEW_GAME_PAGE (top))
    return;
  mr_window_ensure_root_page (self);
  if (!MR_IS_HOME_PAGE (top))
    pop_to_root (self);
  mr_navigator_push (GTK_WIDGET (self),
                     mr_new_game_page_new (rules, mr_window_get_autosaver (self) != NULL
                                                      && get_unfinished_view (self) != NULL));
}

/* Whatever was asked for last is what opens, however long the others take to load. */
static void
stop_opening (MrWindow *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
}

static void on_view_changed (MrWindow *self);

void
mr_window_suspend_session (MrWindow *self)
{
  stop_opening (self);
  if (self->session == NULL)
    return;
  g_signal_handlers_disconnect_by_func (self->session, on_view_changed, self);
  mr_window_leave_seat (self, FALSE);
  if (mr_window_get_host (self) != NULL)
    mr_host_stop (mr_window_get_host (self));
  mr_window_stop_hosting (self);
  g_clear_object (&self->session);
  mr_window_enable_match_actions (self, FALSE);
}

void
mr_window_end_session (MrWindow *self)
{
  mr_window_leave_seat (self, TRUE);
  mr_window_suspend_session (self);
  mr_server_forget_lobby ();
}

/* A narrow header has no room for it, and the main menu has it too. */
static void
show_home_button (GtkWidget *holder, gboolean wide)
{
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (holder)), wide);
}

static void
show_table (MrWindow *self)
{
  MrPage *page = MR_PAGE (mr_play_page_new (self->session));
  /* Translators: the button that leads to the first screen. */
  GtkWidget *home = mr_icon_button_new ("go-home-symbolic", _ ("Home"), "win.home");
  GtkWidget *holder = g_object_new (ADW_TYPE_BIN, "child", home, NULL);

  gtk_widget_add_css_class (home, "flat");
  show_home_button (holder, FALSE);
  mr_widget_follow_width (holder, show_home_button);
  adw_header_bar_pack_start (mr_page_get_header_bar (page), holder);
  mr_navigator_replace_all (GTK_WIDGET (self), page);
  mr_window_enable_match_actions (self, TRUE);
}

static void
on_view_changed (MrWindow *self)
{
  if (mr_session_get_view (self->session)->stage == MR_STAGE_LOBBY)
    return;
  g_signal_handlers_disconnect_by_func (self->session, on_view_changed, self);
  show_table (self);
}

static void
show_session (MrWindow *self)
{
  if (mr_session_get_view (self->session)->stage != MR_STAGE_LOBBY)
    {
      show_table (self);
      return;
    }
  mr_navigator_replace_all (GTK_WIDGET (self), mr_lobby_page_new (self->session, self->server));
  g_signal_connect_swapped (self->session, "notify::view", G_CALLBACK (on_view_changed), self);
}

static void
report (MrWindow *self, const char *heading, const GError *error)
{
  mr_window_ensure_root_page (self);
  mr_navigator_show_error (GTK_WIDGET (self), heading, error);
}

static void
on_rematch_answered (GtkWidget *window, gboolean accepted, gpointer last)
{
  g_autoptr (MrHost) host = accepted ? mr_host_new_for_rematch (last) : NULL;

  if (host != NULL)
    mr_window_play (MR_WINDOW (window), host);
}

static void
on_guests_needed (MrWindow *self, MrSession *session)
{
  mr_window_ask_to_host (self, on_rematch_answered, mr_session_get_host (session));
}

static void
open_table (MrWindow *self, MrHost *host)
{
  g_autoptr (GError) error = NULL;

  if (mr_host_has_guests (host) && !mr_match_is_over (mr_host_get_match (host))
      && !mr_window_start_hosting (self, host, &error))
    {
      mr_host_stop (host);
      report (self, _ ("Could Not Host the Table"), error);
      return;
    }
  self->session = mr_session_new_for_host (host);
  g_signal_connect_object (self->session, "guests-needed", G_CALLBACK (on_guests_needed), self,
                           G_CONNECT_SWAPPED);
  show_session (self);
}

/* The last table goes first, since it may hold the port. */
static void
take_over (MrWindow *self, MrHost *host)
{
  mr_window_end_session (self);
  open_table (self, host);
}

static void
sit_as_guest (MrWindow *self, gpointer link)
{
  mr_window_end_session (self);
  self->session = mr_session_new (link);
  mr_window_watch_seat (self);
  show_session (self);
}

static void
sit_as_host (MrWindow *self, gpointer table)
{
  g_autoptr (MrHost) host = MR_IS_MATCH (table) ? mr_host_new (table) : g_object_ref (table);
  g_autoptr (GError) error = NULL;

  if (mr_host_has_guests (host) || mr_host_start (host, &error))
    take_over (self, host);
  else
    report (self, _ ("Could Not Start the Round"), error);
}

void
mr_window_play (MrWindow *self, gpointer table)
{
  stop_opening (self);
  if (table == mr_window_get_record (self))
    pop_to_root (self);
  else
    mr_window_leave_match (self, MR_IS_LINK (table) ? sit_as_guest : sit_as_host, table);
}

static void
carry_on (MrWindow *self, gpointer saved)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrHost) host = mr_host_new_for_saved (saved, &error);
  g_autofree char *warning = mr_saved_match_dup_warning (saved);

  if (host == NULL)
    {
      report (self, _ ("Could Not Open the Match"), error);
      return;
    }
  take_over (self, host);
  if (warning != NULL)
    mr_dialog_tell (GTK_WIDGET (self), _ ("Opened with a Warning"), warning);
}

static void
on_hosting_answered (GtkWidget *window, gboolean accepted, gpointer saved)
{
  if (accepted)
    mr_window_leave_match (MR_WINDOW (window), carry_on, saved);
}

static void
on_trust_answered (GtkWidget *window, gboolean allowed, gpointer file)
{
  if (allowed)
    mr_window_open_file (MR_WINDOW (window), file);
}

static gboolean
is_in_archive (MrSavedMatch *saved)
{
  g_autoptr (GFile) archive = mr_archive_dup_folder ();

  return g_file_has_parent (mr_saved_match_get_summary (saved)->file, archive);
}

/* @user_data is a task whose source is the window, and whose data is the file. */
static void
on_match_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) opening = user_data;
  MrWindow *self = g_task_get_source_object (opening);
  g_autoptr (GError) error = NULL;
  g_autoptr (MrSavedMatch) saved = mr_saved_match_load_finish (result, &error);

  if (g_cancellable_is_cancelled (g_task_get_cancellable (opening)))
    return;
  if (saved != NULL && mr_saved_match_get_summary (saved)->is_guest)
    {
      mr_window_ensure_root_page (self);
      mr_navigate (GTK_WIDGET (self), "win.scores",
                   &(MrSubject){ .object = mr_saved_match_get_match (saved) });
      return;
    }
  if (saved != NULL)
    {
      if (mr_saved_match_awaits_guests (saved) && !is_in_archive (saved))
        mr_window_ask_to_host (self, on_hosting_answered, saved);
      else
        mr_window_leave_match (self, carry_on, saved);
      return;
    }
  mr_window_ensure_root_page (self);
  if (!mr_plugin_trust_ask (GTK_WIDGET (self), error, on_trust_answered,
                            g_object_ref (g_task_get_task_data (opening)), g_object_unref))
    report (self, _ ("Could Not Open the Match"), error);
}

static void
load_match (MrWindow *self, GFile *file)
{
  GTask *opening;

  if (mr_navigator_get_root_page (GTK_WIDGET (self)) == NULL)
    mr_navigator_replace_all (GTK_WIDGET (self), mr_page_new (_ ("Meldrack"), NULL));
  self->opening = g_cancellable_new ();
  opening = g_task_new (self, self->opening, NULL, NULL);
  g_task_set_task_data (opening, g_object_ref (file), g_object_unref);
  mr_saved_match_load_async (file, self->opening, on_match_loaded, opening);
}

static gboolean
is_rules_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower = g_ascii_strdown (name != NULL ? name : "", -1);

  return g_str_has_suffix (lower, ".meldrules");
}

static void
import_rules (MrWindow *self, GFile *file)
{
  GtkWidget *editor = mr_house_rules_page_new ();

  mr_window_ensure_root_page (self);
  mr_navigator_push (GTK_WIDGET (self), mr_page_new (_ ("House Rules"), editor));
  mr_house_rules_page_import (MR_HOUSE_RULES_PAGE (editor), file);
}

static gboolean
is_being_played (MrWindow *self, GFile *file)
{
  MrAutosaver *autosaver = mr_window_get_autosaver (self);
  GFile *folder = autosaver != NULL ? mr_autosaver_get_folder (autosaver) : NULL;

  return folder != NULL && g_file_equal (file, folder);
}

void
mr_window_open_file (MrWindow *self, GFile *file)
{
  g_autoptr (GFile) held = g_object_ref (file);

  stop_opening (self);
  if (is_rules_file (held))
    import_rules (self, held);
  else if (is_being_played (self, held))
    pop_to_root (self);
  else
    load_match (self, held);
}

void
mr_window_resume (MrWindow *self)
{
  g_autoptr (MrHost) lobby = mr_server_recall_lobby ();
  g_autoptr (MrGuest) guest = lobby == NULL ? mr_guest_resume () : NULL;
  g_autoptr (GFile) unfinished = mr_archive_find_unfinished ();

  if (lobby != NULL)
    open_table (self, lobby);
  else if (guest != NULL)
    sit_as_guest (self, guest);
  else if (unfinished != NULL)
    mr_window_open_file (self, unfinished);
  else
    mr_window_ensure_root_page (self);
}
