/* Getting a match or a position into the window, and leaving the last one safe. */

#include "config.h"

#include "mr-archive.h"
#include "mr-house-rules.h"
#include "mr-new-game-page.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

MrGamePage *
mr_window_get_game (MrWindow *self)
{
  MrPage *root = mr_window_get_root_page (self);

  return MR_IS_GAME_PAGE (root) ? MR_GAME_PAGE (root) : NULL;
}

MrMatch *
mr_window_get_match (MrWindow *self)
{
  MrGamePage *game = mr_window_get_game (self);

  return game != NULL ? mr_game_page_get_match (game) : NULL;
}

void
mr_window_save_match (MrWindow *self)
{
  if (mr_window_get_game (self) != NULL)
    mr_game_page_save (mr_window_get_game (self));
}

void
mr_window_show_new_game (MrWindow *self, const MrRules *rules)
{
  if (rules == NULL && MR_IS_NEW_GAME_PAGE (mr_window_get_top_page (self)))
    return;
  if (mr_window_get_game (self) == NULL)
    {
      mr_window_set_root_page (self, mr_new_game_page_new (rules, FALSE));
      return;
    }
  mr_window_pop_to_root (self);
  mr_window_push_page (
      self, mr_new_game_page_new (rules, !mr_match_is_over (mr_window_get_match (self))));
}

void
mr_window_ensure_root_page (MrWindow *self)
{
  if (mr_window_get_game (self) == NULL && !MR_IS_NEW_GAME_PAGE (mr_window_get_root_page (self)))
    mr_window_show_new_game (self, NULL);
}

static void
show_game (MrWindow *self, MrMatch *match, MrAutosaver *autosaver, JsonObject *view)
{
  GAction *save_as = g_action_map_lookup_action (G_ACTION_MAP (self), "save-as");

  mr_window_set_root_page (self, MR_PAGE (mr_game_page_new (match, autosaver, view)));
  g_simple_action_set_enabled (G_SIMPLE_ACTION (save_as), TRUE);
}

void
mr_window_play_match (MrWindow *self, MrMatch *match)
{
  g_autoptr (MrAutosaver) autosaver = NULL;
  g_autoptr (GError) error = NULL;

  if (match == mr_window_get_match (self))
    {
      mr_window_pop_to_root (self);
      return;
    }
  if (mr_match_get_n_rounds (match) == 0 && mr_match_start_round (match, NULL, &error) == NULL)
    {
      mr_window_ensure_root_page (self);
      mr_window_show_error (self, _ ("Could Not Start the Round"), error);
      return;
    }
  mr_window_save_match (self);
  autosaver = mr_autosaver_new (match);
  show_game (self, match, autosaver, NULL);
}

static void
on_trust_answered (GtkWidget *window, gboolean allowed, gpointer file)
{
  if (allowed)
    mr_window_open_file (MR_WINDOW (window), file);
}

typedef struct
{
  MrWindow *window;
  GFile *file;
} Opening;

static void
on_match_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Opening *opening = user_data;
  g_autoptr (MrWindow) self = opening->window;
  g_autoptr (GFile) file = opening->file;
  g_autoptr (GError) error = NULL;
  g_autoptr (MrSavedMatch) saved = mr_saved_match_load_finish (result, &error);
  g_autoptr (MrAutosaver) autosaver = NULL;
  g_autofree char *warning = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (saved == NULL)
    {
      mr_window_ensure_root_page (self);
      if (!mr_plugin_trust_ask (GTK_WIDGET (self), error, on_trust_answered, g_object_ref (file),
                                g_object_unref))
        mr_window_show_error (self, _ ("Could Not Open the Match"), error);
      return;
    }
  mr_window_save_match (self);
  autosaver = mr_autosaver_new_for_saved (saved);
  show_game (self, mr_saved_match_get_match (saved), autosaver, mr_saved_match_get_view (saved));
  warning = mr_saved_match_dup_warning (saved);
  if (warning != NULL)
    {
      mr_game_page_stop_clock (mr_window_get_game (self));
      mr_dialog_tell (GTK_WIDGET (self), _ ("Opened with a Warning"), warning);
    }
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
  mr_window_push (self, _ ("House Rules"), editor);
  mr_house_rules_page_import (MR_HOUSE_RULES_PAGE (editor), file);
}

static gboolean
is_being_played (MrWindow *self, GFile *file)
{
  MrGamePage *game = mr_window_get_game (self);
  GFile *folder = game != NULL ? mr_autosaver_get_folder (mr_game_page_get_autosaver (game)) : NULL;

  return folder != NULL && g_file_equal (file, folder);
}

void
mr_window_open_file (MrWindow *self, GFile *file)
{
  Opening *opening;

  if (is_rules_file (file))
    import_rules (self, file);
  else if (is_being_played (self, file))
    mr_window_pop_to_root (self);
  else
    {
      if (mr_window_get_root_page (self) == NULL)
        mr_window_set_root_page (self, mr_page_new (_ ("Meldrack"), NULL));
      opening = g_new (Opening, 1);
      *opening = (Opening){ g_object_ref (self), g_object_ref (file) };
      mr_saved_match_load_async (file, NULL, on_match_loaded, opening);
    }
}

void
mr_window_resume (MrWindow *self)
{
  g_autoptr (GFile) unfinished = mr_archive_find_unfinished ();

  if (unfinished != NULL)
    mr_window_open_file (self, unfinished);
  else
    mr_window_show_new_game (self, NULL);
}

static void
on_position_played (MrPlayArea *area)
{
  mr_play_area_show_message (area, MR_MESSAGE_SUCCESS, _ ("That play is legal."));
}

static void
show_position_rules (GtkWidget *area)
{
  MrDraft *draft = mr_play_area_get_draft (MR_PLAY_AREA (area));

  mr_window_push (mr_window_from_widget (area), _ ("Rules"),
                  mr_rules_page_new (mr_draft_get_referee (draft)));
}

MrPlayArea *
mr_window_open_position (MrWindow *self,
                         const char *title,
                         MrReferee *referee,
                         const MrPosition *position)
{
  GtkWidget *area = mr_play_area_new ();
  /* Translators: a table and a rack to try a play on. */
  MrPage *page = mr_page_new (title != NULL ? title : _ ("Position"), area);
  GtkWidget *rules_button = mr_button_new (_ ("Rules"), NULL, NULL);

  mr_play_area_set_position (MR_PLAY_AREA (area), referee, position);
  g_signal_connect (area, "played", G_CALLBACK (on_position_played), NULL);
  g_signal_connect_swapped (rules_button, "clicked", G_CALLBACK (show_position_rules), area);
  adw_header_bar_pack_end (mr_page_get_header_bar (page), rules_button);
  mr_window_ensure_root_page (self);
  mr_window_push_page (self, page);
  gtk_widget_grab_focus (area);
  return MR_PLAY_AREA (area);
}
