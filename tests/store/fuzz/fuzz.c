#include "fuzz.h"

#include "meldrack.h"
#include "mr-ratings.h"
#include "mr-record-private.h"
#include "mr-redeal.h"
#include "mr-statistics.h"

#include <string.h>

static void
check_error (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (error->message[0] != '\0' && g_utf8_validate (error->message, -1, NULL));
}

static void
check_table (const char *text)
{
  g_autoptr (GError) error = NULL;
  MrTable table;
  MrTable again;

  if (!mr_parse_table (text, &table, &error))
    {
      check_error (error);
      return;
    }

  g_autofree char *printed = mr_table_to_string (&table);

  g_assert_true (mr_parse_table (printed, &again, NULL));
  g_assert_cmpmem (table.all.tiles, table.all.len, again.all.tiles, again.all.len);
  g_assert_cmpmem (table.ends, table.n_sets, again.ends, again.n_sets);
  mr_table_read_jokers (&table, NULL, strlen (text) % (MR_WRAP_ROUND + 1));
}

/* Three lines are also taken as a table, a rack and the table after, and put to the referee. */
void
fuzz_notation (GBytes *input)
{
  static MrReferee *referees[2];
  gsize length = g_bytes_get_size (input);
  g_autofree char *text =
      length == 0 ? g_strdup ("") : g_strndup (g_bytes_get_data (input, NULL), length);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 4);
  MrReferee **referee = &referees[length % 2];
  MrPosition position;
  MrTable after;

  check_table (text);
  if (*referee == NULL)
    {
      g_autoptr (MrRules) rules = mr_rules_new_preset (length % 2 ? "sabra" : "standard");

      *referee = mr_referee_new (rules, NULL);
    }
  if (g_strv_length (lines) >= 3 && mr_parse_table (lines[2], &after, NULL)
      && mr_referee_parse_position (*referee, lines[0], lines[1], lines[3] == NULL, &position,
                                    NULL))
    {
      g_autoptr (MrRuling) ruling = mr_referee_judge_play (*referee, &position, &after, NULL);

      g_assert_nonnull (ruling);
    }
}

void
fuzz_rules (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRules) rules = mr_rules_new_from_bytes (input, "fuzz.meldrules", &error);
  g_autoptr (MrReferee) referee = rules == NULL ? NULL : mr_referee_new (rules, &error);

  if (referee == NULL)
    {
      check_error (error);
      return;
    }

  g_autofree char *text = mr_rules_to_text (mr_referee_get_rules (referee));
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (MrRules) again = mr_rules_new_from_bytes (bytes, "again.meldrules", &error);
  g_autoptr (MrRules) resolved = again == NULL ? NULL : mr_rules_resolve (again, &error);

  g_assert_no_error (error);
  g_assert_true (mr_rules_equal (resolved, mr_referee_get_rules (referee)));
}

/* A match does not hold the digest of a guest's copy, so that is taken from the @input again. */
static GBytes *
print_match (MrSavedMatch *saved, GBytes *input)
{
  g_autoptr (MrSnapshot) snapshot = mr_snapshot_new (mr_saved_match_get_match (saved), 0);

  if (snapshot->summary->is_guest)
    {
      g_autoptr (MrDocument) document = mr_document_new (input, MR_ROUNDS_MEMBER, NULL);

      snapshot->digest =
          json_object_ref (mr_json_get_object (document->head, MR_DIGEST_MEMBER, NULL));
    }
  return mr_snapshot_print (snapshot, NULL);
}

/* A disputed turn can leave a table that no game reaches, and play must still go on from it. */
static void
play_on (MrRound *round)
{
  const MrState *state = mr_round_get_state (round);
  MrPosition position;
  MrPlay play;

  mr_round_follows_seed (round);
  mr_state_get_position (state, state->seat, &position);
  if (!state->over
      && mr_referee_find_play (mr_round_get_referee (round), &position, NULL, &play, NULL))
    g_assert_true (mr_round_play (round, &play.after, NULL));
}

void
fuzz_match (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrSavedMatch) saved =
      mr_saved_match_new_for_record (mr_record_new_from_bytes (input, &error), &error);

  if (saved == NULL)
    {
      check_error (error);
      return;
    }

  g_autoptr (GBytes) first = print_match (saved, input);
  g_autoptr (MrSavedMatch) again =
      mr_saved_match_new_for_record (mr_record_new_from_bytes (first, &error), &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) second = print_match (again, first);
  g_autoptr (GPtrArray) summaries = g_ptr_array_new ();

  g_assert_true (g_bytes_equal (first, second));
  g_ptr_array_add (summaries, mr_saved_match_get_record (saved)->summary);
  g_ptr_array_unref (mr_statistics_count (summaries, &(MrStatisticsFilter){ 0 }));
  g_ptr_array_unref (mr_careers_count (summaries));
  g_bytes_unref (mr_statistics_print_csv (summaries));
  play_on (mr_match_get_current_round (mr_saved_match_get_match (saved)));
}
