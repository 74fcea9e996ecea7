#include "config.h"

#include "cli.h"
#include "mr-review.h"
#include "mr-saved-match.h"

#include <glib/gi18n.h>

static guint
count_turns (MrMatch *match)
{
  guint turns = 0;

  for (guint i = 0; i < mr_match_get_n_rounds (match); i++)
    {
      MrRound *round = mr_match_get_round (match, i);

      turns += mr_round_count_turns (round, mr_round_get_n_moves (round));
    }
  return turns;
}

static void
print_json (MrSavedMatch *saved)
{
  MrMatch *match = mr_saved_match_get_match (saved);
  g_autoptr (JsonObject) answer = json_object_new ();
  JsonArray *totals = json_array_new ();

  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    json_array_add_int_element (totals,
                                mr_standings_get_total (mr_match_get_standings (match), seat));
  json_object_set_int_member (answer, "rounds", mr_match_get_n_rounds (match));
  json_object_set_int_member (answer, "turns", count_turns (match));
  json_object_set_array_member (answer, "totals", totals);
  if (mr_saved_match_count_disputes (saved) > 0)
    json_object_set_int_member (answer, "disputes", mr_saved_match_count_disputes (saved));
  if (mr_saved_match_get_summary (saved)->is_guest)
    json_object_set_boolean_member (answer, "judged", FALSE);
  cli_print_object (answer);
}

static void
print_text (MrMatch *match)
{
  g_print (_ ("Rounds: %1$u. Turns: %2$u."), mr_match_get_n_rounds (match), count_turns (match));
  g_print ("\n");
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    {
      g_autofree char *name = mr_excerpt (mr_match_get_seat_name (match, seat), -1);

      g_print ("%+6d  %s\n", mr_standings_get_total (mr_match_get_standings (match), seat), name);
    }
}

/* A script may pass the same options to every command, but they cannot change a match's rules. */
static gboolean
check_rules (const CliOptions *options, MrMatch *match, GError **error)
{
  if (options->rules == NULL && options->with == NULL)
    return TRUE;

  g_autoptr (MrReferee) asked = cli_new_referee (options, error);

  if (asked == NULL)
    return FALSE;
  if (mr_rules_equal (mr_referee_get_rules (asked),
                      mr_referee_get_rules (mr_match_get_referee (match))))
    return TRUE;
  return cli_refuse (error, _ ("A saved match has its own rules. Leave out --rules and --with."));
}

static CliExit
run (const CliOptions *options, GError **error)
{
  if (g_strv_length (options->arguments) != 1)
    {
      cli_refuse (error, _ ("Name one saved match."));
      return CLI_EXIT_BAD_INPUT;
    }

  g_autoptr (GFile) file = g_file_new_for_path (options->arguments[0]);
  g_autoptr (MrSavedMatch) saved = mr_saved_match_load (file, error);

  if (saved == NULL || !check_rules (options, mr_saved_match_get_match (saved), error))
    return CLI_EXIT_BAD_INPUT;

  g_autofree char *warning = mr_saved_match_dup_warning (saved);

  if (options->json)
    print_json (saved);
  else
    print_text (mr_saved_match_get_match (saved));
  if (mr_saved_match_get_summary (saved)->is_guest)
    g_printerr (
        "%s\n",
        _ ("This is a guest’s copy. Its tiles add up, but only the host’s own record can be judged."));
  if (warning != NULL)
    g_printerr ("%s\n", warning);
  return mr_saved_match_count_disputes (saved) > 0 ? CLI_EXIT_ILLEGAL : CLI_EXIT_OK;
}

const CliCommand cli_replay = {
  .name = "replay",
  .summary = N_ ("Judge every turn of a saved match again"),
  .arguments = N_ ("FILE"),
  .run = run,
};
