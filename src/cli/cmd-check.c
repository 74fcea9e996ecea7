#include "config.h"

#include "cli-question.h"

#include <glib/gi18n.h>

static CliPositionOptions given;
static char *given_after;

static const GOptionEntry entries[] = {
  CLI_POSITION_ENTRIES (given),
  { "after", 0, 0, G_OPTION_ARG_FILENAME, &given_after, N_ ("The table as the turn ends"),
    N_ ("SETS") },
  G_OPTION_ENTRY_NULL,
};

static void
offer_fix (MrReferee *referee, const MrPosition *position, const MrTable *after, JsonObject *answer)
{
  MrTable fixed;

  if (!mr_referee_find_fix (referee, position, after, &fixed, NULL))
    return;
  mr_table_sort_sets (&fixed, mr_setup_get_wrap (mr_referee_get_setup (referee)));
  mr_json_set_table (answer, "fix", &fixed);
}

/* The first other meaning of the table's bare jokers under which @after is legal. */
static gboolean
find_other_reading (MrReferee *referee,
                    const MrTable *typed,
                    const MrPosition *position,
                    const MrTable *after,
                    MrTiles *assumed,
                    MrTiles *other)
{
  MrWrap wrap = mr_setup_get_wrap (mr_referee_get_setup (referee));

  for (guint i = 0; i < typed->n_sets; i++)
    {
      MrTable readings;
      MrTiles set;

      mr_table_get_set (typed, i, &set);
      mr_set_list_readings (&set, wrap, &readings);
      for (guint r = 1; r < readings.n_sets; r++)
        {
          MrPosition reread = *position;

          mr_table_get_set (&readings, r, &set);
          mr_table_replace_set (&reread.table, i, &set);

          g_autoptr (MrRuling) ruling = mr_referee_judge_play (referee, &reread, after, NULL);

          if (ruling != NULL && mr_ruling_is_legal (ruling))
            {
              mr_table_get_set (&position->table, i, assumed);
              *other = set;
              return TRUE;
            }
        }
    }
  return FALSE;
}

static char *
explain_refusal (MrReferee *referee,
                 JsonObject *question,
                 const MrPosition *position,
                 const MrTable *after,
                 const MrRuling *ruling)
{
  MrTable typed;
  MrTiles assumed, other;

  if (!mr_parse_table (json_object_get_string_member (question, "table"), &typed, NULL)
      || !find_other_reading (referee, &typed, position, after, &assumed, &other))
    return g_strdup (mr_ruling_get_message (ruling));

  g_autofree char *assumed_text = mr_tiles_to_string (&assumed);
  g_autofree char *other_text = mr_tiles_to_string (&other);

  return g_strdup_printf (
      /* Translators: %1$s is the sentence that refuses a play; the others are tiles in notation. */
      _ ("%1$s The table did not say what its joker stands for, so that set was read as “%2$s”. If you meant “%3$s”, write it so, and the play is legal."),
      mr_ruling_get_message (ruling), assumed_text, other_text);
}

static CliExit
judge (MrReferee *referee, JsonObject *question, JsonObject *answer, GError **error)
{
  MrPosition position;
  MrTable after;

  if (!cli_question_get_position (question, referee, &position, error))
    return CLI_EXIT_BAD_INPUT;

  const char *text = mr_json_get_string (question, "after", error);

  if (text == NULL || !mr_parse_table (text, &after, error))
    return CLI_EXIT_BAD_INPUT;

  g_autoptr (MrRuling) ruling = mr_referee_judge_play (referee, &position, &after, error);

  if (ruling == NULL)
    return CLI_EXIT_BAD_INPUT;
  json_object_set_boolean_member (answer, "legal", mr_ruling_is_legal (ruling));
  if (mr_ruling_is_legal (ruling))
    return CLI_EXIT_OK;

  g_autofree char *message = explain_refusal (referee, question, &position, &after, ruling);

  json_object_set_string_member (answer, "reason", mr_ruling_get_code (ruling));
  json_object_set_string_member (answer, "message", message);
  offer_fix (referee, &position, &after, answer);
  return CLI_EXIT_ILLEGAL;
}

static void
print_ruling (JsonObject *answer)
{
  if (json_object_get_boolean_member (answer, "legal"))
    g_print ("%s\n", _ ("The play is legal."));
  else
    g_print ("%s %s\n", _ ("The play is not legal."),
             json_object_get_string_member (answer, "message"));

  if (json_object_has_member (answer, "fix"))
    g_print ("%s\n%s\n", _ ("It would be legal like this:"),
             json_object_get_string_member (answer, "fix"));
}

static CliExit
run (const CliOptions *options, GError **error)
{
  static const CliAnswerer answerer = { judge, print_ruling };

  if (given.batch)
    return cli_answer_batch (&answerer, options,
                             given.table || given.rack || given.unopened || given_after, error);

  g_autoptr (JsonObject) question = cli_question_new (&given, error);

  if (question == NULL || !cli_question_take (question, "after", given_after, error))
    return CLI_EXIT_BAD_INPUT;
  return cli_answer_one (&answerer, options, question, error);
}

const CliCommand cli_check = { "check", N_ ("Check whether a play is legal"), NULL, entries, run };
