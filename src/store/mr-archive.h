/* The user's own matches, under $XDG_DATA_HOME/meldrack/matches. */

#pragma once

#include "mr-summary.h"

G_BEGIN_DECLS

GFile *mr_archive_dup_folder (void);

/* The unfinished match that was played last, for mr_saved_match_load(), or NULL. */
GFile *mr_archive_find_unfinished (void);

/* An MrSummary for every match, the unreadable ones too, with the last played first. A round
 * is also marked as known if an earlier match with the same seed had dealt it. */
GPtrArray *mr_archive_list (GCancellable *cancellable);
void
mr_archive_list_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *mr_archive_list_finish (GAsyncResult *result, GError **error);

G_END_DECLS
