#pragma once

#include "mr-names-private.h"
#include "mr-plugin-host.h"
#include "mr-rule.h"
#include "mr-rules.h"

/* On a GParamSpec: its lowest value above 0. */
G_GNUC_INTERNAL GQuark mr_setting_lowest_quark (void);
G_GNUC_INTERNAL MrSetting *mr_setting_new (GParamSpec *pspec, const char *domain, gboolean by_seat);
G_GNUC_INTERNAL void mr_setting_apply (MrSetting *self, GObject *rule, GVariant *value);

G_GNUC_INTERNAL MrPlugin *mr_plugin_new (const char *descriptor, gboolean shipped);
/* What a stand-in referee has in place of a plugin. */
G_GNUC_INTERNAL MrPlugin *mr_plugin_get_stand_in (void);
G_GNUC_INTERNAL void mr_plugin_fail (MrPlugin *self, const char *reason);
G_GNUC_INTERNAL int mr_plugin_compare (MrPlugin *self, MrPlugin *other);
G_GNUC_INTERNAL const char *const *mr_plugin_get_needed_groups (MrPlugin *self);
G_GNUC_INTERNAL gboolean mr_plugin_is_exact (MrPlugin *self);
G_GNUC_INTERNAL gboolean mr_plugin_sets_follow_setup (MrPlugin *self);
/* In the language of the moment, which may be a guest's. */
G_GNUC_INTERNAL char *mr_plugin_dup_name (MrPlugin *self);
G_GNUC_INTERNAL char *mr_plugin_dup_description (MrPlugin *self);
/* @rules are resolved. @seat is -1 for the settings that hold for everyone. */
G_GNUC_INTERNAL MrRule *mr_plugin_new_rule (MrPlugin *self, const MrRules *rules, int seat);

/* The plugin, loaded, or an error that says why it is not. */
G_GNUC_INTERNAL MrPlugin *
mr_plugin_host_require (MrPluginHost *self, const char *id, GError **error);
