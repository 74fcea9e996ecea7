/* The finished rounds of a hosted match, on their way into a guest's own archive. */

#pragma once

#include "mr-saved-match.h"

G_BEGIN_DECLS

/* Every finished round, of which there must be one, and nothing of a later round, of the host's
 * screen or of any seed. */
GBytes *mr_match_print_for_guest (MrMatch *match, GError **error);

typedef struct
{
  GBytes *record;   /* from mr_match_print_for_guest() */
  JsonNode *digest; /* of the rules at @seat, as for mr_referee_new_from_digest() */
  const char *key;  /* any text that names this table and seat, and that only the guest need know */
  guint seat;
  JsonObject *view; /* of the guest's own screen in the last of those rounds, or NULL */
} MrGuestRecord;

/* Checks the record and the digest as foreign input, off the main thread and without loading any
 * plugin, and files the match in the archive. A longer record of the same match takes the place of
 * a shorter one. @received is read only during the call. */
void mr_archive_receive_async (const MrGuestRecord *received,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
MrSavedMatch *mr_archive_receive_finish (GAsyncResult *result, GError **error);

G_END_DECLS
