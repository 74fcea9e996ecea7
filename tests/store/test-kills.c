/* Kills a process that plays and autosaves, at random moments, and resumes what it left. */

#include "store-support.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define KILLS 200

static MrMatch *
new_match (guint64 seed)
{
  return match_new ("booklet", 2, 2, seed);
}

/* Reports the number of each turn as soon as it is finished, before its save can have begun. */
G_NORETURN static void
play (guint64 seed, int reports)
{
  g_autoptr (GFile) folder = mr_archive_find_unfinished ();
  MrSavedMatch *saved = folder != NULL ? load_file (folder) : NULL;
  MrMatch *match = saved != NULL ? mr_saved_match_get_match (saved) : new_match (seed);
  MrAutosaver *autosaver = saved != NULL ? resume (saved) : mr_autosaver_new (match);

  for (;;)
    {
      guint turns = count_turns (match);

      g_assert_true (write (reports, &turns, sizeof turns) == sizeof turns);
      wait_until_saved (autosaver);
      if (mr_match_is_over (match))
        _exit (0);
      take_turn (match);
    }
}

/* Returns the last turn that the victim finished. */
static guint
play_and_kill (guint64 seed, GRand *random)
{
  guint turns = 0;
  int pipe_ends[2];
  int status;

  g_assert_no_errno (pipe (pipe_ends));

  pid_t victim = fork ();

  g_assert_no_errno (victim);
  if (victim == 0)
    play (seed, pipe_ends[1]);
  close (pipe_ends[1]);
  for (int left = g_rand_int_range (random, 1, 6);
       left > 0 && read (pipe_ends[0], &turns, sizeof turns) > 0;)
    left--;
  g_usleep (g_rand_int_range (random, 0, 3000));
  kill (victim, SIGKILL);
  waitpid (victim, &status, 0);
  g_assert_true (WIFSIGNALED (status) ? WTERMSIG (status) == SIGKILL : WEXITSTATUS (status) == 0);
  while (read (pipe_ends[0], &turns, sizeof turns) > 0)
    continue;
  close (pipe_ends[0]);
  return turns;
}

static void
test_kills (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (MrMatch) reference = new_match (0);
  guint n_finished = 0;
  guint n_behind = 0;

  take_turns (reference, G_MAXUINT);
  for (guint i = 0; i < KILLS; i++)
    {
      guint finished = play_and_kill (n_finished, random);
      g_autoptr (GFile) unfinished = mr_archive_find_unfinished ();
      g_autoptr (GPtrArray) listed = mr_archive_list (NULL);

      if (listed->len == n_finished && finished <= 1)
        continue;
      g_assert_cmpuint (listed->len, ==, n_finished + 1);

      g_autoptr (MrSavedMatch) saved =
          load_file (unfinished != NULL ? unfinished : ((MrSummary *) listed->pdata[0])->file);
      MrMatch *match = mr_saved_match_get_match (saved);

      g_assert_null (mr_saved_match_dup_warning (saved));
      g_assert_cmpuint (count_turns (match), <=, finished);
      g_assert_cmpuint (count_turns (match) + 1, >=, finished);
      assert_match_begins (reference, match);
      n_behind += count_turns (match) < finished;
      if (unfinished == NULL)
        {
          g_assert_true (mr_match_is_over (match));
          g_object_unref (reference);
          reference = new_match (++n_finished);
          take_turns (reference, G_MAXUINT);
        }
    }
  g_test_message ("%u of %d kills cost the last turn; %u matches were finished", n_behind, KILLS,
                  n_finished);
  g_assert_cmpuint (n_finished, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/autosave/kills", test_kills);
  return g_test_run ();
}
