#include "test-support.h"

static void
block_round (MrMatch *match)
{
  MrRound *round = mr_match_get_current_round (match);

  while (mr_round_get_result (round) == NULL)
    g_assert_true (mr_round_draw (round, NULL));
}

static void
count_emission (guint *count)
{
  (*count)++;
}

static void
test_match_runs_its_rounds (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  g_autoptr (MrMatch) match = match_of (referee, 4, 2, 5);
  guint moves = 0;
  guint ends = 0;
  guint overs = 0;

  g_signal_connect_swapped (match, "moved", G_CALLBACK (count_emission), &moves);
  g_signal_connect_swapped (match, "round-ended", G_CALLBACK (count_emission), &ends);
  g_signal_connect_swapped (match, "notify::over", G_CALLBACK (count_emission), &overs);

  g_assert_null (mr_match_start_round (match, NULL, NULL));
  block_round (match);
  g_assert_false (mr_match_is_over (match));
  g_assert_nonnull (mr_match_start_round (match, NULL, NULL));
  block_round (match);
  g_assert_true (mr_match_is_over (match));
  g_assert_null (mr_match_start_round (match, NULL, NULL));

  g_assert_cmpuint (moves, ==, 2 * (50 + 4));
  g_assert_cmpuint (ends, ==, 2);
  g_assert_cmpuint (overs, ==, 1);
  g_assert_cmpint (mr_standings_get_total (mr_match_get_standings (match), 0), ==,
                   mr_round_get_result (mr_match_get_round (match, 0))->scores[0]
                       + mr_round_get_result (mr_match_get_round (match, 1))->scores[0]);
}

static void
test_who_starts_later_rounds (void)
{
  g_autoptr (MrReferee) in_turn = referee_of ("{'deal': {'starter': 'rotation'}}");
  g_autoptr (MrReferee) by_winning = referee_of ("{'deal': {'starter': 'winner'}}");
  g_autoptr (MrMatch) rotating = match_of (in_turn, 3, 0, 9);
  g_autoptr (MrMatch) winning = match_of (by_winning, 3, 0, 9);

  for (guint i = 0; i < 5; i++)
    {
      guint starter = mr_round_get_deal (mr_match_get_round (rotating, i))->starter;

      block_round (rotating);
      block_round (winning);
      g_assert_cmpuint (mr_round_get_deal (mr_match_start_round (rotating, NULL, NULL))->starter,
                        ==, (starter + 1) % 3);
      starter = mr_round_get_deal (mr_match_start_round (winning, NULL, NULL))->starter;
      g_assert_true (mr_round_get_result (mr_match_get_round (winning, i))->won[starter]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/match-runs-its-rounds", test_match_runs_its_rounds);
  g_test_add_func ("/match/who-starts-later-rounds", test_who_starts_later_rounds);
  return g_test_run ();
}
