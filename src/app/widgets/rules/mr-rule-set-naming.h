/* Asking for a rule set's name, and saving it under that. Each step reports its own failure. */

#pragma once

#include "mr-rule-sets.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef void (*MrRuleSetFunc) (GtkWidget *parent, MrRuleSet *set);

void mr_rule_set_ask_to_add (GtkWidget *parent,
                             const char *name,
                             const MrRules *rules,
                             MrRuleSetFunc added);
void mr_rule_set_ask_to_rename (GtkWidget *parent, MrRuleSet *set, MrRuleSetFunc renamed);
void mr_rule_set_report_unsaved (GtkWidget *parent, const GError *error);

G_END_DECLS
