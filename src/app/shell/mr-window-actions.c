/* The window's actions: the main menu's, and those by which one page reaches another. */

#include "config.h"

#include "mr-felt.h"
#include "mr-history.h"
#include "mr-house-rules.h"
#include "mr-learn.h"
#include "mr-new-game-page.h"
#include "mr-play-area.h"
#include "mr-preferences.h"
#include "mr-rules-summary.h"
#include "mr-shortcuts.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

/* A dialog should not cost the player their turn. */
static GtkWidget *
prepare_for_dialog (gpointer window)
{
  if (MR_WINDOW (window)->session != NULL)
    mr_session_stop_clock (MR_WINDOW (window)->session);
  return window;
}

static void
go_home (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_window_show_home (window);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_window_show_new_game (window, NULL);
}

static void
play_together (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_window_show_together (window);
}

static void
host_table (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_window_show_new_game (window, NULL);
  mr_new_game_page_invite (MR_NEW_GAME_PAGE (mr_navigator_get_top_page (window)));
}

static void
show_guests (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_window_show_guests (window);
}

static void
return_to_front_door (MrWindow *self, gpointer unused)
{
  mr_window_end_session (self);
  mr_window_ensure_root_page (self);
}

static void
leave (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_window_leave_match (window, return_to_front_door, NULL);
}

static void
on_file_to_open (GtkWidget *window, GFile *file, gpointer user_data)
{
  mr_window_open_file (MR_WINDOW (window), file);
}

static void
open_match (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MrSubject *subject = mr_navigator_take_subject (window);

  if (subject != NULL)
    mr_window_open_file (window, subject->object);
  else
    mr_dialog_open_file (prepare_for_dialog (window), _ ("Open a Match"), _ ("Meldrack matches"),
                         "meldrack", on_file_to_open, NULL, NULL);
}

static void
save_match_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_window_save_match_as (MR_WINDOW (prepare_for_dialog (window)));
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MrSubject *subject = mr_navigator_take_subject (window);

  if (subject != NULL)
    mr_window_play (window, subject->object);
}

static void
push_rules (GtkWidget *widget, MrReferee *referee, const char *title)
{
  mr_navigator_push (
      widget, mr_page_new (title != NULL ? title : _ ("Rules"), mr_rules_page_new (referee)));
}

static void
show_rules (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MrSubject *subject = mr_navigator_take_subject (window);
  MrSession *session = MR_WINDOW (window)->session;
  const MrView *view = session != NULL ? mr_session_get_view (session) : NULL;

  if (subject != NULL)
    push_rules (window, subject->object, subject->title);
  else if (mr_window_get_host (window) != NULL)
    push_rules (window, mr_match_get_referee (mr_window_get_record (window)), NULL);
  else if (view != NULL)
    mr_navigator_push (window, mr_page_new (_ ("Rules"), mr_rules_page_new_for_texts (
                                                             view->rules_name, view->rules)));
}

static void
on_position_played (MrPlayArea *area)
{
  mr_play_area_show_message (area, MR_MESSAGE_SUCCESS, _ ("That play is legal."));
}

static void
show_position_rules (GtkWidget *area)
{
  push_rules (area, mr_draft_get_referee (mr_play_area_get_draft (MR_PLAY_AREA (area))), NULL);
}

void
mr_window_show_position (MrWindow *self,
                         const char *title,
                         MrReferee *referee,
                         const MrPosition *position)
{
  GtkWidget *area = mr_play_area_new ();
  /* Translators: a table and a rack to try a play on. */
  MrPage *page = mr_page_new (title != NULL ? title : _ ("Position"), area);
  GtkWidget *rules_button = mr_button_new (_ ("Rules"), NULL, NULL);

  mr_page_set_backdrop (page, g_object_new (MR_TYPE_FELT, NULL));
  mr_play_area_set_position (MR_PLAY_AREA (area), referee, position);
  g_signal_connect (area, "played", G_CALLBACK (on_position_played), NULL);
  g_signal_connect_swapped (rules_button, "clicked", G_CALLBACK (show_position_rules), area);
  adw_header_bar_pack_end (mr_page_get_header_bar (page), rules_button);
  mr_window_ensure_root_page (self);
  mr_navigator_push (GTK_WIDGET (self), page);
  gtk_widget_grab_focus (area);
}

static void
show_position (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MrSubject *subject = mr_navigator_take_subject (window);

  if (subject != NULL)
    mr_window_show_position (window, subject->title, subject->object, subject->position);
}

static void
show_match (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const MrSubject *subject = mr_navigator_take_subject (window);
  MrMatch *match = subject != NULL ? subject->object : mr_window_get_record (window);
  guint round;

  if (match == NULL || mr_match_get_n_rounds (match) == 0)
    {
      mr_navigator_toast (window, _ ("There are no scores until the first round is over"));
      return;
    }
  round = subject != NULL ? subject->round : mr_match_get_n_rounds (match) - 1;
  if (g_str_has_suffix (name, "scores"))
    mr_history_show_match (window, match);
  else if (g_str_equal (name, "score-sheet"))
    mr_learn_show_score_sheet (window, match);
  else if (g_str_equal (name, "replay"))
    mr_history_show_replay (window, match, round);
  else if (g_str_equal (name, "review"))
    mr_history_show_review (window, match, round);
  else
    mr_history_show_deal (window, match, round);
}

static void
show_house_rules (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_navigator_push (window, mr_page_new (_ ("House Rules"), mr_house_rules_page_new ()));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_preferences_show (prepare_for_dialog (window));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_shortcuts_show (prepare_for_dialog (window));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_dialog_show_about (prepare_for_dialog (window));
}

static void
toggle_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

void
mr_window_enable_match_actions (MrWindow *self, gboolean playing)
{
  mr_window_enable_action (self, "home", playing);
  mr_window_enable_action (self, "match-rules", playing);
  mr_window_enable_action (self, "match-scores", playing);
  mr_window_enable_action (self, "save-as", playing && mr_window_get_autosaver (self) != NULL);
}

void
mr_window_add_actions (MrWindow *self)
{
  static const GActionEntry actions[] = {
    { "home", go_home },
    { "new-game", new_game },
    { "together", play_together },
    { "host", host_table },
    { "guests", show_guests },
    { "leave", leave },
    { "open", open_match },
    { "save-as", save_match_as },
    { "play", play },
    { "position", show_position },
    { "rules", show_rules },
    { "scores", show_match },
    { "match-rules", show_rules },
    { "match-scores", show_match },
    { "score-sheet", show_match },
    { "replay", show_match },
    { "review", show_match },
    { "deal", show_match },
    { "house-rules", show_house_rules },
    { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
    { "fullscreen", toggle_fullscreen },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  mr_window_enable_match_actions (self, FALSE);
  mr_window_enable_action (self, "guests", FALSE);
  mr_history_add_actions (GTK_WINDOW (self));
  mr_learn_add_actions (GTK_WINDOW (self));
}
