#include "config.h"

#include "mr-house-rules.h"

#include "mr-rule-set-page.h"
#include "mr-rules-form.h"
#include "mr-rules-rows.h"
#include "mr-window.h"

#include <glib/gi18n.h>

struct _MrRulesChooser
{
  AdwBin parent_instance;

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
  const MrRules *shown = mr_rules_form_get_rules (self->form);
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
  const char *name = mr_rules_get_name (mr_rules_form_get_rules (self->form));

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
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (MrRulesChooser *self)
{
  show_choice (self,
               find_shown_set (self, mr_rules_get_name (mr_rules_form_get_rules (self->form))));
}

static void
on_selected (MrRulesChooser *self)
{
  guint position = adw_combo_row_get_selected (self->combo);

  if (self->showing || position >= self->offered->len)
    return;
  mr_rules_form_set_rules (self->form, mr_rule_set_get_rules (self->offered->pdata[position]));
  show_choice (self, self->offered->pdata[position]);
}

static void
offer_sets (MrRulesChooser *self)
{
  GPtrArray *sets = mr_rule_shelf_get_sets (mr_rule_shelf_get_default ());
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
      mr_rules_form_set_rules (self->form, mr_rule_set_get_rules (self->chosen));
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
                          mr_rules_form_get_rules (self->form), on_saved);
}

static void
mr_rules_chooser_dispose (GObject *object)
{
  MrRulesChooser *self = MR_RULES_CHOOSER (object);

  self->showing = TRUE;
  g_clear_object (&self->names);
  g_clear_pointer (&self->offered, g_ptr_array_unref);
  G_OBJECT_CLASS (mr_rules_chooser_parent_class)->dispose (object);
}

static void
mr_rules_chooser_class_init (MrRulesChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mr_rules_chooser_dispose;
  changed_signal = g_signal_new ("changed", MR_TYPE_RULES_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mr_rules_chooser_init (MrRulesChooser *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));

  self->names = gtk_string_list_new (NULL);
  self->combo = ADW_COMBO_ROW (mr_rules_combo_row_new (_ ("Rule Set"), self->names));
  self->save_button = mr_icon_button_new ("document-save-symbolic", _ ("Save Rule Set"), NULL);
  g_object_set (self->save_button, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->combo), self->save_button);
  self->form = mr_rules_form_new (TRUE);

  gtk_list_box_append (mr_rules_append_list (box, NULL), GTK_WIDGET (self->combo));
  gtk_box_append (box, GTK_WIDGET (self->form));
  gtk_box_append (box, mr_rules_form_get_notice (self->form));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  offer_sets (self);

  g_signal_connect_swapped (self->combo, "notify::selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->save_button, "clicked", G_CALLBACK (on_save_clicked), self);
  g_signal_connect_swapped (self->form, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_object (mr_rule_shelf_get_default (), "changed", G_CALLBACK (offer_sets), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
mr_rules_chooser_new (void)
{
  return g_object_new (MR_TYPE_RULES_CHOOSER, NULL);
}

void
mr_rules_chooser_set_rules (MrRulesChooser *self, const MrRules *rules)
{
  mr_rules_form_set_rules (self->form, rules);
  on_edited (self);
}

MrRules *
mr_rules_chooser_dup_rules (MrRulesChooser *self, GError **error)
{
  MrRules *rules = mr_rules_resolve (mr_rules_form_get_rules (self->form), error);

  if (rules != NULL)
    mr_rules_set_name (rules, get_shown_name (self));
  return rules;
}
