#include "config.h"

#include "mr-rules-chooser.h"

#include "mr-plugin-rows.h"
#include "mr-rule-set-naming.h"
#include "mr-rules-form.h"
#include "mr-rules-notice.h"
#include "mr-rules-rows.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

struct _MrRulesChooser
{
  AdwBin parent_instance;

  MrEditedRules *rules;
  gboolean form_is_filled;
  gboolean has_seats;

  GtkListBox *set_list;
  GtkBox *choices;
  MrRulesNotice *notice;
  GtkListBox *more_list;
  AdwActionRow *fold_row;
  GtkToggleButton *unfold;
  MrRulesForm *form;
  AdwComboRow *combo;
  GtkStringList *names; /* of the offered sets, then one for rules that are none of them */
  GtkWidget *save_button;

  GPtrArray *offered;
  MrRuleSet *chosen; /* the offered set that the form shows, or NULL */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (MrRulesChooser, mr_rules_chooser, ADW_TYPE_BIN)

static guint changed_signal;

static gboolean
is_set_shown (MrRulesChooser *self, MrRuleSet *set)
{
  const MrRules *shown = mr_edited_rules_get (self->rules);
  g_autoptr (MrRules) ours = mr_rules_resolve (shown, NULL);
  g_autoptr (MrRules) theirs = mr_rules_resolve (mr_rule_set_get_rules (set), NULL);

  if (ours != NULL && theirs != NULL)
    return mr_rules_equal (ours, theirs);
  return mr_rules_equal (shown, mr_rule_set_get_rules (set));
}

/* Among sets with the same rules, the one called @name comes first. */
static MrRuleSet *
find_shown_set (MrRulesChooser *self, const char *name)
{
  MrRuleSet *found = NULL;

  for (guint i = 0; i < self->offered->len; i++)
    {
      MrRuleSet *set = self->offered->pdata[i];

      if ((found == NULL || g_strcmp0 (mr_rule_set_get_name (set), name) == 0)
          && is_set_shown (self, set))
        found = set;
    }
  return found;
}

/* Rules from a file keep their name, unless that would pass them off as one of the offered sets. */
static const char *
get_shown_name (MrRulesChooser *self)
{
  const char *name = mr_rules_get_name (mr_edited_rules_get (self->rules));

  if (self->chosen != NULL)
    return mr_rule_set_get_name (self->chosen);
  for (guint i = 0; i < self->offered->len; i++)
    if (g_strcmp0 (mr_rule_set_get_name (self->offered->pdata[i]), name) == 0)
      return NULL;
  return name;
}

static void
show_choice (MrRulesChooser *self, MrRuleSet *set)
{
  guint position = self->offered->len;
  guint n_extra = g_list_model_get_n_items (G_LIST_MODEL (self->names)) - position;
  const char *extra[2] = { NULL };

  self->chosen = set;
  if (set == NULL)
    extra[0] = get_shown_name (self) != NULL ? get_shown_name (self) : C_ ("rule set", "Custom");
  self->showing = TRUE;
  gtk_string_list_splice (self->names, position, n_extra, extra);
  g_ptr_array_find (self->offered, set, &position);
  adw_combo_row_set_selected (self->combo, position);
  self->showing = FALSE;
  gtk_widget_set_visible (self->save_button, set == NULL);

  g_autofree char *variants = mr_rules_dup_variant_names (mr_edited_rules_get (self->rules), FALSE);

  adw_action_row_set_subtitle (self->fold_row, variants);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (MrRulesChooser *self)
{
  show_choice (self, find_shown_set (self, mr_rules_get_name (mr_edited_rules_get (self->rules))));
}

static void
on_selected (MrRulesChooser *self)
{
  guint position = adw_combo_row_get_selected (self->combo);

  if (self->showing || position >= self->offered->len)
    return;
  mr_edited_rules_set (self->rules, mr_rule_set_get_rules (self->offered->pdata[position]));
  show_choice (self, self->offered->pdata[position]);
}

static void
offer_sets (MrRulesChooser *self)
{
  GPtrArray *sets = mr_rule_sets_get_all (mr_rule_sets_get_default ());
  g_autoptr (GPtrArray) before = g_steal_pointer (&self->offered);

  self->offered = g_ptr_array_new_with_free_func (g_object_unref);
  self->showing = TRUE;
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          NULL);
  for (guint i = 0; i < sets->len; i++)
    if (mr_rule_set_get_rules (sets->pdata[i]) != NULL)
      {
        g_ptr_array_add (self->offered, g_object_ref (sets->pdata[i]));
        gtk_string_list_append (self->names, mr_rule_set_get_name (sets->pdata[i]));
      }

  /* The chosen set is followed through the editor's changes. */
  if (g_ptr_array_find (self->offered, self->chosen, NULL))
    {
      mr_edited_rules_set (self->rules, mr_rule_set_get_rules (self->chosen));
      show_choice (self, self->chosen);
    }
  else
    on_edited (self);
}

static void
on_saved (GtkWidget *parent, MrRuleSet *set)
{
  show_choice (MR_RULES_CHOOSER (parent), set);
}

static void
on_save_clicked (MrRulesChooser *self)
{
  mr_rule_set_ask_to_add (GTK_WIDGET (self),
                          get_shown_name (self) != NULL ? get_shown_name (self) : "",
                          mr_edited_rules_get (self->rules), on_saved);
}

/* The form is filled when it is first wanted, since most matches start without it. */
static void
show_fold (MrRulesChooser *self)
{
  gboolean unfolded = gtk_toggle_button_get_active (self->unfold);

  gtk_button_set_icon_name (GTK_BUTTON (self->unfold),
                            unfolded ? "pan-up-symbolic" : "pan-down-symbolic");
  if (!self->form_is_filled)
    mr_rules_form_show (self->form, self->rules, FALSE);
  self->form_is_filled = TRUE;
}

static void
mr_rules_chooser_dispose (GObject *object)
{
  MrRulesChooser *self = MR_RULES_CHOOSER (object);

  self->showing = TRUE;
  g_clear_object (&self->names);
  if (self->rules != NULL)
    g_signal_handlers_disconnect_by_data (self->rules, self);
  g_clear_object (&self->rules);
  g_clear_pointer (&self->offered, g_ptr_array_unref);
  G_OBJECT_CLASS (mr_rules_chooser_parent_class)->dispose (object);
}

static void
mr_rules_chooser_class_init (MrRulesChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_rules_chooser_dispose;
  g_type_ensure (MR_TYPE_RULES_FORM);
  g_type_ensure (MR_TYPE_RULES_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/rules/mr-rules-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MrRulesChooser, set_list);
  gtk_widget_class_bind_template_child (widget_class, MrRulesChooser, choices);
  gtk_widget_class_bind_template_child (widget_class, MrRulesChooser, notice);
  gtk_widget_class_bind_template_child (widget_class, MrRulesChooser, more_list);
  gtk_widget_class_bind_template_child (widget_class, MrRulesChooser, fold_row);
  gtk_widget_class_bind_template_child (widget_class, MrRulesChooser, unfold);
  gtk_widget_class_bind_template_child (widget_class, MrRulesChooser, form);
  gtk_widget_class_bind_template_callback (widget_class, show_fold);
  changed_signal = g_signal_new ("changed", MR_TYPE_RULES_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mr_rules_chooser_init (MrRulesChooser *self)
{
  g_autoptr (GPtrArray) plugins = mr_plugin_rows_list_plugins ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rules = mr_edited_rules_new ();
  self->names = gtk_string_list_new (NULL);
  self->combo = ADW_COMBO_ROW (mr_rules_combo_row_new (_ ("Rule Set"), self->names));
  self->save_button = mr_icon_button_new ("document-save-symbolic", _ ("Save Rule Set"), NULL);
  g_object_set (self->save_button, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->combo), self->save_button);
  gtk_list_box_append (self->set_list, GTK_WIDGET (self->combo));
  for (guint i = 0; i < plugins->len; i++)
    if (mr_plugin_get_group (plugins->pdata[i]) != NULL)
      mr_plugin_rows_append (
          mr_rules_append_list (self->choices, mr_plugin_get_group_title (plugins->pdata[i])),
          self->rules, plugins->pdata[i], MR_ROWS_TOGGLE | MR_ROWS_OFFER);
  mr_rules_notice_follow (self->notice, self->rules);
  offer_sets (self);

  g_signal_connect_swapped (self->combo, "notify::selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->save_button, "clicked", G_CALLBACK (on_save_clicked), self);
  g_signal_connect_swapped (self->rules, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_object (mr_rule_sets_get_default (), "items-changed", G_CALLBACK (offer_sets),
                           self, G_CONNECT_SWAPPED);
}

void
mr_rules_chooser_set_rules (MrRulesChooser *self, const MrRules *rules)
{
  mr_edited_rules_set (self->rules, rules);
  on_edited (self);
}

MrRules *
mr_rules_chooser_dup_rules (MrRulesChooser *self, GError **error)
{
  MrRules *rules = mr_rules_resolve (mr_edited_rules_get (self->rules), error);

  if (rules != NULL)
    mr_rules_set_name (rules, get_shown_name (self));
  return rules;
}

/* Appends the plugins that came with the game and are about @subject. */
static void
append_subject (MrRulesChooser *self, GtkListBox *list, MrPluginSubject subject, MrRowKinds kinds)
{
  g_autoptr (GPtrArray) plugins = mr_plugin_rows_list_plugins ();

  for (guint i = 0; i < plugins->len; i++)
    if (mr_plugin_is_shipped (plugins->pdata[i])
        && mr_plugin_get_subject (plugins->pdata[i]) == subject)
      mr_plugin_rows_append (list, self->rules, plugins->pdata[i], MR_ROWS_TOGGLE | kinds);
}

void
mr_rules_chooser_set_seats (MrRulesChooser *self, const char *const *names)
{
  mr_edited_rules_set_seats (self->rules, names);
  if (self->has_seats)
    return;

  /* The row that unfolds the form stays just above it. */
  g_autoptr (GtkWidget) fold_row = g_object_ref (GTK_WIDGET (self->fold_row));

  self->has_seats = TRUE;
  gtk_list_box_remove (self->more_list, fold_row);
  append_subject (self, self->more_list, MR_PLUGIN_SUBJECT_SEATS, MR_ROWS_SETTINGS);
  gtk_list_box_append (self->more_list, fold_row);
}

void
mr_rules_chooser_remove_seat (MrRulesChooser *self, guint seat)
{
  mr_edited_rules_remove_seat (self->rules, seat);
}

void
mr_rules_chooser_add_clock_rows (MrRulesChooser *self, GtkListBox *list)
{
  append_subject (self, list, MR_PLUGIN_SUBJECT_TIME, MR_ROWS_FIRST_SETTING);
}
