#include "config.h"

#include "mr-edited-rules.h"

#include "mr-plugin-trust.h"

#include <glib/gi18n.h>

struct _MrEditedRules
{
  GObject parent_instance;

  MrRules *rules;
  MrRules *remembered; /* the values of plugins that have been switched off */
  MrReferee *referee;
  GError *error;
  char **seat_names;
};

G_DEFINE_FINAL_TYPE (MrEditedRules, mr_edited_rules, G_TYPE_OBJECT)

static guint changed_signal;
static guint edited_signal;

static void
mr_edited_rules_finalize (GObject *object)
{
  MrEditedRules *self = MR_EDITED_RULES (object);

  mr_rules_free (self->rules);
  mr_rules_free (self->remembered);
  g_clear_object (&self->referee);
  g_clear_error (&self->error);
  g_strfreev (self->seat_names);
  G_OBJECT_CLASS (mr_edited_rules_parent_class)->finalize (object);
}

static void
mr_edited_rules_class_init (MrEditedRulesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_edited_rules_finalize;
  changed_signal = g_signal_new ("changed", MR_TYPE_EDITED_RULES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  edited_signal = g_signal_new ("edited", MR_TYPE_EDITED_RULES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
announce_change (MrEditedRules *self)
{
  g_clear_object (&self->referee);
  g_clear_error (&self->error);
  self->referee = mr_referee_new (self->rules, &self->error);
  g_signal_emit (self, changed_signal, 0);
}

static void
announce_edit (MrEditedRules *self)
{
  /* They are no longer the rules that went by that name. */
  mr_rules_set_name (self->rules, NULL);
  mr_rules_set_description (self->rules, NULL);
  announce_change (self);
  g_signal_emit (self, edited_signal, 0);
}

static void
mr_edited_rules_init (MrEditedRules *self)
{
  self->rules = mr_rules_new ();
  self->remembered = mr_rules_new ();
  announce_change (self);
}

MrEditedRules *
mr_edited_rules_new (void)
{
  return g_object_new (MR_TYPE_EDITED_RULES, NULL);
}

void
mr_edited_rules_set (MrEditedRules *self, const MrRules *rules)
{
  MrRules *resolved = mr_rules_resolve (rules, NULL);
  G_GNUC_UNUSED g_autoptr (MrRules) previous = self->rules;

  self->rules = resolved != NULL ? resolved : mr_rules_copy (rules);
  announce_change (self);
}

void
mr_edited_rules_check_again (MrEditedRules *self)
{
  mr_edited_rules_set (self, self->rules);
  g_signal_emit (self, edited_signal, 0);
}

const MrRules *
mr_edited_rules_get (MrEditedRules *self)
{
  return self->rules;
}

MrReferee *
mr_edited_rules_get_referee (MrEditedRules *self)
{
  return self->referee;
}

const GError *
mr_edited_rules_get_error (MrEditedRules *self)
{
  return self->error;
}

static gboolean
are_rivals (MrPlugin *plugin, MrPlugin *other)
{
  return plugin != other && mr_plugin_get_group (plugin) != NULL
         && g_strcmp0 (mr_plugin_get_group (plugin), mr_plugin_get_group (other)) == 0;
}

static GPtrArray *
get_plugins (void)
{
  return mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
}

gboolean
mr_edited_rules_is_on (MrEditedRules *self, MrPlugin *plugin)
{
  GPtrArray *plugins = get_plugins ();

  if (mr_rules_has (self->rules, mr_plugin_get_id (plugin)))
    return TRUE;
  for (guint i = 0; i < plugins->len; i++)
    if (are_rivals (plugin, plugins->pdata[i])
        && mr_rules_has (self->rules, mr_plugin_get_id (plugins->pdata[i])))
      return FALSE;
  return mr_plugin_is_default (plugin);
}

/* Rules that do not resolve may hold a file's unparsed text, or a value that does not fit. */
static GVariant *
dup_fitting (const MrRules *rules, MrPlugin *plugin, MrSetting *setting, int seat)
{
  const char *id = mr_plugin_get_id (plugin);
  const char *key = mr_setting_get_key (setting);
  GVariant *value = seat == MR_EVERY_SEAT ? mr_rules_get_value (rules, id, key)
                                          : mr_rules_get_seat_value (rules, id, key, seat);
  g_autofree char *text = NULL;

  if (value != NULL)
    text = g_variant_is_of_type (value, G_VARIANT_TYPE_STRING) ? g_variant_dup_string (value, NULL)
                                                               : g_variant_print (value, FALSE);
  value = text != NULL ? mr_setting_parse (setting, text, NULL) : NULL;
  return value != NULL ? value : g_variant_ref (mr_setting_get_default (setting));
}

GVariant *
mr_edited_rules_dup_value (MrEditedRules *self, MrPlugin *plugin, MrSetting *setting, int seat)
{
  return dup_fitting (mr_edited_rules_is_on (self, plugin) ? self->rules : self->remembered, plugin,
                      setting, seat);
}

/* Gives @plugin, in @to, only settings that it has and values that fit. @gone is a seat to leave
 * out, or MR_MAX_SEATS. */
static void
copy_values (MrPlugin *plugin, const MrRules *from, MrRules *to, guint gone)
{
  g_autoptr (MrRules) source = mr_rules_copy (from);
  GPtrArray *settings = mr_plugin_get_settings (plugin);
  const char *id = mr_plugin_get_id (plugin);

  mr_rules_remove (to, id);
  mr_rules_add (to, id);
  for (guint i = 0; i < settings->len; i++)
    {
      MrSetting *setting = settings->pdata[i];
      g_autoptr (GVariant) usual = dup_fitting (source, plugin, setting, MR_EVERY_SEAT);

      mr_rules_set_value (to, id, mr_setting_get_key (setting), usual);
      for (guint seat = 0; mr_setting_is_by_seat (setting) && seat < MR_MAX_SEATS; seat++)
        {
          g_autoptr (GVariant) own = dup_fitting (source, plugin, setting, (int) seat);

          if (seat != gone && !g_variant_equal (own, usual))
            mr_rules_set_seat_value (to, id, mr_setting_get_key (setting), seat - (seat > gone),
                                     own);
        }
    }
}

static void
switch_off (MrEditedRules *self, MrPlugin *plugin)
{
  if (mr_rules_has (self->rules, mr_plugin_get_id (plugin)))
    copy_values (plugin, self->rules, self->remembered, MR_MAX_SEATS);
  mr_rules_remove (self->rules, mr_plugin_get_id (plugin));
}

static void
switch_on (MrEditedRules *self, MrPlugin *plugin)
{
  GPtrArray *plugins = get_plugins ();

  copy_values (plugin, mr_edited_rules_is_on (self, plugin) ? self->rules : self->remembered,
               self->rules, MR_MAX_SEATS);
  for (guint i = 0; i < plugins->len; i++)
    if (are_rivals (plugin, plugins->pdata[i]))
      switch_off (self, plugins->pdata[i]);
}

void
mr_edited_rules_switch (MrEditedRules *self, MrPlugin *plugin, gboolean on)
{
  if (!on)
    switch_off (self, plugin);
  else if (mr_plugin_is_loaded (plugin) || mr_plugin_trust_grant (plugin, NULL))
    switch_on (self, plugin);
  announce_edit (self);
}

void
mr_edited_rules_drop (MrEditedRules *self, const char *plugin_id)
{
  mr_rules_remove (self->rules, plugin_id);
  announce_edit (self);
}

void
mr_edited_rules_set_value (
    MrEditedRules *self, MrPlugin *plugin, MrSetting *setting, int seat, GVariant *value)
{
  const char *id = mr_plugin_get_id (plugin);

  switch_on (self, plugin);
  if (seat == MR_EVERY_SEAT)
    mr_rules_set_value (self->rules, id, mr_setting_get_key (setting), value);
  else
    mr_rules_set_seat_value (self->rules, id, mr_setting_get_key (setting), seat, value);
  copy_values (plugin, self->rules, self->rules, MR_MAX_SEATS);
  announce_edit (self);
}

void
mr_edited_rules_set_seats (MrEditedRules *self, const char *const *names)
{
  if (self->seat_names != NULL && g_strv_equal ((const char *const *) self->seat_names, names))
    return;
  g_strfreev (self->seat_names);
  self->seat_names = g_strdupv ((char **) names);
  g_signal_emit (self, changed_signal, 0);
}

char *
mr_edited_rules_dup_seat_name (MrEditedRules *self, guint seat)
{
  guint n_seats = MR_MAX_SEATS;

  if (self->seat_names != NULL)
    n_seats = g_strv_length (self->seat_names);
  else if (self->referee != NULL)
    n_seats = mr_setup_get_max_seats (mr_referee_get_setup (self->referee));
  if (seat >= n_seats)
    return NULL;
  if (self->seat_names != NULL && *self->seat_names[seat] != '\0')
    return g_strdup (self->seat_names[seat]);
  /* Translators: a place at the table, by its number. */
  return g_strdup_printf (_ ("Seat %u"), seat + 1);
}

void
mr_edited_rules_remove_seat (MrEditedRules *self, guint seat)
{
  g_autoptr (MrRules) before = mr_rules_copy (self->rules);
  GPtrArray *plugins = get_plugins ();

  for (guint i = 0; i < plugins->len; i++)
    {
      MrPlugin *plugin = plugins->pdata[i];
      MrRules *rules =
          mr_rules_has (self->rules, mr_plugin_get_id (plugin)) ? self->rules : self->remembered;

      if (mr_plugin_is_loaded (plugin) && mr_rules_has (rules, mr_plugin_get_id (plugin)))
        copy_values (plugin, rules, rules, seat);
    }
  if (!mr_rules_equal (before, self->rules))
    announce_edit (self);
}
