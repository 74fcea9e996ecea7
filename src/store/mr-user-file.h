/* Small JSON files in the user's data folder, such as the progress and the score pad. */

#pragma once

#include "mr-json.h"

G_BEGIN_DECLS

GFile *mr_user_file_new (const char *name);

/* Leaves @object NULL, and succeeds, if there is no file yet. */
gboolean mr_user_file_load (GFile *file, JsonObject **object, GError **error);
gboolean mr_user_file_save (GFile *file, JsonObject *object, GError **error);

/* Renames a file that cannot be read, so that a new one can start without overwriting it. */
gboolean mr_user_file_set_aside (GFile *file, GError **error);

/* Says which file cannot be read, why, and that starting again keeps it. */
char *mr_user_file_explain (GFile *file, const GError *error);

G_END_DECLS
