#include "mr-json.h"
#include "mr-score-pad.h"
#include "test-support.h"

static MrReferee *
referee_for (const char *preset, const char *with)
{
  g_autoptr (MrRules) rules =
      mr_rules_new_from_options (preset, (const char *[]){ with, NULL }, NULL);
  MrReferee *referee = mr_referee_new (rules, NULL);

  g_assert_nonnull (referee);
  return referee;
}

static MrScorePad *
new_pad (const char *preset, guint n_seats)
{
  g_autoptr (MrReferee) referee = referee_for (preset, NULL);

  return mr_score_pad_new (referee, n_seats);
}

static void
add (MrScorePad *pad, const MrPadEntry *entry)
{
  g_autoptr (GError) error = NULL;

  mr_score_pad_set_round (pad, mr_score_pad_get_n_rounds (pad), entry, &error);
  g_assert_no_error (error);
}

static void
assert_scores (const MrScorePad *pad, guint index, const char *expected)
{
  const MrResult *result = mr_score_pad_get_result (pad, index);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint seat = 0; seat < result->n_seats; seat++)
    g_string_append_printf (text, seat > 0 ? " %d" : "%d", result->scores[seat]);
  g_assert_cmpstr (text->str, ==, expected);
}

static MrScorePad *
new_booklet_pad (void)
{
  MrScorePad *pad = new_pad ("booklet", 4);

  add (pad, &(MrPadEntry){ { "", "R5", "B7 K9", "O3" } });
  add (pad, &(MrPadEntry){ { "6", "11", "", "2+3" } });
  add (pad, &(MrPadEntry){ { "j, 2", "k 13", "y2", " " } });
  return pad;
}

static void
test_booklet_table (void)
{
  g_autoptr (MrScorePad) pad = new_booklet_pad ();

  mr_score_pad_set_length (pad, 4, 0);
  assert_scores (pad, 0, "24 -5 -16 -3");
  assert_scores (pad, 1, "-6 -11 22 -5");
  assert_scores (pad, 2, "-32 -13 -2 47");

  g_autoptr (MrSheet) unfinished = mr_score_pad_dup_sheet (pad, NULL);

  g_assert_false (unfinished->over);
  g_assert_false (unfinished->winners[3]);
  add (pad, &(MrPadEntry){ { "10", "12 13", "", "6" } });

  g_autoptr (MrSheet) sheet = mr_score_pad_dup_sheet (pad, NULL);

  g_assert_true (sheet->over);
  g_assert_cmpuint (sheet->results->len, ==, 4);
  for (guint seat = 0; seat < 4; seat++)
    g_assert_cmpint (sheet->winners[seat], ==, seat == 2);
}

static void
test_blocked (void)
{
  g_autoptr (MrScorePad) pad = new_pad ("standard", 3);

  add (pad, &(MrPadEntry){ { "10", "5", "2 3" }, .starter = 0 });
  add (pad, &(MrPadEntry){ { "10", "5", "2 3" }, .starter = 2 });
  g_assert_true (mr_score_pad_get_result (pad, 0)->blocked);
  assert_scores (pad, 0, "-5 3 2");
  assert_scores (pad, 1, "-5 2 3");
}

static void
test_corrections (void)
{
  g_autoptr (MrScorePad) pad = new_booklet_pad ();
  g_autoptr (MrReferee) tournament = referee_for ("tournament", NULL);

  g_assert_true (mr_score_pad_set_round (pad, 0, &(MrPadEntry){ { "1", "", "2", "3" } }, NULL));
  assert_scores (pad, 0, "-1 6 -2 -3");
  mr_score_pad_remove_round (pad, 1);
  g_assert_cmpuint (mr_score_pad_get_n_rounds (pad), ==, 2);
  g_assert_cmpstr (mr_score_pad_get_entry (pad, 1)->racks[0], ==, "j, 2");
  g_assert_true (mr_score_pad_set_referee (pad, tournament, NULL));
  assert_scores (pad, 1, "-102 -13 -2 117");
}

static void
test_rules_that_do_not_fit (void)
{
  g_autoptr (MrScorePad) pad = new_booklet_pad ();
  g_autoptr (MrReferee) no_jokers = referee_for ("tournament", "deal.jokers=0");
  g_autoptr (GError) error = NULL;

  g_assert_false (mr_score_pad_set_referee (pad, no_jokers, &error));
  g_assert_true (g_str_has_prefix (error->message, "Round 3: "));
  g_assert_true (mr_score_pad_get_referee (pad) != no_jokers);
  assert_scores (pad, 2, "-32 -13 -2 47");
}

static void
test_mistakes (void)
{
  static const struct
  {
    MrPadEntry entry;
    const char *message;
  } mistakes[] = {
    { { { "", "R5 X9", "1" } }, "*Player 2*X9*" },
    { { { "", "1", "14 2" } }, "*Player 3*14*" },
    { { { "", "0", "1" } }, "*Player 2*0*" },
    { { { "", "R", "1" } }, "*Player 2*R*" },
    { { { "", "J=R5", "1" } }, "*Player 2*J=R5*" },
    { { { "", "R5 R5", "R5" } }, "*3 copies of R5*" },
    { { { "", "J J", "J" } }, "*3 copies of J*" },
    { { { "", "7 7 7 7", "R7 7 7 7 7" } }, "*tiles numbered 7*" },
    { { { "", "10 11 12", "1" }, { FALSE, TRUE } }, "*Player 2*Colours*" },
    { { { "", "", "1" } }, "*Player 2*only one*" },
    { { { "", "1", "1" }, { TRUE } }, "*Player 1*must have opened*" },
  };
  g_autoptr (MrScorePad) pad = new_pad ("standard", 3);

  add (pad, &(MrPadEntry){ { "", "7 7 7 7", "R7 7 7 7" } });
  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (mr_score_pad_set_round (pad, 0, &mistakes[i].entry, &error));
      g_test_message ("%s", error->message);
      g_assert_true (g_pattern_match_simple (mistakes[i].message, error->message));
      assert_scores (pad, 0, "56 -28 -28");
    }
}

static void
test_full (void)
{
  g_autoptr (MrScorePad) pad = new_pad ("standard", 2);
  const MrPadEntry entry = { { "", "R1" } };

  for (guint i = 0; i < MR_SHEET_MAX_ROWS; i++)
    add (pad, &entry);
  g_assert_false (mr_score_pad_set_round (pad, MR_SHEET_MAX_ROWS, &entry, NULL));
  g_assert_true (mr_score_pad_set_round (pad, MR_SHEET_MAX_ROWS - 1, &entry, NULL));
}

static MrScorePad *
read_sample (const char *from, const char *to, GError **error)
{
  g_autofree char *sample = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "sheet", "score-pad-v1.json", NULL), &sample, NULL, NULL));

  g_autoptr (GString) text = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);

  g_autoptr (JsonObject) object = mr_json_parse (text->str, -1, NULL);

  g_assert_nonnull (object);
  return mr_score_pad_new_from_json (object, error);
}

static void
assert_is_sample (const MrScorePad *pad)
{
  g_assert_nonnull (pad);
  g_assert_cmpstr (mr_score_pad_get_name (pad, 1), ==, "דנה");
  g_assert_cmpstr (mr_rules_get_name (mr_referee_get_rules (mr_score_pad_get_referee (pad))), ==,
                   "Sunday table");
  g_assert_cmpuint (mr_score_pad_get_agreed_rounds (pad), ==, 3);
  g_assert_cmpuint (mr_score_pad_get_n_rounds (pad), ==, 2);
  g_assert_true (mr_score_pad_get_entry (pad, 0)->unopened[1]);
  g_assert_cmpstr (mr_score_pad_get_entry (pad, 0)->racks[2], ==, "7 9");
  assert_scores (pad, 0, "51 -35 -16");
  assert_scores (pad, 1, "-5 2 3");
}

static void
test_version_1 (void)
{
  g_autoptr (MrScorePad) pad = read_sample ("{", "{", NULL);

  assert_is_sample (pad);

  g_autoptr (JsonObject) written = mr_score_pad_to_json (pad);
  g_autoptr (MrScorePad) again = mr_score_pad_new_from_json (written, NULL);

  assert_is_sample (again);
}

static void
test_damaged (void)
{
  static const struct
  {
    const char *from, *to, *named;
  } faults[] = {
    { "\"version\": 1", "\"version\": 2", "2" },
    { "\"joker-exact\"", "\"no-such-rule\"", "no-such-rule" },
    { "\"Sunday table\"", "4", "rules-name" },
    { "\"A\", \"דנה\", ", "", "names" },
    { "\"A\"", "\"A\", \"\", \"\", \"\", \"\"", "names" },
    { "\"A\"", "null", "names" },
    { "\"target\": 0", "\"target\": -1", "target" },
    { "\"starter\": 2", "\"starter\": 3", "Round 2" },
    { "\"R10\", ", "", "racks" },
    { "true, false, ", "", "opened" },
    { "R5 J", "R5 Q", "Q" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_sample (faults[i].from, faults[i].to, &error));
      g_test_message ("%s", error->message);
      g_assert_nonnull (strstr (error->message, faults[i].named));
    }

  g_autofree char *spaces = g_strnfill (MR_MAX_TYPED_TILES, ' ');
  g_autofree char *padded = g_strconcat ("7", spaces, "9", NULL);

  g_assert_null (read_sample ("7 9", padded, NULL));
  g_assert_null (read_sample ("דנה", padded, NULL));
}

static void
test_huge_rules_name (void)
{
  g_autofree char *name = g_strnfill (100000, 'n');
  g_autoptr (MrScorePad) pad = read_sample ("Sunday table", name, NULL);
  g_autoptr (MrSheet) sheet = mr_score_pad_dup_sheet (pad, NULL);

  g_assert_cmpuint (strlen (sheet->rules), ==, 500);
}

static void
test_totals (void)
{
  g_autoptr (MrScorePad) pad = new_pad ("standard", 4);
  g_autoptr (GError) error = NULL;
  MrResult result;

  add (pad, &(MrPadEntry){ { "", "47", " 14 ", "red 13, 5" } });
  assert_scores (pad, 0, "79 -47 -14 -18");
  add (pad, &(MrPadEntry){ { "120", "15", "13", "201" } });
  assert_scores (pad, 1, "-107 -2 297 -188");

  g_assert_false (
      mr_score_pad_preview (pad, &(MrPadEntry){ { "", "47 3", "1", "1" } }, &result, &error));
  assert_error_says (error, MR_ERROR_NOTATION, "“47” is not a tile");
  g_clear_error (&error);
  g_assert_false (
      mr_score_pad_preview (pad, &(MrPadEntry){ { "", "900", "1", "1" } }, &result, &error));
  assert_error_says (error, MR_ERROR_POSITION, "enough tiles");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score-pad/booklet-table", test_booklet_table);
  g_test_add_func ("/score-pad/blocked", test_blocked);
  g_test_add_func ("/score-pad/corrections", test_corrections);
  g_test_add_func ("/score-pad/rules-that-do-not-fit", test_rules_that_do_not_fit);
  g_test_add_func ("/score-pad/mistakes", test_mistakes);
  g_test_add_func ("/score-pad/full", test_full);
  g_test_add_func ("/score-pad/version-1", test_version_1);
  g_test_add_func ("/score-pad/damaged", test_damaged);
  g_test_add_func ("/score-pad/huge-rules-name", test_huge_rules_name);
  g_test_add_func ("/score-pad/totals", test_totals);
  return g_test_run ();
}
