#pragma once

#include "mr-saved-match.h"

G_BEGIN_DECLS

#define MR_TYPE_AUTOSAVER (mr_autosaver_get_type ())

/* Keeps a match in a folder that only its owner can read: it saves, off the main thread, after
 * every deal and turn. While it lives, no other autosaver in any process can have that folder.
 * Whatever is deleted from the folder is written again by the next save.
 *
 * Signal: "collect-view" (JsonObject), from an idle after the turn and on every other save: add
 *   whatever members should come back from mr_saved_match_get_view().
 *
 * Properties, read-only:
 * "busy", while a save is due or under way. A computer player that waits for it to clear can never
 *   get more than one turn ahead of the autosave. It clears after a failure too.
 * "problem" (GError), from a failure that leaves turns unsaved until they are saved, and otherwise
 *   NULL. Play can go on: every turn tries again, and so does a timer. */
G_DECLARE_FINAL_TYPE (MrAutosaver, mr_autosaver, MR, AUTOSAVER, GObject)

/* A new entry in the archive, before or after the first deal. */
MrAutosaver *mr_autosaver_new (MrMatch *match);
/* Carries on @saved's entry, or fails with G_IO_ERROR_BUSY if it is open elsewhere. A file from
 * outside the archive is left alone: if its match is unfinished, it gets an entry of its own. */
MrAutosaver *mr_autosaver_resume (MrSavedMatch *saved, GError **error);

/* The same pair for a folder of the caller's choice, which stays a folder when the match is over.
 * A new one is made with its parents, and must hold no match yet (G_IO_ERROR_EXISTS). */
MrAutosaver *mr_autosaver_new_in_folder (MrMatch *match, GFile *folder, GError **error);
MrAutosaver *mr_autosaver_resume_in_folder (MrSavedMatch *saved, GError **error);
/* Whether there is something in @folder for mr_saved_match_load(). */
gboolean mr_folder_holds_match (GFile *folder);

/* Where the match is kept, as in MrSummary.file while it is unfinished. */
GFile *mr_autosaver_get_folder (MrAutosaver *self);
gboolean mr_autosaver_is_busy (MrAutosaver *self);
const GError *mr_autosaver_get_problem (MrAutosaver *self);

/* Saves soon, because the view has changed. */
void mr_autosaver_queue (MrAutosaver *self);
/* Finishes once everything up to this call, turns and queued view alike, is synced to the disk, or
 * fails with the cause when the attempt does. After a failure, a new call makes a new attempt.
 * The callback has no source object, and may come after the autosaver has gone. */
void mr_autosaver_wait_async (MrAutosaver *self,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean mr_autosaver_wait_finish (GAsyncResult *result, GError **error);
/* Saves now, with a fresh view, and waits: for quitting, or leaving the match. It fails only if
 * turns are left unsaved. Dropping the last reference also saves them, but without a view. */
gboolean mr_autosaver_flush (MrAutosaver *self, GError **error);

/* Writes the whole match, and the view, as one .meldrack file. */
void mr_autosaver_save_as_async (MrAutosaver *self,
                                 GFile *file,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean mr_autosaver_save_as_finish (MrAutosaver *self, GAsyncResult *result, GError **error);

G_END_DECLS
