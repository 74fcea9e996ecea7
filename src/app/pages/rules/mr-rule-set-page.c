#include "config.h"

#include "mr-rule-set-page.h"

#include "mr-navigator.h"
#include "mr-rules-form.h"
#include "mr-rules-notice.h"
#include "mr-rules-rows.h"
#include "mr-rules-summary.h"
#include "mr-rules-trial.h"

#include <glib/gi18n.h>

/* A held spin button changes the rules many times a second. */
#define SAVE_DELAY_MS 300
/* On a rule set: its page, while it has one. */
#define PAGE_KEY "page"

struct _MrRuleSetPage
{
  MrPage parent_instance;

  MrRuleSet *set;
  MrEditedRules *rules;
  guint save_source;
  gboolean save_failed; /* and the user has been told */

  GtkStack *stack;
  MrRulesNotice *notice;
  GtkWidget *preset_offer;
  MrRulesForm *form;
  AdwBin *summary;
  MrRulesTrial *trial;
};

G_DEFINE_FINAL_TYPE (MrRuleSetPage, mr_rule_set_page, MR_TYPE_PAGE)

static void
save (gpointer user_data)
{
  MrRuleSetPage *self = user_data;
  g_autoptr (GError) error = NULL;

  self->save_source = 0;
  if (!mr_rule_sets_update (mr_rule_sets_get_default (), self->set,
                            mr_edited_rules_get (self->rules), &error)
      && !self->save_failed && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    mr_rule_set_report_unsaved (GTK_WIDGET (self), error);
  self->save_failed = error != NULL;
}

static void
save_now (MrRuleSetPage *self)
{
  if (self->save_source == 0 && !self->save_failed)
    return;
  g_clear_handle_id (&self->save_source, g_source_remove);
  save (self);
}

static void
show_consequences (MrRuleSetPage *self)
{
  const MrRules *rules = mr_edited_rules_get (self->rules);
  MrReferee *referee = mr_edited_rules_get_referee (self->rules);

  /* With no referee, the notice says why. */
  adw_bin_set_child (self->summary, referee != NULL ? mr_rules_summary_new (referee) : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->trial), referee != NULL);
  mr_rules_trial_set_rules (self->trial, rules);
}

static void
on_edited (MrRuleSetPage *self)
{
  show_consequences (self);
  g_clear_handle_id (&self->save_source, g_source_remove);
  self->save_source = g_timeout_add_once (SAVE_DELAY_MS, save, self);
}

static void
show_name (GtkWidget *page, MrRuleSet *set)
{
  mr_page_set_title (MR_PAGE (page), mr_rule_set_get_name (set));
}

static void
open_instead (GtkWidget *page, MrRuleSet *copy)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (page));

  mr_navigator_pop (window);
  mr_rule_set_open (window, copy);
}

static void
copy_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrRuleSetPage *self = MR_RULE_SET_PAGE (widget);

  mr_rule_set_ask_to_add (widget, mr_rule_set_get_name (self->set),
                          mr_edited_rules_get (self->rules), open_instead);
}

static void
rename_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_rule_set_ask_to_rename (widget, MR_RULE_SET_PAGE (widget)->set, show_name);
}

static void
export_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  save_now (MR_RULE_SET_PAGE (widget));
  mr_rule_set_ask_to_export (widget, MR_RULE_SET_PAGE (widget)->set);
}

static void
delete_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrRuleSetPage *self = MR_RULE_SET_PAGE (widget);

  save_now (self);
  if (mr_rule_set_delete_with_undo (widget, self->set))
    mr_navigator_pop (widget);
}

static void
search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_stack_set_visible_child_name (MR_RULE_SET_PAGE (widget)->stack, "edit");
  mr_rules_form_start_search (MR_RULE_SET_PAGE (widget)->form);
}

static void
mr_rule_set_page_unroot (GtkWidget *widget)
{
  save_now (MR_RULE_SET_PAGE (widget));
  GTK_WIDGET_CLASS (mr_rule_set_page_parent_class)->unroot (widget);
}

static void
mr_rule_set_page_dispose (GObject *object)
{
  MrRuleSetPage *self = MR_RULE_SET_PAGE (object);

  g_clear_handle_id (&self->save_source, g_source_remove);
  if (self->set != NULL && g_object_get_data (G_OBJECT (self->set), PAGE_KEY) == self)
    g_object_set_data (G_OBJECT (self->set), PAGE_KEY, NULL);
  g_clear_object (&self->set);
  if (self->rules != NULL)
    g_signal_handlers_disconnect_by_data (self->rules, self);
  g_clear_object (&self->rules);
  G_OBJECT_CLASS (mr_rule_set_page_parent_class)->dispose (object);
}

static void
mr_rule_set_page_class_init (MrRuleSetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_rule_set_page_dispose;
  widget_class->unroot = mr_rule_set_page_unroot;
  g_type_ensure (MR_TYPE_COLUMN);
  g_type_ensure (MR_TYPE_RULES_FORM);
  g_type_ensure (MR_TYPE_RULES_NOTICE);
  g_type_ensure (MR_TYPE_RULES_TRIAL);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/rules/mr-rule-set-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MrRuleSetPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MrRuleSetPage, notice);
  gtk_widget_class_bind_template_child (widget_class, MrRuleSetPage, preset_offer);
  gtk_widget_class_bind_template_child (widget_class, MrRuleSetPage, form);
  gtk_widget_class_bind_template_child (widget_class, MrRuleSetPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MrRuleSetPage, trial);
  gtk_widget_class_install_action (widget_class, "rule-set.search", NULL, search);
  gtk_widget_class_install_action (widget_class, "rule-set.copy", NULL, copy_set);
  gtk_widget_class_install_action (widget_class, "rule-set.rename", NULL, rename_set);
  gtk_widget_class_install_action (widget_class, "rule-set.export", NULL, export_set);
  gtk_widget_class_install_action (widget_class, "rule-set.delete", NULL, delete_set);
}

static void
mr_rule_set_page_init (MrRuleSetPage *self)
{
  static const MrKey keys[] = { { "<Control>f", "rule-set.search" } };

  mr_load_css (MR_RULES_CSS);
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_widget_add_keys (GTK_WIDGET (self), keys, G_N_ELEMENTS (keys));
  self->rules = mr_edited_rules_new ();
}

static MrPage *
new_page (MrRuleSet *set)
{
  MrRuleSetPage *self = g_object_new (MR_TYPE_RULE_SET_PAGE, NULL);
  gboolean preset = mr_rule_set_is_preset (set);

  self->set = g_object_ref (set);
  g_object_set_data (G_OBJECT (set), PAGE_KEY, self);
  mr_edited_rules_set (self->rules, mr_rule_set_get_rules (set));
  mr_rules_form_show (self->form, self->rules, TRUE);
  mr_rules_notice_follow (self->notice, self->rules);
  show_name (GTK_WIDGET (self), set);
  show_consequences (self);
  gtk_widget_set_visible (self->preset_offer, preset);
  gtk_stack_set_visible_child_name (self->stack, preset ? "read" : "edit");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule-set.rename", !preset);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule-set.delete", !preset);
  if (!preset)
    g_signal_connect_swapped (self->rules, "edited", G_CALLBACK (on_edited), self);
  return MR_PAGE (self);
}

void
mr_rule_set_open (GtkWidget *parent, MrRuleSet *set)
{
  MrPage *covered = g_object_get_data (G_OBJECT (set), PAGE_KEY);

  /* Two pages for one set would overwrite each other's changes. */
  if (covered == NULL || !mr_navigator_pop_to (parent, covered))
    mr_navigator_push (parent, new_page (set));
}
