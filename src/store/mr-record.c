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
      || !mr_summary_read (summary, document->head, n_rounds, error)
      || mr_json_get_array (document->head, MR_ROUNDS_MEMBER, JSON_TYPE_OBJECT, error) == NULL)
    return NULL;

  guint n_unfinished = n_rounds - summary->results->len;

  if (n_rounds == 0)
    mr_fail_member (error, MR_ROUNDS_MEMBER);
  else if (summary->results->len > n_rounds
           || n_unfinished > (summary->over || summary->is_guest ? 0 : 1))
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

/* One round of an autosave, as one of its parts has it. */
typedef struct
{
  const char *name;
  MrDocument *document;
  MrSummary *summary;
  guint progress; /* its turns, or G_MAXUINT if it is finished */
} Copy;

static void
copy_clear (Copy *self)
{
  g_clear_pointer (&self->document, mr_document_free);
  g_clear_pointer (&self->summary, mr_summary_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Copy, copy_clear)

typedef struct
{
  MrRecord *record;
  GFile *folder;
  GArray *parts;
  guint next; /* index in @parts */
  GCancellable *cancellable;
  GError *cause; /* why a part was last passed over */
} Reader;

static gboolean
read_copy (Reader *reader, Copy *copy, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (reader->folder, copy->name);
  const MrSummary *before = reader->record->summary;

  copy->document = mr_document_load (file, MR_ROUNDS_MEMBER, reader->cancellable, error);
  if (copy->document == NULL
      || (copy->summary = read_summary (copy->document, MR_AUTOSAVE_FORMAT, error)) == NULL)
    return FALSE;
  if (copy->document->items->len != 1)
    return mr_fail_member (error, MR_ROUNDS_MEMBER);
  if (before != NULL && copy->summary->n_seats != before->n_seats)
    return mr_fail_member (error, "seats");
  copy->progress = G_MAXUINT;
  if (copy->summary->results->len > 0)
    return TRUE;

  g_autoptr (JsonObject) round = mr_document_parse_item (copy->document, 0, error);
  JsonArray *turns =
      round == NULL ? NULL : mr_json_get_array (round, "turns", JSON_TYPE_OBJECT, error);

  if (turns != NULL)
    copy->progress = json_array_get_length (turns);
  return turns != NULL;
}

static gboolean
is_damaged (const MrRecord *self, const char *name)
{
  return g_ptr_array_find_with_equal_func (self->damaged, name, g_str_equal, NULL);
}

static void
pass_over (MrRecord *self, const char *name, const GError *cause)
{
  g_ptr_array_add (self->damaged, g_strdup (name));
  if (self->setback == NULL)
    self->setback = g_strdup (cause->message);
}

/* Finds the sound part of the next round that got furthest, if there is one. That is the latest,
 * unless a release that took no lock had the match open twice. */
static gboolean
choose_copy (Reader *reader, Copy *best, GError **error)
{
  for (; reader->next < reader->parts->len; reader->next++)
    {
      const MrPart *part = &g_array_index (reader->parts, MrPart, reader->next);
      g_auto (Copy) copy = { part->name };
      g_autoptr (GError) cause = NULL;

      if (part->round != reader->record->parts->len)
        break;
      if (best->progress == G_MAXUINT || is_damaged (reader->record, part->name))
        continue;
      if (read_copy (reader, &copy, &cause))
        {
          if (best->name != NULL && copy.progress <= best->progress)
            continue;
          copy_clear (best);
          *best = copy;
          copy = (Copy){ 0 };
        }
      else if (g_error_matches (cause, MR_ERROR, MR_ERROR_FILE_TOO_NEW)
               || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
      else if (best->name == NULL)
        {
          pass_over (reader->record, part->name, cause);
          g_clear_error (&reader->cause);
          reader->cause = g_steal_pointer (&cause);
        }
    }
  return TRUE;
}

static void
join_arrays (GArray **earlier, GArray **later)
{
  GArray *joined = g_array_append_vals (*earlier, (*later)->data, (*later)->len);

  *earlier = *later;
  *later = joined;
}

/* The latest round speaks for the match, and the earlier ones add only their results and marks. */
static void
add_copy (MrRecord *self, Copy *copy)
{
  if (self->summary != NULL)
    {
      join_arrays (&self->summary->results, &copy->summary->results);
      join_arrays (&self->summary->marks, &copy->summary->marks);
      mr_summary_unref (self->summary);
    }
  self->summary = g_steal_pointer (&copy->summary);
  g_ptr_array_add (self->documents, g_steal_pointer (&copy->document));
  g_ptr_array_add (self->parts, g_strdup (copy->name));
}

/* Takes rounds for as long as each follows a finished one, and passes over any beyond. */
static gboolean
add_rounds (Reader *reader, GError **error)
{
  MrRecord *self = reader->record;
  g_autoptr (GError) gap = NULL;

  for (gboolean finished = TRUE; finished;)
    {
      g_auto (Copy) best = { 0 };

      if (!choose_copy (reader, &best, error))
        return FALSE;
      finished = best.progress == G_MAXUINT;
      if (best.name != NULL)
        add_copy (self, &best);
    }
  mr_fail_damaged (&gap, _ ("Round %u is missing or damaged."),
                   self->summary == NULL ? 1 : self->summary->results->len + 1);
  if (self->summary == NULL)
    {
      if (reader->parts->len == 0)
        return mr_fail_damaged (error, _ ("It is a folder that holds no match."));
      g_propagate_error (error, reader->cause != NULL ? g_steal_pointer (&reader->cause)
                                                      : g_steal_pointer (&gap));
      return FALSE;
    }
  for (guint i = reader->next; i < reader->parts->len; i++)
    pass_over (self, g_array_index (reader->parts, MrPart, i).name, gap);
  return mr_summary_check_totals (self->summary, error);
}

static gboolean
read_folder (MrRecord *self, GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) parts = mr_parts_list (folder, error);
  Reader reader = { self, folder, parts, .cancellable = cancellable };
  gboolean read = parts != NULL && add_rounds (&reader, error);

  g_clear_error (&reader.cause);
  if (!read)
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
