#pragma once

#include "mr-edited-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_RULES_FORM (mr_rules_form_get_type ())

/* Every plugin and setting, by subject, under a search entry. */
G_DECLARE_FINAL_TYPE (MrRulesForm, mr_rules_form, MR, RULES_FORM, GtkBox)

/* Call it once. Without @choices, the radio buttons of exclusive groups are left to the caller. */
void mr_rules_form_show (MrRulesForm *self, MrEditedRules *rules, gboolean choices);
void mr_rules_form_start_search (MrRulesForm *self);

G_END_DECLS
