#include "config.h"

#include "mr-setting-row.h"

#include "mr-rules-rows.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

/* It belongs to its control. */
typedef struct
{
  MrEditedRules *rules;
  MrPlugin *plugin;
  MrSetting *setting;
  int seat;
  GtkWidget *control;
} Editor;

static char *
format_value (MrSetting *setting, GVariant *value)
{
  switch (mr_setting_get_kind (setting))
    {
    case MR_SETTING_NUMBER:
      return g_strdup_printf ("%d", g_variant_get_int32 (value));
    case MR_SETTING_SWITCH:
      return g_strdup (g_variant_get_boolean (value) ? C_ ("setting", "On")
                                                     : C_ ("setting", "Off"));
    case MR_SETTING_CHOICE:
      return g_strdup (mr_setting_get_choice_title (setting, g_variant_get_string (value, NULL)));
    case MR_SETTING_TEXT:
    default:
      return g_variant_dup_string (value, NULL);
    }
}

char *
mr_setting_dup_line (MrSetting *setting, GVariant *value)
{
  g_autofree char *text = format_value (setting, value);

  /* Translators: a setting's title, then its value. */
  return g_strdup_printf (C_ ("setting", "%1$s: %2$s"), mr_setting_get_title (setting), text);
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
build_control (Editor *self)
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

/* A floating reference. */
static GVariant *
read_control (Editor *self)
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

static void
select_choice (Editor *self, const char *choice)
{
  const char *const *choices = mr_setting_get_choices (self->setting);

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], choice))
      adw_combo_row_set_selected (ADW_COMBO_ROW (self->control), i);
}

static void
show_value (gpointer control)
{
  Editor *self = g_object_get_data (control, "editor");
  g_autoptr (GVariant) fitting =
      mr_edited_rules_dup_value (self->rules, self->plugin, self->setting, self->seat);
  g_autoptr (GVariant) shown = g_variant_ref_sink (read_control (self));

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

static void
on_control_changed (Editor *self)
{
  g_autoptr (GVariant) old =
      mr_edited_rules_dup_value (self->rules, self->plugin, self->setting, self->seat);
  g_autoptr (GVariant) shown = g_variant_ref_sink (read_control (self));
  int lowest = mr_setting_get_lowest_positive (self->setting);
  int number = GTK_IS_SPIN_BUTTON (self->control) ? g_variant_get_int32 (shown) : 0;

  /* A limit steps between its lowest value and none at all. */
  if (number > 0 && number < lowest)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control),
                               g_variant_get_int32 (old) == lowest ? 0 : lowest);
  /* A control that loses the focus on its way out of the window may still report a value. */
  else if (!g_variant_equal (old, shown) && !gtk_widget_in_destruction (self->control))
    mr_edited_rules_set_value (self->rules, self->plugin, self->setting, self->seat, shown);
}

static void
editor_free (gpointer data)
{
  g_object_unref (((Editor *) data)->rules);
  g_free (data);
}

GtkWidget *
mr_setting_row_new (MrEditedRules *rules, MrPlugin *plugin, MrSetting *setting, int seat)
{
  Editor *self = g_new (Editor, 1);

  *self = (Editor){ g_object_ref (rules), plugin, setting, seat };

  const char *signal = build_control (self);

  g_object_set_data_full (G_OBJECT (self->control), "editor", self, editor_free);
  show_value (self->control);
  g_signal_connect_swapped (self->control, signal, G_CALLBACK (on_control_changed), self);
  g_signal_connect_object (rules, "changed", G_CALLBACK (show_value), self->control,
                           G_CONNECT_SWAPPED);
  if (GTK_IS_LIST_BOX_ROW (self->control))
    return self->control;

  GtkWidget *row =
      mr_row_new (mr_setting_get_title (setting), mr_setting_get_description (setting));

  mr_rules_row_add_control (row, self->control);
  return row;
}
