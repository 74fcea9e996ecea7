#pragma once

#include "mr-referee.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_RULES_CHOOSER (mr_rules_chooser_get_type ())

/* Boxed lists for a scrolled form: a preset or a saved rule set, the exclusive choices, and the
 * other variants folded away. It starts on the standard game, explains a conflict in place, and
 * emits "changed" whenever its rules do. */
G_DECLARE_FINAL_TYPE (MrRulesChooser, mr_rules_chooser, MR, RULES_CHOOSER, AdwBin)

void mr_rules_chooser_set_rules (MrRulesChooser *self, const MrRules *rules);
/* Resolved, and named if they are still a preset or a saved rule set. NULL during a conflict. */
MrRules *mr_rules_chooser_dup_rules (MrRulesChooser *self, GError **error);

/* Names the seats, and brings the settings by seat into sight. @names ends in NULL. */
void mr_rules_chooser_set_seats (MrRulesChooser *self, const char *const *names);
/* Call it when a seat is taken away, so that the later seats keep their settings. */
void mr_rules_chooser_remove_seat (MrRulesChooser *self, guint seat);
/* Appends to @list the switch for timed turns and, while that is on, their length. */
void mr_rules_chooser_add_clock_rows (MrRulesChooser *self, GtkListBox *list);

G_END_DECLS
