/* What the rules of a saved match or a score pad are called. */

#pragma once

#include "mr-rules.h"

G_BEGIN_DECLS

/* NULL unless resolved @rules are those of a preset. */
char *mr_rules_dup_preset_name (const MrRules *rules);
/* What to call @rules: their own name, a preset's, or those of the plugins that they switch on. */
char *mr_rules_dup_title (const MrRules *rules);

G_END_DECLS
