#pragma once

#include "mr-edited-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A list row that shows and changes one setting, for one seat or for MR_EVERY_SEAT. */
GtkWidget *
mr_setting_row_new (MrEditedRules *rules, MrPlugin *plugin, MrSetting *setting, int seat);

/* Such as "Points to open: 25". */
char *mr_setting_dup_line (MrSetting *setting, GVariant *value);

G_END_DECLS
