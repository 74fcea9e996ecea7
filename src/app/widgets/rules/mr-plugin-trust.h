/* Which of the user's own plugins may run. */

#pragma once

#include "mr-plugin.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Loads @plugin and, if that works, remembers to load it in later runs. */
gboolean mr_plugin_trust_grant (MrPlugin *plugin, GError **error);
/* A plugin cannot be unloaded, so this takes effect at the next start. */
void mr_plugin_trust_revoke (MrPlugin *plugin);
gboolean mr_plugin_trust_is_granted (MrPlugin *plugin);

/* Loads the user's plugins that were allowed in earlier runs. Call it once, at start-up. */
void mr_plugin_trust_restore (void);

/* If @error is MR_ERROR_PLUGIN_UNTRUSTED, asks whether to load that plugin and returns TRUE.
 * @answered then runs once, unless @parent has gone: with @allowed the caller tries again, and
 * passes any new error here too. For other errors it returns FALSE and only destroys @data. */
typedef void (*MrTrustFunc) (GtkWidget *parent, gboolean allowed, gpointer data);

gboolean mr_plugin_trust_ask (GtkWidget *parent,
                              const GError *error,
                              MrTrustFunc answered,
                              gpointer data,
                              GDestroyNotify destroy);

G_END_DECLS
