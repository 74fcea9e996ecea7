#include "config.h"

#include "cli.h"
#include "mr-json.h"
#include "mr-number.h"
#include "mr-saved-match.h"
#include "mr-simulation.h"

#include <glib/gi18n.h>

#define MOST_ROUNDS 100000000
/* A match's size is judged from so many rounds, and must leave this share of the limit free, since
 * the later rounds may be longer. */
#define SAMPLE_ROUNDS 40
#define SIZE_MARGIN 0.1
#define MOST_JOBS 256

static char *seats_option;
static char *rounds_option;
static char *seed_option;
static char *jobs_option;
static gboolean trace_option;
static char *save_option;

static const GOptionEntry entries[] = {
  { "seats", 0, 0, G_OPTION_ARG_STRING, &seats_option,
    /* Translators: keep "levels" and "easy,hard" as they are. */
    N_ ("Who plays, such as easy,hard. The levels command lists them"), N_ ("LEVEL,…") },
  { "rounds", 0, 0, G_OPTION_ARG_STRING, &rounds_option, N_ ("How many rounds to play"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_option, N_ ("The same seed gives the same result"),
    "N" },
  { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs_option, N_ ("How many rounds to play at once"), "N" },
  { "trace", 0, 0, G_OPTION_ARG_NONE, &trace_option, N_ ("Print every turn as a line of JSON") },
  { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_option,
    N_ ("Save the rounds as one match, without changing seats"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_seats (MrSimulation *simulation, const MrSetup *setup, GError **error)
{
  g_auto (GStrv) names = g_strsplit (seats_option, ",", -1);

  simulation->n_seats = g_strv_length (names);
  if (!mr_setup_check_seats (setup, simulation->n_seats, error))
    return FALSE;
  for (guint i = 0; names[i] != NULL; i++)
    if (!mr_level_parse (g_strstrip (names[i]), MR_N_LEVELS, &simulation->levels[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
read_options (MrSimulation *simulation, const MrSetup *setup, GError **error)
{
  guint64 rounds = 0;
  guint64 jobs = 1;

  simulation->seed = mr_seed_new ();
  if (!cli_require ("--seats", seats_option, error) || !read_seats (simulation, setup, error)
      || !cli_require ("--rounds", rounds_option, error)
      || !mr_parse_number_option ("--rounds", rounds_option, 1, MOST_ROUNDS, &rounds, error)
      || !mr_parse_number_option ("--seed", seed_option, 0, G_MAXUINT64, &simulation->seed, error)
      || !mr_parse_number_option ("--jobs", jobs_option, 1, MOST_JOBS, &jobs, error))
    return FALSE;
  simulation->rounds = rounds;
  simulation->jobs = jobs;
  return TRUE;
}

static void
trace_turn (guint round, guint player, const MrState *state, const MrMove *move)
{
  g_autoptr (JsonObject) turn = json_object_new ();

  json_object_set_int_member (turn, "round", round);
  json_object_set_int_member (turn, "seat", player);
  json_object_set_boolean_member (turn, "opened", state->opened[move->seat]);
  json_object_set_int_member (turn, "pool", state->pool.len);
  mr_json_set_table (turn, "table", &state->table);
  mr_json_set_tiles (turn, "rack", &state->racks[move->seat]);
  if (move->action == MR_ACTION_PLAY)
    mr_json_set_table (turn, "after", &move->after);
  else
    json_object_set_null_member (turn, "after");
  cli_print_object (turn);
}

static void
trace_round (MrRound *round, guint index, const guint *players, gpointer user_data)
{
  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      const MrMove *move = mr_round_get_move (round, i);
      MrState state;

      mr_round_get_state_before (round, i, &state);
      trace_turn (index + 1, players[move->seat], &state, move);
    }
}

static void
print_json (const MrSimulation *simulation, const MrTally *tally)
{
  g_autoptr (JsonObject) answer = json_object_new ();
  JsonArray *seats = json_array_new ();

  for (guint i = 0; i < simulation->n_seats; i++)
    {
      JsonObject *seat = json_object_new ();

      json_object_set_string_member (seat, "player", mr_level_get_name (simulation->levels[i]));
      json_object_set_int_member (seat, "wins", tally->players[i].wins);
      json_object_set_int_member (seat, "score", tally->players[i].score);
      json_array_add_object_element (seats, seat);
    }
  json_object_set_int_member (answer, "rounds", tally->rounds);
  json_object_set_int_member (answer, "blocked", tally->blocked);
  json_object_set_array_member (answer, "seats", seats);
  cli_print_object (answer);
}

static void
print_text (const MrSimulation *simulation, const MrTally *tally)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, simulation->seed);

  g_print (_ ("Rounds: %1$u. Blocked: %2$u. Seed: %3$s."), tally->rounds, tally->blocked, seed);
  g_print ("\n");
  for (guint i = 0; i < simulation->n_seats; i++)
    {
      const MrPlayerTally *player = &tally->players[i];
      g_autofree char *score = g_strdup_printf ("%+" G_GINT64_FORMAT, player->score);

      /* Translators: a computer level, how many rounds it won, and its total: "+120". */
      g_print (ngettext ("%1$s: %2$u win, score %3$s", "%1$s: %2$u wins, score %3$s", player->wins),
               mr_level_get_name (simulation->levels[i]), player->wins, score);
      g_print ("\n");
    }
}

static gboolean
play_and_save (
    const MrSimulation *simulation, MrReferee *referee, GFile *file, MrTally *tally, GError **error)
{
  g_autoptr (MrMatch) match = mr_simulation_run_match (simulation, referee, NULL, tally, error);

  return match != NULL && mr_match_save (match, file, error);
}

/* Refuses a match that would outgrow a file, before the time is spent on playing it. */
static gboolean
check_size (const MrSimulation *simulation, MrReferee *referee, GError **error)
{
  MrSimulation sample = *simulation;
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, error);
  g_autoptr (GBytes) bytes = NULL;
  MrTally tally;

  if (file == NULL)
    return FALSE;
  sample.rounds = SAMPLE_ROUNDS;
  sample.on_round = NULL;
  if (play_and_save (&sample, referee, file, &tally, error))
    bytes = g_file_load_bytes (file, NULL, NULL, error);
  g_file_delete (file, NULL, NULL);
  if (bytes == NULL)
    return FALSE;

  double fitting =
      (1 - SIZE_MARGIN) * MR_JSON_MAX_BYTES * SAMPLE_ROUNDS / (double) g_bytes_get_size (bytes);

  /* A plugin may end the match sooner. */
  if (simulation->rounds <= fitting || tally.rounds < SAMPLE_ROUNDS)
    return TRUE;
  g_set_error (error, MR_ERROR, MR_ERROR_FILE_TOO_LARGE,
               /* Translators: keep "--save" as it is. %1$d is 16, and %2$u is in the hundreds. */
               _ ("A saved match can be at most %1$d MB, which is about %2$u of these rounds. Play "
                  "fewer, or leave out --save."),
               MR_JSON_MAX_MEGABYTES, (guint) fitting);
  return FALSE;
}

static gboolean
simulate_and_save (const MrSimulation *simulation,
                   MrReferee *referee,
                   MrTally *tally,
                   GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (save_option);

  return (simulation->rounds <= SAMPLE_ROUNDS || check_size (simulation, referee, error))
         && play_and_save (simulation, referee, file, tally, error);
}

static CliExit
run (const CliOptions *options, GError **error)
{
  g_autoptr (MrReferee) referee = cli_new_referee (options, error);
  MrSimulation simulation = { .on_round = trace_option ? trace_round : NULL };
  MrTally tally;

  if (referee == NULL || !read_options (&simulation, mr_referee_get_setup (referee), error))
    return CLI_EXIT_BAD_INPUT;
  if (save_option != NULL ? !simulate_and_save (&simulation, referee, &tally, error)
                          : !mr_simulation_run (&simulation, referee, NULL, &tally, error))
    return CLI_EXIT_BAD_INPUT;

  if (options->json)
    print_json (&simulation, &tally);
  else
    print_text (&simulation, &tally);
  return CLI_EXIT_OK;
}

const CliCommand cli_simulate = {
  .name = "simulate",
  .summary = N_ ("Let computer players play each other"),
  .entries = entries,
  .run = run,
};
