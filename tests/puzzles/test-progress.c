#include "mr-progress.h"
#include "mr-user-file.h"

static char *
read_file (const char *name)
{
  g_autoptr (GFile) file = mr_user_file_new (name);
  char *text = NULL;

  g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL);
  return text;
}

static MrProgress *
open_progress (const char *contents)
{
  g_autoptr (GFile) file = mr_user_file_new ("progress.json");
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  if (contents != NULL)
    {
      g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
      g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
    }
  return mr_progress_new (file);
}

static void
test_survives_a_restart (void)
{
  g_autoptr (MrProgress) before = open_progress (NULL);

  g_assert_null (mr_progress_get_problem (before));
  g_assert_false (mr_progress_get_tutorial_seen (before));
  g_assert_true (mr_progress_set_tutorial_seen (before, NULL));
  g_assert_true (mr_progress_set_solved (before, "1-01", MR_SOLVED, NULL));
  g_assert_true (mr_progress_set_solved (before, "1-01", MR_SOLVED_WITH_HINTS, NULL));
  g_assert_true (mr_progress_set_solved (before, "1-02", MR_SOLVED_WITH_HINTS, NULL));
  g_assert_true (mr_progress_add_endless (before, 4, NULL));

  g_autoptr (MrProgress) after = open_progress (NULL);

  g_assert_true (mr_progress_get_tutorial_seen (after));
  g_assert_cmpint (mr_progress_get_solved (after, "1-01"), ==, MR_SOLVED);
  g_assert_cmpint (mr_progress_get_solved (after, "1-02"), ==, MR_SOLVED_WITH_HINTS);
  g_assert_cmpint (mr_progress_get_solved (after, "1-03"), ==, MR_UNSOLVED);
  g_assert_cmpuint (mr_progress_get_endless (after, 3), ==, 0);
  g_assert_cmpuint (mr_progress_get_endless (after, 4), ==, 1);
}

static void
test_version_1 (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "learn", "progress-v1.json", NULL));
  g_autoptr (MrProgress) progress = mr_progress_new (file);
  static const guint streaks[] = { 3, 3, 0 };

  g_assert_null (mr_progress_get_problem (progress));
  g_assert_cmpint (mr_progress_get_solved (progress, "2-07"), ==, MR_SOLVED_WITH_HINTS);
  g_assert_cmpuint (mr_progress_get_endless (progress, 2), ==, 3);
  for (guint i = 0; i < G_N_ELEMENTS (streaks); i++)
    {
      GDate day = { 0 };

      g_date_set_dmy (&day, 1 + i, G_DATE_MARCH, 2027);
      g_assert_cmpuint (mr_progress_count_streak (progress, &day), ==, streaks[i]);
    }
}

static void
test_unreadable_is_kept (void)
{
  static const char *const files[] = {
    "",
    "{\"format\": \"meldrack-progress\", \"version\": 1, \"tutorial-s",
    "{\"format\": \"meldrack-progress\", \"version\": 2}",
    "{\"format\": \"meldrack-score-pad\", \"version\": 1}",
    "{\"format\": \"meldrack-progress\", \"version\": 1, \"tutorial-seen\": true, \"solved\": [1]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (MrProgress) progress = open_progress (files[i]);
      g_autofree char *aside_name = g_strdup_printf ("progress.json.unread-%u", i + 1);

      g_assert_nonnull (strstr (mr_progress_get_problem (progress), "progress.json"));
      g_assert_true (mr_progress_set_solved (progress, "1-01", MR_SOLVED, NULL));

      g_autofree char *untouched = read_file ("progress.json");

      g_assert_cmpstr (untouched, ==, files[i]);
      g_assert_true (mr_progress_start_again (progress, NULL));

      g_autofree char *aside = read_file (aside_name);
      g_autoptr (MrProgress) fresh = open_progress (NULL);

      g_assert_cmpstr (aside, ==, files[i]);
      g_assert_null (mr_progress_get_problem (fresh));
      g_assert_cmpint (mr_progress_get_solved (fresh, "1-01"), ==, MR_SOLVED);
    }
}

static void
test_failure_to_save (void)
{
  g_autoptr (MrProgress) progress = open_progress (NULL);
  g_autoptr (GFile) in_the_way = mr_user_file_new ("progress.json");
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_make_directory_with_parents (in_the_way, NULL, NULL));
  g_assert_false (mr_progress_set_solved (progress, "1-01", MR_SOLVED, &error));
  g_assert_nonnull (error);
  g_assert_cmpint (mr_progress_get_solved (progress, "1-01"), ==, MR_SOLVED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/progress/survives-a-restart", test_survives_a_restart);
  g_test_add_func ("/progress/version-1", test_version_1);
  g_test_add_func ("/progress/unreadable-is-kept", test_unreadable_is_kept);
  g_test_add_func ("/progress/failure-to-save", test_failure_to_save);
  return g_test_run ();
}
