/* The list of past and unfinished matches. */

#include "config.h"

#include "mr-archive.h"
#include "mr-files.h"
#include "mr-history-private.h"
#include "mr-house-rules.h"
#include "mr-saved-match.h"
#include "mr-sheet.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrMatchesPage, mr_matches_page, MR, MATCHES_PAGE, MrWaitingPage)

struct _MrMatchesPage
{
  MrWaitingPage parent_instance;

  GPtrArray *summaries;
  GFile *chosen; /* the match that is being opened, or NULL */
};

G_DEFINE_FINAL_TYPE (MrMatchesPage, mr_matches_page, MR_TYPE_WAITING_PAGE)

static GCancellable *
get_cancellable (MrMatchesPage *self)
{
  return mr_waiting_page_get_cancellable (MR_WAITING_PAGE (self));
}

static char *
tell_details (const MrSummary *summary)
{
  g_autofree char *date = mr_history_tell_date (summary->saved);

  if (summary->problem != NULL)
    return g_strjoin (" · ", date, summary->problem, NULL);

  guint n_rounds = summary->results->len;
  g_autofree char *rules = mr_rules_dup_title (summary->rules);
  g_autofree char *length =
      summary->over ? g_strdup_printf (ngettext ("%u round", "%u rounds", n_rounds), n_rounds)
                    : mr_history_tell_round (n_rounds);

  return g_strjoin (" · ", date, rules, length, NULL);
}

static gboolean
is_being_played (MrMatchesPage *self, const MrSummary *summary)
{
  MrMatch *match = mr_window_get_match (mr_window_from_widget (GTK_WIDGET (self)));

  return match != NULL && !summary->over && summary->problem == NULL
         && mr_match_get_seed (match) == summary->seed;
}

static void
add_button (GtkWidget *row, GtkWidget *button, const char *action, guint index)
{
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  mr_history_set_action (button, action, index);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static GtkWidget *
make_row (gpointer page, guint index)
{
  MrMatchesPage *self = page;
  const MrSummary *summary = self->summaries->pdata[index];
  g_autofree char *title = summary->problem != NULL ? mr_file_dup_title (summary->file)
                                                    : mr_history_tell_totals (summary, G_MAXUINT);
  g_autofree char *details = tell_details (summary);
  GtkWidget *row = mr_row_new (title, details);
  GtkWidget *trash = mr_icon_button_new ("user-trash-symbolic", _ ("Move to Trash"), NULL);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  mr_history_set_action (row, "matches.open", index);
  if (summary->problem != NULL)
    adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                               mr_history_icon_new ("dialog-warning-symbolic"));
  else if (!summary->over)
    add_button (row, mr_button_new (_ ("Resume"), NULL, NULL), "matches.resume", index);
  gtk_widget_add_css_class (trash, "flat");
  add_button (row, trash, "matches.trash", index);
  gtk_widget_set_visible (trash, !is_being_played (self, summary));
  return row;
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer page)
{
  GPtrArray *summaries = mr_archive_list_finish (result, NULL);
  MrMatchesPage *self = page;

  if (summaries == NULL)
    return;
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  self->summaries = summaries;
  if (summaries->len == 0)
    mr_waiting_page_show_status (page, "document-open-recent-symbolic", _ ("No Matches Yet"),
                                 _ ("Every match that you play is kept here."));
  else
    mr_waiting_page_show (
        page, mr_column_new (mr_long_list_new (summaries->len, make_row, self), MR_HISTORY_WIDTH));
}

static GFile *
get_file (GtkWidget *page, GVariant *index)
{
  return ((MrSummary *) MR_MATCHES_PAGE (page)->summaries->pdata[g_variant_get_uint32 (index)])
      ->file;
}

static void on_loaded (GObject *source, GAsyncResult *result, gpointer page);

static void
on_trust_answered (GtkWidget *page, gboolean allowed, gpointer data)
{
  MrMatchesPage *self = MR_MATCHES_PAGE (page);

  if (allowed)
    mr_saved_match_load_async (self->chosen, get_cancellable (self), on_loaded, self);
  else
    g_clear_object (&self->chosen);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrSavedMatch) saved = mr_saved_match_load_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || (saved == NULL && mr_plugin_trust_ask (page, error, on_trust_answered, NULL, NULL)))
    return;
  g_clear_object (&MR_MATCHES_PAGE (page)->chosen);
  if (saved == NULL)
    {
      mr_window_show_error (mr_window_from_widget (page), _ ("Could Not Open the Match"), error);
      return;
    }

  g_autofree char *warning = mr_saved_match_dup_warning (saved);

  mr_history_show_summary (page, mr_saved_match_get_match (saved),
                           mr_saved_match_get_summary (saved), warning);
}

static void
open_match (GtkWidget *page, const char *action, GVariant *index)
{
  MrMatchesPage *self = MR_MATCHES_PAGE (page);

  if (self->chosen != NULL)
    return;
  self->chosen = g_object_ref (get_file (page, index));
  mr_saved_match_load_async (self->chosen, get_cancellable (self), on_loaded, self);
}

static void
resume_match (GtkWidget *page, const char *action, GVariant *index)
{
  g_autoptr (GFile) file = g_object_ref (get_file (page, index));

  mr_window_open_file (mr_window_from_widget (page), file);
}

static void
on_trashed (GObject *file, GAsyncResult *result, gpointer page)
{
  g_autoptr (GError) error = NULL;

  if (g_file_trash_finish (G_FILE (file), result, &error))
    mr_archive_list_async (get_cancellable (page), on_listed, page);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mr_window_show_error (mr_window_from_widget (page), _ ("Move to Trash"), error);
}

static void
on_trash_answered (GtkWidget *page, gboolean accepted, gpointer file)
{
  if (accepted)
    g_file_trash_async (file, G_PRIORITY_DEFAULT, get_cancellable (MR_MATCHES_PAGE (page)),
                        on_trashed, page);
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

  mr_dialog_ask (page, &question, on_trash_answered, g_object_ref (get_file (page, index)),
                 g_object_unref);
}

static void
mr_matches_page_finalize (GObject *object)
{
  MrMatchesPage *self = MR_MATCHES_PAGE (object);

  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_clear_object (&self->chosen);
  G_OBJECT_CLASS (mr_matches_page_parent_class)->finalize (object);
}

static void
mr_matches_page_class_init (MrMatchesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_matches_page_finalize;
  gtk_widget_class_install_action (widget_class, "matches.open", "u", open_match);
  gtk_widget_class_install_action (widget_class, "matches.resume", "u", resume_match);
  gtk_widget_class_install_action (widget_class, "matches.trash", "u", trash_match);
}

static void
mr_matches_page_init (MrMatchesPage *self)
{
  mr_archive_list_async (get_cancellable (self), on_listed, self);
}

GtkWidget *
mr_matches_page_new (void)
{
  return g_object_new (mr_matches_page_get_type (), NULL);
}
