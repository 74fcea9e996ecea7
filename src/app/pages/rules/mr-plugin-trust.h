/* Which of the user's own plugins may run. */

#pragma once

#include "mr-house-rules.h"
#include "mr-plugin.h"

G_BEGIN_DECLS

/* Loads @plugin and, if that works, remembers to load it in later runs. */
gboolean mr_plugin_trust_grant (MrPlugin *plugin, GError **error);
/* A plugin cannot be unloaded, so this takes effect at the next start. */
void mr_plugin_trust_revoke (MrPlugin *plugin);
gboolean mr_plugin_trust_is_granted (MrPlugin *plugin);

G_END_DECLS
