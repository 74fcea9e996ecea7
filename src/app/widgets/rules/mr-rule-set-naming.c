#include "config.h"

#include "mr-rule-set-naming.h"

#include "mr-navigator.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *entry;
  MrRuleSet *set; /* the one to rename, or else NULL */
  MrRules *rules; /* those to add */
  MrRuleSetFunc done;
} Naming;

static void
naming_free (gpointer data)
{
  Naming *naming = data;

  g_clear_object (&naming->set);
  g_clear_pointer (&naming->rules, mr_rules_free);
  g_free (naming);
}

void
mr_rule_set_report_unsaved (GtkWidget *parent, const GError *error)
{
  mr_dialog_tell (parent, _ ("Could Not Save the Rules"), error->message);
}

static void
on_named (GtkWidget *parent, gboolean accepted, gpointer user_data)
{
  MrRuleSets *library = mr_rule_sets_get_default ();
  Naming *naming = user_data;
  const char *name = gtk_editable_get_text (GTK_EDITABLE (naming->entry));
  MrRuleSet *set = naming->set;
  g_autoptr (GError) error = NULL;

  if (!accepted || (set != NULL && *name == '\0'))
    return;
  if (set != NULL)
    mr_rule_sets_rename (library, set, name, &error);
  else
    set = mr_rule_sets_add (library, name, naming->rules, &error);
  if (error != NULL)
    mr_rule_set_report_unsaved (parent, error);
  else
    naming->done (parent, set);
}

static void
ask_for_name (GtkWidget *parent, const char *heading, const char *name, Naming naming)
{
  MrQuestion question = { .heading = heading, .accept = _ ("_Save") };

  naming.entry = question.extra =
      g_object_new (GTK_TYPE_ENTRY, "text", name, "placeholder-text", _ ("Name"), "max-length",
                    MR_RULE_SET_NAME_LENGTH, "activates-default", TRUE, NULL);
  mr_widget_set_label (naming.entry, _ ("Name"));
  mr_dialog_ask (parent, &question, on_named, g_memdup2 (&naming, sizeof naming), naming_free);
}

void
mr_rule_set_ask_to_add (GtkWidget *parent,
                        const char *name,
                        const MrRules *rules,
                        MrRuleSetFunc added)
{
  ask_for_name (parent, _ ("New Rule Set"), name,
                (Naming){ .rules = mr_rules_copy (rules), .done = added });
}

void
mr_rule_set_ask_to_rename (GtkWidget *parent, MrRuleSet *set, MrRuleSetFunc renamed)
{
  ask_for_name (parent, _ ("Rename Rule Set"), mr_rule_set_get_name (set),
                (Naming){ .set = g_object_ref (set), .done = renamed });
}
