/* The main menu, and what its items do. */

#include "config.h"

#include "mr-history.h"
#include "mr-house-rules.h"
#include "mr-learn.h"
#include "mr-preferences.h"
#include "mr-shortcuts.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

/* A dialog should not cost the player their turn. */
static GtkWidget *
prepare_for_dialog (gpointer window)
{
  if (mr_window_get_game (window) != NULL)
    mr_game_page_stop_clock (mr_window_get_game (window));
  return window;
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_window_show_new_game (window, NULL);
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
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MrWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  gboolean saved = mr_autosaver_save_as_finish (MR_AUTOSAVER (source), result, &error);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (saved)
    mr_window_toast (window, _ ("Match saved"));
  else
    mr_window_show_error (window, _ ("Could Not Save the Match"), error);
}

static void
on_file_to_save (GtkWidget *window, GFile *file, gpointer autosaver)
{
  g_application_hold (g_application_get_default ());
  mr_autosaver_save_as_async (autosaver, file, NULL, on_saved, g_object_ref (window));
}

static void
save_match_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%Y-%m-%d.meldrack");

  mr_dialog_save_file (prepare_for_dialog (window), _ ("Save the Match"), name, on_file_to_save,
                       g_object_ref (mr_game_page_get_autosaver (mr_window_get_game (window))),
                       g_object_unref);
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MrSubject *subject = mr_navigator_take_subject (window);

  if (subject != NULL)
    mr_window_play_match (window, subject->object);
}

static void
show_position (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MrSubject *subject = mr_navigator_take_subject (window);

  if (subject != NULL)
    mr_window_open_position (window, subject->title, subject->object, subject->position);
}

static void
show_rules (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MrSubject *subject = mr_navigator_take_subject (window);
  MrMatch *match = mr_window_get_match (window);

  if (subject != NULL || match != NULL)
    mr_navigator_push (
        window, mr_page_new (_ ("Rules"),
                             mr_rules_page_new (subject != NULL ? subject->object
                                                                : mr_match_get_referee (match))));
}

static void
show_match (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const MrSubject *subject = mr_navigator_take_subject (window);
  MrMatch *match = subject != NULL ? subject->object : mr_window_get_match (window);
  guint round;

  if (match == NULL)
    return;
  round = subject != NULL ? subject->round : mr_match_get_n_rounds (match) - 1;
  if (g_str_equal (name, "scores"))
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
  mr_window_push (window, _ ("House Rules"), mr_house_rules_page_new ());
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
mr_window_add_actions (MrWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game },
    { "open", open_match },
    { "save-as", save_match_as },
    { "play", play },
    { "position", show_position },
    { "rules", show_rules },
    { "scores", show_match },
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
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "save-as")), FALSE);
  mr_history_add_actions (GTK_WINDOW (self));
  mr_learn_add_actions (GTK_WINDOW (self));
}
