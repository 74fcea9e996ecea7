#pragma once

#include "mr-setting.h"

G_BEGIN_DECLS

/**
 * MrPluginSubject:
 * @MR_PLUGIN_SUBJECT_OPENING: `opening`
 * @MR_PLUGIN_SUBJECT_JOKERS: `jokers`
 * @MR_PLUGIN_SUBJECT_SETS: `sets`
 * @MR_PLUGIN_SUBJECT_DRAWING: `drawing`
 * @MR_PLUGIN_SUBJECT_TIME: `time`
 * @MR_PLUGIN_SUBJECT_DEAL: `deal`
 * @MR_PLUGIN_SUBJECT_SCORING: `scoring`
 * @MR_PLUGIN_SUBJECT_SEATS: `seats`
 * @MR_PLUGIN_SUBJECT_OTHER: none of those
 *
 * What a plugin is about, from `X-Meldrack-Subject` in its descriptor.
 *
 * Since: 1.1
 */
typedef enum
{
  MR_PLUGIN_SUBJECT_OPENING,
  MR_PLUGIN_SUBJECT_JOKERS,
  MR_PLUGIN_SUBJECT_SETS,
  MR_PLUGIN_SUBJECT_DRAWING,
  MR_PLUGIN_SUBJECT_TIME,
  MR_PLUGIN_SUBJECT_DEAL,
  MR_PLUGIN_SUBJECT_SCORING,
  MR_PLUGIN_SUBJECT_SEATS,
  MR_PLUGIN_SUBJECT_OTHER,
} MrPluginSubject;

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

MR_AVAILABLE_IN_1_1
MrPluginSubject mr_plugin_get_subject (MrPlugin *self);
MR_AVAILABLE_IN_1_1
MrSetting *mr_plugin_get_offer (MrPlugin *self, const char **choice, const char **description);

G_END_DECLS
