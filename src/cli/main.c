#include "config.h"

#include "cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const CliCommand *const commands[] = {
  &cli_check,       &cli_solve, &cli_score,   &cli_simulate, &cli_replay, &cli_puzzle,
  &cli_score_sheet, &cli_rules, &cli_plugins, &cli_levels,   &cli_serve,
};

static char *
dup_overview (void)
{
  GString *text = g_string_new (_ ("Usage: meldrack-cli COMMAND [OPTION…]"));

  g_string_append (text, "\n\n");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-13s%s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (text, "\n%s\n",
                          _ ("For a command’s options: meldrack-cli COMMAND --help"));
  return g_string_free (text, FALSE);
}

/* The shared options may come before the command. */
static int
find_command_word (char **argv)
{
  for (int i = 1; argv[i] != NULL; i++)
    if (argv[i][0] != '-' && !g_str_equal (argv[i - 1], "--rules")
        && !g_str_equal (argv[i - 1], "--with"))
      return i;
  return 0;
}

static const CliCommand *
find_command (const char *word, GError **error)
{
  const char *names[G_N_ELEMENTS (commands) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      names[i] = commands[i]->name;
      if (g_str_equal (names[i], word))
        return commands[i];
    }

  g_autofree char *quoted = mr_excerpt (word, -1);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("“%1$s” is not a command. The nearest name is “%2$s”."), quoted,
               mr_find_nearest (word, names));
  return NULL;
}

static gboolean
parse_options (
    const CliCommand *command, int argc, char **argv, CliOptions *options, GError **error)
{
  const GOptionEntry entries[] = {
    { "rules", 0, 0, G_OPTION_ARG_FILENAME, &options->rules, N_ ("Use a preset or a rules file"),
      N_ ("PRESET|FILE") },
    { "with", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->with,
      N_ ("Switch a plugin on, and set one of its settings"), N_ ("PLUGIN[.KEY=VALUE]") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_ ("Answer in untranslated JSON"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->arguments, NULL,
      command->arguments },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *program = g_strconcat ("meldrack-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  if (command->entries != NULL)
    g_option_context_add_main_entries (context, command->entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (options->arguments == NULL)
    options->arguments = g_new0 (char *, 1);
  if (command->arguments != NULL || options->arguments[0] == NULL)
    return TRUE;

  g_autofree char *quoted = mr_excerpt (options->arguments[0], -1);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("“%s” belongs to no option. Put quotes around a value that has spaces."), quoted);
  return FALSE;
}

static CliExit
run_command (int argc, char **argv, int word, GError **error)
{
  const CliCommand *command = find_command (argv[word], error);
  CliExit status = CLI_EXIT_BAD_INPUT;
  CliOptions options = { 0 };

  memmove (argv + word, argv + word + 1, (argc - word) * sizeof *argv);
  if (command != NULL && parse_options (command, argc - 1, argv, &options, error))
    {
      if (options.json)
        cli_stop_translating ();
      mr_plugin_host_trust_all (mr_plugin_host_get_default ());
      status = command->run (&options, error);
    }

  g_free (options.rules);
  g_strfreev (options.with);
  g_strfreev (options.arguments);
  return status;
}

static CliExit
run_without_command (char **argv)
{
  const char *const *arguments = (const char *const *) argv;
  g_autofree char *overview = dup_overview ();

  if (g_strv_contains (arguments, "--version"))
    g_print ("meldrack-cli %s\n", PACKAGE_VERSION);
  else if (g_strv_contains (arguments, "--help") || g_strv_contains (arguments, "-h"))
    g_print ("%s", overview);
  else
    {
      g_printerr ("%s", overview);
      return CLI_EXIT_BAD_INPUT;
    }
  return CLI_EXIT_OK;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  int word = find_command_word (argv);

  mr_init ();

  CliExit status = word > 0 ? run_command (argc, argv, word, &error) : run_without_command (argv);

  if (error == NULL && (fflush (stdout) != 0 || ferror (stdout)))
    {
      g_set_error_literal (&error, G_IO_ERROR, g_io_error_from_errno (errno),
                           _ ("The answer could not be written."));
      status = CLI_EXIT_BAD_INPUT;
    }
  if (error != NULL)
    g_printerr ("meldrack-cli: %s\n", error->message);
  return status;
}
