/* The rows of plugins in a boxed list, from the plugins' own declarations. */

#pragma once

#include "mr-edited-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum
{
  MR_ROWS_TOGGLE = 1 << 0,        /* the plugin's switch, or its radio button in a group */
  MR_ROWS_OFFER = 1 << 1,         /* in a group, one more radio button for the choice it offers */
  MR_ROWS_FIRST_SETTING = 1 << 2, /* settings show while the plugin is on */
  MR_ROWS_SETTINGS = 1 << 3,
} MrRowKinds;

/* The plugins that can be used, with only the first of each exclusive group. */
GPtrArray *mr_plugin_rows_list_plugins (void);

/* Appends the rows of @plugin, or of its whole exclusive group. They follow @rules from then on. */
void
mr_plugin_rows_append (GtkListBox *list, MrEditedRules *rules, MrPlugin *plugin, MrRowKinds kinds);

/* Shows only the plugins and settings that match all the words of @text, counting @heading as part
 * of each. Returns whether any row is left. */
gboolean mr_plugin_rows_search (GtkListBox *list, const char *heading, const char *text);

G_END_DECLS
