#include "config.h"

#include "mr-rules-notice.h"

#include "mr-announce.h"
#include "mr-error.h"
#include "mr-plugin-trust.h"
#include "mr-text.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

struct _MrRulesNotice
{
  GtkBox parent_instance;

  MrEditedRules *rules;
  MrPlugin *needed; /* by a plugin that is on, though it is off itself; or NULL */
  GtkStringList *unusable_ids;

  GtkLabel *label;
  GtkWidget *load_button;
  GtkWidget *switch_button;
  GtkWidget *unusable;
  GtkListBox *unusable_list;
};

G_DEFINE_FINAL_TYPE (MrRulesNotice, mr_rules_notice, GTK_TYPE_BOX)

static MrPlugin *
find_usable (const char *id)
{
  MrPlugin *plugin = mr_plugin_host_find (mr_plugin_host_get_default (), id);

  return plugin != NULL && mr_plugin_get_error (plugin) == NULL ? plugin : NULL;
}

/* The first plugin that could be switched on for the sake of one of @ids, and a sentence on it. */
static char *
explain_need (MrRulesNotice *self, char **ids)
{
  for (guint i = 0; ids[i] != NULL; i++)
    {
      MrPlugin *plugin = find_usable (ids[i]);

      for (guint j = 0; plugin != NULL && mr_plugin_get_dependencies (plugin)[j] != NULL; j++)
        {
          MrPlugin *other = find_usable (mr_plugin_get_dependencies (plugin)[j]);

          if (other == NULL || mr_edited_rules_is_on (self->rules, other))
            continue;
          self->needed = other;
          /* Translators: the titles of two house rules. */
          return g_strdup_printf (_ ("“%1$s” only works together with “%2$s”."),
                                  mr_plugin_get_name (plugin), mr_plugin_get_name (other));
        }
    }
  return NULL;
}

static void
show_fault (MrRulesNotice *self)
{
  const GError *error = mr_edited_rules_get_error (self->rules);
  g_auto (GStrv) ids = mr_rules_dup_plugin_ids (mr_edited_rules_get (self->rules));
  GListModel *unusable = G_LIST_MODEL (self->unusable_ids);

  self->needed = NULL;

  g_autofree char *need =
      g_error_matches (error, MR_ERROR, MR_ERROR_RULES) ? explain_need (self, ids) : NULL;

  gtk_string_list_splice (self->unusable_ids, 0, g_list_model_get_n_items (unusable), NULL);
  for (guint i = 0; ids[i] != NULL; i++)
    if (find_usable (ids[i]) == NULL)
      gtk_string_list_append (self->unusable_ids, ids[i]);
  gtk_widget_set_visible (self->unusable, g_list_model_get_n_items (unusable) > 0);
  gtk_widget_set_visible (self->switch_button, need != NULL);
  gtk_widget_set_visible (self->load_button,
                          g_error_matches (error, MR_ERROR, MR_ERROR_PLUGIN_UNTRUSTED));
  if (error != NULL)
    gtk_label_set_text (self->label, need != NULL ? need : error->message);
  gtk_widget_set_visible (GTK_WIDGET (self), error != NULL);
}

static void
announce_fault (MrRulesNotice *self)
{
  if (mr_edited_rules_get_error (self->rules) != NULL)
    mr_announce (GTK_WIDGET (self), gtk_label_get_text (self->label), FALSE);
}

static void
on_trust_answered (GtkWidget *parent, gboolean allowed, gpointer data)
{
  if (allowed)
    mr_edited_rules_check_again (MR_RULES_NOTICE (parent)->rules);
}

/* Returns whether @rules name a plugin that the user has to be asked about. */
static gboolean
ask_to_load (MrRulesNotice *self, const MrRules *rules, MrTrustFunc answered, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRules) resolved = mr_rules_resolve (rules, &error);

  return resolved == NULL && mr_plugin_trust_ask (GTK_WIDGET (self), error, answered, data, NULL);
}

static void
load (MrRulesNotice *self)
{
  if (!ask_to_load (self, mr_edited_rules_get (self->rules), on_trust_answered, NULL))
    mr_edited_rules_check_again (self->rules);
}

static void
on_need_answered (GtkWidget *parent, gboolean allowed, gpointer plugin)
{
  if (allowed)
    mr_edited_rules_switch (MR_RULES_NOTICE (parent)->rules, plugin, TRUE);
}

static void
switch_on_needed (MrRulesNotice *self)
{
  g_autoptr (MrRules) rules = mr_rules_new ();

  mr_rules_add (rules, mr_plugin_get_id (self->needed));
  if (!ask_to_load (self, rules, on_need_answered, self->needed))
    mr_edited_rules_switch (self->rules, self->needed, TRUE);
}

static void
on_remove_clicked (GtkWidget *button, GtkStringObject *id)
{
  MrRulesNotice *self = MR_RULES_NOTICE (gtk_widget_get_ancestor (button, MR_TYPE_RULES_NOTICE));

  mr_edited_rules_drop (self->rules, gtk_string_object_get_string (id));
}

/* A plugin that is missing or broken has no switch, but the rules must be able to drop it. */
static GtkWidget *
build_unusable_row (gpointer id, gpointer data)
{
  g_autofree char *name = mr_excerpt (gtk_string_object_get_string (id), -1);
  GtkWidget *row = mr_row_new (name, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Remove"), "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_object (button, "clicked", G_CALLBACK (on_remove_clicked), id, 0);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  return row;
}

static void
mr_rules_notice_finalize (GObject *object)
{
  g_clear_object (&MR_RULES_NOTICE (object)->rules);
  g_clear_object (&MR_RULES_NOTICE (object)->unusable_ids);
  G_OBJECT_CLASS (mr_rules_notice_parent_class)->finalize (object);
}

static void
mr_rules_notice_class_init (MrRulesNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_rules_notice_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/rules/mr-rules-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, MrRulesNotice, label);
  gtk_widget_class_bind_template_child (widget_class, MrRulesNotice, load_button);
  gtk_widget_class_bind_template_child (widget_class, MrRulesNotice, switch_button);
  gtk_widget_class_bind_template_child (widget_class, MrRulesNotice, unusable);
  gtk_widget_class_bind_template_child (widget_class, MrRulesNotice, unusable_list);
  gtk_widget_class_bind_template_callback (widget_class, load);
  gtk_widget_class_bind_template_callback (widget_class, switch_on_needed);
}

static void
mr_rules_notice_init (MrRulesNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_widget_wrap_labels (GTK_WIDGET (self));
  self->unusable_ids = gtk_string_list_new (NULL);
  gtk_list_box_bind_model (self->unusable_list, G_LIST_MODEL (self->unusable_ids),
                           build_unusable_row, NULL, NULL);
}

void
mr_rules_notice_follow (MrRulesNotice *self, MrEditedRules *rules)
{
  self->rules = g_object_ref (rules);
  show_fault (self);
  g_signal_connect_object (rules, "changed", G_CALLBACK (show_fault), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rules, "edited", G_CALLBACK (announce_fault), self, G_CONNECT_SWAPPED);
}
