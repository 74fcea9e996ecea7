#include "config.h"

#include "mr-avatar.h"
#include "mr-felt.h"
#include "mr-history-private.h"
#include "mr-json.h"
#include "mr-portrait.h"

static void
show_matches (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_navigator_push (window, mr_matches_page_new ());
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_navigator_push (window, mr_statistics_page_new ());
}

void
mr_history_add_actions (GtkWindow *window)
{
  static const GActionEntry entries[] = {
    { "matches", show_matches },
    { "statistics", show_statistics },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), window);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "history", G_ACTION_GROUP (group));
}

void
mr_history_set_template (gpointer widget_class, const char *resource)
{
  g_type_ensure (MR_TYPE_BOARD);
  g_type_ensure (MR_TYPE_CAREER_VIEW);
  g_type_ensure (MR_TYPE_FELT);
  g_type_ensure (MR_TYPE_HISTORY_SECTION);
  g_type_ensure (MR_TYPE_LONG_LIST);
  g_type_ensure (MR_TYPE_PORTRAIT);
  mr_load_css (MR_HISTORY_RESOURCE ("history.css"));
  gtk_widget_class_set_template_from_resource (widget_class, resource);
}

void
mr_history_recall_layout (MrBoard *board, MrMatch *match, guint round)
{
  GBytes *text = mr_notes_get_view (mr_match_get_notes (match), round);
  g_autoptr (JsonObject) view = text != NULL ? mr_json_parse_bytes (text, NULL) : NULL;

  mr_board_reset (board);
  mr_board_recall (board, view != NULL ? json_object_get_member (view, "board") : NULL);
}

const char *
mr_history_get_portrait (const MrSummary *summary, guint seat)
{
  return mr_portrait_choose (summary->levels[seat], summary->avatars[seat], summary->names[seat]);
}

void
mr_history_set_action (gpointer actionable, const char *action, guint number)
{
  /* Long words in a narrow window. */
  if (GTK_IS_BUTTON (actionable) && gtk_button_get_label (actionable) != NULL)
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (actionable)), PANGO_ELLIPSIZE_END);
  gtk_actionable_set_action_target (actionable, "u", number);
  gtk_actionable_set_action_name (actionable, action);
}
