#pragma once

#include "mr-setting.h"

G_BEGIN_DECLS

#define MR_TYPE_PLUGIN (mr_plugin_get_type ())

MR_AVAILABLE_IN_1_0
G_DECLARE_FINAL_TYPE (MrPlugin, mr_plugin, MR, PLUGIN, GObject)

/* From the descriptor, so known without loading. Names are translated. */
MR_AVAILABLE_IN_1_0
const char *mr_plugin_get_id (MrPlugin *self);
MR_AVAILABLE_IN_1_0
const char *mr_plugin_get_name (MrPlugin *self);
MR_AVAILABLE_IN_1_0
const char *mr_plugin_get_description (MrPlugin *self);
MR_AVAILABLE_IN_1_0
const char *mr_plugin_get_folder (MrPlugin *self);
MR_AVAILABLE_IN_1_0
gboolean mr_plugin_is_shipped (MrPlugin *self);
MR_AVAILABLE_IN_1_0
gboolean mr_plugin_is_default (MrPlugin *self);
MR_AVAILABLE_IN_1_0
const char *mr_plugin_get_group (MrPlugin *self);
MR_AVAILABLE_IN_1_0
const char *mr_plugin_get_group_title (MrPlugin *self);
MR_AVAILABLE_IN_1_0
const char *const *mr_plugin_get_dependencies (MrPlugin *self);
MR_AVAILABLE_IN_1_0
const char *const *mr_plugin_get_conflicts (MrPlugin *self);

MR_AVAILABLE_IN_1_0
gboolean mr_plugin_is_loaded (MrPlugin *self);
MR_AVAILABLE_IN_1_0
gboolean mr_plugin_load (MrPlugin *self, GError **error);
MR_AVAILABLE_IN_1_0
const char *mr_plugin_get_error (MrPlugin *self);
MR_AVAILABLE_IN_1_0
GPtrArray *mr_plugin_get_settings (MrPlugin *self);

G_END_DECLS
