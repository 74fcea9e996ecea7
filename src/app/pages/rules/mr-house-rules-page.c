/* The editor's first page: every rule set, and the plugins that need the user's attention. */

#include "config.h"

#include "mr-house-rules.h"

#include "mr-navigator.h"
#include "mr-plugin-host.h"
#include "mr-plugin-trust.h"
#include "mr-rule-set-page.h"
#include "mr-rules-rows.h"

#include <glib/gi18n.h>

struct _MrHouseRulesPage
{
  AdwBin parent_instance;

  GtkListBox *own_sets;
  GtkListBox *presets;
  GtkWidget *own_section;
  GtkListBox *own_plugins;
  GtkWidget *broken_section;
  GtkListBox *broken_plugins;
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

static GtkWidget *
build_any_set_row (gpointer set, gpointer data)
{
  return mr_rule_set_get_rules (set) != NULL ? build_set_row (set) : build_damaged_set_row (set);
}

static gboolean
is_of_kind (gpointer set, gpointer preset)
{
  return mr_rule_set_is_preset (set) == GPOINTER_TO_INT (preset);
}

static void
show_sets (GtkListBox *list, gboolean presets)
{
  GtkCustomFilter *filter = gtk_custom_filter_new (is_of_kind, GINT_TO_POINTER (presets), NULL);
  g_autoptr (GtkFilterListModel) sets = gtk_filter_list_model_new (
      g_object_ref (G_LIST_MODEL (mr_rule_sets_get_default ())), GTK_FILTER (filter));

  gtk_list_box_bind_model (list, G_LIST_MODEL (sets), build_any_set_row, NULL, NULL);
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
      mr_navigator_toast (toggle, _ ("It stays loaded until you quit"));
    }
  else if (!mr_plugin_trust_grant (plugin, NULL))
    {
      show_plugin (gtk_widget_get_ancestor (toggle, ADW_TYPE_ACTION_ROW), plugin);
      gtk_widget_set_visible (toggle, FALSE);
    }
}

static GtkWidget *
build_plugin_row (gpointer plugin, gpointer data)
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
list_plugins (GtkWidget *section, GtkListBox *list, gboolean working)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  g_autoptr (GListStore) listed = g_list_store_new (MR_TYPE_PLUGIN);

  for (guint i = 0; i < plugins->len; i++)
    if (mr_plugin_get_error (plugins->pdata[i]) == NULL
            ? working && !mr_plugin_is_shipped (plugins->pdata[i])
            : !working)
      g_list_store_append (listed, plugins->pdata[i]);
  gtk_list_box_bind_model (list, G_LIST_MODEL (listed), build_plugin_row, NULL, NULL);
  gtk_widget_set_visible (section, g_list_model_get_n_items (G_LIST_MODEL (listed)) > 0);
}

static void
show_plugins (MrHouseRulesPage *self)
{
  list_plugins (self->own_section, self->own_plugins, TRUE);
  list_plugins (self->broken_section, self->broken_plugins, FALSE);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MR_TYPE_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/meldrack/rules/mr-house-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MrHouseRulesPage, own_sets);
  gtk_widget_class_bind_template_child (widget_class, MrHouseRulesPage, presets);
  gtk_widget_class_bind_template_child (widget_class, MrHouseRulesPage, own_section);
  gtk_widget_class_bind_template_child (widget_class, MrHouseRulesPage, own_plugins);
  gtk_widget_class_bind_template_child (widget_class, MrHouseRulesPage, broken_section);
  gtk_widget_class_bind_template_child (widget_class, MrHouseRulesPage, broken_plugins);
  gtk_widget_class_install_action (widget_class, "house-rules.new", NULL, new_set);
  gtk_widget_class_install_action (widget_class, "house-rules.import", NULL, import_set);
}

static void
mr_house_rules_page_init (MrHouseRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_widget_wrap_labels (GTK_WIDGET (self));
  show_sets (self->own_sets, FALSE);
  show_sets (self->presets, TRUE);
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
