#include "mr-archive.h"

#include "mr-parts-private.h"
#include "mr-user-file.h"

#include <string.h>

GFile *
mr_archive_dup_folder (void)
{
  return mr_user_file_new ("matches");
}

/* 0 for a folder that never got its first part, or that has been merged into a file. */
static guint64
find_last_serial (GFile *folder)
{
  g_autoptr (GFile) merged = mr_parts_dup_merged_file (folder);
  g_autoptr (GArray) parts =
      g_file_query_exists (merged, NULL) ? NULL : mr_parts_list (folder, NULL);

  return parts == NULL ? 0 : mr_parts_get_last_serial (parts);
}

/* The files of finished matches, or else the folders of unfinished ones. */
static GPtrArray *
list_entries (gboolean finished)
{
  g_autoptr (GFile) archive = mr_archive_dup_folder ();
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (archive), 0, NULL);
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, MR_MATCH_SUFFIX) == finished)
      g_ptr_array_add (entries, g_file_get_child (archive, name));
  return entries;
}

GFile *
mr_archive_find_unfinished (void)
{
  g_autoptr (GPtrArray) folders = list_entries (FALSE);
  GFile *latest = NULL;
  guint64 latest_serial = 0;

  for (guint i = 0; i < folders->len; i++)
    {
      guint64 serial = find_last_serial (folders->pdata[i]);

      if (serial > latest_serial)
        {
          latest = folders->pdata[i];
          latest_serial = serial;
        }
    }
  return latest == NULL ? NULL : g_object_ref (latest);
}

static int
compare_saved (gconstpointer first, gconstpointer second)
{
  const MrSummary *a = *(MrSummary *const *) first;
  const MrSummary *b = *(MrSummary *const *) second;

  return (a->saved < b->saved) - (a->saved > b->saved);
}

/* By seed, and then the first begun first. Copies of one match began together. */
static int
compare_seeds (gconstpointer first, gconstpointer second)
{
  const MrSummary *a = *(MrSummary *const *) first;
  const MrSummary *b = *(MrSummary *const *) second;

  if (a->seed != b->seed)
    return a->seed < b->seed ? -1 : 1;
  return (a->started > b->started) - (a->started < b->started);
}

/* One seed gives the same deals, so a later match repeats as many as an earlier one had seen. */
static void
mark_known_deals (GPtrArray *summaries)
{
  const MrSummary *last = NULL;
  guint seen = 0;
  guint known = 0;

  g_ptr_array_sort (summaries, compare_seeds);
  for (guint i = 0; i < summaries->len; i++)
    {
      MrSummary *summary = summaries->pdata[i];

      if (summary->problem != NULL || summary->is_guest)
        continue;
      if (last == NULL || last->seed != summary->seed)
        seen = known = 0;
      else if (last->started != summary->started)
        known = seen;
      for (guint round = 0; round < MIN (known, summary->marks->len); round++)
        g_array_index (summary->marks, MrRoundMarks, round).known = TRUE;
      seen = MAX (seen, summary->marks->len);
      last = summary;
    }
}

GPtrArray *
mr_archive_list (GCancellable *cancellable)
{
  g_autoptr (GPtrArray) folders = list_entries (FALSE);
  g_autoptr (GPtrArray) files = list_entries (TRUE);
  GPtrArray *summaries = g_ptr_array_new_with_free_func ((GDestroyNotify) mr_summary_unref);

  for (guint i = 0; i < folders->len && !g_cancellable_is_cancelled (cancellable); i++)
    if (find_last_serial (folders->pdata[i]) > 0)
      {
        MrSummary *summary = mr_summary_load (folders->pdata[i], cancellable);

        summary->in_play = mr_folder_is_locked (folders->pdata[i]);
        g_ptr_array_add (summaries, summary);
      }
  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled (cancellable); i++)
    if (g_file_test (g_file_peek_path (files->pdata[i]), G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (summaries, mr_summary_load (files->pdata[i], cancellable));
  mark_known_deals (summaries);
  g_ptr_array_sort (summaries, compare_saved);
  return summaries;
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, mr_archive_list (cancellable), (GDestroyNotify) g_ptr_array_unref);
}

void
mr_archive_list_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_run_in_thread (task, list_in_thread);
}

GPtrArray *
mr_archive_list_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

GFile *
mr_archive_dup_tokens_file (GFile *entry)
{
  g_autofree char *stem = g_file_get_basename (entry);

  /* A finished match is a file that is named after its folder. */
  if (g_str_has_suffix (stem, MR_MATCH_SUFFIX))
    *strrchr (stem, '.') = '\0';

  g_autofree char *name = g_strconcat (stem, ".json", NULL);

  return g_file_new_build_filename (g_get_user_state_dir (), "meldrack", "tables", name, NULL);
}

static void
trash_in_thread (GTask *task, gpointer entry, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GFile) tokens = mr_archive_dup_tokens_file (entry);
  GError *error = NULL;

  if (!g_file_trash (entry, cancellable, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  g_file_delete (tokens, NULL, NULL);
  g_task_return_boolean (task, TRUE);
}

void
mr_archive_trash_async (GFile *entry,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (entry, cancellable, callback, user_data);

  g_task_run_in_thread (task, trash_in_thread);
}

gboolean
mr_archive_trash_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
