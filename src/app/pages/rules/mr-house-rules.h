/* What the rest of the application uses of the house rules. */

#pragma once

#include "mr-referee.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_RULES_CHOOSER (mr_rules_chooser_get_type ())

/* Boxed lists for a scrolled form: a preset or a saved rule set, the exclusive choices, and the
 * other variants folded away. It starts on the standard game, explains a conflict in place, and
 * emits "changed" whenever its rules do. */
G_DECLARE_FINAL_TYPE (MrRulesChooser, mr_rules_chooser, MR, RULES_CHOOSER, AdwBin)

GtkWidget *mr_rules_chooser_new (void);
void mr_rules_chooser_set_rules (MrRulesChooser *self, const MrRules *rules);
/* Resolved, and named if they are still a preset or a saved rule set. NULL during a conflict. */
MrRules *mr_rules_chooser_dup_rules (MrRulesChooser *self, GError **error);

#define MR_TYPE_HOUSE_RULES_PAGE (mr_house_rules_page_get_type ())

/* The editor of named rule sets. Like the Rules page, it scrolls by itself: push it as it is. */
G_DECLARE_FINAL_TYPE (MrHouseRulesPage, mr_house_rules_page, MR, HOUSE_RULES_PAGE, AdwBin)

GtkWidget *mr_house_rules_page_new (void);
/* Saves a .meldrules file among the user's rule sets and shows it, or says why it cannot. */
void mr_house_rules_page_import (MrHouseRulesPage *self, GFile *file);

/* The rules of a running match in sentences, marking what differs from the standard game. */
GtkWidget *mr_rules_page_new (MrReferee *referee);

/* Loads the user's plugins that were allowed in earlier runs. Call it once, at start-up. */
void mr_plugin_trust_restore (void);

/* If @error is MR_ERROR_PLUGIN_UNTRUSTED, asks whether to load that plugin and returns TRUE.
 * @answered then runs once, unless @parent has gone: with @allowed the caller tries again, and
 * passes any new error here too. For other errors it returns FALSE and only destroys @data. */
typedef void (*MrTrustFunc) (GtkWidget *parent, gboolean allowed, gpointer data);

gboolean mr_plugin_trust_ask (GtkWidget *parent,
                              const GError *error,
                              MrTrustFunc answered,
                              gpointer data,
                              GDestroyNotify destroy);

G_END_DECLS
