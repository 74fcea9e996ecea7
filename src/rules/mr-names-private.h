/* The names of plugins, settings and choices, as people type them. */

#pragma once

#include <glib.h>

/* Names in rules match whatever their letter case, and with `_` or a space for `-`. */
G_GNUC_INTERNAL gboolean mr_names_match (const char *a, const char *b);
/* The one of @names that was probably meant, or NULL if none is close. */
G_GNUC_INTERNAL const char *mr_guess_name (const char *name, const char *const *names);
