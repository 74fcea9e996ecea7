/* Named rules: the presets, and the rule sets in the user's data folder. */

#pragma once

#include "mr-rules-io.h"

G_BEGIN_DECLS

#define MR_RULES_SUFFIX "meldrules"
#define MR_RULE_SET_NAME_LENGTH 60

#define MR_TYPE_RULE_SET (mr_rule_set_get_type ())

G_DECLARE_FINAL_TYPE (MrRuleSet, mr_rule_set, MR, RULE_SET, GObject)

const char *mr_rule_set_get_name (MrRuleSet *self);
gboolean mr_rule_set_is_preset (MrRuleSet *self);
/* Unresolved. NULL if the file cannot be read, and then mr_rule_set_get_fault() says why. */
const MrRules *mr_rule_set_get_rules (MrRuleSet *self);
const char *mr_rule_set_get_fault (MrRuleSet *self);

#define MR_TYPE_RULE_SETS (mr_rule_sets_get_type ())

/* A list model of MrRuleSet. A failed change leaves both it and the files as they were. */
G_DECLARE_FINAL_TYPE (MrRuleSets, mr_rule_sets, MR, RULE_SETS, GObject)

MrRuleSets *mr_rule_sets_new (const char *folder);
MrRuleSets *mr_rule_sets_get_default (void);

/* The presets, then the saved MrRuleSets by name. */
GPtrArray *mr_rule_sets_get_all (MrRuleSets *self);

/* A name is tidied, and numbered if it is taken. The list owns the new set. */
MrRuleSet *
mr_rule_sets_add (MrRuleSets *self, const char *name, const MrRules *rules, GError **error);
gboolean mr_rule_sets_rename (MrRuleSets *self, MrRuleSet *set, const char *name, GError **error);
gboolean
mr_rule_sets_update (MrRuleSets *self, MrRuleSet *set, const MrRules *rules, GError **error);

/* A deleted set can be restored for as long as somebody holds a reference to it. */
gboolean mr_rule_sets_delete (MrRuleSets *self, MrRuleSet *set, GError **error);
gboolean mr_rule_sets_restore (MrRuleSets *self, MrRuleSet *set, GError **error);

/* The name inside a rules file, or else the file's own. */
char *mr_rules_dup_name_in_file (const MrRules *rules, GFile *file);

G_END_DECLS
