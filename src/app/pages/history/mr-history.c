#include "config.h"

#include "mr-files.h"
#include "mr-history-private.h"
#include "mr-statistics.h"
#include "mr-text.h"
#include "mr-words.h"

#include <glib/gi18n.h>

void
mr_history_push (GtkWidget *widget, gpointer page, const char *title)
{
  mr_page_set_title (page, title);
  mr_window_push_page (mr_window_from_widget (widget), page);
}

static void
show_matches (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_history_push (window, mr_matches_page_new (), _ ("Past Matches"));
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mr_history_push (window, mr_statistics_page_new (), _ ("Statistics"));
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

GtkWidget *
mr_history_chart_new (MrMatch *match)
{
  g_autoptr (MrSummary) summary = mr_summary_new_for_match (match);

  return mr_chart_new (summary);
}

GtkBox *
mr_history_add_section (GtkWidget *column, const char *heading)
{
  GtkBox *section = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  9, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  mr_widget_set_label (GTK_WIDGET (section), heading);
  gtk_box_append (section, mr_label_new (heading, "heading"));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (section));
  return section;
}

GtkWidget *
mr_history_icon_new (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
mr_history_set_action (gpointer actionable, const char *action, guint number)
{
  gtk_actionable_set_action_target (actionable, "u", number);
  gtk_actionable_set_action_name (actionable, action);
}

char *
mr_history_tell_round (guint round)
{
  return g_strdup_printf (_ ("Round %u"), round + 1);
}

char *
mr_history_tell_date (gint64 time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);
  /* Translators: a date and time, in the codes of strftime. xgettext:no-c-format */
  char *text = date != NULL ? g_date_time_format (date, _ ("%-d %b %Y, %H:%M")) : NULL;

  return text != NULL ? text : g_strdup ("");
}

static char *
quote_name (const char *name)
{
  g_autofree char *excerpt = mr_excerpt (name, -1);

  return mr_isolate (excerpt);
}

char *
mr_history_tell_seat (MrMatch *match, guint seat, const char *detail)
{
  g_autofree char *name = quote_name (mr_match_get_seat_name (match, seat));

  return g_strjoin (" · ", name, detail, NULL);
}

char *
mr_history_tell_scores (const MrSummary *summary, const int *scores)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < summary->n_seats; seat++)
    {
      g_autofree char *name = quote_name (summary->names[seat]);
      g_autofree char *score = mr_format_score (scores[seat]);

      g_string_append_printf (text, "%s%s\u00A0(%s)", seat > 0 ? " · " : "", name, score);
    }
  return g_string_free (text, FALSE);
}

char *
mr_history_tell_totals (const MrSummary *summary, guint n_rounds)
{
  int totals[MR_MAX_SEATS] = { 0 };

  for (guint seat = 0; seat < summary->n_seats; seat++)
    totals[seat] = mr_summary_get_total (summary, seat, n_rounds);
  return mr_history_tell_scores (summary, totals);
}

static void
export_in_thread (GTask *task, gpointer file, gpointer summaries, GCancellable *cancellable)
{
  g_autoptr (GBytes) csv = mr_statistics_print_csv (summaries);
  GError *error = NULL;

  if (mr_file_replace (file, csv, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (MrWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *title = mr_file_dup_title (G_FILE (file));
  gboolean saved = g_task_propagate_boolean (G_TASK (result), &error);
  g_autofree char *text =
      g_strdup_printf (saved ? _ ("Saved “%s”") : _ ("“%s” cannot be saved."), title);

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;
  if (saved)
    mr_window_toast (window, text);
  else
    mr_window_show_error (window, text, error);
}

static void
on_export_chosen (GtkWidget *widget, GFile *file, gpointer summaries)
{
  g_autoptr (GTask) task =
      g_task_new (file, NULL, on_exported, g_object_ref (mr_window_from_widget (widget)));

  g_task_set_task_data (task, g_ptr_array_ref (summaries), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, export_in_thread);
}

void
mr_history_export (GtkWidget *widget, GPtrArray *summaries)
{
  g_autofree char *name = g_strconcat (_ ("Scores"), ".csv", NULL);

  mr_dialog_save_file (widget, _ ("Export as CSV"), name, on_export_chosen,
                       g_ptr_array_ref (summaries), (GDestroyNotify) g_ptr_array_unref);
}
