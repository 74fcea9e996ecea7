#pragma once

#include "mr-version.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define MR_TYPE_RULES (mr_rules_get_type ())

/* Which plugins are switched on, and their settings. Only data: nothing is loaded or checked until
 * mr_rules_resolve(), which returns a copy with the default plugins and every setting filled in. */
typedef struct _MrRules MrRules;

MR_AVAILABLE_IN_1_0
GType mr_rules_get_type (void);
MR_AVAILABLE_IN_1_0
MrRules *mr_rules_new (void);
MR_AVAILABLE_IN_1_0
MrRules *mr_rules_copy (const MrRules *self);
MR_AVAILABLE_IN_1_0
void mr_rules_free (MrRules *self);

MR_AVAILABLE_IN_1_0
const char *mr_rules_get_name (const MrRules *self);
MR_AVAILABLE_IN_1_0
void mr_rules_set_name (MrRules *self, const char *name);
MR_AVAILABLE_IN_1_0
const char *mr_rules_get_description (const MrRules *self);
MR_AVAILABLE_IN_1_0
void mr_rules_set_description (MrRules *self, const char *description);

MR_AVAILABLE_IN_1_0
char **mr_rules_dup_plugin_ids (const MrRules *self);
MR_AVAILABLE_IN_1_0
gboolean mr_rules_has (const MrRules *self, const char *plugin_id);
MR_AVAILABLE_IN_1_0
void mr_rules_add (MrRules *self, const char *plugin_id);
MR_AVAILABLE_IN_1_0
void mr_rules_choose (MrRules *self, const char *plugin_id);
MR_AVAILABLE_IN_1_0
void mr_rules_remove (MrRules *self, const char *plugin_id);
MR_AVAILABLE_IN_1_0
char **mr_rules_dup_keys (const MrRules *self, const char *plugin_id);
MR_AVAILABLE_IN_1_0
GVariant *mr_rules_get_value (const MrRules *self, const char *plugin_id, const char *key);
MR_AVAILABLE_IN_1_0
void mr_rules_set_value (MrRules *self, const char *plugin_id, const char *key, GVariant *value);

MR_AVAILABLE_IN_1_0
gboolean mr_rules_equal (const MrRules *self, const MrRules *other);
MR_AVAILABLE_IN_1_0
MrRules *mr_rules_resolve (const MrRules *self, GError **error);

MR_AVAILABLE_IN_1_1
GVariant *
mr_rules_get_seat_value (const MrRules *self, const char *plugin_id, const char *key, guint seat);
MR_AVAILABLE_IN_1_1
void mr_rules_set_seat_value (
    MrRules *self, const char *plugin_id, const char *key, guint seat, GVariant *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrRules, mr_rules_free)

G_END_DECLS
