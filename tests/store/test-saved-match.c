#include "mr-json.h"
#include "mr-redeal.h"
#include "store-support.h"

#include <string.h>

/* The version 1 sample, with each of some texts replaced once by the next. Ends in NULL. */
static char *
edit_sample (const char *const *edits)
{
  g_autoptr (GFile) file = sample_file ("version-1.meldrack");
  g_autofree char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));

  GString *edited = g_string_new (text);

  for (; edits[0] != NULL; edits += 2)
    g_assert_cmpuint (g_string_replace (edited, edits[0], edits[1], 1), ==, 1);
  return g_string_free (edited, FALSE);
}

#define EDIT(...) edit_sample ((const char *[]){ __VA_ARGS__, NULL })

static void
assert_totals (MrMatch *match, int first, int second)
{
  g_assert_cmpint (mr_standings_get_total (mr_match_get_standings (match), 0), ==, first);
  g_assert_cmpint (mr_standings_get_total (mr_match_get_standings (match), 1), ==, second);
}

/* A match is saved and loaded at every turn, and only ever continued from the loaded copy. */
static void
test_same_continuation (gconstpointer preset)
{
  guint64 seed = g_str_hash (preset) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  g_autoptr (MrMatch) straight = match_new (preset, 2 + seed % 3, 2, seed);
  g_autoptr (MrMatch) match = match_new (preset, 2 + seed % 3, 2, seed);

  while (!mr_match_is_over (straight))
    {
      g_autoptr (GError) error = NULL;

      take_turn (straight);
      take_turn (match);

      g_autofree char *text = print_match (match);
      g_autoptr (MrSavedMatch) saved = load_text (text, &error);

      g_assert_no_error (error);
      g_assert_null (mr_saved_match_dup_warning (saved));
      g_set_object (&match, mr_saved_match_get_match (saved));
      assert_match_begins (match, straight);
      g_assert_cmpint (mr_match_is_over (match), ==, mr_match_is_over (straight));
    }
  assert_same_match (straight, match);
}

static void
test_version_1 (void)
{
  g_autoptr (GFile) file = sample_file ("version-1.meldrack");
  g_autoptr (MrSavedMatch) saved = load_file (file);
  MrMatch *match = mr_saved_match_get_match (saved);
  g_autoptr (MrSummary) summary = mr_summary_load (file, NULL);

  g_assert_null (mr_saved_match_dup_warning (saved));
  g_assert_cmpuint (mr_match_get_seed (match), ==, G_MAXUINT64 - 4);
  g_assert_cmpstr (mr_match_get_seat_name (match, 0), ==, "Ann");
  g_assert_cmpstr (mr_match_get_seat_level (match, 1), ==, "medium");
  g_assert_cmpuint (count_turns (match), ==, 58);
  g_assert_true (mr_match_is_over (match));
  assert_totals (match, 23, -23);
  g_assert_cmpstr (mr_rules_get_name (summary->rules), ==, "Booklet style");
  g_assert_cmpint (summary->started, ==, (gint64) 1767268800 * G_USEC_PER_SEC);
  g_assert_cmpint (mr_summary_get_total (summary, 0, 2), ==, 23);
}

static void
test_version_1_autosave (void)
{
  g_autoptr (GFile) file = sample_file ("version-1.meldrack");
  g_autoptr (GFile) folder = sample_file ("version-1-autosave");
  g_autoptr (MrSavedMatch) whole = load_file (file);
  g_autoptr (MrSavedMatch) saved = load_file (folder);
  MrMatch *match = mr_saved_match_get_match (saved);

  g_assert_null (mr_saved_match_dup_warning (saved));
  g_assert_cmpuint (mr_round_get_n_moves (mr_match_get_round (match, 1)), ==, 3);
  assert_match_begins (mr_saved_match_get_match (whole), match);
}

static void
test_version_2 (void)
{
  g_autoptr (GFile) file = sample_file ("version-2.meldrack");
  g_autoptr (MrSavedMatch) saved = load_file (file);
  MrMatch *match = mr_saved_match_get_match (saved);
  MrRound *round = mr_match_get_round (match, 0);
  guint actions[MR_ACTION_KEEP + 1] = { 0 };
  guint most_drawn = 0;
  guint longest = 0;

  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      actions[mr_round_get_move (round, i)->action]++;
      most_drawn = MAX (most_drawn, mr_round_get_move (round, i)->drawn.len);
      longest = MAX (longest, mr_round_get_move_time (round, i));
    }
  g_assert_null (mr_saved_match_dup_warning (saved));
  g_assert_cmpuint (actions[MR_ACTION_DRAW_AND_STAY], >, 0);
  g_assert_cmpuint (actions[MR_ACTION_KEEP], >, 0);
  g_assert_cmpuint (most_drawn, ==, 3);
  g_assert_cmpuint (longest, >, 5000);
  g_assert_cmpuint (mr_round_get_deal (round)->racks[0].len, ==, 12);
  g_assert_cmpuint (mr_notes_get_marks (mr_match_get_notes (match), 0).hinted, ==, 1);
  g_assert_false (mr_notes_get_marks (mr_match_get_notes (match), 0).earlier);
  g_assert_cmpstr (mr_notes_get_avatar (mr_match_get_notes (match), 0), ==, "panda");
}

static void
test_reformatted (void)
{
  g_autofree char *text = edit_sample ((const char *[]){ NULL });
  g_autoptr (MrSavedMatch) original = load_text (text, NULL);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autofree char *compact = json_to_string (root, FALSE);
  g_autoptr (GString) windows = g_string_new (text);
  g_autofree char *extended = EDIT ("{", "{\"later\": {\"rounds\": [1]},", "\"seat\"",
                                    "\"note\": 1, \"seat\"", "\"target\" : 0", "\"target\" : 0.0");

  g_string_replace (windows, "\n", "\r\n", 0);
  g_string_prepend (windows, "\uFEFF");
  for (const char *const *form = (const char *[]){ compact, windows->str, extended, NULL };
       *form != NULL; form++)
    {
      g_autoptr (MrSavedMatch) saved = load_text (*form, NULL);

      assert_same_match (mr_saved_match_get_match (original), mr_saved_match_get_match (saved));
    }
}

static void
test_refused (void)
{
  static const struct
  {
    const char *old;
    const char *new;
    MrError code;
    const char *cause;
  } cases[] = {
    { "\"version\" : 1", "\"version\" : 3", MR_ERROR_FILE_TOO_NEW, "newer Meldrack" },
    { "meldrack-match", "chess", MR_ERROR_FILE_DAMAGED, "another kind of file" },
    { "\"standard\"", "\"gone\" : {}, \"standard\"", MR_ERROR_PLUGIN_MISSING, "gone" },
    { "\"standard\"", "\"../standard\"", MR_ERROR_PLUGIN_MISSING, "../standard" },
    { "\"seconds\" : 60", "\"seconds\" : 1", MR_ERROR_RULES, "seconds" },
    { "\"medium\"", "\"wizard\"", MR_ERROR_MATCH, "wizard" },
    { "\"seats\"", "\"chairs\"", MR_ERROR_FILE_DAMAGED, "“seats” is missing" },
    { "\"seats\" : [", "\"seats\" : [{\"name\": \"X\"},", MR_ERROR_FILE_DAMAGED, "“worth”" },
    { "\"rounds\" : [", "\"rounds\" : [], \"x\" : [", MR_ERROR_FILE_DAMAGED, "“rounds”" },
    { "\"rounds\" : [", "\"rounds\" : [{},", MR_ERROR_FILE_DAMAGED, "scores do not fit" },
    { "\"results\" : [", "\"results\" : [], \"x\" : [", MR_ERROR_FILE_DAMAGED,
      "scores do not fit" },
    { "\"turns\" : [", "\"turns\" : [], \"x\" : [", MR_ERROR_FILE_DAMAGED, "scores do not fit" },
    { "\"winners\" : [", "\"winners\" : [2,", MR_ERROR_FILE_DAMAGED, "“winners”" },
    { "18446744073709551611", "18446744073709551616", MR_ERROR_FILE_DAMAGED, "“seed”" },
    { "2026-01-01T", "yesterday", MR_ERROR_FILE_DAMAGED, "“started”" },
    { "\"pool\" : \"", "\"pool\" : \"R1 ", MR_ERROR_FILE_DAMAGED, "Round 1 is" },
    { "\"pool\" : \"", "\"pool\" : \"X1 ", MR_ERROR_FILE_DAMAGED, "“X1” is not a tile" },
    { "\"action\" : \"", "\"action\" : \"re", MR_ERROR_FILE_DAMAGED, "Turn 1 of round 1" },
    { "\"seat\" : 0", "\"seat\" : 1", MR_ERROR_FILE_DAMAGED, "not that player’s turn" },
    { "\"seat\" : 0", "\"seat\" : 2", MR_ERROR_FILE_DAMAGED, "from 0 to 1" },
    { "\"drawn\" : \"", "\"drawn\" : \"J ", MR_ERROR_FILE_DAMAGED, "do not add up" },
    { "\"played\" : \"", "\"played\" : \"J ", MR_ERROR_FILE_DAMAGED, "do not add up" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = EDIT (cases[i].old, cases[i].new);
      g_autoptr (GError) error = NULL;

      g_assert_null (load_text (text, &error));
      g_test_message ("%s", error->message);
      g_assert_error (error, MR_ERROR, (int) cases[i].code);
      g_assert_nonnull (strstr (error->message, cases[i].cause));
    }
}

/* Takes @text. Whatever is disputed stands as recorded, and is saved again that way. */
static MrSavedMatch *
assert_disputed (char *text, const char *dispute)
{
  g_autoptr (GError) error = NULL;
  MrSavedMatch *saved = load_text (text, &error);

  g_assert_no_error (error);

  g_autofree char *warning = mr_saved_match_dup_warning (saved);
  g_autofree char *printed = print_match (mr_saved_match_get_match (saved));
  g_autoptr (MrSavedMatch) again = load_text (printed, NULL);

  g_test_message ("%s", warning);
  g_assert_true (g_str_has_prefix (warning, dispute));
  g_assert_cmpuint (mr_saved_match_count_disputes (again), ==,
                    mr_saved_match_count_disputes (saved));
  g_assert_true (mr_match_is_over (mr_saved_match_get_match (saved)));
  g_free (text);
  return saved;
}

static void
test_disputed (void)
{
  g_autoptr (MrSavedMatch) turn = assert_disputed (
      EDIT ("\"standard\"", "\"opening-minimum\" : {\"points\": 100}, \"standard\""),
      "The referee disputes turn 1 of round 1. ");
  g_autoptr (MrSavedMatch) score =
      assert_disputed (EDIT ("\"scores\" : [", "\"scores\" : [500, -500], \"x\" : ["),
                       "The referee disputes the scores of round 1.");

  assert_totals (mr_saved_match_get_match (turn), 23, -23);
  assert_totals (mr_saved_match_get_match (score), 500 + 57, -500 - 57);
  g_object_unref (
      assert_disputed (EDIT ("\"penalty-tiles\" : 1", "\"penalty-tiles\" : 2",
                             "\"moved-penalty-tiles\" : 3", "\"moved-penalty-tiles\" : 5"),
                       "The referee disputes turn"));
  g_object_unref (assert_disputed (EDIT ("\"agreed-rounds\" : 2", "\"agreed-rounds\" : 1"),
                                   "The referee disputes how the match stood after round 1."));
  g_object_unref (assert_disputed (EDIT ("\"agreed-rounds\" : 2", "\"agreed-rounds\" : 3"),
                                   "The referee disputes how the match stood after round 2."));
}

static void
test_summary_needs_no_plugin (void)
{
  g_autofree char *text = EDIT ("\"standard\"", "\"gone\" : {}, \"standard\"");
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "a.meldrack", NULL);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));

  g_autoptr (MrSummary) summary = mr_summary_load (file, NULL);

  g_assert_null (summary->problem);
  g_assert_true (mr_rules_has (summary->rules, "gone"));
  g_assert_null (mr_saved_match_load (file, &error));
  g_assert_true (g_str_has_prefix (error->message, "“a.meldrack” cannot be opened. "));
}

static void
test_huge_name (void)
{
  g_autofree char *name = g_strnfill (100000, 'n');
  g_autofree char *text = EDIT ("Ann", name);
  g_autoptr (MrSavedMatch) saved = load_text (text, NULL);

  g_assert_cmpuint (strlen (mr_match_get_seat_name (mr_saved_match_get_match (saved), 0)), ==, 500);
}

static void
test_redeal (void)
{
  g_autoptr (MrMatch) match = match_new ("standard", 3, 2, 5);

  finish_round (match);

  const MrDeal *deal = mr_round_get_deal (mr_match_get_round (match, 0));

  for (guint seat = 0; seat < 3; seat++)
    {
      g_autoptr (MrMatch) again = mr_match_new_redeal (match, 0, seat, NULL);
      MrDeal turned = *mr_round_get_deal (mr_match_get_round (again, 0));

      g_assert_true (mr_tiles_same (&turned.racks[0], &deal->racks[seat]));
      g_assert_true (mr_tiles_same (&turned.racks[1], &deal->racks[(seat + 1) % 3]));
      g_assert_cmpuint ((turned.starter + seat) % 3, ==, deal->starter);
      g_assert_true (mr_round_follows_seed (mr_match_get_round (again, 0)));
      finish_round (again);
      g_assert_true (mr_match_is_over (again));

      mr_tiles_append (&turned.pool, mr_tiles_remove_index (&turned.pool, 0));

      g_autoptr (MrRound) rigged = mr_round_new (mr_match_get_referee (match), &turned);

      g_assert_false (mr_round_follows_seed (rigged));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/saved-match/same-continuation/standard", "standard",
                        test_same_continuation);
  g_test_add_data_func ("/saved-match/same-continuation/sabra", "sabra", test_same_continuation);
  g_test_add_data_func ("/saved-match/same-continuation/tournament", "tournament",
                        test_same_continuation);
  g_test_add_data_func (
      "/saved-match/same-continuation/house-rules",
      "{'drawing': {'then-play': true, 'until-play': 3}, 'handicap': {'fewer-tiles@1': 2},"
      " 'timed-turns': {'seconds': 5, 'bank-seconds': 600}, 'scoring': {'out-in-one': 2}}",
      test_same_continuation);
  g_test_add_data_func ("/saved-match/same-continuation/moved-penalty",
                        "{'drawing': {'moved-penalty-tiles': 3}}", test_same_continuation);
  g_test_add_func ("/saved-match/version-2", test_version_2);
  g_test_add_func ("/saved-match/version-1", test_version_1);
  g_test_add_func ("/saved-match/version-1-autosave", test_version_1_autosave);
  g_test_add_func ("/saved-match/reformatted", test_reformatted);
  g_test_add_func ("/saved-match/refused", test_refused);
  g_test_add_func ("/saved-match/disputed", test_disputed);
  g_test_add_func ("/saved-match/summary-needs-no-plugin", test_summary_needs_no_plugin);
  g_test_add_func ("/saved-match/huge-name", test_huge_name);
  g_test_add_func ("/saved-match/redeal", test_redeal);
  return g_test_run ();
}
