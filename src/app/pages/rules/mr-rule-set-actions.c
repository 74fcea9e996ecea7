/* Importing, exporting and deleting rule sets. */

#include "config.h"

#include "mr-rule-set-page.h"

#include "mr-navigator.h"
#include "mr-plugin-trust.h"
#include "mr-text.h"

#include <glib/gi18n.h>

static void
on_exported (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  gboolean written = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  if (!gtk_widget_get_visible (window))
    return;
  if (written)
    mr_navigator_toast (window, _ ("Rules exported"));
  else
    mr_rule_set_report_unsaved (window, error);
}

static void
export_to (GtkWidget *parent, GFile *file, gpointer user_data)
{
  g_autoptr (MrRules) rules = mr_rules_copy (mr_rule_set_get_rules (user_data));
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  mr_rules_set_name (rules, mr_rule_set_get_name (user_data));
  text = mr_rules_to_text (rules);
  bytes = g_bytes_new_take (text, strlen (text));
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_exported, g_object_ref (gtk_widget_get_root (parent)));
}

void
mr_rule_set_ask_to_export (GtkWidget *parent, MrRuleSet *set)
{
  g_autofree char *name = g_strconcat (mr_rule_set_get_name (set), "." MR_RULES_SUFFIX, NULL);

  mr_dialog_save_file (parent, _ ("Export Rules"), name, export_to, g_object_ref (set),
                       g_object_unref);
}

/* Opening one file twice should not leave two copies. */
static MrRuleSet *
find_same_set (const char *name, const MrRules *resolved)
{
  GPtrArray *sets = mr_rule_sets_get_all (mr_rule_sets_get_default ());

  for (guint i = 0; i < sets->len; i++)
    {
      const MrRules *rules = mr_rule_set_get_rules (sets->pdata[i]);
      g_autoptr (MrRules) other = NULL;

      if (rules == NULL || !g_str_equal (mr_rule_set_get_name (sets->pdata[i]), name))
        continue;
      other = mr_rules_resolve (rules, NULL);
      if (other != NULL && mr_rules_equal (other, resolved))
        return sets->pdata[i];
    }
  return NULL;
}

static MrRuleSet *
add_file (GFile *file, GError **error)
{
  g_autoptr (MrRules) rules = mr_rules_new_from_file (file, NULL, error);
  g_autoptr (MrRules) resolved = rules != NULL ? mr_rules_resolve (rules, error) : NULL;
  g_autofree char *name = mr_rules_dup_name_in_file (rules, file);
  MrRuleSet *same;

  if (resolved == NULL)
    return NULL;
  same = find_same_set (name, resolved);
  return same != NULL ? same
                      : mr_rule_sets_add (mr_rule_sets_get_default (), name, resolved, error);
}

static void
retry_import (GtkWidget *parent, gboolean allowed, gpointer file)
{
  if (allowed)
    mr_rule_set_import (parent, file);
}

void
mr_rule_set_import (GtkWidget *parent, GFile *file)
{
  g_autoptr (GError) error = NULL;
  MrRuleSet *set = add_file (file, &error);

  if (set != NULL)
    mr_rule_set_open (parent, set);
  else if (!mr_plugin_trust_ask (parent, error, retry_import, g_object_ref (file), g_object_unref))
    mr_dialog_tell (parent, _ ("Could Not Import the Rules"), error->message);
}

static void
on_undo (AdwToast *toast, GtkWidget *window)
{
  g_autoptr (MrRuleSet) set = g_object_steal_data (G_OBJECT (toast), "rule-set");
  g_autoptr (GError) error = NULL;

  if (set != NULL && !mr_rule_sets_restore (mr_rule_sets_get_default (), set, &error))
    mr_rule_set_report_unsaved (window, error);
}

gboolean
mr_rule_set_delete_with_undo (GtkWidget *parent, MrRuleSet *set)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  g_autoptr (MrRuleSet) kept = g_object_ref (set);
  g_autofree char *name = mr_isolate (mr_rule_set_get_name (set));
  /* Translators: %s is the name of a rule set. */
  g_autofree char *text = g_strdup_printf (_ ("“%s” deleted"), name);
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (!mr_rule_sets_delete (mr_rule_sets_get_default (), set, &error))
    {
      mr_dialog_tell (parent, _ ("Could Not Delete the Rules"), error->message);
      return FALSE;
    }
  toast = mr_toast_new (text);
  g_object_set (toast, "button-label", _ ("_Undo"), "priority", ADW_TOAST_PRIORITY_HIGH, "timeout",
                15, NULL);
  g_object_set_data_full (G_OBJECT (toast), "rule-set", g_steal_pointer (&kept), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), window, 0);
  mr_navigator_add_toast (window, toast);
  return TRUE;
}
