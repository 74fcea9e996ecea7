#pragma once

#include "mr-edited-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_RULES_NOTICE (mr_rules_notice_get_type ())

/* Says what is wrong with some rules and offers to mend it. It is hidden otherwise. */
G_DECLARE_FINAL_TYPE (MrRulesNotice, mr_rules_notice, MR, RULES_NOTICE, GtkBox)

/* Call it once. */
void mr_rules_notice_follow (MrRulesNotice *self, MrEditedRules *rules);

G_END_DECLS
