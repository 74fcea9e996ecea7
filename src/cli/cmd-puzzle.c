#include "config.h"

#include "cli.h"
#include "mr-number.h"
#include "mr-puzzle.h"

#include <glib/gi18n.h>

#define DEFAULT_GRADE 2

static char *seed_option;
static char *grade_option;
static gboolean solution_option;

static const GOptionEntry entries[] = {
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_option, N_ ("The same seed gives the same result"),
    "N" },
  { "grade", 0, 0, G_OPTION_ARG_STRING, &grade_option, N_ ("How hard it is, from 1 to 4"), "N" },
  { "solution", 0, 0, G_OPTION_ARG_NONE, &solution_option, N_ ("Print a solution too") },
  G_OPTION_ENTRY_NULL,
};

static void
print_json (const char *table, const char *rack, const char *solution)
{
  g_autoptr (JsonObject) answer = json_object_new ();
  g_autoptr (MrRules) rules = mr_puzzle_dup_rules ();

  json_object_set_member (answer, "rules", mr_rules_to_json (rules));
  json_object_set_string_member (answer, "table", table);
  json_object_set_string_member (answer, "rack", rack);
  if (solution_option)
    json_object_set_string_member (answer, "after", solution);
  cli_print_object (answer);
}

static void
print_text (const char *table, const char *rack, const char *solution)
{
  /* Translators: each %s is a row of tiles in notation: "R5 R6 R7". */
  g_print (_ ("Play every tile on this rack.\nTable: %1$s\nRack: %2$s\n"), table, rack);
  if (solution_option)
    g_print (_ ("Solution: %s\n"), solution);
}

static CliExit
run (const CliOptions *options, GError **error)
{
  guint64 seed = mr_seed_new ();
  guint64 grade = DEFAULT_GRADE;
  MrPuzzle puzzle;

  if (options->with != NULL
      || (options->rules != NULL && !g_str_equal (options->rules, "standard")))
    {
      cli_refuse (error, _ ("Puzzles are always played under the standard rules."));
      return CLI_EXIT_BAD_INPUT;
    }
  if (!mr_parse_number_option ("--seed", seed_option, 0, G_MAXUINT64, &seed, error)
      || !mr_parse_number_option ("--grade", grade_option, 1, MR_PUZZLE_N_GRADES, &grade, error))
    return CLI_EXIT_BAD_INPUT;
  mr_puzzle_generate (&puzzle, seed, grade, NULL);

  g_autofree char *table = mr_table_to_string (&puzzle.position.table);
  g_autofree char *rack = mr_tiles_to_string (&puzzle.position.rack);
  g_autofree char *solution = mr_table_to_string (&puzzle.solution);

  if (options->json)
    print_json (table, rack, solution);
  else
    print_text (table, rack, solution);
  return CLI_EXIT_OK;
}

const CliCommand cli_puzzle = {
  .name = "puzzle",
  .summary = N_ ("Make a puzzle"),
  .entries = entries,
  .run = run,
};
