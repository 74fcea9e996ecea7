#include "config.h"

#include "cli.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

MrReferee *
cli_new_referee (const CliOptions *options, GError **error)
{
  g_autoptr (MrRules) rules =
      mr_rules_new_from_options (options->rules, (const char *const *) options->with, error);

  return rules != NULL ? mr_referee_new (rules, error) : NULL;
}

void
cli_print_node (JsonNode *node)
{
  g_autofree char *text = json_to_string (node, FALSE);

  /* Not g_print(), which would convert it: JSON is UTF-8 in every locale. */
  puts (text);
  fflush (stdout);
}

void
cli_print_object (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  cli_print_node (node);
}

void
cli_print_json (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);

  cli_print_node (root);
}

gboolean
cli_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

gboolean
cli_require (const char *option, const char *value, GError **error)
{
  if (value == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("%s is needed."), option);
  return value != NULL;
}

void
cli_stop_translating (void)
{
  g_setenv ("LANGUAGE", "C", TRUE);
  setlocale (LC_MESSAGES, "C");
}
