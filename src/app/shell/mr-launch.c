#include "config.h"

#include "mr-launch.h"

#include "mr-guest.h"
#include "mr-lineup.h"
#include "mr-number.h"
#include "mr-random.h"
#include "mr-rules-io.h"
#include "mr-text.h"

#include <glib/gi18n.h>

#define DEFAULT_ROUNDS 3

void
mr_launch_add_options (GApplication *application)
{
  static const GOptionEntry entries[] = {
    { "seats", 0, 0, G_OPTION_ARG_STRING, NULL,
      N_ ("Deal a match for these players: human, remote, or a level such as easy"),
      N_ ("PLAYER,…") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The seed that decides the deals"), "N" },
    { "rounds", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("How many rounds to play"), "N" },
    { "table", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The sets on the table"), N_ ("SETS") },
    { "rack", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The tiles on the rack"), N_ ("TILES") },
    { "unopened", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("The player has not opened yet") },
    { "rules", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("A preset or a rules file"),
      N_ ("PRESET|FILE") },
    { "with", 0, 0, G_OPTION_ARG_STRING_ARRAY, NULL,
      N_ ("Switch a plugin on, and set one of its settings"), N_ ("PLUGIN[.KEY=VALUE]") },
    { "join", 0, 0, G_OPTION_ARG_STRING, NULL,
      N_ ("Take a seat at the table that this link invites you to"), N_ ("INVITATION") },
    { "name", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The name to join with"), N_ ("NAME") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE]") },
    { NULL },
  };

  g_application_add_main_option_entries (application, entries);
}

void
mr_launch_anchor_files (GVariantDict *options)
{
  g_auto (GStrv) presets = mr_rules_dup_preset_ids ();
  g_autofree char *rules = NULL;
  g_auto (GStrv) files = NULL;

  if (g_variant_dict_lookup (options, "rules", "^ay", &rules)
      && !g_strv_contains ((const char *const *) presets, rules)
      && g_file_test (rules, G_FILE_TEST_EXISTS))
    {
      g_autofree char *path = g_canonicalize_filename (rules, NULL);

      g_variant_dict_insert (options, "rules", "^ay", path);
    }
  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^aay", &files))
    return;
  for (char **name = files; *name != NULL; name++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (*name);

      g_free (*name);
      *name = g_file_get_uri (file);
    }
  g_variant_dict_insert (options, G_OPTION_REMAINING, "^aay", files);
}

static const char *
get_text (GVariantDict *options, const char *name)
{
  const char *text = NULL;

  g_variant_dict_lookup (options, name, "&s", &text);
  return text;
}

static gboolean
check_combination (GVariantDict *options, GError **error)
{
  static const char *const needs[][2] = {
    { "seed", "seats" },    { "rounds", "seats" }, { "table", "rack" },
    { "unopened", "rack" }, { "name", "join" },
  };
  static const char *const clashes[][2] = {
    { "seats", "rack" }, { "join", "seats" }, { "join", "rack" },
    { "join", "rules" }, { "join", "with" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    if (g_variant_dict_contains (options, needs[i][0])
        && !g_variant_dict_contains (options, needs[i][1]))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("--%1$s needs --%2$s."),
                     needs[i][0], needs[i][1]);
        return FALSE;
      }
  for (guint i = 0; i < G_N_ELEMENTS (clashes); i++)
    if (g_variant_dict_contains (options, clashes[i][0])
        && g_variant_dict_contains (options, clashes[i][1]))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                     _ ("--%1$s cannot be used with --%2$s."), clashes[i][0], clashes[i][1]);
        return FALSE;
      }
  return TRUE;
}

static gboolean
parse_seats (const char *text, MrLineup *lineup, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", MR_MAX_SEATS + 1);

  if (g_strv_length (words) < MR_MIN_SEATS || g_strv_length (words) > MR_MAX_SEATS)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--seats takes %1$u to %2$u players, with commas between."), MR_MIN_SEATS,
                   MR_MAX_SEATS);
      return FALSE;
    }
  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *quoted = mr_excerpt (g_strstrip (*word), -1);
      MrLevel level;

      if (g_ascii_strcasecmp (*word, "human") == 0)
        mr_lineup_add (lineup, MR_PLAYER_PERSON);
      else if (g_ascii_strcasecmp (*word, MR_PLAYER_GUEST) == 0)
        mr_lineup_add (lineup, MR_PLAYER_GUEST);
      else if (mr_level_parse (*word, MR_N_OPPONENT_LEVELS, &level, NULL))
        mr_lineup_add (lineup, mr_level_get_name (level));
      else
        {
          g_set_error (
              error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              /* Translators: human, remote and the command are typed as they are. */
              _ ("“%s” is not human, remote, or a level that “meldrack-cli levels” lists."),
              quoted);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
parse_match (MrLaunch *self, GVariantDict *options, GError **error)
{
  guint64 seed = mr_seed_new ();
  guint64 rounds = DEFAULT_ROUNDS;
  g_autoptr (MrLineup) lineup = mr_lineup_new ();
  g_autoptr (MrMatch) match = NULL;

  if (!parse_seats (get_text (options, "seats"), lineup, error)
      || !mr_parse_number_option ("--seed", get_text (options, "seed"), 0, G_MAXUINT64, &seed,
                                  error)
      || !mr_parse_number_option ("--rounds", get_text (options, "rounds"), 1, MR_MAX_NEW_ROUNDS,
                                  &rounds, error))
    return FALSE;
  match = mr_lineup_new_match (lineup, self->referee, seed, error);
  if (match == NULL)
    return FALSE;
  mr_match_set_length (match, rounds, 0);
  /* A table with guests deals when they have come. */
  if (!mr_lineup_has_guests (lineup) && mr_match_start_round (match, NULL, error) == NULL)
    return FALSE;
  self->host = mr_lineup_new_host (lineup, match);
  return TRUE;
}

static gboolean
parse_position (MrLaunch *self, GVariantDict *options, GError **error)
{
  const char *table = get_text (options, "table");
  MrPosition position;

  if (!mr_referee_parse_position (self->referee, table != NULL ? table : "",
                                  get_text (options, "rack"),
                                  !g_variant_dict_contains (options, "unopened"), &position, error))
    return FALSE;
  self->position = mr_position_copy (&position);
  return TRUE;
}

static gboolean
parse_file (MrLaunch *self, const char *const *uris, gboolean has_options, GError **error)
{
  if (uris[0] == NULL || uris[1] != NULL || has_options)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give one file, and no options with it."));
      return FALSE;
    }
  self->file = g_file_new_for_uri (uris[0]);
  return TRUE;
}

gboolean
mr_launch_parse (MrLaunch *self, GVariantDict *options, GError **error)
{
  gboolean has_seats = g_variant_dict_contains (options, "seats");
  gboolean has_rack = g_variant_dict_contains (options, "rack");
  g_autofree const char **files = NULL;
  g_autofree const char **with = NULL;
  const char *rules_name = NULL;
  g_autoptr (MrRules) rules = NULL;
  gboolean has_options;

  g_variant_dict_lookup (options, "rules", "^&ay", &rules_name);
  g_variant_dict_lookup (options, "with", "^a&s", &with);
  self->invitation = get_text (options, "join");
  self->name = get_text (options, "name");
  has_options =
      self->invitation != NULL || has_seats || has_rack || rules_name != NULL || with != NULL;
  if (!check_combination (options, error))
    return FALSE;
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files))
    return parse_file (self, files, has_options, error);
  if (self->invitation != NULL)
    return mr_invitation_check (self->invitation, error);
  if (!has_options)
    return TRUE;

  rules = mr_rules_new_from_options (rules_name, with, error);
  self->referee = rules != NULL ? mr_referee_new (rules, error) : NULL;
  if (self->referee == NULL)
    return FALSE;
  if (has_seats)
    return parse_match (self, options, error);
  return !has_rack || parse_position (self, options, error);
}

void
mr_launch_clear (MrLaunch *self)
{
  g_clear_object (&self->host);
  g_clear_object (&self->referee);
  g_clear_object (&self->file);
  g_clear_pointer (&self->position, mr_position_free);
}
