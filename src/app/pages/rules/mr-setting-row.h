#pragma once

#include "mr-setting.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_SETTING_ROW (mr_setting_row_get_type ())

/* Edits one setting of a plugin in a list row. Emits "changed" whenever the value does. */
G_DECLARE_FINAL_TYPE (MrSettingRow, mr_setting_row, MR, SETTING_ROW, GObject)

MrSettingRow *mr_setting_row_new (MrSetting *setting);
GtkWidget *mr_setting_row_get_widget (MrSettingRow *self);
const char *mr_setting_row_get_key (MrSettingRow *self);

/* A floating reference. */
GVariant *mr_setting_row_read (MrSettingRow *self);
/* @value may be a file's unparsed text. NULL, or a value that does not fit, shows the default. */
void mr_setting_row_show (MrSettingRow *self, GVariant *value);

G_END_DECLS
