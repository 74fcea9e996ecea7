#include "config.h"

#include "mr-avatar.h"
#include "mr-felt.h"
#include "mr-files.h"
#include "mr-history-private.h"
#include "mr-json.h"
#include "mr-portrait.h"
#include "mr-statistics.h"
#include "mr-text.h"
#include "mr-words.h"

#include <glib/gi18n.h>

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
  if (summary->levels[seat] != NULL)
    return summary->levels[seat];
  return summary->avatars[seat] != NULL ? summary->avatars[seat]
                                        : mr_avatar_suggest (summary->names[seat]);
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

char *
mr_history_tell_name (const char *name)
{
  g_autofree char *excerpt = mr_excerpt (name, -1);

  return mr_isolate (excerpt);
}

char *
mr_history_tell_seat (const MrSummary *summary, guint seat, const char *detail)
{
  g_autofree char *name = mr_history_tell_name (summary->names[seat]);

  return g_strjoin (" · ", name, detail, NULL);
}

char *
mr_history_tell_scores (const MrSummary *summary, const int *scores)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < summary->n_seats; seat++)
    {
      g_autofree char *name = mr_history_tell_name (summary->names[seat]);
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

char *
mr_history_tell_names (const MrSummary *summary, const gboolean *chosen, guint *n_names)
{
  g_auto (GStrv) names = g_new0 (char *, MR_MAX_SEATS + 1);

  *n_names = 0;
  for (guint seat = 0; seat < summary->n_seats; seat++)
    if (chosen[seat])
      names[(*n_names)++] = mr_history_tell_name (summary->names[seat]);
  return mr_format_list ((const char *const *) names);
}

char *
mr_history_tell_outcome (const MrSummary *summary)
{
  guint n_winners;
  g_autofree char *winners = mr_history_tell_names (summary, summary->won, &n_winners);
  guint round = summary->results->len + !summary->is_guest;

  if (n_winners == 1)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s won the match"), winners);
  if (n_winners > 1)
    /* Translators: %s is a list of two or more names. */
    return g_strdup_printf (_ ("%s shared the win"), winners);
  if (summary->over || summary->is_guest)
    return g_strdup_printf (ngettext ("%u round", "%u rounds", summary->results->len),
                            summary->results->len);
  if (summary->agreed_rounds >= round)
    return g_strdup_printf (_ ("Round %1$u of %2$u"), round, summary->agreed_rounds);
  return mr_history_tell_round (round - 1);
}

char *
mr_history_tell_wins (guint won, guint played)
{
  /* Translators: how many were won, of how many were played. */
  return g_strdup_printf (C_ ("wins", "%1$u of %2$u"), won, played);
}

const char *
mr_history_get_reason (MrUnrated reason)
{
  static const char *const reasons[MR_N_UNRATED] = {
    [MR_UNRATED_NO_RUNG] = N_ ("No opponent was a character on the ladder."),
    [MR_UNRATED_EARLIER_LEVELS] = N_ ("The opponents were those of an earlier version."),
    [MR_UNRATED_KNOWN_DEAL] = N_ ("The same deal had been played before."),
    [MR_UNRATED_HINTS] = N_ ("A hint was used."),
    [MR_UNRATED_COVERED] = N_ ("A computer took some of the turns."),
  };

  return _ (reasons[reason]);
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
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *title = mr_file_dup_title (G_FILE (file));
  gboolean saved = g_task_propagate_boolean (G_TASK (result), &error);
  g_autofree char *text =
      g_strdup_printf (saved ? _ ("Saved “%s”") : _ ("“%s” cannot be saved."), title);

  if (!gtk_widget_get_mapped (window))
    return;
  if (saved)
    mr_navigator_toast (window, text);
  else
    mr_navigator_show_error (window, text, error);
}

static void
on_export_chosen (GtkWidget *widget, GFile *file, gpointer summaries)
{
  g_autoptr (GTask) task =
      g_task_new (file, NULL, on_exported, g_object_ref (gtk_widget_get_root (widget)));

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
