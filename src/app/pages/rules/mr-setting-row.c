#include "config.h"

#include "mr-setting-row.h"

#include "mr-rules-rows.h"
#include "mr-widgets.h"

struct _MrSettingRow
{
  GObject parent_instance;

  MrSetting *setting;
  GtkWidget *row;
  GtkWidget *control;
};

G_DEFINE_FINAL_TYPE (MrSettingRow, mr_setting_row, G_TYPE_OBJECT)

static guint changed_signal;

static void
mr_setting_row_finalize (GObject *object)
{
  MrSettingRow *self = MR_SETTING_ROW (object);

  g_object_unref (self->setting);
  g_object_unref (self->row);
  G_OBJECT_CLASS (mr_setting_row_parent_class)->finalize (object);
}

static void
mr_setting_row_class_init (MrSettingRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_setting_row_finalize;
  changed_signal = g_signal_new ("changed", MR_TYPE_SETTING_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mr_setting_row_init (MrSettingRow *self)
{
}

static void
emit_changed (MrSettingRow *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
build_choice_row (MrSetting *setting)
{
  const char *const *choices = mr_setting_get_choices (setting);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GtkWidget *row;

  for (guint i = 0; choices[i] != NULL; i++)
    gtk_string_list_append (titles, mr_setting_get_choice_title (setting, choices[i]));
  row = mr_rules_combo_row_new (mr_setting_get_title (setting), titles);
  gtk_widget_set_tooltip_text (row, mr_setting_get_description (setting));
  return row;
}

/* Returns the signal by which the new control reports a change. */
static const char *
build_control (MrSettingRow *self)
{
  MrSetting *setting = self->setting;

  switch (mr_setting_get_kind (setting))
    {
    case MR_SETTING_NUMBER:
      self->control = mr_rules_spin_button_new (mr_setting_get_minimum (setting),
                                                mr_setting_get_maximum (setting));
      return "value-changed";
    case MR_SETTING_SWITCH:
      self->control = gtk_switch_new ();
      return "notify::active";
    case MR_SETTING_CHOICE:
      self->control = build_choice_row (setting);
      return "notify::selected";
    case MR_SETTING_TEXT:
    default:
      self->control = g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, NULL);
      return "changed";
    }
}

MrSettingRow *
mr_setting_row_new (MrSetting *setting)
{
  MrSettingRow *self = g_object_new (MR_TYPE_SETTING_ROW, NULL);
  const char *signal;

  self->setting = g_object_ref (setting);
  signal = build_control (self);
  self->row = self->control;
  if (!GTK_IS_LIST_BOX_ROW (self->control))
    {
      self->row = mr_row_new (mr_setting_get_title (setting), mr_setting_get_description (setting));
      mr_rules_row_add_control (self->row, self->control);
    }
  g_object_ref_sink (self->row);
  mr_setting_row_show (self, NULL);
  g_signal_connect_object (self->control, signal, G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
mr_setting_row_get_widget (MrSettingRow *self)
{
  return self->row;
}

const char *
mr_setting_row_get_key (MrSettingRow *self)
{
  return mr_setting_get_key (self->setting);
}

GVariant *
mr_setting_row_read (MrSettingRow *self)
{
  gpointer control = self->control;

  switch (mr_setting_get_kind (self->setting))
    {
    case MR_SETTING_NUMBER:
      return g_variant_new_int32 (gtk_spin_button_get_value_as_int (control));
    case MR_SETTING_SWITCH:
      return g_variant_new_boolean (gtk_switch_get_active (control));
    case MR_SETTING_CHOICE:
      return g_variant_new_string (
          mr_setting_get_choices (self->setting)[adw_combo_row_get_selected (control)]);
    case MR_SETTING_TEXT:
    default:
      return g_variant_new_string (gtk_editable_get_text (control));
    }
}

static GVariant *
make_fit (MrSetting *setting, GVariant *value)
{
  GVariant *fallback = mr_setting_get_default (setting);
  GVariant *parsed = NULL;

  if (value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    parsed = mr_setting_parse (setting, g_variant_get_string (value, NULL), NULL);
  else if (value != NULL && g_variant_is_of_type (value, g_variant_get_type (fallback)))
    parsed = g_variant_ref (value);
  return parsed != NULL ? g_variant_take_ref (parsed) : g_variant_ref (fallback);
}

static void
select_choice (MrSettingRow *self, const char *choice)
{
  const char *const *choices = mr_setting_get_choices (self->setting);

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], choice))
      adw_combo_row_set_selected (ADW_COMBO_ROW (self->control), i);
}

void
mr_setting_row_show (MrSettingRow *self, GVariant *value)
{
  g_autoptr (GVariant) fitting = make_fit (self->setting, value);
  g_autoptr (GVariant) shown = g_variant_ref_sink (mr_setting_row_read (self));
  gpointer control = self->control;

  if (g_variant_equal (fitting, shown))
    return;
  switch (mr_setting_get_kind (self->setting))
    {
    case MR_SETTING_NUMBER:
      gtk_spin_button_set_value (control, g_variant_get_int32 (fitting));
      break;
    case MR_SETTING_SWITCH:
      gtk_switch_set_active (control, g_variant_get_boolean (fitting));
      break;
    case MR_SETTING_CHOICE:
      select_choice (self, g_variant_get_string (fitting, NULL));
      break;
    case MR_SETTING_TEXT:
    default:
      gtk_editable_set_text (control, g_variant_get_string (fitting, NULL));
    }
}
