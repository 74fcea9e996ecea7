#include "config.h"

#include "mr-record-private.h"
#include "mr-referee-digest.h"
#include "mr-words.h"

#include <glib/gi18n-lib.h>

struct _MrSavedMatch
{
  GObject parent_instance;

  MrRecord *record;
  MrReferee *referee;
  MrMatch *match;
  MrVerdict verdict;
  JsonObject *view;
};

G_DEFINE_FINAL_TYPE (MrSavedMatch, mr_saved_match, G_TYPE_OBJECT)

static void
mr_saved_match_finalize (GObject *object)
{
  MrSavedMatch *self = MR_SAVED_MATCH (object);

  g_clear_pointer (&self->record, mr_record_free);
  g_clear_object (&self->referee);
  g_clear_object (&self->match);
  g_clear_pointer (&self->view, json_object_unref);
  g_free (self->verdict.first_dispute);
  G_OBJECT_CLASS (mr_saved_match_parent_class)->finalize (object);
}

static void
mr_saved_match_class_init (MrSavedMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_saved_match_finalize;
}

static void
mr_saved_match_init (MrSavedMatch *self)
{
}

static MrReferee *
new_stand_in (const MrRecord *record, GError **error)
{
  JsonObject *head = ((MrDocument *) record->documents->pdata[0])->head;

  if (mr_json_get_object (head, MR_DIGEST_MEMBER, error) == NULL)
    return NULL;
  return mr_referee_new_from_digest (json_object_get_member (head, MR_DIGEST_MEMBER), error);
}

/* The step that needs the main thread. It takes @record, which is NULL after an error. */
static MrSavedMatch *
find_referee (MrRecord *record, GError **error)
{
  if (record == NULL)
    return NULL;

  g_autoptr (MrSavedMatch) self = g_object_new (MR_TYPE_SAVED_MATCH, NULL);

  self->record = record;
  self->referee = record->summary->is_guest ? new_stand_in (record, error)
                                            : mr_referee_new (record->summary->rules, error);
  return self->referee == NULL ? NULL : g_steal_pointer (&self);
}

static void
keep_only_view (MrSavedMatch *self)
{
  GPtrArray *documents = self->record->documents;
  const MrDocument *last = documents->pdata[documents->len - 1];
  JsonObject *view = mr_json_get_object (last->head, MR_VIEW_MEMBER, NULL);

  self->view = view == NULL ? NULL : json_object_ref (view);
  g_ptr_array_set_size (documents, 0);
}

static gboolean
replay (MrSavedMatch *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;

  while ((self->match =
              mr_record_replay (self->record, self->referee, cancellable, &self->verdict, &cause))
         == NULL)
    {
      MrRecord *earlier =
          mr_record_fall_back (self->record, self->verdict.round, cause, cancellable);

      if (earlier == NULL)
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
      mr_record_free (self->record);
      self->record = earlier;
      g_free (self->verdict.first_dispute);
      self->verdict = (MrVerdict){ 0 };
      g_clear_error (&cause);
    }
  keep_only_view (self);
  return TRUE;
}

MrSavedMatch *
mr_saved_match_new_for_record (MrRecord *record, GError **error)
{
  g_autoptr (MrSavedMatch) self = find_referee (record, error);

  return self != NULL && replay (self, NULL, error) ? g_steal_pointer (&self) : NULL;
}

static MrSavedMatch *
name_failure (MrSavedMatch *self, GFile *file, GError **error)
{
  g_autofree char *title = mr_file_dup_title (file);

  if (self == NULL)
    mr_error_introduce (error, _ ("“%s” cannot be opened."), title);
  return self;
}

MrSavedMatch *
mr_saved_match_load (GFile *file, GError **error)
{
  return name_failure (mr_saved_match_new_for_record (mr_record_load (file, NULL, error), error),
                       file, error);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  MrRecord *record = mr_record_load (file, cancellable, &error);

  if (record == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, record, (GDestroyNotify) mr_record_free);
}

static void
replay_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (replay (self, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_replayed (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    g_task_return_pointer (task, g_object_ref (self), g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (MrSavedMatch) self =
      find_referee (g_task_propagate_pointer (G_TASK (result), &error), &error);

  if (self == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  g_autoptr (GTask) step =
      g_task_new (self, g_task_get_cancellable (task), on_replayed, g_object_ref (task));

  g_task_run_in_thread (step, replay_in_thread);
}

void
mr_saved_match_load_async (GFile *file,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  g_autoptr (GTask) step = g_task_new (NULL, cancellable, on_read, task);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_set_task_data (step, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (step, read_in_thread);
}

MrSavedMatch *
mr_saved_match_load_finish (GAsyncResult *result, GError **error)
{
  return name_failure (g_task_propagate_pointer (G_TASK (result), error),
                       g_task_get_task_data (G_TASK (result)), error);
}

MrMatch *
mr_saved_match_get_match (MrSavedMatch *self)
{
  return self->match;
}

MrSummary *
mr_saved_match_get_summary (MrSavedMatch *self)
{
  return self->record->summary;
}

JsonObject *
mr_saved_match_get_view (MrSavedMatch *self)
{
  return self->view;
}

const MrRecord *
mr_saved_match_get_record (MrSavedMatch *self)
{
  return self->record;
}

guint
mr_saved_match_count_disputes (MrSavedMatch *self)
{
  return self->verdict.n_disputes;
}

char *
mr_saved_match_dup_warning (MrSavedMatch *self)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();

  if (self->record->setback != NULL)
    g_strv_builder_add_many (sentences,
                             _ ("A damaged autosave was set aside, and the one before it is used."),
                             self->record->setback, NULL);
  if (self->verdict.n_disputes > 0)
    g_strv_builder_add_many (sentences, self->verdict.first_dispute,
                             _ ("The turns and scores stand as they were recorded."), NULL);

  g_auto (GStrv) parts = g_strv_builder_end (sentences);

  return parts[0] == NULL ? NULL : mr_join_sentences ((const char *const *) parts);
}
