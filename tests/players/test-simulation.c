#include "mr-simulation.h"
#include "test-support.h"

static const MrSimulation three_players = {
  3,
  { MR_LEVEL_EASY, MR_LEVEL_MEDIUM, MR_LEVEL_EXPERT },
  .rounds = 7,
  .seed = 11,
};

static void
keep_round (MrRound *round, guint index, const guint *players, gpointer user_data)
{
  GPtrArray *rounds = user_data;

  g_assert_cmpuint (index, ==, rounds->len);
  g_assert_cmpuint (players[index % 3], ==, 0);
  g_assert_cmpuint (players[(index + 1) % 3], ==, 1);
  g_ptr_array_add (rounds, g_object_ref (round));
}

static GPtrArray *
run_and_keep (guint jobs, MrTally *tally)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrSimulation simulation = three_players;

  simulation.jobs = jobs;
  simulation.on_round = keep_round;
  simulation.user_data = g_ptr_array_new_with_free_func (g_object_unref);
  g_assert_true (mr_simulation_run (&simulation, referee, NULL, tally, NULL));
  return simulation.user_data;
}

static void
test_deals_repeat_and_add_up (void)
{
  MrTally tally;
  g_autoptr (GPtrArray) rounds = run_and_keep (1, &tally);
  gint64 first_score = 0;
  guint turns = 0;

  g_assert_cmpuint (rounds->len, ==, 7);
  for (guint i = 0; i < rounds->len; i++)
    {
      const MrDeal *deal = mr_round_get_deal (rounds->pdata[i]);

      for (guint j = 0; j < i; j++)
        g_assert_cmpint (
            mr_tiles_same (&deal->racks[0], &mr_round_get_deal (rounds->pdata[j])->racks[0]), ==,
            i / 3 == j / 3);
      first_score += mr_round_get_result (rounds->pdata[i])->scores[i % 3];
      turns += mr_round_get_n_moves (rounds->pdata[i]);
    }
  g_assert_cmpint (tally.players[0].score, ==, first_score);
  g_assert_cmpfloat_with_epsilon (mr_tally_get_round_length (&tally), turns / 7.0, 1e-9);
}

static void
keep_game (MrRound *round, guint index, const guint *players, gpointer games)
{
  g_hash_table_add (games, mr_table_to_string (&mr_round_get_state (round)->table));
}

static void
test_no_game_is_played_twice (void)
{
  static const MrSimulation tables[] = {
    { 3, { MR_LEVEL_MEDIUM, MR_LEVEL_MEDIUM, MR_LEVEL_MEDIUM } },
    { 2, { MR_LEVEL_GREEDY, MR_LEVEL_GREEDY } },
    { 4, { MR_LEVEL_GREEDY, MR_LEVEL_HOARDER, MR_LEVEL_GREEDY, MR_LEVEL_HOARDER } },
  };
  g_autoptr (MrReferee) referee = referee_of ("{}");

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (GHashTable) games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      MrSimulation simulation = tables[i];
      MrTally tally;

      simulation.rounds = 12;
      simulation.on_round = keep_game;
      simulation.user_data = games;
      g_assert_true (mr_simulation_run (&simulation, referee, NULL, &tally, NULL));
      g_assert_cmpuint (g_hash_table_size (games), ==, 12);
    }
}

static void
test_jobs_change_nothing (void)
{
  MrTally one;
  MrTally many;
  g_autoptr (GPtrArray) alone = run_and_keep (1, &one);
  g_autoptr (GPtrArray) together = run_and_keep (5, &many);

  for (guint i = 0; i < alone->len; i++)
    g_assert_true (mr_table_same (&mr_round_get_state (alone->pdata[i])->table,
                                  &mr_round_get_state (together->pdata[i])->table));
  g_assert_cmpuint (one.turns, ==, many.turns);
  for (guint i = 0; i < three_players.n_seats; i++)
    g_assert_cmpint (one.players[i].score, ==, many.players[i].score);
}

static void
test_turns_to_open (void)
{
  g_autoptr (MrReferee) at_once = referee_of ("{'opening-minimum': {'points': 0},"
                                              " 'deal': {'tiles': 26}}");
  g_autoptr (MrReferee) late = referee_of ("{'opening-minimum': {'points': 100}}");
  const MrSimulation simulation = { 2, { MR_LEVEL_GREEDY, MR_LEVEL_GREEDY }, .rounds = 4 };
  MrTally tally;

  g_assert_true (mr_simulation_run (&simulation, at_once, NULL, &tally, NULL));
  g_assert_cmpfloat (mr_tally_get_turns_to_open (&tally), ==, 1);
  g_assert_true (mr_simulation_run (&simulation, late, NULL, &tally, NULL));
  g_assert_cmpfloat (mr_tally_get_turns_to_open (&tally), >, 4);
  g_assert_cmpfloat (mr_tally_get_blocked_share (&(MrTally){ .rounds = 4, .blocked = 1 }), ==,
                     0.25);
  g_assert_cmpfloat (mr_tally_get_turns_to_open (&(MrTally){ 0 }), ==, 0);
}

static void
count_changes_of_seat (MrRound *round, guint index, const guint *players, gpointer count)
{
  for (guint i = 1; i < mr_round_get_n_moves (round); i++)
    *(guint *) count +=
        mr_round_get_move (round, i)->seat != mr_round_get_move (round, i - 1)->seat;
}

static void
test_drawing_and_then_playing_is_one_turn (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{'drawing': {'then-play': true}}");
  guint changes = 0;
  const MrSimulation simulation = { 2,
                                    { MR_LEVEL_GREEDY, MR_LEVEL_GREEDY },
                                    .rounds = 1,
                                    .on_round = count_changes_of_seat,
                                    .user_data = &changes };
  MrTally tally;

  g_assert_true (mr_simulation_run (&simulation, referee, NULL, &tally, NULL));
  g_assert_cmpuint (tally.turns, ==, changes + 1);
}

static void
cancel_after_two (MrRound *round, guint index, const guint *players, gpointer cancellable)
{
  if (index == 1)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MrSimulation simulation = three_players;
  MrTally tally;

  simulation.rounds = G_MAXUINT;
  simulation.jobs = 2;
  simulation.on_round = cancel_after_two;
  simulation.user_data = cancellable;
  g_assert_false (mr_simulation_run (&simulation, referee, cancellable, &tally, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (tally.rounds, ==, 2);
}

static void
test_match (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{'deal': {'starter': 'rotation'}}");
  MrTally tally;
  g_autoptr (MrMatch) match = mr_simulation_run_match (&three_players, referee, NULL, &tally, NULL);

  g_assert_true (mr_match_is_over (match));
  g_assert_cmpuint (mr_match_get_n_rounds (match), ==, 7);
  for (guint seat = 0; seat < three_players.n_seats; seat++)
    g_assert_cmpint (mr_standings_get_total (mr_match_get_standings (match), seat), ==,
                     tally.players[seat].score);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/simulation/deals-repeat-and-add-up", test_deals_repeat_and_add_up);
  g_test_add_func ("/simulation/no-game-is-played-twice", test_no_game_is_played_twice);
  g_test_add_func ("/simulation/jobs-change-nothing", test_jobs_change_nothing);
  g_test_add_func ("/simulation/turns-to-open", test_turns_to_open);
  g_test_add_func ("/simulation/drawing-and-then-playing-is-one-turn",
                   test_drawing_and_then_playing_is_one_turn);
  g_test_add_func ("/simulation/cancel", test_cancel);
  g_test_add_func ("/simulation/match", test_match);
  return g_test_run ();
}
