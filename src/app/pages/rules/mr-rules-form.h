#pragma once

#include "mr-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_RULES_FORM (mr_rules_form_get_type ())

/* A row for every plugin and setting, from their own declarations. Emits "edited" when the user
 * changes the rules. */
G_DECLARE_FINAL_TYPE (MrRulesForm, mr_rules_form, MR, RULES_FORM, GtkBox)

/* With @folded, only the exclusive choices show until the user asks for more. */
MrRulesForm *mr_rules_form_new (gboolean folded);
void mr_rules_form_set_rules (MrRulesForm *self, const MrRules *rules);
/* They may contradict themselves, or name a plugin that is missing. */
const MrRules *mr_rules_form_get_rules (MrRulesForm *self);

/* Says what is wrong with the rules, and is hidden otherwise. The caller gives it a place. */
GtkWidget *mr_rules_form_get_notice (MrRulesForm *self);

G_END_DECLS
