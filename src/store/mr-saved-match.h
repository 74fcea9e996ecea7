/* Opening and writing saved matches. */

#pragma once

#include "mr-summary.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define MR_TYPE_SAVED_MATCH (mr_saved_match_get_type ())

/* A match as it was loaded, with every turn judged again. */
G_DECLARE_FINAL_TYPE (MrSavedMatch, mr_saved_match, MR, SAVED_MATCH, GObject)

/* @file is a .meldrack file or an autosave's folder, and is only read. Errors name it and the
 * cause. After MR_ERROR_PLUGIN_UNTRUSTED, ask about mr_plugin_host_take_wanted() and try again.
 * Call these on the main thread, where plugins are loaded. */
MrSavedMatch *mr_saved_match_load (GFile *file, GError **error);
void mr_saved_match_load_async (GFile *file,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
MrSavedMatch *mr_saved_match_load_finish (GAsyncResult *result, GError **error);

/* It has at least one round. Its last round, and the match itself, may be over. */
MrMatch *mr_saved_match_get_match (MrSavedMatch *self);
MrSummary *mr_saved_match_get_summary (MrSavedMatch *self);
/* What the application saved with the last turn, or NULL. It is foreign input, and unchecked. */
JsonObject *mr_saved_match_get_view (MrSavedMatch *self);
/* NULL, or what to tell the player: of a dispute, or that an earlier autosave had to be used. */
char *mr_saved_match_dup_warning (MrSavedMatch *self);
/* How many turns and scores the referee disputes. */
guint mr_saved_match_count_disputes (MrSavedMatch *self);

/* Replaces @file atomically. One match always gives the same bytes. A match too long to be opened
 * again is MR_ERROR_FILE_TOO_LARGE, and nothing is written. */
gboolean mr_match_save (MrMatch *match, GFile *file, GError **error);

G_END_DECLS
