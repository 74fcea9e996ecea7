#include "config.h"

#include "cli-question.h"
#include "mr-number.h"
#include "mr-turn-facts.h"

#include <glib/gi18n.h>

static gboolean batch;
static char *unopened;
static gboolean out_in_one;

static const GOptionEntry entries[] = {
  { "unopened", 0, 0, G_OPTION_ARG_STRING, &unopened,
    N_ ("The players who never opened, counting from 1"), "N,…" },
  { "out-in-one", 0, 0, G_OPTION_ARG_NONE, &out_in_one,
    N_ ("The player who went out did so in the turn of their opening"), NULL },
  CLI_BATCH_ENTRY (batch),
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_opened (JsonObject *question, guint n_seats, gboolean *opened, GError **error)
{
  JsonArray *flags = NULL;

  if (mr_json_has (question, "opened"))
    {
      flags = mr_json_get_array (question, "opened", G_TYPE_BOOLEAN, error);
      if (flags == NULL)
        return FALSE;
      if (json_array_get_length (flags) != n_seats)
        {
          g_set_error_literal (error, MR_ERROR, MR_ERROR_POSITION,
                               /* Translators: "opened" is the name of a field in JSON. */
                               _ ("“opened” needs one value for each rack."));
          return FALSE;
        }
    }
  for (guint seat = 0; seat < n_seats; seat++)
    opened[seat] = flags == NULL || json_array_get_boolean_element (flags, seat);
  return TRUE;
}

static gboolean
read_racks (
    JsonArray *texts, const MrSetup *setup, const gboolean *opened, MrTiles *racks, GError **error)
{
  MrBag tiles = { 0 };
  guint n_out = 0;

  for (guint seat = 0; seat < json_array_get_length (texts); seat++)
    {
      if (!mr_parse_rack (json_array_get_string_element (texts, seat), &racks[seat], error))
        return FALSE;
      mr_bag_add (&tiles, &racks[seat]);
      n_out += racks[seat].len == 0;
      if (racks[seat].len == 0 && (n_out > 1 || !opened[seat]))
        {
          g_set_error (error, MR_ERROR, MR_ERROR_POSITION,
                       n_out > 1 ? _ ("Rack %u is empty too, but only one player can go out.")
                                 : _ ("Rack %u is empty, so that player must have opened."),
                       seat + 1);
          return FALSE;
        }
    }
  return mr_setup_check_supply (setup, &tiles, error);
}

static gboolean
score_racks (MrReferee *referee,
             JsonObject *question,
             const MrTiles *racks,
             const gboolean *opened,
             guint n_seats,
             MrResult *result,
             GError **error)
{
  gboolean in_one = FALSE;
  guint winner = 0;

  if (mr_json_has (question, "out-in-one")
      && !mr_json_get_boolean (question, "out-in-one", &in_one, error))
    return FALSE;
  if (!in_one)
    return mr_referee_score_round (referee, racks, opened, n_seats, 0, result, error);

  while (winner < n_seats && racks[winner].len > 0)
    winner++;
  if (winner == n_seats)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_POSITION,
                           _ ("Nobody went out, since no rack is empty."));
      return FALSE;
    }

  const MrEnding ending = { .facts.seat = (int) winner, .action = MR_ACTION_PLAY };

  return mr_referee_score_ending (referee, racks, opened, n_seats, 0, &ending, result, error);
}

static CliExit
score (MrReferee *referee, JsonObject *question, JsonObject *answer, GError **error)
{
  const MrSetup *setup = mr_referee_get_setup (referee);
  JsonArray *texts = mr_json_get_array (question, "racks", G_TYPE_STRING, error);
  guint n_seats = texts != NULL ? json_array_get_length (texts) : 0;
  MrTiles racks[MR_MAX_SEATS];
  gboolean opened[MR_MAX_SEATS];
  MrResult result;

  if (texts == NULL || !mr_setup_check_seats (setup, n_seats, error)
      || !read_opened (question, n_seats, opened, error)
      || !read_racks (texts, setup, opened, racks, error)
      || !score_racks (referee, question, racks, opened, n_seats, &result, error))
    return CLI_EXIT_BAD_INPUT;

  JsonArray *scores = json_array_new ();

  for (guint seat = 0; seat < n_seats; seat++)
    json_array_add_int_element (scores, result.scores[seat]);
  json_object_set_array_member (answer, "scores", scores);
  return CLI_EXIT_OK;
}

static void
print_scores (JsonObject *answer)
{
  JsonArray *scores = json_object_get_array_member (answer, "scores");

  for (guint seat = 0; seat < json_array_get_length (scores); seat++)
    {
      /* Translators: a player's number and their score, with its sign. */
      g_print (_ ("Player %1$u: %2$+d"), seat + 1, (int) json_array_get_int_element (scores, seat));
      g_print ("\n");
    }
}

static JsonObject *
new_question (char **racks, GError **error)
{
  g_autoptr (JsonObject) question = json_object_new ();
  g_auto (GStrv) seats = g_strsplit_set (unopened != NULL ? unopened : "", ", ", -1);
  JsonArray *texts = json_array_new ();
  JsonArray *opened = json_array_new ();

  json_object_set_array_member (question, "racks", texts);
  json_object_set_array_member (question, "opened", opened);
  json_object_set_boolean_member (question, "out-in-one", out_in_one);
  for (guint i = 0; racks[i] != NULL; i++)
    {
      g_autofree char *valid = g_utf8_make_valid (racks[i], -1);

      json_array_add_string_element (texts, valid);
      json_array_add_boolean_element (opened, TRUE);
    }

  for (guint i = 0; seats[i] != NULL && racks[0] != NULL; i++)
    {
      guint64 seat = 0;

      if (*seats[i] == '\0')
        continue;
      if (!mr_parse_number_option ("--unopened", seats[i], 1, g_strv_length (racks), &seat, error))
        return NULL;
      json_node_set_boolean (json_array_get_element (opened, seat - 1), FALSE);
    }
  return g_steal_pointer (&question);
}

static CliExit
run (const CliOptions *options, GError **error)
{
  static const CliAnswerer answerer = { score, print_scores };

  if (batch)
    return cli_answer_batch (&answerer, options, options->arguments[0] || unopened || out_in_one,
                             error);

  g_autoptr (JsonObject) question = new_question (options->arguments, error);

  return question != NULL ? cli_answer_one (&answerer, options, question, error)
                          : CLI_EXIT_BAD_INPUT;
}

const CliCommand cli_score = {
  "score",
  N_ ("Score a round from its racks, in turn order; \"\" went out"),
  N_ ("RACK RACK…"),
  entries,
  run,
};
