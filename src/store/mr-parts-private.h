/* An autosave is a folder of parts. A part holds one round, and its name has the round's number and
 * a serial that grows with every save. Parts are only ever added and removed, never rewritten. */

#pragma once

#include "mr-record-private.h"

G_BEGIN_DECLS

typedef struct
{
  guint round;
  guint64 serial;
  char *name;
} MrPart;

/* The MrParts not marked as damaged, by round and then with the latest first. */
GArray *mr_parts_list (GFile *folder, GError **error);
guint64 mr_parts_get_last_serial (GArray *parts);
/* The file that takes the folder's place when the match is over. */
GFile *mr_parts_dup_merged_file (GFile *folder);

/* Serves one thread at a time, and keeps the folder locked from the first claim or write. */
typedef struct _MrPartWriter MrPartWriter;

MrPartWriter *mr_part_writer_new (GFile *folder);
void mr_part_writer_free (MrPartWriter *self);
/* Checks that the folder holds just what @record was read from, or no match if that is NULL. The
 * parts that @record passed over will be marked, so that they are never read or removed again. */
gboolean mr_part_writer_claim (MrPartWriter *self, const MrRecord *record, GError **error);
/* How many rounds the next snapshot can leave out. */
guint mr_part_writer_get_settled (MrPartWriter *self);
/* Whether something that was saved has been deleted, and is still to be written again. */
gboolean mr_part_writer_has_lost (MrPartWriter *self);
/* Adds a part for each round that is not settled. On finding that parts were deleted, it may fail
 * with no @error: try again with the whole match. */
gboolean mr_part_writer_write (MrPartWriter *self, const MrSnapshot *snapshot, GError **error);
/* Removes all but the last two parts of each round that was written. It is slow and can wait, so
 * the two getters above may be called meanwhile. */
void mr_part_writer_prune (MrPartWriter *self);
/* Replaces the folder by one file, given the whole of a finished match. */
gboolean mr_part_writer_merge (MrPartWriter *self, const MrSnapshot *snapshot, GError **error);

G_END_DECLS
