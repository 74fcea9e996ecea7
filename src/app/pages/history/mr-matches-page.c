/* The list of past and unfinished matches. */

#include "config.h"

#include "mr-archive.h"
#include "mr-files.h"
#include "mr-history-private.h"
#include "mr-plugin-trust.h"
#include "mr-portrait.h"
#include "mr-rules-title.h"
#include "mr-saved-match.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrMatchesPage, mr_matches_page, MR, MATCHES_PAGE, MrWaitingPage)

struct _MrMatchesPage
{
  MrWaitingPage parent_instance;

  GPtrArray *summaries; /* those that can be resumed first */
  MrSummary *chosen;    /* the match that is being opened, or NULL */

  GtkWidget *unfinished;
  MrLongList *unfinished_list;
  GtkWidget *finished;
  MrLongList *finished_list;
};

G_DEFINE_FINAL_TYPE (MrMatchesPage, mr_matches_page, MR_TYPE_WAITING_PAGE)

static GCancellable *
get_cancellable (MrMatchesPage *self)
{
  return mr_waiting_page_get_cancellable (MR_WAITING_PAGE (self));
}

static gboolean
can_resume (const MrSummary *summary)
{
  return summary->problem == NULL && !summary->over && !summary->is_guest;
}

static char *
tell_details (const MrSummary *summary)
{
  g_autofree char *date = mr_history_tell_date (summary->saved);
  g_autofree char *rules = summary->problem == NULL ? mr_rules_dup_title (summary->rules) : NULL;

  /* Translators: said of a match that was hosted on someone else's computer. */
  return g_strjoin (" · ", date, rules, summary->is_guest ? _ ("As a guest") : NULL, NULL);
}

/* The winner, or whoever has the highest total. */
static guint
find_leader (const MrSummary *summary)
{
  guint leader = 0;

  for (guint seat = 0; seat < summary->n_seats; seat++)
    if (summary->won[seat])
      return seat;
    else if (mr_summary_get_total (summary, seat, G_MAXUINT)
             > mr_summary_get_total (summary, leader, G_MAXUINT))
      leader = seat;
  return leader;
}

static GtkWidget *
make_row (gpointer page, guint index)
{
  const MrSummary *summary = MR_MATCHES_PAGE (page)->summaries->pdata[index];
  gboolean readable = summary->problem == NULL;
  g_autoptr (GtkBuilder) row = mr_row_builder_new ("match-row");
  g_autofree char *title =
      readable ? mr_history_tell_outcome (summary) : mr_file_dup_title (summary->file);
  g_autofree char *scores =
      readable ? mr_history_tell_totals (summary, G_MAXUINT) : g_strdup (summary->problem);
  g_autofree char *details = tell_details (summary);
  g_autofree char *label = g_strjoin (" · ", title, scores, NULL);

  mr_row_builder_set_text (row, "title", title);
  mr_row_builder_set_text (row, "scores", scores);
  mr_row_builder_set_text (row, "details", details);
  if (readable)
    mr_portrait_set_id (mr_row_builder_get (row, "portrait"),
                        mr_history_get_portrait (summary, find_leader (summary)));
  gtk_widget_set_visible (mr_row_builder_get (row, "portrait"), readable);
  gtk_widget_set_visible (mr_row_builder_get (row, "warning"), !readable);
  gtk_widget_set_visible (mr_row_builder_get (row, "resume"), can_resume (summary));
  gtk_widget_set_visible (mr_row_builder_get (row, "trash"), !summary->in_play);
  mr_history_set_action (mr_row_builder_get (row, "row"), "matches.open", index);
  mr_history_set_action (mr_row_builder_get (row, "resume"), "matches.resume", index);
  mr_history_set_action (mr_row_builder_get (row, "trash"), "matches.trash", index);
  return mr_row_builder_finish (row, label, details);
}

static int
compare_resumable (gconstpointer a, gconstpointer b)
{
  return can_resume (*(MrSummary *const *) b) - can_resume (*(MrSummary *const *) a);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer page)
{
  GPtrArray *summaries = mr_archive_list_finish (result, NULL);
  MrMatchesPage *self = page;
  guint n_unfinished = 0;

  if (summaries == NULL)
    return;
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  self->summaries = summaries;
  g_ptr_array_sort (summaries, compare_resumable);
  while (n_unfinished < summaries->len && can_resume (summaries->pdata[n_unfinished]))
    n_unfinished++;
  mr_long_list_bind (self->unfinished_list, 0, n_unfinished, make_row, self);
  mr_long_list_bind (self->finished_list, n_unfinished, summaries->len, make_row, self);
  gtk_widget_set_visible (self->unfinished, n_unfinished > 0);
  gtk_widget_set_visible (self->finished, n_unfinished < summaries->len);
  if (summaries->len == 0)
    mr_waiting_page_show_status (page, "document-open-recent-symbolic", _ ("No Matches Yet"),
                                 _ ("Every match that you play is kept here."));
  else
    mr_waiting_page_show_content (page);
}

static MrSummary *
get_summary (GtkWidget *page, GVariant *index)
{
  return MR_MATCHES_PAGE (page)->summaries->pdata[g_variant_get_uint32 (index)];
}

static void on_loaded (GObject *source, GAsyncResult *result, gpointer page);

static void
on_trust_answered (GtkWidget *page, gboolean allowed, gpointer data)
{
  MrMatchesPage *self = MR_MATCHES_PAGE (page);

  if (allowed)
    mr_saved_match_load_async (self->chosen->file, get_cancellable (self), on_loaded, self);
  else
    g_clear_pointer (&self->chosen, mr_summary_unref);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrSavedMatch) saved = mr_saved_match_load_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || (saved == NULL && mr_plugin_trust_ask (page, error, on_trust_answered, NULL, NULL)))
    return;

  g_autoptr (MrSummary) listed = g_steal_pointer (&MR_MATCHES_PAGE (page)->chosen);

  if (saved == NULL)
    {
      mr_navigator_show_error (page, _ ("Could Not Open the Match"), error);
      return;
    }

  g_autofree char *warning = mr_saved_match_dup_warning (saved);
  MrSummary *summary = mr_saved_match_get_summary (saved);

  /* Only the list can tell that another match had the same deals. */
  for (guint i = 0; i < MIN (listed->marks->len, summary->marks->len); i++)
    g_array_index (summary->marks, MrRoundMarks, i).known |=
        g_array_index (listed->marks, MrRoundMarks, i).known;
  mr_navigator_push (page, mr_match_page_new (mr_saved_match_get_match (saved), summary, warning));
}

static void
open_match (GtkWidget *page, const char *action, GVariant *index)
{
  MrMatchesPage *self = MR_MATCHES_PAGE (page);

  if (self->chosen != NULL)
    return;
  self->chosen = mr_summary_ref (get_summary (page, index));
  mr_saved_match_load_async (self->chosen->file, get_cancellable (self), on_loaded, self);
}

static void
resume_match (GtkWidget *page, const char *action, GVariant *index)
{
  g_autoptr (GFile) file = g_object_ref (get_summary (page, index)->file);

  mr_navigate (page, "win.open", &(MrSubject){ .object = file });
}

static void
on_trashed (GObject *file, GAsyncResult *result, gpointer page)
{
  g_autoptr (GError) error = NULL;

  if (mr_archive_trash_finish (result, &error))
    mr_archive_list_async (get_cancellable (page), on_listed, page);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mr_navigator_show_error (page, _ ("Move to Trash"), error);
}

static void
on_trash_answered (GtkWidget *page, gboolean accepted, gpointer file)
{
  if (accepted)
    mr_archive_trash_async (file, get_cancellable (MR_MATCHES_PAGE (page)), on_trashed, page);
}

static void
trash_match (GtkWidget *page, const char *action, GVariant *index)
{
  const MrQuestion question = {
    .heading = _ ("Move This Match to the Trash?"),
    .body = _ ("It will no longer count in the statistics."),
    .accept = _ ("Move to Trash"),
    .destructive = TRUE,
  };

  mr_dialog_ask (page, &question, on_trash_answered, g_object_ref (get_summary (page, index)->file),
                 g_object_unref);
}

static void
mr_matches_page_finalize (GObject *object)
{
  MrMatchesPage *self = MR_MATCHES_PAGE (object);

  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_clear_pointer (&self->chosen, mr_summary_unref);
  G_OBJECT_CLASS (mr_matches_page_parent_class)->finalize (object);
}

static void
mr_matches_page_class_init (MrMatchesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_matches_page_finalize;
  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-matches-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrMatchesPage, unfinished);
  gtk_widget_class_bind_template_child (widget_class, MrMatchesPage, unfinished_list);
  gtk_widget_class_bind_template_child (widget_class, MrMatchesPage, finished);
  gtk_widget_class_bind_template_child (widget_class, MrMatchesPage, finished_list);
  gtk_widget_class_install_action (widget_class, "matches.open", "u", open_match);
  gtk_widget_class_install_action (widget_class, "matches.resume", "u", resume_match);
  gtk_widget_class_install_action (widget_class, "matches.trash", "u", trash_match);
}

static void
mr_matches_page_init (MrMatchesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_archive_list_async (get_cancellable (self), on_listed, self);
}

MrPage *
mr_matches_page_new (void)
{
  return g_object_new (mr_matches_page_get_type (), NULL);
}
