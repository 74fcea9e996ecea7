#include "config.h"

#include "mr-autosaver.h"

#include "mr-archive.h"
#include "mr-error.h"
#include "mr-parts-private.h"

#include <glib/gi18n-lib.h>
#include <sys/stat.h>

#define RETRY_SECONDS 3
/* How often one save starts again because its parts are being deleted. */
#define MAX_RESTARTS 3

/* One save. */
typedef struct
{
  MrSnapshot *snapshot;
  gboolean merge;
  guint64 changes;
  GPtrArray *waiting; /* of GTask */
  gboolean written;
  gboolean merged;
  GError *error;
  GSource *done; /* NULL if it runs on the main thread */
} Job;

struct _MrAutosaver
{
  GObject parent_instance;

  MrMatch *match;
  GFile *folder;
  MrPartWriter *writer; /* NULL once there is nothing more to save */
  gboolean in_archive;

  guint64 changes; /* to the match itself, as opposed to its view */
  guint64 saved_changes;
  gboolean dirty;
  gboolean failed; /* the last attempt did */
  guint restarts;
  GError *problem;
  GPtrArray *waiting; /* the GTasks that wait for the next job */

  guint idle;
  guint retry;
  Job *job;
  GThread *thread;   /* its own, because quitting must be able to wait for it */
  GAsyncQueue *jobs; /* for the thread, which ends on being sent the autosaver itself */
  gboolean was_busy;
  gboolean problem_changed;
};

G_DEFINE_FINAL_TYPE (MrAutosaver, mr_autosaver, G_TYPE_OBJECT)

enum
{
  PROP_BUSY = 1,
  PROP_PROBLEM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint collect_view_signal;

gboolean
mr_autosaver_is_busy (MrAutosaver *self)
{
  return self->dirty || self->job != NULL;
}

const GError *
mr_autosaver_get_problem (MrAutosaver *self)
{
  return self->problem;
}

GFile *
mr_autosaver_get_folder (MrAutosaver *self)
{
  return self->folder;
}

static void
notify (MrAutosaver *self)
{
  if (self->problem_changed)
    {
      self->problem_changed = FALSE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
    }
  if (self->was_busy != mr_autosaver_is_busy (self))
    {
      self->was_busy = !self->was_busy;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
    }
}

static void
set_problem (MrAutosaver *self, const GError *problem)
{
  if (problem == NULL ? self->problem == NULL
                      : g_error_matches (self->problem, problem->domain, problem->code))
    return;
  g_clear_error (&self->problem);
  self->problem = problem != NULL ? g_error_copy (problem) : NULL;
  self->problem_changed = TRUE;
}

static MrSnapshot *
take_snapshot (MrAutosaver *self, guint first_round)
{
  g_autoptr (JsonObject) view = json_object_new ();

  g_signal_emit (self, collect_view_signal, 0, view);

  g_autoptr (GBytes) text = mr_json_pack (view);
  MrSnapshot *snapshot = mr_snapshot_new (self->match, first_round);

  mr_notes_set_view (mr_match_get_notes (self->match), mr_match_get_n_rounds (self->match) - 1,
                     text);
  mr_snapshot_add_views (snapshot, self->match);
  snapshot->summary->saved = g_get_real_time ();
  return snapshot;
}

static gboolean
can_save (MrAutosaver *self)
{
  return self->writer != NULL && mr_match_get_n_rounds (self->match) > 0;
}

static Job *
job_new (MrAutosaver *self)
{
  Job *job = g_new0 (Job, 1);
  guint first_round =
      MIN (mr_part_writer_get_settled (self->writer), mr_match_get_n_rounds (self->match) - 1);

  job->merge = self->in_archive && mr_match_is_over (self->match);
  job->snapshot = take_snapshot (self, job->merge ? 0 : first_round);
  job->changes = self->changes;
  job->waiting = self->waiting;
  self->waiting = g_ptr_array_new ();
  self->dirty = FALSE;
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_handle_id (&self->retry, g_source_remove);
  return job;
}

/* Every turn is in the folder already, so a merge that fails loses nothing. */
static void
job_run (Job *job, MrPartWriter *writer)
{
  job->written = mr_part_writer_write (writer, job->snapshot, &job->error);
  job->merged = job->written && job->merge && mr_part_writer_merge (writer, job->snapshot, NULL);
  if (job->done != NULL)
    g_source_attach (job->done, NULL);
  mr_part_writer_prune (writer);
}

static gpointer
run_jobs (gpointer data)
{
  MrAutosaver *self = data;

  for (gpointer job; (job = g_async_queue_pop (self->jobs)) != self;)
    job_run (job, self->writer);
  return NULL;
}

/* Waits for the thread, after which the writer is the main thread's again. */
static void
end_thread (MrAutosaver *self)
{
  if (self->thread == NULL)
    return;
  g_async_queue_push (self->jobs, self);
  g_thread_join (g_steal_pointer (&self->thread));
}

static gboolean
answer (gpointer task)
{
  const GError *error = g_task_get_task_data (task);

  if (error != NULL)
    g_task_return_error (task, g_error_copy (error));
  else
    g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

/* From an idle, so that no caller's code runs in the middle of a flush. */
static void
answer_all (GPtrArray *tasks, const GError *error)
{
  for (guint i = 0; i < tasks->len; i++)
    {
      if (error != NULL)
        g_task_set_task_data (tasks->pdata[i], g_error_copy (error), (GDestroyNotify) g_error_free);
      g_idle_add_full (G_PRIORITY_DEFAULT, answer, tasks->pdata[i], g_object_unref);
    }
  g_ptr_array_set_size (tasks, 0);
}

static void
finish_job (MrAutosaver *self)
{
  g_autofree Job *job = g_steal_pointer (&self->job);

  if (job->done != NULL)
    {
      g_source_destroy (job->done);
      g_source_unref (job->done);
    }
  mr_snapshot_free (job->snapshot);

  g_autoptr (GError) error = job->error;
  gboolean lost = mr_part_writer_has_lost (self->writer);

  if (!job->written && (error == NULL || error->code == G_IO_ERROR_NOT_FOUND)
      && self->restarts++ < MAX_RESTARTS)
    {
      g_ptr_array_extend_and_steal (self->waiting, job->waiting);
      self->dirty = TRUE;
      return;
    }
  self->restarts = 0;
  self->failed = !job->written;
  if (job->written)
    self->saved_changes = job->changes;
  else
    {
      if (error == NULL)
        error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                     _ ("Its files are being deleted."));
      mr_error_introduce (&error, "%s", _ ("The match cannot be saved automatically."));
    }
  set_problem (self, lost || self->saved_changes != self->changes ? error : NULL);
  answer_all (job->waiting, error);
  g_ptr_array_unref (job->waiting);
  if (job->merged)
    {
      end_thread (self);
      g_clear_pointer (&self->writer, mr_part_writer_free);
      self->dirty = FALSE;
      answer_all (self->waiting, NULL);
    }
}

static void schedule (MrAutosaver *self);

static gboolean
on_job_done (gpointer data)
{
  g_autoptr (MrAutosaver) self = g_object_ref (data);

  finish_job (self);
  schedule (self);
  return G_SOURCE_REMOVE;
}

static gboolean
start_job (gpointer data)
{
  MrAutosaver *self = data;
  Job *job = job_new (self);

  self->job = job;
  job->done = g_idle_source_new ();
  g_source_set_priority (job->done, G_PRIORITY_DEFAULT);
  g_source_set_callback (job->done, on_job_done, self, NULL);
  if (self->thread == NULL)
    self->thread = g_thread_new ("autosave", run_jobs, self);
  g_async_queue_push (self->jobs, job);
  return G_SOURCE_REMOVE;
}

static gboolean
on_retry (gpointer data)
{
  MrAutosaver *self = data;

  self->retry = 0;
  mr_autosaver_queue (self);
  return G_SOURCE_REMOVE;
}

static void
schedule (MrAutosaver *self)
{
  /* Ahead of drawing, so that an animation cannot hold a save back. */
  if (self->dirty && self->job == NULL && self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_DEFAULT, start_job, self, NULL);
  if (self->problem != NULL && !mr_autosaver_is_busy (self) && self->retry == 0)
    self->retry = g_timeout_add_seconds (RETRY_SECONDS, on_retry, self);
  notify (self);
}

void
mr_autosaver_queue (MrAutosaver *self)
{
  self->dirty = can_save (self);
  schedule (self);
}

static void
on_match_changed (MrAutosaver *self)
{
  self->changes++;
  mr_autosaver_queue (self);
}

void
mr_autosaver_wait_async (MrAutosaver *self,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  /* The task holds no reference, so that the caller's last one still frees the folder at once. */
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);

  g_ptr_array_add (self->job != NULL && !self->dirty ? self->job->waiting : self->waiting, task);
  if (self->failed && !mr_autosaver_is_busy (self))
    mr_autosaver_queue (self);
  if (!mr_autosaver_is_busy (self))
    answer_all (self->waiting, NULL);
}

gboolean
mr_autosaver_wait_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
save_now (MrAutosaver *self)
{
  end_thread (self);
  if (self->job != NULL)
    finish_job (self);
  for (self->dirty = can_save (self); self->dirty; finish_job (self))
    {
      self->job = job_new (self);
      job_run (self->job, self->writer);
    }
}

gboolean
mr_autosaver_flush (MrAutosaver *self, GError **error)
{
  save_now (self);

  gboolean saved = self->problem == NULL;

  if (!saved)
    g_propagate_error (error, g_error_copy (self->problem));
  schedule (self);
  return saved;
}

static void
save_as_in_thread (GTask *task, gpointer file, gpointer snapshot, GCancellable *cancellable)
{
  GError *error = NULL;

  if (mr_snapshot_save (snapshot, file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved_as (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
mr_autosaver_save_as_async (MrAutosaver *self,
                            GFile *file,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  /* The step holds no autosaver, whose last reference must not go on another thread. */
  g_autoptr (GTask) step = g_task_new (file, cancellable, on_saved_as,
                                       g_task_new (self, cancellable, callback, user_data));

  g_task_set_task_data (step, take_snapshot (self, 0), (GDestroyNotify) mr_snapshot_free);
  g_task_run_in_thread (step, save_as_in_thread);
}

gboolean
mr_autosaver_save_as_finish (MrAutosaver *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static GFile *
name_new_folder (void)
{
  g_autoptr (GFile) archive = mr_archive_dup_folder ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d-%H%M%S");
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strdup_printf ("%s-%.8s", time, unique);

  return g_file_get_child (archive, name);
}

/* A random name can repeat in a program that seeds GLib's generator. */
static GFile *
find_unused_folder (void)
{
  for (;;)
    {
      g_autoptr (GFile) folder = name_new_folder ();
      g_autoptr (GFile) merged = mr_parts_dup_merged_file (folder);

      if (!g_file_query_exists (folder, NULL) && !g_file_query_exists (merged, NULL))
        return g_steal_pointer (&folder);
    }
}

/* @record is what @folder holds, if anything. */
static MrAutosaver *
follow (MrMatch *match, GFile *folder, gboolean in_archive, const MrRecord *record, GError **error)
{
  static const char *const signals[] = { "round-started", "moved", "round-ended", "notify::over" };
  g_autoptr (MrAutosaver) self = g_object_new (MR_TYPE_AUTOSAVER, NULL);
  MrNotes *notes = mr_match_get_notes (match);

  self->match = g_object_ref (match);
  self->folder = folder != NULL ? g_object_ref (folder) : find_unused_folder ();
  self->in_archive = in_archive;
  self->writer = mr_part_writer_new (self->folder);
  if (folder != NULL && !mr_part_writer_claim (self->writer, record, error))
    return NULL;
  if (!in_archive)
    chmod (g_file_peek_path (self->folder), 0700);
  if (mr_notes_get_started (notes) == 0)
    mr_notes_set_started (notes, g_get_real_time ());
  g_signal_connect_object (notes, "changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  self->changes = record == NULL;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (match, signals[i], G_CALLBACK (on_match_changed), self,
                             G_CONNECT_SWAPPED);
  mr_autosaver_queue (self);
  return g_steal_pointer (&self);
}

MrAutosaver *
mr_autosaver_new (MrMatch *match)
{
  return follow (match, NULL, TRUE, NULL, NULL);
}

MrAutosaver *
mr_autosaver_resume (MrSavedMatch *saved, GError **error)
{
  const MrRecord *record = mr_saved_match_get_record (saved);
  MrMatch *match = mr_saved_match_get_match (saved);
  g_autoptr (GFile) archive = mr_archive_dup_folder ();

  if (record->summary->is_guest)
    {
      g_set_error_literal (
          error, MR_ERROR, MR_ERROR_MATCH,
          _ ("This match was hosted on another computer, so it cannot be played on here."));
      return NULL;
    }
  if (record->parts->len > 0 && g_file_has_parent (record->summary->file, archive))
    return follow (match, record->summary->file, TRUE, record, error);

  MrAutosaver *self = mr_autosaver_new (match);

  /* Until a turn is taken, the file that it came from has everything. */
  self->changes = 0;
  if (mr_match_is_over (match))
    {
      g_clear_pointer (&self->writer, mr_part_writer_free);
      g_clear_handle_id (&self->idle, g_source_remove);
      self->dirty = self->was_busy = FALSE;
    }
  return self;
}

MrAutosaver *
mr_autosaver_new_in_folder (MrMatch *match, GFile *folder, GError **error)
{
  return follow (match, folder, FALSE, NULL, error);
}

MrAutosaver *
mr_autosaver_resume_in_folder (MrSavedMatch *saved, GError **error)
{
  const MrRecord *record = mr_saved_match_get_record (saved);

  g_return_val_if_fail (record->parts->len > 0, NULL);

  return follow (mr_saved_match_get_match (saved), record->summary->file, FALSE, record, error);
}

gboolean
mr_folder_holds_match (GFile *folder)
{
  g_autoptr (GArray) parts = mr_parts_list (folder, NULL);

  return parts != NULL && parts->len > 0;
}

static void
mr_autosaver_dispose (GObject *object)
{
  MrAutosaver *self = MR_AUTOSAVER (object);

  /* This disconnects the application, which may be half gone itself. */
  G_OBJECT_CLASS (mr_autosaver_parent_class)->dispose (object);
  end_thread (self);
  if (self->job != NULL)
    finish_job (self);
  if (self->dirty || self->problem != NULL)
    save_now (self);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_pointer (&self->writer, mr_part_writer_free);
  g_clear_pointer (&self->waiting, g_ptr_array_unref);
  g_clear_pointer (&self->jobs, g_async_queue_unref);
  g_clear_error (&self->problem);
  g_clear_object (&self->match);
  g_clear_object (&self->folder);
}

static void
mr_autosaver_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrAutosaver *self = MR_AUTOSAVER (object);

  if (id == PROP_BUSY)
    g_value_set_boolean (value, mr_autosaver_is_busy (self));
  else
    g_value_set_boxed (value, self->problem);
}

static void
mr_autosaver_class_init (MrAutosaverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = mr_autosaver_dispose;
  object_class->get_property = mr_autosaver_get_property;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_PROBLEM] = g_param_spec_boxed ("problem", NULL, NULL, G_TYPE_ERROR, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  collect_view_signal = g_signal_new ("collect-view", MR_TYPE_AUTOSAVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, JSON_TYPE_OBJECT);
}

static void
mr_autosaver_init (MrAutosaver *self)
{
  self->jobs = g_async_queue_new ();
  self->waiting = g_ptr_array_new ();
}
