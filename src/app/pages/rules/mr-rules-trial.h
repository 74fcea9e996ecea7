#pragma once

#include "mr-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_RULES_TRIAL (mr_rules_trial_get_type ())

/* Has the computer play some rules in the background, and sets the result beside the standard
 * game's. It stops when it leaves the window. */
G_DECLARE_FINAL_TYPE (MrRulesTrial, mr_rules_trial, MR, RULES_TRIAL, GtkBox)

/* Stops a trial of the previous rules, and forgets its result. */
void mr_rules_trial_set_rules (MrRulesTrial *self, const MrRules *rules);

G_END_DECLS
