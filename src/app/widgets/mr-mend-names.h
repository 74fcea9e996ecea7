#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Corrects the accessible names that some versions of GTK give its own widgets. Call once, before
 * any window is shown. */
void mr_mend_names (void);

G_END_DECLS
