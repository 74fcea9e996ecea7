/* Saving scores as CSV. */

#include "config.h"

#include "mr-files.h"
#include "mr-history-private.h"
#include "mr-statistics.h"

#include <glib/gi18n.h>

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
