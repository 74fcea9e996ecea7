#pragma once

#include "mr-referee.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The rules in the plugins' own sentences, marking each that the standard game lacks. */
GtkWidget *mr_rules_summary_new (MrReferee *referee);

/* The same under the rules' name, as the content of a page. */
GtkWidget *mr_rules_page_new (MrReferee *referee);
/* For a guest, who has only the host's words: @texts holds MrRuleText. @name may be NULL. */
GtkWidget *mr_rules_page_new_for_texts (const char *name, GPtrArray *texts);

G_END_DECLS
