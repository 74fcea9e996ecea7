#include "config.h"

#include "mr-rule-set-page.h"

#include "mr-rules-form.h"
#include "mr-rules-rows.h"
#include "mr-rules-summary.h"
#include "mr-rules-trial.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

/* A held spin button changes the rules many times a second. */
#define SAVE_DELAY_MS 300
/* On a rule set: its page, while it has one. */
#define PAGE_KEY "page"

struct _MrRuleSetPage
{
  MrPage parent_instance;

  MrRuleSet *set;
  guint save_source;
  gboolean save_failed; /* and the user has been told */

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
  if (!mr_rule_shelf_update (mr_rule_shelf_get_default (), self->set,
                             mr_rules_form_get_rules (self->form), &error)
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
  const MrRules *rules = mr_rules_form_get_rules (self->form);
  g_autoptr (MrReferee) referee = mr_referee_new (rules, NULL);

  /* With no referee, the form's notice says why. */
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
  MrWindow *window = mr_window_from_widget (page);

  mr_window_pop (window);
  mr_rule_set_open (GTK_WIDGET (window), copy);
}

static void
copy_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrRuleSetPage *self = MR_RULE_SET_PAGE (widget);

  mr_rule_set_ask_to_add (widget, mr_rule_set_get_name (self->set),
                          mr_rules_form_get_rules (self->form), open_instead);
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
    mr_window_pop (mr_window_from_widget (widget));
}

static GtkWidget *
build_menu_button (gboolean preset)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button;

  if (!preset)
    g_menu_append (menu, _ ("_Rename…"), "rule-set.rename");
  g_menu_append (menu, _ ("Make a _Copy…"), "rule-set.copy");
  g_menu_append (menu, _ ("_Export…"), "rule-set.export");
  if (!preset)
    g_menu_append (menu, _ ("_Delete"), "rule-set.delete");
  button = mr_menu_button_new ("view-more-symbolic", _ ("Rule Set Menu"));
  g_object_set (button, "menu-model", menu, "primary", TRUE, NULL);
  return button;
}

/* A preset's form is on show, but locked, under an offer to copy it. */
static GtkWidget *
build_preset_form (MrRuleSetPage *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *row = mr_row_new (_ ("To change a preset, make a copy."), NULL);
  GtkWidget *button = mr_button_new (_ ("Make a _Copy…"), "rule-set.copy", NULL);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_list_box_append (mr_rules_append_list (GTK_BOX (box), NULL), row);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), FALSE);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->form));
  return box;
}

static void
add_view (GtkStack *stack, const char *name, const char *title, gpointer content)
{
  gtk_stack_add_titled (stack, mr_column_new (content, MR_RULES_COLUMN_WIDTH), name, title);
}

static GtkWidget *
build_content (MrRuleSetPage *self, gboolean preset)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "vhomogeneous", FALSE, "vexpand", TRUE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);
  GtkBox *top = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                              "margin-start", 12, "margin-end", 12, "margin-top", 12,
                              "margin-bottom", 6, NULL);
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  /* Translators: three tabs, which must fit a phone: change the rules, read them, try them out. */
  add_view (stack, "edit", C_ ("rule set tab", "Edit"),
            preset ? build_preset_form (self) : GTK_WIDGET (self->form));
  add_view (stack, "read", C_ ("rule set tab", "Read"), self->summary);
  add_view (stack, "try", C_ ("rule set tab", "Try"), self->trial);
  gtk_stack_set_visible_child_name (stack, preset ? "read" : "edit");

  mr_load_css (MR_RULES_CSS);
  gtk_widget_add_css_class (switcher, "rules-tabs");
  gtk_box_append (top, switcher);
  gtk_box_append (top, mr_rules_form_get_notice (self->form));
  gtk_box_append (content, g_object_new (ADW_TYPE_CLAMP, "maximum-size", MR_RULES_COLUMN_WIDTH,
                                         "tightening-threshold", MR_RULES_COLUMN_WIDTH * 2 / 3,
                                         "child", top, NULL));
  gtk_box_append (content, GTK_WIDGET (stack));
  return GTK_WIDGET (content);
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
  G_OBJECT_CLASS (mr_rule_set_page_parent_class)->dispose (object);
}

static void
mr_rule_set_page_class_init (MrRuleSetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_rule_set_page_dispose;
  widget_class->unroot = mr_rule_set_page_unroot;
  gtk_widget_class_install_action (widget_class, "rule-set.copy", NULL, copy_set);
  gtk_widget_class_install_action (widget_class, "rule-set.rename", NULL, rename_set);
  gtk_widget_class_install_action (widget_class, "rule-set.export", NULL, export_set);
  gtk_widget_class_install_action (widget_class, "rule-set.delete", NULL, delete_set);
}

static void
mr_rule_set_page_init (MrRuleSetPage *self)
{
  self->form = mr_rules_form_new (FALSE);
  self->summary = ADW_BIN (adw_bin_new ());
  self->trial = mr_rules_trial_new ();
}

static MrPage *
new_page (MrRuleSet *set)
{
  MrRuleSetPage *self = g_object_new (MR_TYPE_RULE_SET_PAGE, NULL);
  gboolean preset = mr_rule_set_is_preset (set);

  self->set = g_object_ref (set);
  g_object_set_data (G_OBJECT (set), PAGE_KEY, self);
  mr_rules_form_set_rules (self->form, mr_rule_set_get_rules (set));
  show_name (GTK_WIDGET (self), set);
  show_consequences (self);
  mr_page_set_content (MR_PAGE (self), build_content (self, preset));
  adw_header_bar_pack_end (mr_page_get_header_bar (MR_PAGE (self)), build_menu_button (preset));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule-set.rename", !preset);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule-set.delete", !preset);
  if (!preset)
    g_signal_connect_swapped (self->form, "edited", G_CALLBACK (on_edited), self);
  return MR_PAGE (self);
}

void
mr_rule_set_open (GtkWidget *parent, MrRuleSet *set)
{
  MrWindow *window = mr_window_from_widget (parent);
  MrPage *covered = g_object_get_data (G_OBJECT (set), PAGE_KEY);

  /* Two pages for one set would overwrite each other's changes. A covered page is hidden. */
  if (covered != NULL && !gtk_widget_get_visible (GTK_WIDGET (covered)))
    while (mr_window_get_top_page (window) != covered
           && mr_window_get_top_page (window) != mr_window_get_root_page (window))
      mr_window_pop (window);
  if (mr_window_get_top_page (window) != covered)
    mr_window_push_page (window, new_page (set));
}
