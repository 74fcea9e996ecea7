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

/* Where the host of the match in @entry keeps its invitation and its guests' tokens. That is outside
 * the archive, since a saved match is something that people pass on. */
GFile *mr_archive_dup_tokens_file (GFile *entry);

/* Moves a match to the trash, and deletes its tokens. */
void mr_archive_trash_async (GFile *entry,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean mr_archive_trash_finish (GAsyncResult *result, GError **error);

G_END_DECLS
