#include "config.h"

#include "mr-rules-rows.h"

#include "mr-plugin-host.h"
#include "mr-text.h"
#include "mr-widgets.h"

GtkListBox *
mr_rules_append_list (GtkBox *box, const char *title)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  if (title != NULL)
    {
      gtk_box_append (GTK_BOX (section), mr_label_new (title, "heading"));
      mr_widget_set_label (list, title);
    }
  gtk_box_append (GTK_BOX (section), list);
  gtk_box_append (box, section);
  return GTK_LIST_BOX (list);
}

GtkWidget *
mr_rules_row_add_control (GtkWidget *row, GtkWidget *control)
{
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);
  return control;
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      mr_label_new (gtk_string_object_get_string (gtk_list_item_get_item (item)), NULL);

  g_object_set (label, "max-width-chars", 32, "margin-top", 4, "margin-bottom", 4, NULL);
  gtk_list_item_set_child (item, label);
}

GtkWidget *
mr_rules_combo_row_new (const char *title, GtkStringList *choices)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkWidget *row = adw_combo_row_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice), NULL);
  mr_load_css (MR_RULES_CSS);
  gtk_widget_add_css_class (row, "rules-choice");
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  g_object_set (row, "title", title, "use-subtitle", TRUE, "list-factory", factory, "model",
                choices, NULL);
  return row;
}

GtkWidget *
mr_rules_spin_button_new (int minimum, int maximum)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (minimum, maximum, 1);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
  return spin;
}

char *
mr_rules_dup_variant_names (const MrRules *rules, gboolean with_exclusive)
{
  g_auto (GStrv) ids = mr_rules_dup_plugin_ids (rules);
  GString *names = g_string_new (NULL);

  for (guint i = 0; ids[i] != NULL; i++)
    {
      MrPlugin *plugin = mr_plugin_host_find (mr_plugin_host_get_default (), ids[i]);
      g_autofree char *name = NULL;

      if (plugin != NULL
          && (mr_plugin_is_default (plugin)
              || (!with_exclusive && mr_plugin_get_group (plugin) != NULL)))
        continue;
      name = mr_excerpt (plugin != NULL ? mr_plugin_get_name (plugin) : ids[i], -1);
      g_string_append_printf (names, "%s%s", names->len > 0 ? " · " : "", name);
    }
  return g_string_free (names, FALSE);
}
