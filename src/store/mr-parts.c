#include "config.h"

#include "mr-parts-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define PART_PREFIX "round-"
#define PART_SUFFIX ".json"
#define DAMAGED_SUFFIX ".damaged"
#define COPIES_KEPT 2

/* Gives what follows the suffix, or NULL if @name does not begin like a part's. */
static const char *
parse_stem (const char *name, MrPart *part)
{
  char *at = NULL;

  if (!g_str_has_prefix (name, PART_PREFIX))
    return NULL;

  guint64 number = g_ascii_strtoull (name + strlen (PART_PREFIX), &at, 10);

  if (number < 1 || number > G_MAXINT || *at != '-')
    return NULL;
  *part = (MrPart){ number - 1, g_ascii_strtoull (at + 1, &at, 10) };
  return part->serial < G_MAXINT64 && g_str_has_prefix (at, PART_SUFFIX) ? at + strlen (PART_SUFFIX)
                                                                         : NULL;
}

static void
clear_part (gpointer part)
{
  g_free (((MrPart *) part)->name);
}

static GArray *
new_parts (void)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (MrPart));

  g_array_set_clear_func (parts, clear_part);
  return parts;
}

static int
compare_parts (gconstpointer first, gconstpointer second)
{
  const MrPart *a = first;
  const MrPart *b = second;

  if (a->round != b->round)
    return a->round < b->round ? -1 : 1;
  return (a->serial < b->serial) - (a->serial > b->serial);
}

static GHashTable *
list_names (GFile *folder, GError **error)
{
  g_autofree char *path = g_file_get_path (folder);
  g_autoptr (GDir) dir = g_dir_open (path != NULL ? path : "", 0, error);

  if (dir == NULL)
    return NULL;

  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    g_hash_table_add (names, g_strdup (name));
  return names;
}

static gboolean
is_marked (GHashTable *names, const char *name)
{
  g_autofree char *mark = g_strconcat (name, DAMAGED_SUFFIX, NULL);

  return g_hash_table_contains (names, mark);
}

GArray *
mr_parts_list (GFile *folder, GError **error)
{
  g_autoptr (GHashTable) names = list_names (folder, error);
  GHashTableIter iter;
  gpointer name;
  MrPart part;

  if (names == NULL)
    return NULL;

  GArray *parts = new_parts ();

  g_hash_table_iter_init (&iter, names);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    if (g_strcmp0 (parse_stem (name, &part), "") == 0 && !is_marked (names, name))
      {
        part.name = g_strdup (name);
        g_array_append_val (parts, part);
      }
  g_array_sort (parts, compare_parts);
  return parts;
}

guint64
mr_parts_get_last_serial (GArray *parts)
{
  guint64 serial = 0;

  for (guint i = 0; i < parts->len; i++)
    serial = MAX (serial, g_array_index (parts, MrPart, i).serial);
  return serial;
}

static void
remove_child (GFile *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_get_child (folder, name);

  g_file_delete (file, NULL, NULL);
}

GFile *
mr_parts_dup_merged_file (GFile *folder)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (folder), MR_MATCH_SUFFIX, NULL);

  return g_file_new_for_path (path);
}

struct _MrPartWriter
{
  GFile *folder;
  MrFolderLock *lock;
  GPtrArray *damaged; /* names still to be marked */
  GArray *parts;      /* what the folder is known to hold */
  GPtrArray *spent;   /* names still to be removed */
  guint64 serial;
  guint settled; /* how many rounds are on the disk for good */
  gboolean lost; /* whether some of what was saved has gone, and is not yet written again */
};

MrPartWriter *
mr_part_writer_new (GFile *folder)
{
  MrPartWriter *self = g_new0 (MrPartWriter, 1);

  self->folder = g_object_ref (folder);
  self->damaged = g_ptr_array_new ();
  self->parts = new_parts ();
  self->spent = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
mr_part_writer_free (MrPartWriter *self)
{
  g_object_unref (self->folder);
  g_clear_pointer (&self->lock, mr_folder_lock_free);
  g_ptr_array_unref (self->damaged);
  g_array_unref (self->parts);
  g_ptr_array_unref (self->spent);
  g_free (self);
}

static gboolean
lock_folder (MrPartWriter *self, GError **error)
{
  if (self->lock != NULL && mr_folder_lock_covers (self->lock, self->folder))
    return TRUE;
  g_clear_pointer (&self->lock, mr_folder_lock_free);
  self->lock = mr_folder_lock_new (self->folder, error);
  return self->lock != NULL;
}

gboolean
mr_part_writer_claim (MrPartWriter *self, const MrRecord *record, GError **error)
{
  g_autoptr (GArray) parts = lock_folder (self, error) ? mr_parts_list (self->folder, error) : NULL;

  if (parts == NULL)
    return FALSE;
  /* Damaged parts count, so that no new part can have the name of one. */
  self->serial = mr_parts_get_last_serial (parts);
  if (record == NULL)
    {
      if (parts->len > 0)
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                             _ ("The folder already holds another match."));
      return parts->len == 0;
    }
  if (self->serial != record->last_serial)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                           _ ("This match has just changed in another Meldrack. Open it again."));
      return FALSE;
    }
  for (guint i = parts->len; i-- > 0;)
    if (g_ptr_array_find_with_equal_func (record->damaged, g_array_index (parts, MrPart, i).name,
                                          g_str_equal, NULL))
      g_array_remove_index (parts, i);
  g_array_unref (self->parts);
  self->parts = g_steal_pointer (&parts);
  g_ptr_array_unref (self->damaged);
  self->damaged = g_ptr_array_copy (record->damaged, (GCopyFunc) (GCallback) g_strdup, NULL);
  /* After a setback, writing every round gives each its spare again. */
  if (record->setback == NULL && record->summary->results->len > 0)
    self->settled = record->summary->results->len - 1;
  return TRUE;
}

guint
mr_part_writer_get_settled (MrPartWriter *self)
{
  return self->settled;
}

gboolean
mr_part_writer_has_lost (MrPartWriter *self)
{
  return self->lost;
}

/* Forgets the parts that are no longer there, and says whether there were any. */
static gboolean
notice_loss (MrPartWriter *self)
{
  g_autoptr (GHashTable) names = list_names (self->folder, NULL);
  guint known = self->parts->len;

  for (guint i = known; i-- > 0;)
    if (names == NULL
        || !g_hash_table_contains (names, g_array_index (self->parts, MrPart, i).name))
      g_array_remove_index (self->parts, i);
  if (self->parts->len == known)
    return FALSE;
  self->settled = 0;
  self->lost = TRUE;
  return TRUE;
}

static gboolean
write_child (MrPartWriter *self, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (self->folder, name);

  return mr_file_replace_private (file, bytes, error);
}

static gboolean
mark_damaged (MrPartWriter *self, GError **error)
{
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);

  for (; self->damaged->len > 0; g_ptr_array_remove_index_fast (self->damaged, 0))
    {
      g_autofree char *name = g_strconcat (self->damaged->pdata[0], DAMAGED_SUFFIX, NULL);

      if (!write_child (self, name, nothing, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_part (MrPartWriter *self, guint round, GBytes *bytes, GError **error)
{
  /* The time, so that serials also tell which of several matches was played last. */
  self->serial = MAX (self->serial + 1, (guint64) g_get_real_time ());

  g_autofree char *name =
      g_strdup_printf (PART_PREFIX "%03u-%" G_GUINT64_FORMAT PART_SUFFIX, round + 1, self->serial);
  guint index = self->parts->len;

  if (!write_child (self, name, bytes, error))
    return FALSE;

  MrPart part = { round, self->serial, g_steal_pointer (&name) };

  while (index > 0 && g_array_index (self->parts, MrPart, index - 1).round >= round)
    index--;
  g_array_insert_val (self->parts, index, part);
  for (index += COPIES_KEPT;
       index < self->parts->len && g_array_index (self->parts, MrPart, index).round == round;)
    {
      g_ptr_array_add (self->spent, g_strdup (g_array_index (self->parts, MrPart, index).name));
      g_array_remove_index (self->parts, index);
    }
  return TRUE;
}

static gboolean
write_round (MrPartWriter *self, const MrSnapshot *snapshot, guint round, GError **error)
{
  g_autoptr (GBytes) bytes = mr_snapshot_print_part (snapshot, round, error);

  if (bytes == NULL || !add_part (self, round, bytes, error))
    return FALSE;
  /* Later rounds rest on a finished one, so its spare must be complete too. */
  return round >= snapshot->summary->results->len || add_part (self, round, bytes, error);
}

gboolean
mr_part_writer_write (MrPartWriter *self, const MrSnapshot *snapshot, GError **error)
{
  guint end = snapshot->first_round + snapshot->rounds->len;

  notice_loss (self);

  gboolean written = self->settled >= snapshot->first_round && lock_folder (self, error)
                     && mark_damaged (self, error);

  for (guint i = MIN (self->settled, end - 1); written && i < end; i++)
    written = write_round (self, snapshot, i, error);
  if (notice_loss (self) || !written)
    return FALSE;
  self->settled = snapshot->summary->results->len;
  self->lost = FALSE;
  return TRUE;
}

void
mr_part_writer_prune (MrPartWriter *self)
{
  for (; self->spent->len > 0; g_ptr_array_remove_index_fast (self->spent, 0))
    remove_child (self->folder, self->spent->pdata[0]);
}

gboolean
mr_part_writer_merge (MrPartWriter *self, const MrSnapshot *snapshot, GError **error)
{
  g_autoptr (GFile) file = mr_parts_dup_merged_file (self->folder);

  if (!mr_snapshot_save (snapshot, file, NULL, error))
    return FALSE;

  g_autoptr (GHashTable) names = list_names (self->folder, NULL);
  g_autoptr (GList) list = names != NULL ? g_hash_table_get_keys (names) : NULL;
  MrPart part;

  /* This takes the temporary files of interrupted saves too. Damaged parts keep the folder. */
  for (GList *link = list; link != NULL; link = link->next)
    if (parse_stem (link->data, &part) != NULL && !is_marked (names, link->data)
        && !g_str_has_suffix (link->data, DAMAGED_SUFFIX))
      remove_child (self->folder, link->data);
  g_file_delete (self->folder, NULL, NULL);
  return TRUE;
}
