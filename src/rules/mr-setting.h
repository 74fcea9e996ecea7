#pragma once

#include "mr-version.h"

#include <glib-object.h>

G_BEGIN_DECLS

/**
 * MrSettingKind:
 * @MR_SETTING_NUMBER: a whole number in a range, held in an `i` variant
 * @MR_SETTING_SWITCH: on or off, held in a `b` variant
 * @MR_SETTING_CHOICE: one of a few names, held in an `s` variant
 * @MR_SETTING_TEXT: any text, held in an `s` variant
 *
 * What a plugin's setting holds.
 */
typedef enum
{
  MR_SETTING_NUMBER,
  MR_SETTING_SWITCH,
  MR_SETTING_CHOICE,
  MR_SETTING_TEXT,
} MrSettingKind;

#define MR_TYPE_SETTING (mr_setting_get_type ())

MR_AVAILABLE_IN_1_0
G_DECLARE_FINAL_TYPE (MrSetting, mr_setting, MR, SETTING, GObject)

MR_AVAILABLE_IN_1_0
const char *mr_setting_get_key (MrSetting *self);
MR_AVAILABLE_IN_1_0
const char *mr_setting_get_title (MrSetting *self);
MR_AVAILABLE_IN_1_0
const char *mr_setting_get_description (MrSetting *self);
MR_AVAILABLE_IN_1_0
MrSettingKind mr_setting_get_kind (MrSetting *self);
MR_AVAILABLE_IN_1_0
GVariant *mr_setting_get_default (MrSetting *self);
MR_AVAILABLE_IN_1_0
int mr_setting_get_minimum (MrSetting *self);
MR_AVAILABLE_IN_1_0
int mr_setting_get_maximum (MrSetting *self);
MR_AVAILABLE_IN_1_0
const char *const *mr_setting_get_choices (MrSetting *self);
MR_AVAILABLE_IN_1_0
const char *mr_setting_get_choice_title (MrSetting *self, const char *choice);
MR_AVAILABLE_IN_1_0
GVariant *mr_setting_parse (MrSetting *self, const char *text, GError **error);

MR_AVAILABLE_IN_1_1
gboolean mr_setting_is_by_seat (MrSetting *self);
MR_AVAILABLE_IN_1_1
int mr_setting_get_lowest_positive (MrSetting *self);
MR_AVAILABLE_IN_1_1
void mr_rule_type_set_choices (GType type,
                               const char *key,
                               const char *const *choices,
                               const char *const *titles);

G_END_DECLS
