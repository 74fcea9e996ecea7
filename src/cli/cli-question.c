#include "config.h"

#include "cli-question.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_LINE_BYTES (1024 * 1024)
#define MAX_REFEREES_KEPT 64

gboolean
cli_question_take (JsonObject *question, const char *name, const char *text, GError **error)
{
  g_autofree char *option = g_strconcat ("--", name, NULL);

  if (!cli_require (option, text, error))
    return FALSE;

  g_autofree char *valid = g_utf8_make_valid (text, -1);

  json_object_set_string_member (question, name, valid);
  return TRUE;
}

JsonObject *
cli_question_new (const CliPositionOptions *given, GError **error)
{
  g_autoptr (JsonObject) question = json_object_new ();

  json_object_set_boolean_member (question, "opened", !given->unopened);
  if (!cli_question_take (question, "table", given->table != NULL ? given->table : "", error)
      || !cli_question_take (question, "rack", given->rack, error))
    return NULL;
  return g_steal_pointer (&question);
}

gboolean
cli_question_get_position (JsonObject *question,
                           MrReferee *referee,
                           MrPosition *position,
                           GError **error)
{
  const char *table = mr_json_get_string (question, "table", error);
  const char *rack = table != NULL ? mr_json_get_string (question, "rack", error) : NULL;
  gboolean opened = TRUE;

  return rack != NULL
         && (!mr_json_has (question, "opened")
             || mr_json_get_boolean (question, "opened", &opened, error))
         && mr_referee_parse_position (referee, table, rack, opened, position, error);
}

CliExit
cli_answer_one (const CliAnswerer *answerer,
                const CliOptions *options,
                JsonObject *question,
                GError **error)
{
  g_autoptr (MrReferee) referee = cli_new_referee (options, error);
  g_autoptr (JsonObject) answer = json_object_new ();
  CliExit status =
      referee != NULL ? answerer->answer (referee, question, answer, error) : CLI_EXIT_BAD_INPUT;

  if (status != CLI_EXIT_BAD_INPUT)
    (options->json ? cli_print_object : answerer->print_text) (answer);
  return status;
}

/* @referees maps rules, as JSON, to their referee; the options' own is under "". */
static MrReferee *
find_referee (GHashTable *referees, JsonObject *question, GError **error)
{
  if (!mr_json_has (question, "rules"))
    return g_hash_table_lookup (referees, "");

  JsonNode *node = json_object_get_member (question, "rules");
  g_autofree char *key = json_to_string (node, FALSE);
  MrReferee *referee = g_hash_table_lookup (referees, key);

  if (referee != NULL)
    return referee;

  g_autoptr (MrRules) rules = mr_rules_new_from_json (node, error);

  referee = rules != NULL ? mr_referee_new (rules, error) : NULL;
  if (referee != NULL)
    g_hash_table_insert (referees,
                         g_hash_table_size (referees) < MAX_REFEREES_KEPT ? g_steal_pointer (&key)
                                                                          : g_strdup ("overflow"),
                         referee);
  return referee;
}

/* A batch speaks untranslated JSON, so its own messages are not marked. */
static gboolean
answer_line (const CliAnswerer *answerer, GHashTable *referees, const GString *line, GError **error)
{
  if (line->len > MAX_LINE_BYTES)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_FILE_TOO_LARGE,
                           "The line is longer than 1 MB.");
      return FALSE;
    }

  g_autoptr (JsonObject) question = mr_json_parse (line->str, (gssize) line->len, NULL);

  if (question == NULL)
    {
      g_autofree char *quoted = mr_excerpt (line->str, (gssize) line->len);

      g_set_error (error, MR_ERROR, MR_ERROR_FILE_DAMAGED,
                   "Each line must be one whole JSON object, and “%s” is not.", quoted);
      return FALSE;
    }

  g_autoptr (JsonObject) answer = json_object_new ();
  MrReferee *referee = find_referee (referees, question, error);

  if (referee == NULL || answerer->answer (referee, question, answer, error) == CLI_EXIT_BAD_INPUT)
    return FALSE;
  cli_print_object (answer);
  return TRUE;
}

/* Keeps just enough of an overlong line to show that it was. */
static gboolean
read_line (GString *line)
{
  int character = getchar ();

  g_string_truncate (line, 0);
  if (character == EOF)
    return FALSE;
  for (; character != EOF && character != '\n'; character = getchar ())
    if (line->len <= MAX_LINE_BYTES)
      g_string_append_c (line, (char) character);
  return TRUE;
}

CliExit
cli_answer_batch (const CliAnswerer *answerer,
                  const CliOptions *options,
                  gboolean has_question,
                  GError **error)
{
  if (has_question)
    {
      cli_refuse (error, _ ("With --batch, the tiles come from standard input alone."));
      return CLI_EXIT_BAD_INPUT;
    }
  cli_stop_translating ();

  g_autoptr (GHashTable) referees =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_autoptr (GString) line = g_string_new (NULL);
  MrReferee *referee = cli_new_referee (options, error);
  CliExit status = CLI_EXIT_OK;

  if (referee == NULL)
    return CLI_EXIT_BAD_INPUT;
  g_hash_table_insert (referees, g_strdup (""), referee);

  for (guint number = 1; read_line (line); number++)
    {
      g_autoptr (GError) problem = NULL;

      if (strspn (line->str, " \t\r") == line->len
          || answer_line (answerer, referees, line, &problem))
        continue;

      g_autoptr (JsonObject) complaint = json_object_new ();

      json_object_set_string_member (complaint, "error", problem->message);
      cli_print_object (complaint);
      g_printerr ("meldrack-cli: line %u: %s\n", number, problem->message);
      status = CLI_EXIT_BAD_INPUT;
    }
  return status;
}
