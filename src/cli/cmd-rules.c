#include "config.h"

#include "cli.h"

#include <glib/gi18n.h>

static gboolean
print_plugin (MrReferee *referee, const char *id, GError **error)
{
  const MrRules *rules = mr_referee_get_rules (referee);
  g_autofree char *sentences = mr_referee_describe (referee, id, error);
  g_auto (GStrv) keys = mr_rules_dup_keys (rules, id);

  if (sentences == NULL)
    return FALSE;

  g_autoptr (GString) indented = g_string_new (sentences);

  g_string_replace (indented, "\n", "\n  ", 0);
  g_print ("%s [%s]\n  %s\n",
           mr_plugin_get_name (mr_plugin_host_find (mr_plugin_host_get_default (), id)), id,
           indented->str);
  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *value = g_variant_print (mr_rules_get_value (rules, id, keys[i]), FALSE);

      g_print ("  %s=%s\n", keys[i], value);
    }
  return TRUE;
}

static CliExit
run (const CliOptions *options, GError **error)
{
  g_autoptr (MrReferee) referee = cli_new_referee (options, error);

  if (referee == NULL)
    return CLI_EXIT_BAD_INPUT;
  if (options->json)
    {
      g_autoptr (JsonNode) node = mr_rules_to_json (mr_referee_get_rules (referee));

      cli_print_node (node);
      return CLI_EXIT_OK;
    }

  g_auto (GStrv) ids = mr_rules_dup_plugin_ids (mr_referee_get_rules (referee));

  for (guint i = 0; ids[i] != NULL; i++)
    if (!print_plugin (referee, ids[i], error))
      return CLI_EXIT_BAD_INPUT;
  return CLI_EXIT_OK;
}

const CliCommand cli_rules = { "rules", N_ ("Show the rules in force"), NULL, NULL, run };
