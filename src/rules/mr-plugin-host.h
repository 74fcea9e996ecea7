#pragma once

#include "mr-plugin.h"

G_BEGIN_DECLS

#define MR_TYPE_PLUGIN_HOST (mr_plugin_host_get_type ())

MR_AVAILABLE_IN_1_0
G_DECLARE_FINAL_TYPE (MrPluginHost, mr_plugin_host, MR, PLUGIN_HOST, GObject)

/* The first call, on the main thread, finds every plugin and loads the shipped ones. A user's
 * plugin is loaded only by mr_plugin_load(), or on demand after mr_plugin_host_trust_all().
 * Until then rules that name it fail with MR_ERROR_PLUGIN_UNTRUSTED, and
 * mr_plugin_host_take_wanted() says which it was, so that the caller can ask, load and retry. */
MR_AVAILABLE_IN_1_0
MrPluginHost *mr_plugin_host_get_default (void);
MR_AVAILABLE_IN_1_0
GPtrArray *mr_plugin_host_get_plugins (MrPluginHost *self);
MR_AVAILABLE_IN_1_0
MrPlugin *mr_plugin_host_find (MrPluginHost *self, const char *id);
MR_AVAILABLE_IN_1_0
void mr_plugin_host_trust_all (MrPluginHost *self);
MR_AVAILABLE_IN_1_0
MrPlugin *mr_plugin_host_take_wanted (MrPluginHost *self);

G_END_DECLS
