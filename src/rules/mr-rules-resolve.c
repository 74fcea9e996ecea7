/* Checks rules against the installed plugins, and fills in what they leave unsaid. */

#include "config.h"

#include "mr-error.h"
#include "mr-plugin-private.h"
#include "mr-rules-private.h"
#include "mr-text.h"
#include "mr-words.h"

#include <glib/gi18n-lib.h>

static MrPlugin *
find_in_group (GPtrArray *chosen, const char *group, MrPlugin *except)
{
  for (guint i = 0; group != NULL && i < chosen->len; i++)
    {
      MrPlugin *plugin = g_ptr_array_index (chosen, i);

      if (plugin != except && g_strcmp0 (mr_plugin_get_group (plugin), group) == 0)
        return plugin;
    }
  return NULL;
}

static gboolean
is_chosen (GPtrArray *chosen, const char *id)
{
  return g_ptr_array_find (chosen, mr_plugin_host_find (mr_plugin_host_get_default (), id), NULL);
}

/* Adds a sentence to @error for each entry after @first whose plugin is not installed either. */
static void
name_further_missing (const MrRules *self, guint first, GError **error)
{
  MrPluginHost *host = mr_plugin_host_get_default ();

  for (guint i = first + 1; error != NULL && i < self->entries->len; i++)
    {
      const char *id = g_array_index (self->entries, MrRulesEntry, i).id;
      g_autoptr (GError) missing = NULL;

      if (mr_plugin_host_find (host, id) != NULL
          || mr_plugin_host_require (host, id, &missing) != NULL)
        continue;

      g_autofree char *so_far = (*error)->message;

      (*error)->message = mr_join_sentences ((const char *[]){ so_far, missing->message, NULL });
    }
}

static gboolean
choose_plugins (const MrRules *self, GPtrArray *chosen, GError **error)
{
  MrPluginHost *host = mr_plugin_host_get_default ();
  GPtrArray *installed = mr_plugin_host_get_plugins (host);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const MrRulesEntry *entry = &g_array_index (self->entries, MrRulesEntry, i);
      MrPlugin *plugin = mr_plugin_host_require (host, entry->id, error);

      if (plugin == NULL)
        {
          name_further_missing (self, i, error);
          if (entry->line > 0)
            mr_rules_locate_error (self, entry->line, error);
          return FALSE;
        }
      g_ptr_array_add (chosen, plugin);
    }

  for (guint i = 0; i < installed->len; i++)
    {
      MrPlugin *plugin = g_ptr_array_index (installed, i);

      if (!mr_plugin_is_default (plugin) || is_chosen (chosen, mr_plugin_get_id (plugin))
          || find_in_group (chosen, mr_plugin_get_group (plugin), NULL) != NULL)
        continue;
      if (!mr_plugin_load (plugin, error))
        return FALSE;
      g_ptr_array_add (chosen, plugin);
    }
  return TRUE;
}

static gboolean
check_company (MrPlugin *plugin, GPtrArray *chosen, GError **error)
{
  const char *id = mr_plugin_get_id (plugin);
  MrPlugin *rival = find_in_group (chosen, mr_plugin_get_group (plugin), plugin);

  for (const char *const *other = mr_plugin_get_conflicts (plugin); *other != NULL; other++)
    if (is_chosen (chosen, *other))
      rival = mr_plugin_host_find (mr_plugin_host_get_default (), *other);
  if (rival != NULL)
    {
      g_set_error (
          error, MR_ERROR, MR_ERROR_RULES,
          /* Translators: two house rules, each by its title and then its untranslated name. */
          _ ("“%1$s” (%2$s) and “%3$s” (%4$s) cannot both be on. Choose one."),
          mr_plugin_get_name (plugin), id, mr_plugin_get_name (rival), mr_plugin_get_id (rival));
      return FALSE;
    }

  for (const char *const *other = mr_plugin_get_dependencies (plugin); *other != NULL; other++)
    if (!is_chosen (chosen, *other))
      {
        MrPlugin *needed = mr_plugin_host_find (mr_plugin_host_get_default (), *other);

        if (needed == NULL)
          g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                       _ ("The plugin “%1$s” needs “%2$s” to be installed and switched on."), id,
                       *other);
        else
          g_set_error (
              error, MR_ERROR, MR_ERROR_RULES,
              /* Translators: the titles of two house rules, and the untranslated name of the second. */
              _ ("“%1$s” only works together with “%2$s”. Switch on “%3$s” as well."),
              mr_plugin_get_name (plugin), mr_plugin_get_name (needed), *other);
        return FALSE;
      }

  for (const char *const *group = mr_plugin_get_needed_groups (plugin); *group != NULL; group++)
    if (find_in_group (chosen, *group, NULL) == NULL)
      {
        g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                     _ ("The plugin “%1$s” needs a plugin of the group “%2$s”, and none is on."),
                     id, *group);
        return FALSE;
      }
  return TRUE;
}

static MrSetting *
require_setting (MrPlugin *plugin, const char *key, GError **error)
{
  GPtrArray *settings = mr_plugin_get_settings (plugin);
  g_autofree const char **keys = g_new0 (const char *, settings->len + 1);

  for (guint i = 0; i < settings->len; i++)
    {
      keys[i] = mr_setting_get_key (g_ptr_array_index (settings, i));
      if (mr_names_match (keys[i], key))
        return g_ptr_array_index (settings, i);
    }

  g_autofree char *quoted = mr_excerpt (key, -1);
  g_autofree char *all = mr_format_list (keys);

  if (settings->len == 0)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("The plugin “%1$s” has no settings, so “%2$s” means nothing to it."),
                 mr_plugin_get_id (plugin), quoted);
  else if (mr_guess_name (key, keys) == NULL)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 /* Translators: %3$s is a list of untranslated names. */
                 _ ("The plugin “%1$s” has no setting “%2$s”. It has %3$s."),
                 mr_plugin_get_id (plugin), quoted, all);
  else
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("The plugin “%1$s” has no setting “%2$s”. The nearest name is “%3$s”."),
                 mr_plugin_get_id (plugin), quoted, mr_guess_name (key, keys));
  return NULL;
}

/* @mark is where the seat's number begins in a key, or NULL for a key that is for everyone. */
static gboolean
read_seat (MrSetting *setting, const char *mark, int *seat, GError **error)
{
  const char *key = mr_setting_get_key (setting);

  *seat = -1;
  if (mark == NULL)
    return TRUE;
  if (!mr_setting_is_by_seat (setting))
    g_set_error (error, MR_ERROR, MR_ERROR_RULES, _ ("“%s” cannot differ by seat."), key);
  else if (mark[1] < '1' || mark[1] > '0' + MR_MAX_SEATS || mark[2] != '\0')
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 /* Translators: %1$s is the untranslated name of a setting. */
                 _ ("Give a seat from 1 to %2$d after the “@”, as in “%1$s@2”."), key,
                 MR_MAX_SEATS);
  else
    *seat = mark[1] - '1';
  return *seat >= 0;
}

static gboolean
fill_value (MrPlugin *plugin, const MrRulesValue *given, MrRules *resolved, GError **error)
{
  const char *id = mr_plugin_get_id (plugin);
  const char *mark = strchr (given->key, MR_SEAT_MARK);
  g_autofree char *key =
      mark != NULL ? g_strndup (given->key, mark - given->key) : g_strdup (given->key);
  MrSetting *setting = require_setting (plugin, key, error);
  int seat = -1;

  if (setting == NULL)
    return FALSE;

  g_autofree char *text = mr_rules_value_to_text (given->value);
  g_autoptr (GVariant) value =
      read_seat (setting, mark, &seat, error) ? mr_setting_parse (setting, text, error) : NULL;

  if (value == NULL)
    g_prefix_error (error, "%s: ", id);
  else if (seat < 0)
    mr_rules_set_value (resolved, id, mr_setting_get_key (setting), value);
  else
    mr_rules_set_seat_value (resolved, id, mr_setting_get_key (setting), seat, value);
  return value != NULL;
}

static gboolean
fill_settings (const MrRules *self, MrPlugin *plugin, MrRules *resolved, GError **error)
{
  const char *id = mr_plugin_get_id (plugin);
  const MrRulesEntry *entry = mr_rules_find_entry (self, id);
  GPtrArray *settings = mr_plugin_get_settings (plugin);

  mr_rules_add (resolved, id);
  for (guint i = 0; i < settings->len; i++)
    {
      MrSetting *setting = g_ptr_array_index (settings, i);

      mr_rules_set_value (resolved, id, mr_setting_get_key (setting),
                          mr_setting_get_default (setting));
    }

  for (guint i = 0; entry != NULL && i < entry->values->len; i++)
    {
      const MrRulesValue *given = &g_array_index (entry->values, MrRulesValue, i);

      if (fill_value (plugin, given, resolved, error))
        continue;
      if (given->line > 0)
        mr_rules_locate_error (self, given->line, error);
      return FALSE;
    }
  return TRUE;
}

/**
 * mr_rules_resolve:
 * @self: some rules
 * @error: return location for an error that names the plugin or setting, and its file and line
 *
 * Returns: (transfer full): the rules in force: every plugin that is on, in chain order, with
 *   every setting. %NULL if a plugin is missing or in conflict, or a setting is wrong
 */
MrRules *
mr_rules_resolve (const MrRules *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  GPtrArray *installed = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (MrRules) resolved = mr_rules_new ();

  if (!choose_plugins (self, chosen, error))
    return NULL;

  for (guint i = 0; i < installed->len; i++)
    {
      MrPlugin *plugin = g_ptr_array_index (installed, i);

      if (!g_ptr_array_find (chosen, plugin, NULL))
        continue;
      if (!check_company (plugin, chosen, error))
        {
          mr_rules_locate_error (self, 0, error);
          return NULL;
        }
      if (!fill_settings (self, plugin, resolved, error))
        return NULL;
    }

  mr_rules_set_name (resolved, self->name);
  mr_rules_set_description (resolved, self->description);
  return g_steal_pointer (&resolved);
}
