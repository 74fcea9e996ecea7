#include "config.h"

#include "mr-rules-form.h"

#include "mr-announce.h"
#include "mr-error.h"
#include "mr-plugin-host.h"
#include "mr-plugin-trust.h"
#include "mr-rules-rows.h"
#include "mr-setting-row.h"
#include "mr-text.h"
#include "mr-window.h"

#include <glib/gi18n.h>

/* The rows of one plugin. */
typedef struct
{
  MrRulesForm *form;
  MrPlugin *plugin;
  GtkWidget *row;
  GtkWidget *toggle;   /* a switch, or a radio button in a group; NULL if it is always on */
  GtkWidget *none;     /* in a group that has no default, the button for none of its plugins */
  GPtrArray *settings; /* of MrSettingRow; NULL until the plugin is loaded */
} Variant;

struct _MrRulesForm
{
  GtkBox parent_instance;

  MrRules *rules;
  GPtrArray *variants;
  gboolean showing; /* the rows are being set from the rules, not by the user */

  GtkListBox *list; /* the plugins that are in no group */
  GtkWidget *fold_row;
  GtkToggleButton *unfold; /* NULL if the form does not fold */
  GtkBox *unusable;
  GtkWidget *notice;
  GtkWidget *notice_label;
  GtkWidget *load_button;
};

G_DEFINE_FINAL_TYPE (MrRulesForm, mr_rules_form, GTK_TYPE_BOX)

static guint edited_signal;

static void show_rules (MrRulesForm *self);

static void
variant_free (Variant *variant)
{
  g_clear_pointer (&variant->settings, g_ptr_array_unref);
  g_free (variant);
}

static gboolean
are_in_one_group (MrPlugin *plugin, MrPlugin *other)
{
  return mr_plugin_get_group (plugin) != NULL
         && g_strcmp0 (mr_plugin_get_group (plugin), mr_plugin_get_group (other)) == 0;
}

static gboolean
is_on (MrRulesForm *self, MrPlugin *plugin)
{
  if (mr_rules_has (self->rules, mr_plugin_get_id (plugin)))
    return TRUE;
  for (guint i = 0; i < self->variants->len; i++)
    {
      MrPlugin *other = ((Variant *) self->variants->pdata[i])->plugin;

      if (are_in_one_group (plugin, other) && mr_rules_has (self->rules, mr_plugin_get_id (other)))
        return FALSE;
    }
  return mr_plugin_is_default (plugin);
}

static void
finish_edit (MrRulesForm *self)
{
  /* They are no longer the rules that went by that name. */
  mr_rules_set_name (self->rules, NULL);
  mr_rules_set_description (self->rules, NULL);
  show_rules (self);
  if (gtk_widget_get_visible (self->notice))
    mr_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->notice_label)), FALSE);
  g_signal_emit (self, edited_signal, 0);
}

/* The rows keep their values while a plugin is off, so that switching it on brings them back. */
static void
read_variant (Variant *variant)
{
  const char *id = mr_plugin_get_id (variant->plugin);

  mr_rules_remove (variant->form->rules, id);
  mr_rules_choose (variant->form->rules, id);
  for (guint i = 0; variant->settings != NULL && i < variant->settings->len; i++)
    mr_rules_set_value (variant->form->rules, id,
                        mr_setting_row_get_key (variant->settings->pdata[i]),
                        mr_setting_row_read (variant->settings->pdata[i]));
}

static void
on_setting_changed (Variant *variant)
{
  if (variant->form->showing)
    return;
  read_variant (variant);
  finish_edit (variant->form);
}

static void
on_toggled (Variant *variant)
{
  MrRulesForm *self = variant->form;
  gboolean active;

  if (self->showing)
    return;
  g_object_get (variant->toggle, "active", &active, NULL);
  /* A radio button that goes off leaves the work to the one that comes on. */
  if (!active && GTK_IS_CHECK_BUTTON (variant->toggle))
    return;
  if (!active)
    mr_rules_remove (self->rules, mr_plugin_get_id (variant->plugin));
  else if (mr_plugin_is_loaded (variant->plugin) || mr_plugin_trust_grant (variant->plugin, NULL))
    read_variant (variant);
  finish_edit (self);
}

static void
on_none_toggled (Variant *variant)
{
  if (variant->form->showing || !gtk_check_button_get_active (GTK_CHECK_BUTTON (variant->none))
      || !mr_rules_has (variant->form->rules, mr_plugin_get_id (variant->plugin)))
    return;
  mr_rules_remove (variant->form->rules, mr_plugin_get_id (variant->plugin));
  finish_edit (variant->form);
}

static void
on_remove_clicked (GtkWidget *button, MrRulesForm *self)
{
  mr_rules_remove (self->rules, g_object_get_data (G_OBJECT (button), "plugin-id"));
  finish_edit (self);
}

static void
on_trust_answered (GtkWidget *parent, gboolean allowed, gpointer data)
{
  MrRulesForm *self = MR_RULES_FORM (parent);
  g_autoptr (MrRules) rules = mr_rules_copy (self->rules);

  mr_rules_form_set_rules (self, rules);
  if (allowed)
    g_signal_emit (self, edited_signal, 0);
}

static void
on_load_clicked (MrRulesForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRules) resolved = mr_rules_resolve (self->rules, &error);

  if (resolved != NULL
      || !mr_plugin_trust_ask (GTK_WIDGET (self), error, on_trust_answered, NULL, NULL))
    on_trust_answered (GTK_WIDGET (self), TRUE, NULL);
}

static void
add_setting_rows (MrRulesForm *self, Variant *variant)
{
  GPtrArray *settings = mr_plugin_get_settings (variant->plugin);
  /* The settings of an exclusive choice fold away with the variants. */
  gboolean apart = self->unfold != NULL && mr_plugin_get_group (variant->plugin) != NULL;
  GtkWidget *previous = apart ? self->fold_row : variant->row;

  variant->settings = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < settings->len; i++)
    {
      MrSettingRow *setting = mr_setting_row_new (settings->pdata[i]);
      GtkWidget *row = mr_setting_row_get_widget (setting);

      if (!apart)
        gtk_widget_set_margin_start (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row)), 18);
      gtk_list_box_insert (GTK_LIST_BOX (gtk_widget_get_parent (previous)), row,
                           gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (previous)) + 1);
      g_signal_connect_swapped (setting, "changed", G_CALLBACK (on_setting_changed), variant);
      g_ptr_array_add (variant->settings, setting);
      previous = row;
    }
}

static char *
describe_plugin (MrPlugin *plugin)
{
  const char *description = mr_plugin_get_description (plugin);
  const char *warning = _ ("Your own plugin: switching it on runs its code.");

  if (mr_plugin_get_error (plugin) != NULL)
    return g_strdup (mr_plugin_get_error (plugin));
  if (mr_plugin_is_loaded (plugin))
    return g_strdup (description);
  return g_strchug (g_strconcat (description, "\n", warning, NULL));
}

static void
show_variant (MrRulesForm *self, Variant *variant, gboolean unfolded)
{
  MrPlugin *plugin = variant->plugin;
  g_autofree char *subtitle = describe_plugin (plugin);
  gboolean broken = mr_plugin_get_error (plugin) != NULL;
  gboolean on = is_on (self, plugin);

  if (variant->settings == NULL && mr_plugin_is_loaded (plugin))
    add_setting_rows (self, variant);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (variant->row), subtitle);
  gtk_widget_set_visible (variant->row, unfolded || mr_plugin_get_group (plugin) != NULL);
  if (variant->toggle != NULL)
    g_object_set (variant->toggle, "active", on && !broken, "sensitive", !broken, NULL);

  for (guint i = 0; variant->settings != NULL && i < variant->settings->len; i++)
    {
      MrSettingRow *setting = variant->settings->pdata[i];

      gtk_widget_set_visible (mr_setting_row_get_widget (setting), on && unfolded);
      if (on)
        mr_setting_row_show (setting, mr_rules_get_value (self->rules, mr_plugin_get_id (plugin),
                                                          mr_setting_row_get_key (setting)));
    }
}

/* A plugin that is missing or broken has no switch, but the rules must be able to drop it. */
static void
show_unusable_plugins (MrRulesForm *self)
{
  g_auto (GStrv) ids = mr_rules_dup_plugin_ids (self->rules);
  GtkListBox *list = NULL;

  mr_widget_remove_children (GTK_WIDGET (self->unusable));
  for (guint i = 0; ids[i] != NULL; i++)
    {
      MrPlugin *plugin = mr_plugin_host_find (mr_plugin_host_get_default (), ids[i]);
      g_autofree char *name = mr_excerpt (ids[i], -1);
      GtkWidget *row, *button;

      if (plugin != NULL && mr_plugin_get_error (plugin) == NULL)
        continue;
      if (list == NULL)
        list = mr_rules_append_list (self->unusable, _ ("Plugins That Cannot Be Used"));
      row = mr_row_new (name, NULL);
      button =
          g_object_new (GTK_TYPE_BUTTON, "label", _ ("Remove"), "valign", GTK_ALIGN_CENTER, NULL);
      g_object_set_data_full (G_OBJECT (button), "plugin-id", g_strdup (ids[i]), g_free);
      g_signal_connect (button, "clicked", G_CALLBACK (on_remove_clicked), self);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
      gtk_list_box_append (list, row);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->unusable), list != NULL);
}

static void
show_notice (MrRulesForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrReferee) referee = mr_referee_new (self->rules, &error);

  gtk_label_set_text (GTK_LABEL (self->notice_label), referee == NULL ? error->message : "");
  gtk_widget_set_visible (self->load_button,
                          g_error_matches (error, MR_ERROR, MR_ERROR_PLUGIN_UNTRUSTED));
  gtk_widget_set_visible (self->notice, referee == NULL);
}

static void
show_rules (MrRulesForm *self)
{
  gboolean unfolded = self->unfold == NULL || gtk_toggle_button_get_active (self->unfold);
  g_autofree char *names = mr_rules_dup_variant_names (self->rules, FALSE);

  self->showing = TRUE;
  for (guint i = 0; i < self->variants->len; i++)
    if (((Variant *) self->variants->pdata[i])->none != NULL)
      g_object_set (((Variant *) self->variants->pdata[i])->none, "active", TRUE, NULL);
  for (guint i = 0; i < self->variants->len; i++)
    show_variant (self, self->variants->pdata[i], unfolded);
  self->showing = FALSE;

  if (self->unfold != NULL)
    {
      adw_action_row_set_subtitle (ADW_ACTION_ROW (self->fold_row), names);
      gtk_image_set_from_icon_name (GTK_IMAGE (gtk_button_get_child (GTK_BUTTON (self->unfold))),
                                    unfolded ? "pan-up-symbolic" : "pan-down-symbolic");
    }
  show_unusable_plugins (self);
  show_notice (self);
}

static GtkWidget *
add_radio_button (GtkWidget *row, GtkWidget *sibling)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                    sibling, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  return button;
}

static Variant *
add_variant (MrRulesForm *self, MrPlugin *plugin, GtkListBox *list)
{
  Variant *variant = g_new0 (Variant, 1);

  variant->form = self;
  variant->plugin = plugin;
  variant->row = mr_row_new (mr_plugin_get_name (plugin), NULL);
  gtk_list_box_append (list, variant->row);
  g_ptr_array_add (self->variants, variant);
  return variant;
}

static void
add_group (MrRulesForm *self, GPtrArray *members)
{
  gboolean has_default = FALSE;
  GtkWidget *none = NULL, *sibling;
  GtkListBox *list;

  for (guint i = 0; i < members->len; i++)
    has_default |= mr_plugin_is_default (members->pdata[i]);
  list = mr_rules_append_list (GTK_BOX (self), mr_plugin_get_group_title (members->pdata[0]));
  if (!has_default)
    {
      GtkWidget *row = mr_row_new (C_ ("choice of variants", "None"), NULL);

      none = add_radio_button (row, NULL);
      gtk_list_box_append (list, row);
    }
  sibling = none;
  for (guint i = 0; i < members->len; i++)
    {
      Variant *variant = add_variant (self, members->pdata[i], list);

      variant->toggle = sibling = add_radio_button (variant->row, sibling);
      variant->none = none;
      g_signal_connect_swapped (variant->toggle, "toggled", G_CALLBACK (on_toggled), variant);
      if (none != NULL)
        g_signal_connect_swapped (none, "toggled", G_CALLBACK (on_none_toggled), variant);
    }
}

/* Adds each exclusive group, and leaves in @plugins those that belong to none. */
static void
take_groups (MrRulesForm *self, GPtrArray *plugins)
{
  for (guint i = 0; i < plugins->len;)
    {
      g_autoptr (GPtrArray) members = g_ptr_array_new ();
      MrPlugin *first = plugins->pdata[i];

      for (guint j = i; j < plugins->len;)
        if (are_in_one_group (first, plugins->pdata[j]))
          g_ptr_array_add (members, g_ptr_array_remove_index (plugins, j));
        else
          j++;
      if (members->len > 0)
        add_group (self, members);
      else
        i++;
    }
}

static void
add_single (MrRulesForm *self, MrPlugin *plugin)
{
  Variant *variant;

  if (mr_plugin_is_default (plugin))
    {
      if (mr_plugin_is_loaded (plugin) && mr_plugin_get_settings (plugin)->len > 0)
        add_variant (self, plugin, self->list);
      return;
    }
  variant = add_variant (self, plugin, self->list);
  variant->toggle = mr_rules_row_add_control (variant->row, gtk_switch_new ());
  g_signal_connect_swapped (variant->toggle, "notify::active", G_CALLBACK (on_toggled), variant);
}

static void
add_fold_row (MrRulesForm *self)
{
  self->fold_row = mr_row_new (_ ("Variants"), NULL);
  self->unfold =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "child", gtk_image_new (), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->unfold), "image-button");
  mr_rules_row_add_control (self->fold_row, GTK_WIDGET (self->unfold));
  g_signal_connect_swapped (self->unfold, "toggled", G_CALLBACK (show_rules), self);
  gtk_list_box_append (self->list, self->fold_row);
}

static void
build_notice (MrRulesForm *self)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-start", 12, "margin-end", 12,
                                  "margin-top", 12, "margin-bottom", 12, NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->notice_label = mr_label_new (NULL, NULL);
  gtk_widget_set_hexpand (self->notice_label, TRUE);
  self->load_button = mr_button_new (_ ("_Load"), NULL, NULL);
  gtk_widget_set_valign (self->load_button, GTK_ALIGN_CENTER);
  g_signal_connect_object (self->load_button, "clicked", G_CALLBACK (on_load_clicked), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (icon, "error");
  gtk_box_append (GTK_BOX (line), icon);
  gtk_box_append (GTK_BOX (line), self->notice_label);
  gtk_box_append (GTK_BOX (line), self->load_button);

  self->notice = g_object_ref_sink (g_object_new (ADW_TYPE_BIN, "child", line, "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_ALERT, NULL));
  gtk_widget_add_css_class (self->notice, "card");
}

static void
mr_rules_form_dispose (GObject *object)
{
  /* A spin button that loses the focus on its way out may still report a value. */
  MR_RULES_FORM (object)->showing = TRUE;
  G_OBJECT_CLASS (mr_rules_form_parent_class)->dispose (object);
}

static void
mr_rules_form_finalize (GObject *object)
{
  MrRulesForm *self = MR_RULES_FORM (object);

  mr_rules_free (self->rules);
  g_ptr_array_unref (self->variants);
  g_object_unref (self->notice);
  G_OBJECT_CLASS (mr_rules_form_parent_class)->finalize (object);
}

static void
mr_rules_form_class_init (MrRulesFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mr_rules_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = mr_rules_form_finalize;
  edited_signal = g_signal_new ("edited", MR_TYPE_RULES_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
mr_rules_form_init (MrRulesForm *self)
{
  self->rules = mr_rules_new ();
  self->variants = g_ptr_array_new_with_free_func ((GDestroyNotify) variant_free);
  self->unusable = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->unusable));
  build_notice (self);
}

MrRulesForm *
mr_rules_form_new (gboolean folded)
{
  MrRulesForm *self = g_object_new (MR_TYPE_RULES_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 18, NULL);
  GPtrArray *installed = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  g_autoptr (GPtrArray) usable = g_ptr_array_new ();

  for (guint i = 0; i < installed->len; i++)
    if (mr_plugin_get_error (installed->pdata[i]) == NULL)
      g_ptr_array_add (usable, installed->pdata[i]);
  take_groups (self, usable);
  self->list = mr_rules_append_list (GTK_BOX (self), folded ? NULL : _ ("Variants"));
  if (folded)
    add_fold_row (self);
  for (guint i = 0; i < usable->len; i++)
    add_single (self, usable->pdata[i]);
  show_rules (self);
  return self;
}

void
mr_rules_form_set_rules (MrRulesForm *self, const MrRules *rules)
{
  MrRules *resolved = mr_rules_resolve (rules, NULL);
  g_autoptr (MrRules) previous = self->rules;

  self->rules = resolved != NULL ? resolved : mr_rules_copy (rules);
  show_rules (self);
}

const MrRules *
mr_rules_form_get_rules (MrRulesForm *self)
{
  return self->rules;
}

GtkWidget *
mr_rules_form_get_notice (MrRulesForm *self)
{
  return self->notice;
}
