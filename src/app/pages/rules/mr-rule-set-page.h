/* One preset or saved rule set: its page, and the steps that lead to it and from it. */

#pragma once

#include "mr-page.h"
#include "mr-rule-set-naming.h"

G_BEGIN_DECLS

#define MR_TYPE_RULE_SET_PAGE (mr_rule_set_page_get_type ())

/* Changes are saved as they are made. A preset can only be read, tried, copied and exported. */
G_DECLARE_FINAL_TYPE (MrRuleSetPage, mr_rule_set_page, MR, RULE_SET_PAGE, MrPage)

/* Pushes the page of @set on the window that holds @parent. */
void mr_rule_set_open (GtkWidget *parent, MrRuleSet *set);

/* Each of these reports its own failure. */
void mr_rule_set_ask_to_export (GtkWidget *parent, MrRuleSet *set);
void mr_rule_set_import (GtkWidget *parent, GFile *file);
gboolean mr_rule_set_delete_with_undo (GtkWidget *parent, MrRuleSet *set);

G_END_DECLS
