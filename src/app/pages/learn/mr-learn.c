/* The actions of the Learn menu. */

#include "config.h"

#include "mr-learn.h"

#include "mr-learn-private.h"

#define ACTION_KEY "learn-action"

typedef struct
{
  const char *action;
  MrPage *(*create) (void);
} Entrance;

static MrPage *
new_blank_sheet_page (void)
{
  return mr_sheet_page_new (NULL);
}

static const Entrance entrances[] = {
  { "tutorial", mr_tutorial_page_new },
  { "guides", mr_guides_page_new },
  { "puzzles", mr_puzzles_page_new },
  { "position", mr_position_editor_new },
  { "score-pad", mr_pad_page_new },
  { "score-sheet", new_blank_sheet_page },
  { "daily-puzzle", mr_puzzle_page_new_daily },
};

static void
enter (GSimpleAction *action, GVariant *parameter, GtkWidget *window)
{
  const Entrance *entrance = g_object_get_data (G_OBJECT (action), ACTION_KEY);
  MrPage *top = mr_navigator_get_top_page (window);

  /* A held F1 would otherwise pile up copies. */
  if (top != NULL && g_object_get_data (G_OBJECT (top), ACTION_KEY) == entrance)
    return;

  MrPage *page = entrance->create ();

  g_object_set_data (G_OBJECT (page), ACTION_KEY, (gpointer) entrance);
  mr_navigator_push (window, page);
}

void
mr_learn_add_actions (GtkWindow *window)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  mr_load_css (MR_LEARN_RESOURCE ("learn.css"));
  for (guint i = 0; i < G_N_ELEMENTS (entrances); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (entrances[i].action, NULL);

      g_object_set_data (G_OBJECT (action), ACTION_KEY, (gpointer) &entrances[i]);
      g_signal_connect_object (action, "activate", G_CALLBACK (enter), window, 0);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (window), "learn", G_ACTION_GROUP (group));
}

void
mr_learn_show_score_sheet (GtkWindow *window, MrMatch *match)
{
  g_autoptr (MrSummary) summary = mr_summary_new_for_match (match);

  mr_navigator_push (GTK_WIDGET (window), mr_sheet_page_new (mr_sheet_new_for_summary (summary)));
}
