#include "config.h"

#include "mr-error.h"
#include "mr-plugin-private.h"
#include "mr-rules-private.h"
#include "mr-setup.h"

#include <glib/gi18n-lib.h>

G_DEFINE_BOXED_TYPE (MrRules, mr_rules, mr_rules_copy, mr_rules_free)

static void
clear_value (gpointer data)
{
  MrRulesValue *value = data;

  g_free (value->key);
  g_variant_unref (value->value);
}

static void
clear_entry (gpointer data)
{
  MrRulesEntry *entry = data;

  g_free (entry->id);
  g_array_unref (entry->values);
}

/**
 * mr_rules_new:
 *
 * Returns: (transfer full): rules that switch nothing on, which resolve to the standard game
 */
MrRules *
mr_rules_new (void)
{
  MrRules *self = g_new0 (MrRules, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (MrRulesEntry));
  g_array_set_clear_func (self->entries, clear_entry);
  return self;
}

/**
 * mr_rules_copy:
 * @self: some rules
 *
 * Returns: (transfer full): a copy
 */
MrRules *
mr_rules_copy (const MrRules *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  MrRules *copy = mr_rules_new ();

  copy->name = g_strdup (self->name);
  copy->description = g_strdup (self->description);
  copy->file_name = g_strdup (self->file_name);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const MrRulesEntry *entry = &g_array_index (self->entries, MrRulesEntry, i);

      mr_rules_add (copy, entry->id);

      MrRulesEntry *twin = &g_array_index (copy->entries, MrRulesEntry, i);

      twin->line = entry->line;
      for (guint j = 0; j < entry->values->len; j++)
        {
          MrRulesValue value = g_array_index (entry->values, MrRulesValue, j);

          value.key = g_strdup (value.key);
          g_variant_ref (value.value);
          g_array_append_val (twin->values, value);
        }
    }
  return copy;
}

/**
 * mr_rules_free:
 * @self: some rules
 *
 * Frees them.
 */
void
mr_rules_free (MrRules *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->name);
  g_free (self->description);
  g_free (self->file_name);
  g_array_unref (self->entries);
  g_free (self);
}

static void
replace_text (char **field, const char *text)
{
  char *valid = text != NULL && *text != '\0' ? g_utf8_make_valid (text, -1) : NULL;

  g_free (*field);
  *field = valid;
}

/**
 * mr_rules_get_name:
 * @self: some rules
 *
 * Returns: (nullable): what their keeper calls them
 */
const char *
mr_rules_get_name (const MrRules *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->name;
}

/**
 * mr_rules_set_name:
 * @self: some rules
 * @name: (nullable): what to call them
 *
 * Names the rules.
 */
void
mr_rules_set_name (MrRules *self, const char *name)
{
  g_return_if_fail (self != NULL);

  replace_text (&self->name, name);
}

/**
 * mr_rules_get_description:
 * @self: some rules
 *
 * Returns: (nullable): a line about them
 */
const char *
mr_rules_get_description (const MrRules *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->description;
}

/**
 * mr_rules_set_description:
 * @self: some rules
 * @description: (nullable): a line about them
 *
 * Describes the rules.
 */
void
mr_rules_set_description (MrRules *self, const char *description)
{
  g_return_if_fail (self != NULL);

  replace_text (&self->description, description);
}

MrRulesEntry *
mr_rules_find_entry (const MrRules *self, const char *plugin_id)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (mr_names_match (g_array_index (self->entries, MrRulesEntry, i).id, plugin_id))
      return &g_array_index (self->entries, MrRulesEntry, i);
  return NULL;
}

MrRulesValue *
mr_rules_find_value (const MrRulesEntry *entry, const char *key)
{
  for (guint i = 0; entry != NULL && i < entry->values->len; i++)
    if (mr_names_match (g_array_index (entry->values, MrRulesValue, i).key, key))
      return &g_array_index (entry->values, MrRulesValue, i);
  return NULL;
}

gboolean
mr_rules_check_size (const MrRules *self, GError **error)
{
  guint items = self->entries->len;

  for (guint i = 0; i < self->entries->len; i++)
    items += g_array_index (self->entries, MrRulesEntry, i).values->len;
  if (items > MR_RULES_MAX_ITEMS)
    g_set_error_literal (error, MR_ERROR, MR_ERROR_RULES,
                         _ ("These rules name too many plugins and settings."));
  return items <= MR_RULES_MAX_ITEMS;
}

/**
 * mr_rules_dup_plugin_ids:
 * @self: some rules
 *
 * Returns: (transfer full): the plugins that are on; in resolved rules, in chain order
 */
char **
mr_rules_dup_plugin_ids (const MrRules *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  char **ids = g_new0 (char *, self->entries->len + 1);

  for (guint i = 0; i < self->entries->len; i++)
    ids[i] = g_strdup (g_array_index (self->entries, MrRulesEntry, i).id);
  return ids;
}

/**
 * mr_rules_has:
 * @self: some rules
 * @plugin_id: a plugin’s id
 *
 * Returns: whether they name that plugin
 */
gboolean
mr_rules_has (const MrRules *self, const char *plugin_id)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (plugin_id != NULL, FALSE);

  return mr_rules_find_entry (self, plugin_id) != NULL;
}

/**
 * mr_rules_add:
 * @self: some rules
 * @plugin_id: the plugin to switch on, if it is not already
 *
 * Switches a plugin on.
 */
void
mr_rules_add (MrRules *self, const char *plugin_id)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (plugin_id != NULL);

  if (mr_rules_has (self, plugin_id))
    return;

  MrRulesEntry entry = {
    .id = g_strdup (plugin_id),
    .values = g_array_new (FALSE, FALSE, sizeof (MrRulesValue)),
  };

  g_array_set_clear_func (entry.values, clear_value);
  g_array_append_val (self->entries, entry);
}

static const char *
get_group (const char *plugin_id)
{
  MrPlugin *plugin = mr_plugin_host_find (mr_plugin_host_get_default (), plugin_id);

  return plugin != NULL ? mr_plugin_get_group (plugin) : NULL;
}

/**
 * mr_rules_choose:
 * @self: some rules
 * @plugin_id: the plugin to switch on, in place of any other of its exclusive group
 *
 * Switches a plugin on, and its rivals off.
 */
void
mr_rules_choose (MrRules *self, const char *plugin_id)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (plugin_id != NULL);

  const char *group = get_group (plugin_id);

  for (guint i = self->entries->len; group != NULL && i-- > 0;)
    {
      const char *id = g_array_index (self->entries, MrRulesEntry, i).id;

      if (!mr_names_match (id, plugin_id) && g_strcmp0 (get_group (id), group) == 0)
        g_array_remove_index (self->entries, i);
    }
  mr_rules_add (self, plugin_id);
}

/**
 * mr_rules_remove:
 * @self: some rules
 * @plugin_id: a plugin’s id
 *
 * Switches a plugin off, and forgets its settings.
 */
void
mr_rules_remove (MrRules *self, const char *plugin_id)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (plugin_id != NULL);

  const MrRulesEntry *entry = mr_rules_find_entry (self, plugin_id);

  if (entry != NULL)
    g_array_remove_index (self->entries, entry - (MrRulesEntry *) self->entries->data);
}

/**
 * mr_rules_dup_keys:
 * @self: some rules
 * @plugin_id: a plugin
 *
 * Returns: (transfer full): the settings that these rules give it
 */
char **
mr_rules_dup_keys (const MrRules *self, const char *plugin_id)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (plugin_id != NULL, NULL);

  const MrRulesEntry *entry = mr_rules_find_entry (self, plugin_id);
  guint count = entry != NULL ? entry->values->len : 0;
  char **keys = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    keys[i] = g_strdup (g_array_index (entry->values, MrRulesValue, i).key);
  return keys;
}

/**
 * mr_rules_get_value:
 * @self: some rules
 * @plugin_id: a plugin
 * @key: one of its settings
 *
 * Returns: (transfer none) (nullable): the value; only in resolved rules is it sure to be there,
 *   and of the setting's type
 */
GVariant *
mr_rules_get_value (const MrRules *self, const char *plugin_id, const char *key)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (plugin_id != NULL, NULL);
  g_return_val_if_fail (key != NULL, NULL);

  const MrRulesValue *value = mr_rules_find_value (mr_rules_find_entry (self, plugin_id), key);

  return value != NULL ? value->value : NULL;
}

/**
 * mr_rules_set_value:
 * @self: some rules
 * @plugin_id: a plugin, which this switches on
 * @key: one of its settings
 * @value: (transfer floating): a number, a boolean, or text as a person would write the value
 *
 * Gives a setting its value.
 */
void
mr_rules_set_value (MrRules *self, const char *plugin_id, const char *key, GVariant *value)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (plugin_id != NULL);
  g_return_if_fail (key != NULL);
  g_return_if_fail (value != NULL);

  MrRulesValue fresh = { g_strdup (key), g_variant_ref_sink (value), 0 };

  mr_rules_add (self, plugin_id);

  MrRulesEntry *entry = mr_rules_find_entry (self, plugin_id);
  MrRulesValue *old = mr_rules_find_value (entry, key);

  if (old == NULL)
    {
      g_array_append_val (entry->values, fresh);
      return;
    }
  clear_value (old);
  *old = fresh;
}

static char *
dup_seat_key (const char *key, guint seat)
{
  return g_strdup_printf ("%s%c%u", key, MR_SEAT_MARK, seat + 1);
}

/**
 * mr_rules_get_seat_value:
 * @self: some rules
 * @plugin_id: a plugin’s id
 * @key: one of its settings
 * @seat: a seat, from 0
 *
 * Returns: (transfer none) (nullable): the seat's own value, or else the one for everyone
 *
 * Since: 1.1
 */
GVariant *
mr_rules_get_seat_value (const MrRules *self, const char *plugin_id, const char *key, guint seat)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (plugin_id != NULL, NULL);
  g_return_val_if_fail (key != NULL, NULL);
  g_return_val_if_fail (seat < MR_MAX_SEATS, NULL);

  g_autofree char *seat_key = dup_seat_key (key, seat);
  GVariant *own = mr_rules_get_value (self, plugin_id, seat_key);

  return own != NULL ? own : mr_rules_get_value (self, plugin_id, key);
}

/**
 * mr_rules_set_seat_value:
 * @self: some rules
 * @plugin_id: a plugin’s id
 * @key: one of its settings that may differ by seat
 * @seat: a seat, from 0
 * @value: (transfer floating) (nullable): the seat's own value, which switches the plugin on, or
 *   %NULL to give the seat the value for everyone
 *
 * In a file or on a command line this is the key `KEY@N`, where seats count from 1.
 *
 * Since: 1.1
 */
void
mr_rules_set_seat_value (
    MrRules *self, const char *plugin_id, const char *key, guint seat, GVariant *value)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (plugin_id != NULL);
  g_return_if_fail (key != NULL);
  g_return_if_fail (seat < MR_MAX_SEATS);

  g_autofree char *seat_key = dup_seat_key (key, seat);
  const MrRulesEntry *entry = mr_rules_find_entry (self, plugin_id);
  const MrRulesValue *old = mr_rules_find_value (entry, seat_key);

  if (value != NULL)
    mr_rules_set_value (self, plugin_id, seat_key, value);
  else if (old != NULL)
    g_array_remove_index (entry->values, old - (MrRulesValue *) entry->values->data);
}

gboolean
mr_rules_differ_for_seat (const MrRules *self, const char *plugin_id, guint seat)
{
  g_autofree char *suffix = dup_seat_key ("", seat);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const MrRulesEntry *entry = &g_array_index (self->entries, MrRulesEntry, i);

      for (guint j = 0; j < entry->values->len; j++)
        if ((plugin_id == NULL || mr_names_match (entry->id, plugin_id))
            && g_str_has_suffix (g_array_index (entry->values, MrRulesValue, j).key, suffix))
          return TRUE;
    }
  return FALSE;
}

char *
mr_rules_value_to_text (GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return g_variant_dup_string (value, NULL);
  return g_variant_print (value, FALSE);
}

static gboolean
entries_equal (const MrRulesEntry *entry, const MrRulesEntry *other)
{
  if (other == NULL || entry->values->len != other->values->len)
    return FALSE;
  for (guint i = 0; i < entry->values->len; i++)
    {
      const MrRulesValue *value = &g_array_index (entry->values, MrRulesValue, i);
      const MrRulesValue *twin = mr_rules_find_value (other, value->key);
      g_autofree char *text = mr_rules_value_to_text (value->value);
      g_autofree char *twin_text = twin != NULL ? mr_rules_value_to_text (twin->value) : NULL;

      if (g_strcmp0 (text, twin_text) != 0)
        return FALSE;
    }
  return TRUE;
}

/**
 * mr_rules_equal:
 * @self: some rules
 * @other: some more
 *
 * Returns: whether they name the same plugins and values, whatever they are called. Resolve both
 *   first to learn whether they play the same
 */
gboolean
mr_rules_equal (const MrRules *self, const MrRules *other)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (other != NULL, FALSE);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const MrRulesEntry *entry = &g_array_index (self->entries, MrRulesEntry, i);

      if (!entries_equal (entry, mr_rules_find_entry (other, entry->id)))
        return FALSE;
    }
  return self->entries->len == other->entries->len;
}

void
mr_rules_locate_error (const MrRules *self, guint line, GError **error)
{
  if (error == NULL || *error == NULL || self->file_name == NULL)
    return;

  g_autofree char *cause = (*error)->message;

  if (line > 0)
    /* Translators: a file's name, a line number, and a sentence that says what is wrong there. */
    (*error)->message = g_strdup_printf (_ ("%1$s, line %2$u: %3$s"), self->file_name, line, cause);
  else
    /* Translators: the name of a file or a plugin, and a sentence that says what is wrong with it. */
    (*error)->message = g_strdup_printf (_ ("%1$s: %2$s"), self->file_name, cause);
}
