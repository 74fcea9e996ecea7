#include "config.h"

#include "cli.h"

#include <glib/gi18n.h>

static JsonObject *
describe_setting (MrSetting *setting)
{
  static const char *const kinds[] = { "number", "switch", "choice", "text" };
  const char *const *choices = mr_setting_get_choices (setting);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "title", mr_setting_get_title (setting));
  json_object_set_string_member (object, "type", kinds[mr_setting_get_kind (setting)]);
  json_object_set_member (object, "default",
                          json_gvariant_serialize (mr_setting_get_default (setting)));
  if (mr_setting_get_kind (setting) == MR_SETTING_NUMBER)
    {
      json_object_set_int_member (object, "minimum", mr_setting_get_minimum (setting));
      json_object_set_int_member (object, "maximum", mr_setting_get_maximum (setting));
    }
  if (mr_setting_get_lowest_positive (setting) > 1)
    json_object_set_int_member (object, "lowest-positive",
                                mr_setting_get_lowest_positive (setting));
  if (mr_setting_is_by_seat (setting))
    json_object_set_boolean_member (object, "by-seat", TRUE);
  if (choices != NULL)
    {
      g_autoptr (GVariant) list = g_variant_ref_sink (g_variant_new_strv (choices, -1));

      json_object_set_member (object, "choices", json_gvariant_serialize (list));
    }
  return object;
}

static JsonObject *
describe_plugin (MrPlugin *plugin)
{
  GPtrArray *settings = mr_plugin_get_settings (plugin);
  JsonObject *object = json_object_new ();
  JsonObject *by_key = json_object_new ();

  for (guint i = 0; i < settings->len; i++)
    json_object_set_object_member (by_key, mr_setting_get_key (settings->pdata[i]),
                                   describe_setting (settings->pdata[i]));

  json_object_set_string_member (object, "id", mr_plugin_get_id (plugin));
  json_object_set_string_member (object, "name", mr_plugin_get_name (plugin));
  json_object_set_string_member (object, "description", mr_plugin_get_description (plugin));
  json_object_set_boolean_member (object, "loaded", mr_plugin_is_loaded (plugin));
  json_object_set_object_member (object, "settings", by_key);
  json_object_set_string_member (object, "error", mr_plugin_get_error (plugin));
  return object;
}

static void
print_setting (MrSetting *setting)
{
  g_autofree char *value = g_variant_print (mr_setting_get_default (setting), FALSE);
  g_autofree char *allowed = NULL;

  if (mr_setting_get_lowest_positive (setting) > 1)
    allowed = g_strdup_printf ("0|%d…%d", mr_setting_get_lowest_positive (setting),
                               mr_setting_get_maximum (setting));
  else if (mr_setting_get_kind (setting) == MR_SETTING_NUMBER)
    allowed = g_strdup_printf ("%d…%d", mr_setting_get_minimum (setting),
                               mr_setting_get_maximum (setting));
  else if (mr_setting_get_kind (setting) == MR_SETTING_CHOICE)
    allowed = g_strjoinv ("|", (char **) mr_setting_get_choices (setting));
  else
    allowed = g_strdup (mr_setting_get_kind (setting) == MR_SETTING_SWITCH ? "true|false" : "…");
  g_print ("  %s%s=%s (%s)  %s\n", mr_setting_get_key (setting),
           mr_setting_is_by_seat (setting) ? "[@1…6]" : "", value, allowed,
           mr_setting_get_title (setting));
}

static void
print_plugin (MrPlugin *plugin)
{
  GPtrArray *settings = mr_plugin_get_settings (plugin);

  g_print ("%s [%s]\n", mr_plugin_get_name (plugin), mr_plugin_get_id (plugin));
  if (*mr_plugin_get_description (plugin) != '\0')
    g_print ("  %s\n", mr_plugin_get_description (plugin));
  if (mr_plugin_get_error (plugin) != NULL)
    g_print ("  %s %s\n", _ ("This plugin cannot be used."), mr_plugin_get_error (plugin));
  else if (!mr_plugin_is_loaded (plugin))
    g_print ("  %s\n", _ ("It is not loaded until it is switched on."));
  for (guint i = 0; i < settings->len; i++)
    print_setting (settings->pdata[i]);
}

/* A plugin that was asked for and fails to load is listed with its reason, like any other. */
static gboolean
load_named (const CliOptions *options, GError **error)
{
  g_autoptr (MrRules) rules =
      mr_rules_new_from_options (options->rules, (const char *const *) options->with, error);
  g_auto (GStrv) ids = rules != NULL ? mr_rules_dup_plugin_ids (rules) : NULL;
  gboolean all_usable = TRUE;

  if (rules == NULL || (options->rules == NULL && options->with == NULL))
    return rules != NULL;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      MrPlugin *plugin = mr_plugin_host_find (mr_plugin_host_get_default (), ids[i]);

      all_usable &= plugin == NULL || mr_plugin_load (plugin, NULL);
    }

  g_autoptr (MrRules) resolved = all_usable ? mr_rules_resolve (rules, error) : NULL;

  return !all_usable || resolved != NULL;
}

static CliExit
run (const CliOptions *options, GError **error)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  g_autoptr (JsonArray) list = json_array_new ();
  g_autoptr (JsonNode) node = json_node_init_array (json_node_alloc (), list);

  if (!load_named (options, error))
    return CLI_EXIT_BAD_INPUT;

  for (guint i = 0; i < plugins->len; i++)
    if (options->json)
      json_array_add_object_element (list, describe_plugin (plugins->pdata[i]));
    else
      print_plugin (plugins->pdata[i]);
  if (options->json)
    cli_print_node (node);
  return CLI_EXIT_OK;
}

const CliCommand cli_plugins = { "plugins", N_ ("List the plugins and their settings"), NULL, NULL,
                                 run };
