/* Ratings, from matches that are really played and saved. */

#include "mr-ratings.h"
#include "mr-redeal.h"
#include "mr-statistics.h"
#include "store-support.h"

static MrMatch *
new_match (const char *name, const char *level, guint rounds, guint64 seed)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrMatch *match = mr_match_new (referee, seed);

  g_assert_true (mr_match_add_seat (match, name, NULL, NULL));
  g_assert_true (mr_match_add_seat (match, "Rival", level, NULL));
  mr_match_set_length (match, rounds, 0);
  return match;
}

/* Takes @match. @mark is called for seat 0 in its first round. Returns how many rounds that won. */
static guint
play (MrMatch *match, void (*mark) (MrMatch *, guint))
{
  g_autoptr (MrMatch) owned = match;
  g_autoptr (MrAutosaver) autosaver = mr_autosaver_new (match);

  take_turn (match);
  if (mark != NULL)
    mark (match, 0);
  take_turns (match, G_MAXUINT);
  return mr_standings_get_rounds_won (mr_match_get_standings (match), 0);
}

static GPtrArray *
count_careers (void)
{
  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);
  g_autoptr (GPtrArray) selection = mr_statistics_select (listed);

  return mr_careers_count (selection);
}

static MrRating
rate (const char *name)
{
  g_autoptr (GAsyncResult) result = NULL;
  MrRating rating;

  mr_archive_rate_async (name, NULL, keep_result, &result);
  g_assert_true (mr_archive_rate_finish (wait_for (&result), &rating, NULL));
  return rating;
}

static void
test_follows_results (void)
{
  MrMatch *match = new_match ("Ann", "hard", 6, 3);
  g_autoptr (MrMatch) kept = g_object_ref (match);
  guint n_won = play (match, NULL);
  MrRating expected[] = { mr_rating_for_newcomer (), mr_rating_for_rung (MR_LEVEL_HARD) };
  g_autoptr (GPtrArray) careers = count_careers ();
  const MrCareer *ann = mr_careers_find (careers, " ANN");

  g_assert_cmpuint (careers->len, ==, 1);
  g_assert_cmpuint (ann->values->len, ==, 6);
  for (guint i = 0; i < 6; i++)
    {
      mr_rating_record_round (expected, mr_round_get_result (mr_match_get_round (kept, i))->won, 2);
      g_assert_cmpfloat (g_array_index (ann->values, double, i), ==, expected[0].value);
    }
  g_assert_cmpuint (ann->met[MR_LEVEL_HARD], ==, 6);
  g_assert_cmpuint (ann->beaten[MR_LEVEL_HARD], ==, n_won);
  g_assert_cmpuint (ann->met[MR_LEVEL_EASY], ==, 0);
  g_assert_cmpfloat (rate ("ann").value, ==, expected[0].value);
  g_assert_cmpfloat (rate ("Bo").value, ==, mr_rating_for_newcomer ().value);
}

static void
test_unrated (void)
{
  MrMatch *first = new_match ("Ann", "easy", 2, 1);
  g_autoptr (MrMatch) kept = g_object_ref (first);
  g_autoptr (GFile) sample = sample_file ("version-1.meldrack");
  g_autoptr (GFile) archive = mr_archive_dup_folder ();
  g_autoptr (GFile) old = g_file_get_child (archive, "old.meldrack");

  play (first, mr_match_note_hint);
  play (new_match ("Ann", "easy", 1, 2), mr_match_note_covered);
  play (new_match ("Ann", "easy", 3, 1), NULL); /* only the third deal is new */
  play (mr_match_new_redeal (kept, 0, 1, NULL), NULL);
  play (new_match ("Ann", NULL, 1, 4), NULL);
  play (new_match ("Ann", "collector", 1, 5), NULL);
  g_assert_true (g_file_copy (sample, old, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));

  g_autoptr (GPtrArray) careers = count_careers ();
  const MrCareer *ann = mr_careers_find (careers, "Ann");

  g_assert_cmpuint (ann->n_rounds[MR_RATED], ==, 2);
  g_assert_cmpuint (ann->values->len, ==, 2);
  g_assert_cmpuint (ann->n_rounds[MR_UNRATED_HINTS], ==, 1);
  g_assert_cmpuint (ann->n_rounds[MR_UNRATED_COVERED], ==, 1);
  g_assert_cmpuint (ann->n_rounds[MR_UNRATED_KNOWN_DEAL], ==, 3);
  g_assert_cmpuint (ann->n_rounds[MR_UNRATED_NO_RUNG], ==, 2);
  g_assert_cmpuint (ann->n_rounds[MR_UNRATED_EARLIER_LEVELS], ==, 2);
  g_assert_cmpuint (ann->met[MR_LEVEL_EASY], ==, 2);
  g_assert_cmpuint (ann->met[MR_LEVEL_MEDIUM], ==, 0);
  g_assert_cmpuint (ann->met[MR_LEVEL_COLLECTOR], ==, 1);
}

/* The round that an earlier release began stays marked, and the next one is rated. */
static void
test_resumed_from_version_1 (void)
{
  g_autoptr (GFile) folder = sample_file ("version-1-autosave");
  g_autoptr (MrSavedMatch) saved = load_file (folder);
  MrMatch *match = mr_saved_match_get_match (saved);

  finish_round (match);
  g_assert_nonnull (
      mr_match_start_round (match, mr_round_get_deal (mr_match_get_round (match, 0)), NULL));

  g_autofree char *text = print_match (match);
  g_autoptr (MrSavedMatch) again = load_text (text, NULL);
  const MrSummary *summary = mr_saved_match_get_summary (again);

  g_assert_cmpint (mr_summary_check_rated (summary, 1, 0), ==, MR_UNRATED_EARLIER_LEVELS);
  g_assert_cmpint (mr_summary_check_rated (summary, 2, 0), ==, MR_RATED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/ratings/follows-results", test_follows_results);
  g_test_add_func ("/ratings/unrated", test_unrated);
  g_test_add_func ("/ratings/resumed-from-version-1", test_resumed_from_version_1);
  return g_test_run ();
}
