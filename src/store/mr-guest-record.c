#include "config.h"

#include "mr-guest-record.h"

#include "mr-archive.h"
#include "mr-record-private.h"

#include <glib/gi18n-lib.h>

GBytes *
mr_match_print_for_guest (MrMatch *match, GError **error)
{
  g_autoptr (MrSnapshot) snapshot = mr_snapshot_new (match, 0);

  g_return_val_if_fail (snapshot->summary->results->len > 0, NULL);

  g_array_set_size (snapshot->rounds, snapshot->summary->results->len);
  snapshot->summary->is_guest = TRUE;
  return mr_snapshot_print (snapshot, error);
}

typedef struct
{
  GBytes *record;
  GBytes *digest;
  GBytes *view;
  char *key;
  guint seat;
} Delivery;

static void
delivery_free (Delivery *self)
{
  g_bytes_unref (self->record);
  g_bytes_unref (self->digest);
  g_bytes_unref (self->view);
  g_free (self->key);
  g_free (self);
}

/* Nothing that the host sent is part of a path. */
static GFile *
name_file (const Delivery *self, const MrSummary *summary)
{
  g_autoptr (GFile) archive = mr_archive_dup_folder ();
  g_autofree char *identity =
      g_strdup_printf ("%" G_GINT64_FORMAT " %s", summary->started, self->key);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, identity, -1);
  g_autofree char *name = g_strdup_printf ("guest-%.24s" MR_MATCH_SUFFIX, hash);

  return g_file_get_child (archive, name);
}

static MrSavedMatch *
check (const Delivery *self, JsonObject *digest, GError **error)
{
  g_autoptr (MrRecord) record = mr_record_new_from_bytes (self->record, error);

  if (record == NULL)
    return NULL;

  MrSummary *summary = record->summary;
  MrDocument *document = record->documents->pdata[0];

  /* Any other kind of record would have the plugins that it names loaded. */
  if (!summary->is_guest || self->seat >= summary->n_seats)
    {
      mr_fail_member (error, MR_GUEST_SEAT_MEMBER);
      return NULL;
    }
  summary->guest_seat = self->seat;
  summary->saved = g_get_real_time ();
  summary->file = name_file (self, summary);
  json_object_set_object_member (document->head, MR_DIGEST_MEMBER, json_object_ref (digest));
  return mr_saved_match_new_for_record (g_steal_pointer (&record), error);
}

/* NULL unless @file is a guest's copy that can be read. */
static MrSavedMatch *
load_earlier (GFile *file)
{
  g_autoptr (MrRecord) record = mr_record_load (file, NULL, NULL);

  return record != NULL && record->summary->is_guest
             ? mr_saved_match_new_for_record (g_steal_pointer (&record), NULL)
             : NULL;
}

/* What is filed is written anew from the checked match, so that nothing else comes with it. */
static gboolean
file_match (const Delivery *self, MrSavedMatch *saved, JsonObject *digest, GError **error)
{
  const MrSummary *summary = mr_saved_match_get_summary (saved);
  MrMatch *match = mr_saved_match_get_match (saved);
  MrNotes *notes = mr_match_get_notes (match);
  guint n_rounds = mr_match_get_n_rounds (match);
  g_autoptr (MrSavedMatch) earlier = load_earlier (summary->file);
  MrMatch *before = earlier != NULL ? mr_saved_match_get_match (earlier) : NULL;
  g_autoptr (GFile) archive = mr_archive_dup_folder ();

  if (before != NULL && mr_match_get_n_rounds (before) > n_rounds)
    return TRUE;
  for (guint i = 0; i < n_rounds; i++)
    mr_notes_set_view (notes, i,
                       before != NULL ? mr_notes_get_view (mr_match_get_notes (before), i) : NULL);
  if (self->view != NULL)
    mr_notes_set_view (notes, n_rounds - 1, self->view);

  g_autoptr (MrSnapshot) snapshot = mr_snapshot_new (match, 0);

  mr_snapshot_add_views (snapshot, match);
  snapshot->summary->saved = summary->saved;
  snapshot->digest = json_object_ref (digest);
  return mr_folder_ensure (archive, error)
         && mr_snapshot_save (snapshot, summary->file, NULL, error);
}

static MrSavedMatch *
receive (const Delivery *self, GError **error)
{
  G_LOCK_DEFINE_STATIC (filing);

  if (self->digest == NULL)
    {
      mr_fail_member (error, MR_DIGEST_MEMBER);
      return NULL;
    }

  g_autoptr (JsonObject) digest = mr_json_parse_bytes (self->digest, error);
  g_autoptr (MrSavedMatch) saved = digest != NULL ? check (self, digest, error) : NULL;

  if (saved == NULL)
    return NULL;
  G_LOCK (filing);

  gboolean filed = file_match (self, saved, digest, error);

  G_UNLOCK (filing);
  return filed ? g_steal_pointer (&saved) : NULL;
}

static void
receive_in_thread (GTask *task, gpointer source, gpointer delivery, GCancellable *cancellable)
{
  GError *error = NULL;
  MrSavedMatch *saved = receive (delivery, &error);

  if (saved != NULL)
    {
      g_task_return_pointer (task, saved, g_object_unref);
      return;
    }
  mr_error_introduce (&error, "%s", _ ("The round could not be added to your past matches."));
  g_task_return_error (task, error);
}

void
mr_archive_receive_async (const MrGuestRecord *received,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  gboolean has_digest = received->digest != NULL && JSON_NODE_HOLDS_OBJECT (received->digest);
  Delivery *delivery = g_new (Delivery, 1);

  *delivery = (Delivery){
    .record = g_bytes_ref (received->record),
    .digest = has_digest ? mr_json_pack (json_node_get_object (received->digest)) : NULL,
    .view = mr_json_pack (received->view),
    .key = g_strdup (received->key),
    .seat = received->seat,
  };
  g_task_set_task_data (task, delivery, (GDestroyNotify) delivery_free);
  g_task_run_in_thread (task, receive_in_thread);
}

MrSavedMatch *
mr_archive_receive_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
