#include "mr-guest-record.h"
#include "mr-ratings.h"
#include "mr-referee-digest.h"
#include "mr-review.h"
#include "mr-statistics.h"
#include "store-support.h"

#define SEED G_GUINT64_CONSTANT (987654321987654321)
#define GUEST 1

static MrMatch *
new_hosted (guint64 seed)
{
  g_autoptr (MrReferee) referee = referee_of ("{'opening-minimum': {'points': 20}, 'scoring': {}}");
  MrMatch *match = mr_match_new (referee, seed);

  g_assert_true (mr_match_add_seat (match, "Ann", NULL, NULL));
  g_assert_true (mr_match_add_seat (match, "Bo", NULL, NULL));
  g_assert_true (mr_match_add_seat (match, "Hazel", "medium", NULL));
  mr_match_set_length (match, 2, 0);
  mr_notes_set_started (mr_match_get_notes (match), (gint64) (seed % 1000 + 1) * G_TIME_SPAN_DAY);
  return match;
}

static char *
print_for_guest (MrMatch *match)
{
  g_autoptr (GBytes) bytes = mr_match_print_for_guest (match, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static MrSavedMatch *
receive (MrMatch *hosted, const char *text, guint seat, JsonObject *view, GError **error)
{
  g_autoptr (GBytes) record = g_bytes_new (text, strlen (text));
  g_autoptr (JsonNode) digest = mr_referee_to_digest (mr_match_get_referee (hosted), NULL);
  g_autoptr (GAsyncResult) result = NULL;

  mr_archive_receive_async (&(MrGuestRecord){ record, digest, "../token", seat, view }, NULL,
                            keep_result, &result);
  return mr_archive_receive_finish (wait_for (&result), error);
}

/* As if the host had a plugin that is not installed here. */
static void
deliver (MrMatch *hosted, const char *text, JsonObject *view)
{
  g_autoptr (GString) foreign = g_string_new (text);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_string_replace (foreign, "\"opening-minimum\"", "\"hosts-own\"", 1), ==, 1);

  g_autoptr (MrSavedMatch) saved = receive (hosted, foreign->str, GUEST, view, &error);

  g_assert_no_error (error);
}

static void
test_reveals_nothing (void)
{
  g_autoptr (MrMatch) match = new_hosted (SEED);

  finish_round (match);

  g_autofree char *before = print_for_guest (match);

  take_turns (match, 5);
  mr_match_note_hint (match, 0);

  g_autofree char *during = print_for_guest (match);

  g_assert_cmpstr (before, ==, during);
  g_assert_null (strstr (during, "seed"));
  g_assert_null (strstr (during, "987654321"));
}

static MrReview *
review (MrMatch *match)
{
  g_autoptr (GAsyncResult) result = NULL;

  mr_review_round_async (mr_match_get_round (match, 0), 1 << GUEST, NULL, keep_result, &result);
  return mr_review_round_finish (wait_for (&result), NULL);
}

static void
assert_same_review (MrMatch *hosted, MrMatch *copy)
{
  g_autoptr (MrReview) expected = review (hosted);
  g_autoptr (MrReview) found = review (copy);

  g_assert_cmpuint (expected->chances->len, >, 0);
  g_assert_cmpuint (found->chances->len, ==, expected->chances->len);
  g_assert_cmpuint (g_array_index (found->chances, MrChance, 0).best.played.len, ==,
                    g_array_index (expected->chances, MrChance, 0).best.played.len);
}

static void
test_reaches_the_archive (void)
{
  g_autoptr (MrMatch) match = new_hosted (SEED);
  g_autoptr (JsonObject) view = json_object_new ();
  g_autoptr (GError) error = NULL;

  json_object_set_int_member (view, "board", 1);
  finish_round (match);

  g_autofree char *first = print_for_guest (match);

  deliver (match, first, view);
  g_assert_null (mr_archive_find_unfinished ());
  finish_round (match);

  g_autofree char *whole = print_for_guest (match);

  deliver (match, whole, NULL);
  deliver (match, first, NULL); /* late */

  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);
  const MrSummary *summary = listed->pdata[0];
  g_autoptr (MrSavedMatch) saved = load_file (summary->file);
  MrMatch *copy = mr_saved_match_get_match (saved);
  g_autoptr (GPtrArray) selection = mr_statistics_select (listed);
  g_autoptr (GPtrArray) careers = mr_careers_count (selection);

  g_assert_cmpuint (listed->len, ==, 1);
  g_assert_true (summary->over && mr_match_is_over (copy));
  g_assert_true (mr_rules_has (summary->rules, "hosts-own"));
  g_assert_cmpuint (count_turns (copy), ==, count_turns (match));
  for (guint seat = 0; seat < 3; seat++)
    g_assert_cmpint (mr_standings_get_total (mr_match_get_standings (copy), seat), ==,
                     mr_standings_get_total (mr_match_get_standings (match), seat));
  g_assert_nonnull (mr_notes_get_view (mr_match_get_notes (copy), 0));
  g_assert_cmpuint (careers->len, ==, 1);
  g_assert_cmpuint (mr_careers_find (careers, "Bo")->values->len, ==, 2);
  assert_same_review (match, copy);
  g_assert_null (mr_autosaver_resume (saved, &error));
  g_assert_error (error, MR_ERROR, MR_ERROR_MATCH);

  g_autoptr (MrMatch) rematch = new_hosted (SEED + 1);

  finish_round (rematch);

  g_autofree char *next = print_for_guest (rematch);

  deliver (rematch, next, NULL);

  g_autoptr (GPtrArray) both = mr_archive_list (NULL);

  g_assert_cmpuint (both->len, ==, 2);
}

static void
test_nonsense (void)
{
  static const char *const edits[][2] = {
    { "\"guest-seat\" : 0", "\"seed\" : \"1\"" },
    { "\"pool\":\"", "\"pool\":\"R1 " },
    { "\"played\":\"", "\"played\":\"J " },
    { "\"results\" : [", "\"results\" : [], \"x\" : [" },
    { "\"seats\" : [", "\"seats\" : [[" },
  };
  g_autoptr (MrMatch) match = new_hosted (SEED);

  finish_round (match);

  g_autofree char *sound = print_for_guest (match);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = g_string_new (sound);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, edits[i][0], edits[i][1], 1), ==, 1);
      g_assert_null (receive (match, text->str, GUEST, NULL, &error));
      g_assert_error (error, MR_ERROR, MR_ERROR_FILE_DAMAGED);
    }
  g_assert_null (receive (match, sound, 3, NULL, NULL));

  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);

  g_assert_cmpuint (listed->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/guest-record/reveals-nothing", test_reveals_nothing);
  g_test_add_func ("/guest-record/reaches-the-archive", test_reaches_the_archive);
  g_test_add_func ("/guest-record/nonsense", test_nonsense);
  return g_test_run ();
}
