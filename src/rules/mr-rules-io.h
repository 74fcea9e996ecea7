#pragma once

#include "mr-rules.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* None of these loads a plugin. */
MR_AVAILABLE_IN_1_0
MrRules *mr_rules_new_from_bytes (GBytes *bytes, const char *file_name, GError **error);
MR_AVAILABLE_IN_1_0
MrRules *mr_rules_new_from_file (GFile *file, GCancellable *cancellable, GError **error);
MR_AVAILABLE_IN_1_0
char *mr_rules_to_text (const MrRules *self);

MR_AVAILABLE_IN_1_0
MrRules *mr_rules_new_from_json (JsonNode *node, GError **error);
MR_AVAILABLE_IN_1_0
JsonNode *mr_rules_to_json (const MrRules *self);

MR_AVAILABLE_IN_1_0
char **mr_rules_dup_preset_ids (void);
MR_AVAILABLE_IN_1_0
MrRules *mr_rules_new_preset (const char *id);
MR_AVAILABLE_IN_1_0
MrRules *
mr_rules_new_from_options (const char *preset_or_file, const char *const *with, GError **error);

G_END_DECLS
