#pragma once

#include "mr-plugin-host.h"
#include "mr-referee.h"

G_BEGIN_DECLS

#define MR_TYPE_EDITED_RULES (mr_edited_rules_get_type ())

#define MR_EVERY_SEAT (-1)

/* The rules that some rows show and change. They may contradict themselves, or name a plugin that
 * is missing. It emits "changed" after any change, and then "edited" if the user made it. */
G_DECLARE_FINAL_TYPE (MrEditedRules, mr_edited_rules, MR, EDITED_RULES, GObject)

MrEditedRules *mr_edited_rules_new (void);
void mr_edited_rules_set (MrEditedRules *self, const MrRules *rules);
const MrRules *mr_edited_rules_get (MrEditedRules *self);
/* One of these two is NULL. */
MrReferee *mr_edited_rules_get_referee (MrEditedRules *self);
const GError *mr_edited_rules_get_error (MrEditedRules *self);

gboolean mr_edited_rules_is_on (MrEditedRules *self, MrPlugin *plugin);
/* Switching on a user's plugin loads it. One that comes back on has the values that it had. */
void mr_edited_rules_switch (MrEditedRules *self, MrPlugin *plugin, gboolean on);
/* For a plugin that is missing or broken. */
void mr_edited_rules_drop (MrEditedRules *self, const char *plugin_id);
/* After a plugin has been loaded from elsewhere. */
void mr_edited_rules_check_again (MrEditedRules *self);

/* Always a value that the setting takes. */
GVariant *
mr_edited_rules_dup_value (MrEditedRules *self, MrPlugin *plugin, MrSetting *setting, int seat);
/* Switches the plugin on. @value may be floating. */
void mr_edited_rules_set_value (
    MrEditedRules *self, MrPlugin *plugin, MrSetting *setting, int seat, GVariant *value);

/* Until they are named, there are as many seats as the rules allow, known by their numbers. */
void mr_edited_rules_set_seats (MrEditedRules *self, const char *const *names);
/* NULL if there is no such seat. */
char *mr_edited_rules_dup_seat_name (MrEditedRules *self, guint seat);
/* The values of the later seats move up. */
void mr_edited_rules_remove_seat (MrEditedRules *self, guint seat);

G_END_DECLS
