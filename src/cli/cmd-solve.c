#include "config.h"

#include "cli-question.h"

#include <glib/gi18n.h>

static CliPositionOptions given;

static const GOptionEntry entries[] = { CLI_POSITION_ENTRIES (given), G_OPTION_ENTRY_NULL };

static CliExit
solve (MrReferee *referee, JsonObject *question, JsonObject *answer, GError **error)
{
  g_autoptr (GError) failure = NULL;
  MrPosition position;
  gboolean exact;
  MrPlay play;

  if (!cli_question_get_position (question, referee, &position, error))
    return CLI_EXIT_BAD_INPUT;

  gboolean found = mr_referee_find_best_play (referee, &position, NULL, &play, &exact, &failure);

  if (failure != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return CLI_EXIT_BAD_INPUT;
    }
  json_object_set_int_member (answer, "tiles", found ? play.played.len : 0);
  json_object_set_int_member (answer, "points", found ? play.points : 0);
  if (found)
    mr_json_set_table (answer, "after", &play.after);
  else
    json_object_set_null_member (answer, "after");
  json_object_set_boolean_member (answer, "exact", exact);
  return CLI_EXIT_OK;
}

static void
print_play (JsonObject *answer)
{
  guint tiles = json_object_get_int_member (answer, "tiles");
  guint points = json_object_get_int_member (answer, "points");
  gboolean exact = json_object_get_boolean_member (answer, "exact");

  if (tiles == 0)
    {
      g_print ("%s\n",
               exact ? _ ("There is no play.") : _ ("No play was found, but there may be one."));
      return;
    }
  if (exact)
    /* Translators: %2$u is what the tiles would have cost on the rack. The finished table follows. */
    g_print (ngettext ("The best play lays %1$u tile, worth %2$u:",
                       "The best play lays %1$u tiles, worth %2$u:", tiles),
             tiles, points);
  else
    /* Translators: %2$u is what the tiles would have cost on the rack. The finished table follows. */
    g_print (
        ngettext ("There may be a better play, but this one lays %1$u tile, worth %2$u:",
                  "There may be a better play, but this one lays %1$u tiles, worth %2$u:", tiles),
        tiles, points);
  g_print ("\n%s\n", json_object_get_string_member (answer, "after"));
}

static CliExit
run (const CliOptions *options, GError **error)
{
  static const CliAnswerer answerer = { solve, print_play };

  if (given.batch)
    return cli_answer_batch (&answerer, options, given.table || given.rack || given.unopened,
                             error);

  g_autoptr (JsonObject) question = cli_question_new (&given, error);

  return question != NULL ? cli_answer_one (&answerer, options, question, error)
                          : CLI_EXIT_BAD_INPUT;
}

const CliCommand cli_solve = { "solve", N_ ("Find the best play"), NULL, entries, run };
