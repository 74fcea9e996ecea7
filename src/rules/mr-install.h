#pragma once

#include "mr-version.h"

#include <glib.h>

G_BEGIN_DECLS

MR_AVAILABLE_IN_1_0
void mr_init (void);
MR_AVAILABLE_IN_1_0
gboolean mr_is_uninstalled (void);
MR_AVAILABLE_IN_1_0
char *mr_dup_locale_dir (void);
MR_AVAILABLE_IN_1_0
char *mr_dup_schema_dir (void);
MR_AVAILABLE_IN_1_0
char *mr_dup_data_dir (void);
MR_AVAILABLE_IN_1_0
char *mr_dup_shipped_plugin_dir (void);
MR_AVAILABLE_IN_1_0
char *mr_dup_user_plugin_dir (void);

G_END_DECLS
