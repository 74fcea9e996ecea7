#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_HOUSE_RULES_PAGE (mr_house_rules_page_get_type ())

/* The editor of named rule sets. Like the Rules page, it scrolls by itself: push it as it is. */
G_DECLARE_FINAL_TYPE (MrHouseRulesPage, mr_house_rules_page, MR, HOUSE_RULES_PAGE, AdwBin)

GtkWidget *mr_house_rules_page_new (void);
/* Saves a .meldrules file among the user's rule sets and shows it, or says why it cannot. */
void mr_house_rules_page_import (MrHouseRulesPage *self, GFile *file);

G_END_DECLS
