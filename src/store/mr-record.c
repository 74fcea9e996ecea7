/* Reading a file, or the parts of an autosave, as far as can be done without plugins. */

#include "config.h"

#include "mr-error.h"
#include "mr-parts-private.h"

#include <glib/gi18n-lib.h>

static MrRecord *
record_new (void)
{
  MrRecord *self = g_new0 (MrRecord, 1);

  self->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) mr_document_free);
  self->parts = g_ptr_array_new_with_free_func (g_free);
  self->damaged = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
mr_record_free (MrRecord *self)
{
  g_clear_pointer (&self->summary, mr_summary_unref);
  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->parts);
  g_ptr_array_unref (self->damaged);
  g_free (self->setback);
  g_free (self);
}

static MrSummary *
read_summary (MrDocument *document, const char *format, GError **error)
{
  g_autoptr (MrSummary) summary = mr_summary_new ();
  guint n_rounds = document->items->len;

  if (!mr_json_check_format (document->head, format, MR_MATCH_VERSION, error)
      || !mr_summary_read (summary, document->head, error)
      || mr_json_get_array (document->head, MR_ROUNDS_MEMBER, JSON_TYPE_OBJECT, error) == NULL)
    return NULL;

  guint n_unfinished = n_rounds - summary->results->len;

  if (n_rounds == 0)
    mr_fail_member (error, MR_ROUNDS_MEMBER);
  else if (summary->results->len > n_rounds || n_unfinished > (summary->over ? 0 : 1))
    mr_fail_damaged (error, _ ("The scores do not fit the rounds that were played."));
  else
    return g_steal_pointer (&summary);
  return NULL;
}

static MrRecord *
record_new_take (MrDocument *document, GError **error)
{
  if (document == NULL)
    return NULL;

  g_autoptr (MrRecord) self = record_new ();

  g_ptr_array_add (self->documents, document);
  self->summary = read_summary (document, MR_MATCH_FORMAT, error);
  if (self->summary == NULL || !mr_summary_check_totals (self->summary, error))
    return NULL;
  return g_steal_pointer (&self);
}

MrRecord *
mr_record_new_from_bytes (GBytes *bytes, GError **error)
{
  return record_new_take (mr_document_new (bytes, MR_ROUNDS_MEMBER, error), error);
}

/* The latest part speaks for the match, and the earlier ones add only their results. */
static gboolean
add_part (
    MrRecord *self, GFile *folder, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  g_autoptr (MrDocument) document = mr_document_load (file, MR_ROUNDS_MEMBER, cancellable, error);
  g_autoptr (MrSummary) summary =
      document == NULL ? NULL : read_summary (document, MR_AUTOSAVE_FORMAT, error);

  if (summary == NULL)
    return FALSE;
  if (document->items->len != 1)
    return mr_fail_member (error, MR_ROUNDS_MEMBER);
  if (self->summary != NULL)
    {
      GArray *results = self->summary->results;

      if (summary->n_seats != self->summary->n_seats)
        return mr_fail_member (error, "seats");
      g_array_append_vals (results, summary->results->data, summary->results->len);
      self->summary->results = summary->results;
      summary->results = results;
      mr_summary_unref (self->summary);
    }
  self->summary = g_steal_pointer (&summary);
  g_ptr_array_add (self->documents, g_steal_pointer (&document));
  g_ptr_array_add (self->parts, g_strdup (name));
  return TRUE;
}

static gboolean
may_pass_over (const GError *error)
{
  return !g_error_matches (error, MR_ERROR, MR_ERROR_FILE_TOO_NEW)
         && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Takes the latest sound part of each round. Only the last round may be lost altogether. */
static gboolean
add_parts (MrRecord *self, GFile *folder, GArray *parts, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;

  for (guint i = 0; i < parts->len; i++)
    {
      const MrPart *part = &g_array_index (parts, MrPart, i);
      guint n_finished = self->summary == NULL ? 0 : self->summary->results->len;

      if (part->round < self->parts->len
          || g_ptr_array_find_with_equal_func (self->damaged, part->name, g_str_equal, NULL))
        continue;
      if (part->round > n_finished)
        return mr_fail_damaged (error, _ ("Round %u is missing or damaged."), n_finished + 1);
      g_clear_error (&cause);
      if (add_part (self, folder, part->name, cancellable, &cause))
        continue;
      if (!may_pass_over (cause))
        break;
      g_ptr_array_add (self->damaged, g_strdup (part->name));
      if (self->setback == NULL)
        self->setback = g_strdup (cause->message);
    }
  if (cause != NULL && (self->summary == NULL || !may_pass_over (cause)))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (self->summary == NULL)
    return mr_fail_damaged (error, _ ("It is a folder that holds no match."));
  return mr_summary_check_totals (self->summary, error);
}

static gboolean
read_folder (MrRecord *self, GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) parts = mr_parts_list (folder, error);

  if (parts == NULL || !add_parts (self, folder, parts, cancellable, error))
    return FALSE;
  self->summary->file = g_object_ref (folder);
  self->last_serial = mr_parts_get_last_serial (parts);
  return TRUE;
}

MrRecord *
mr_record_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (MrRecord) self = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_DIRECTORY)
    {
      self = record_new ();
      return read_folder (self, file, cancellable, error) ? g_steal_pointer (&self) : NULL;
    }
  self = record_new_take (mr_document_load (file, MR_ROUNDS_MEMBER, cancellable, error), error);
  if (self != NULL)
    self->summary->file = g_object_ref (file);
  return g_steal_pointer (&self);
}

MrRecord *
mr_record_fall_back (const MrRecord *self,
                     guint round,
                     const GError *cause,
                     GCancellable *cancellable)
{
  if (round >= self->parts->len || !g_error_matches (cause, MR_ERROR, MR_ERROR_FILE_DAMAGED))
    return NULL;

  g_autoptr (MrRecord) earlier = record_new ();

  g_ptr_array_extend (earlier->damaged, self->damaged, (GCopyFunc) (GCallback) g_strdup, NULL);
  g_ptr_array_add (earlier->damaged, g_strdup (self->parts->pdata[round]));
  earlier->setback = g_strdup (self->setback != NULL ? self->setback : cause->message);
  return read_folder (earlier, self->summary->file, cancellable, NULL) ? g_steal_pointer (&earlier)
                                                                       : NULL;
}
