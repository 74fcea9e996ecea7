/* The editor's first page: every rule set, and the plugins that need the user's attention. */

#include "config.h"

#include "mr-house-rules.h"

#include "mr-plugin-host.h"
#include "mr-plugin-trust.h"
#include "mr-rule-set-page.h"
#include "mr-rules-rows.h"
#include "mr-window.h"

#include <glib/gi18n.h>

struct _MrHouseRulesPage
{
  AdwBin parent_instance;

  GtkBox *sets;
  GtkBox *plugins;
};

G_DEFINE_FINAL_TYPE (MrHouseRulesPage, mr_house_rules_page, ADW_TYPE_BIN)

static GtkWidget *
build_set_row (MrRuleSet *set)
{
  const MrRules *rules = mr_rule_set_get_rules (set);
  const char *description = mr_rules_get_description (rules);
  g_autofree char *variants = mr_rules_dup_variant_names (rules, TRUE);
  GtkWidget *row = mr_link_row_new (mr_rule_set_get_name (set),
                                    description != NULL ? description : variants, NULL);

  adw_action_row_set_subtitle_lines (ADW_ACTION_ROW (row), 4);
  g_signal_connect_object (row, "activated", G_CALLBACK (mr_rule_set_open), set, 0);
  return row;
}

static GtkWidget *
build_damaged_set_row (MrRuleSet *set)
{
  GtkWidget *row = mr_row_new (mr_rule_set_get_name (set), mr_rule_set_get_fault (set));
  GtkWidget *button = mr_icon_button_new ("user-trash-symbolic", _ ("Delete"), NULL);

  g_object_set (button, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  g_signal_connect_object (button, "clicked", G_CALLBACK (mr_rule_set_delete_with_undo), set, 0);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("dialog-warning-symbolic"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  return row;
}

static void
show_sets (MrHouseRulesPage *self)
{
  GPtrArray *sets = mr_rule_shelf_get_sets (mr_rule_shelf_get_default ());
  GtkListBox *own, *presets;
  GtkWidget *placeholder =
      mr_label_new (_ ("None yet. Start a new one, or copy a preset."), "dim-label");

  mr_widget_remove_children (GTK_WIDGET (self->sets));
  own = mr_rules_append_list (self->sets, _ ("Your Rule Sets"));
  presets = mr_rules_append_list (self->sets, _ ("Presets"));
  g_object_set (placeholder, "margin-start", 12, "margin-end", 12, "margin-top", 18,
                "margin-bottom", 18, NULL);
  gtk_list_box_set_placeholder (own, placeholder);
  for (guint i = 0; i < sets->len; i++)
    {
      MrRuleSet *set = sets->pdata[i];

      gtk_list_box_append (mr_rule_set_is_preset (set) ? presets : own,
                           mr_rule_set_get_rules (set) != NULL ? build_set_row (set)
                                                               : build_damaged_set_row (set));
    }
}

static void
show_plugin (GtkWidget *row, MrPlugin *plugin)
{
  const char *fault = mr_plugin_get_error (plugin);
  const char *remark = fault != NULL ? fault : mr_plugin_get_description (plugin);
  g_autofree char *folder = g_filename_display_name (mr_plugin_get_folder (plugin));
  g_autofree char *subtitle = g_strchug (g_strconcat (remark, "\n", folder, NULL));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
}

static void
on_trust_switched (GtkWidget *toggle, GParamSpec *pspec, MrPlugin *plugin)
{
  if (!gtk_switch_get_active (GTK_SWITCH (toggle)))
    {
      mr_plugin_trust_revoke (plugin);
      mr_window_toast (mr_window_from_widget (toggle), _ ("It stays loaded until you quit"));
    }
  else if (!mr_plugin_trust_grant (plugin, NULL))
    {
      show_plugin (gtk_widget_get_ancestor (toggle, ADW_TYPE_ACTION_ROW), plugin);
      gtk_widget_set_visible (toggle, FALSE);
    }
}

static GtkWidget *
build_plugin_row (MrPlugin *plugin)
{
  GtkWidget *row = mr_row_new (mr_plugin_get_name (plugin), NULL);

  show_plugin (row, plugin);
  if (mr_plugin_get_error (plugin) == NULL)
    {
      GtkWidget *toggle =
          g_object_new (GTK_TYPE_SWITCH, "active", mr_plugin_trust_is_granted (plugin), NULL);

      g_signal_connect (toggle, "notify::active", G_CALLBACK (on_trust_switched), plugin);
      mr_rules_row_add_control (row, toggle);
    }
  return row;
}

static void
show_plugins (MrHouseRulesPage *self)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  GtkListBox *own = NULL, *broken = NULL;

  mr_widget_remove_children (GTK_WIDGET (self->plugins));
  for (guint i = 0; i < plugins->len; i++)
    {
      MrPlugin *plugin = plugins->pdata[i];
      gboolean works = mr_plugin_get_error (plugin) == NULL;
      GtkListBox **list = works ? &own : &broken;

      if (works && mr_plugin_is_shipped (plugin))
        continue;
      if (*list == NULL)
        *list = mr_rules_append_list (self->plugins, works ? _ ("Your Plugins That May Run")
                                                           : _ ("Plugins That Cannot Be Used"));
      gtk_list_box_append (*list, build_plugin_row (plugin));
    }
}

static void
new_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MrRules) standard = mr_rules_new ();

  mr_rule_set_ask_to_add (widget, "", standard, mr_rule_set_open);
}

static void
on_file_chosen (GtkWidget *parent, GFile *file, gpointer user_data)
{
  mr_rule_set_import (parent, file);
}

static void
import_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_dialog_open_file (widget, _ ("Import Rules"), _ ("House Rules"), MR_RULES_SUFFIX,
                       on_file_chosen, NULL, NULL);
}

static void
mr_house_rules_page_class_init (MrHouseRulesPageClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "house-rules.new", NULL, new_set);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "house-rules.import", NULL,
                                   import_set);
}

static void
mr_house_rules_page_init (MrHouseRulesPage *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);

  /* Translators: makes a new rule set. */
  gtk_box_append (buttons,
                  mr_button_new (C_ ("rule set", "_New…"), "house-rules.new", "suggested-action"));
  gtk_box_append (buttons, mr_button_new (_ ("_Import…"), "house-rules.import", NULL));
  self->sets = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  self->plugins = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  gtk_box_append (box, GTK_WIDGET (buttons));
  gtk_box_append (box, GTK_WIDGET (self->sets));
  gtk_box_append (box, GTK_WIDGET (self->plugins));
  adw_bin_set_child (ADW_BIN (self), mr_column_new (GTK_WIDGET (box), MR_RULES_COLUMN_WIDTH));

  show_sets (self);
  g_signal_connect_object (mr_rule_shelf_get_default (), "changed", G_CALLBACK (show_sets), self,
                           G_CONNECT_SWAPPED);
  /* A rule set's page may have loaded a plugin meanwhile. */
  g_signal_connect (self, "map", G_CALLBACK (show_plugins), NULL);
}

GtkWidget *
mr_house_rules_page_new (void)
{
  return g_object_new (MR_TYPE_HOUSE_RULES_PAGE, NULL);
}

void
mr_house_rules_page_import (MrHouseRulesPage *self, GFile *file)
{
  mr_rule_set_import (GTK_WIDGET (self), file);
}
