#include "mr-player.h"
#include "mr-simulation.h"
#include "test-support.h"

/* Early in a round for two, with a rival who is far from going out. */
static MrSeatView
view_of (const char *table, const char *rack, gboolean opened)
{
  MrSeatView view = { 2, .position = position_of (table, rack, opened), .pool_size = 50 };

  view.rack_sizes[0] = view.position.rack.len;
  view.rack_sizes[1] = 12;
  return view;
}

static char *
dup_played (const char *rules, MrLevel level, const MrSeatView *view, guint64 seed)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  g_autoptr (GError) error = NULL;
  MrTiles played = { 0 };
  MrDecision decision;

  mr_player_decide (level, view, referee, seed, NULL, &decision, &error);
  g_assert_no_error (error);
  if (decision.action == MR_ACTION_PLAY)
    mr_position_list_played (&view->position, &decision.after, &played);
  return mr_tiles_to_string (&played);
}

/* @expected is empty for a draw. */
#define assert_plays_under(rules, level, view, expected)                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *played = dup_played (rules, level, view, 1);                                  \
    g_assert_cmpstr (played, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

#define assert_plays(level, view, expected) assert_plays_under ("{}", level, view, expected)

static guint
count_seeds_that_play (const char *rules, MrLevel level, const MrSeatView *view)
{
  guint count = 0;

  for (guint64 seed = 0; seed < 40; seed++)
    {
      g_autofree char *played = dup_played (rules, level, view, seed);

      count += *played != '\0';
    }
  return count;
}

static void
test_how_far_each_level_sees (void)
{
  MrSeatView extend = view_of ("R3 R4 R5", "R6 K13", TRUE);
  MrSeatView wrap = view_of ("R11 R12 R13", "R1 K7", TRUE);
  MrSeatView one_set = view_of ("O1 O2 O3 | R3 R4 R5 R6 R7 | B9 K9 O9", "R5 K13", TRUE);
  MrSeatView three_sets = view_of ("R3 R4 R5 | B3 B4 B5 | K3 K4 K5", "O4 K13", TRUE);
  MrSeatView long_rack = view_of ("R3 R4 R5", "R6 K13 B1 O9", TRUE);

  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_BEGINNER, &extend), ==, 40);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_BEGINNER, &long_rack), >, 25);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_BEGINNER, &long_rack), <, 40);
  g_assert_cmpuint (count_seeds_that_play ("{'wrap-around': {}}", MR_LEVEL_EASY, &wrap), ==, 40);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_BEGINNER, &one_set), <, 30);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_MEDIUM, &one_set), >, 35);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_MEDIUM, &three_sets), ==, 0);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_SKILLED, &three_sets), >, 35);
  assert_plays (MR_LEVEL_HARD, &three_sets, "O4");
  g_assert_cmpuint (count_seeds_that_play ("{'must-play': {}}", MR_LEVEL_BEGINNER, &three_sets), ==,
                    40);
}

static void
test_fancies (void)
{
  MrSeatView from_run = view_of ("R3 R4 R5 R6", "B6 K6", TRUE);
  MrSeatView from_group = view_of ("R6 B6 K6", "R4 R5 B7 B8 K5 K7", TRUE);

  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_EASY, &from_run), ==, 0);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_EASY, &from_group), >, 10);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_CASUAL, &from_run), ==, 40);
  g_assert_cmpuint (count_seeds_that_play ("{}", MR_LEVEL_CASUAL, &from_group), ==, 0);
}

static void
test_reserves (void)
{
  MrSeatView view = view_of ("R9 R10 R11 | K10 K11 K12", "R8 K13 B1 O3", TRUE);
  MrSeatView full = view_of ("R3 R4 R5", "R2 R6 R7 B1 B1 B3 B3 B5 B5 K9 K9 K11 K11 K13 K13", TRUE);

  assert_plays (MR_LEVEL_HARD, &view, "R8 K13");
  for (MrLevel level = MR_LEVEL_SHARP; level < MR_N_RUNGS; level++)
    {
      assert_plays (level, &view, "");
      assert_plays_under ("{'must-play': {}}", level, &view, "R8 K13");
    }
  assert_plays (MR_LEVEL_SHARP, &full, "R2 R6 R7");
  assert_plays (MR_LEVEL_MASTER, &full, "R6");
  assert_plays (MR_LEVEL_EXPERT, &full, "");

  view.draws_in_a_row[0] = 4;
  assert_plays (MR_LEVEL_MASTER, &view, "K13");
  assert_plays (MR_LEVEL_EXPERT, &view, "K13");
  view.rack_sizes[1] = 1;
  assert_plays (MR_LEVEL_EXPERT, &view, "R8 K13");
}

static void
test_expert_gives_little_away (void)
{
  /* A second orange 5 adds little, while a 12 would be the first of its number. */
  MrSeatView view = view_of ("R5 B5 K5 | O3 O4 O5 O6 O7 | K9 K10 K11", "O5 K12 B1", TRUE);

  view.draws_in_a_row[0] = 4;
  assert_plays (MR_LEVEL_MASTER, &view, "K12");
  assert_plays (MR_LEVEL_EXPERT, &view, "O5");
}

static void
test_rack_limit (void)
{
  MrSeatView view = view_of ("R3 R4 R5", "R2 R6 R7 B1 B1 B3 B3 B5 B5 K9 K9 K11 K11 K13", TRUE);

  assert_plays (MR_LEVEL_MASTER, &view, "");
  assert_plays_under ("{'drawing': {'rack-limit': 15}}", MR_LEVEL_MASTER, &view, "");
  assert_plays_under ("{'drawing': {'rack-limit': 14}}", MR_LEVEL_MASTER, &view, "R6");
}

static void
test_answering_a_hoarder (void)
{
  MrSeatView view = view_of ("R3 R4 R5", "R2 R6 B1", TRUE);

  view.draws_in_a_row[1] = 5;
  assert_plays (MR_LEVEL_HARD, &view, "R2 R6");
  view.opened[1] = TRUE;
  assert_plays (MR_LEVEL_HARD, &view, "");
  assert_plays (MR_LEVEL_SKILLED, &view, "R2 R6");
  /* It began the waiting itself. */
  view.draws_in_a_row[0] = 5;
  assert_plays (MR_LEVEL_HARD, &view, "R2 R6");
  view.rack_sizes[1] = 22;
  assert_plays (MR_LEVEL_HARD, &view, "");
}

static void
test_saving_jokers (void)
{
  MrSeatView view = view_of ("R3 R4 R5", "R6 K12 K13 B1 J", TRUE);
  MrSeatView out = view_of ("R3 R4 R5", "R6 K12 K13 J", TRUE);

  assert_plays (MR_LEVEL_GREEDY, &view, "R6 K12 K13 J");
  for (guint i = 0; i < 3; i++)
    {
      MrLevel level = (MrLevel[]){ MR_LEVEL_MEDIUM, MR_LEVEL_HARD, MR_LEVEL_JOKER_KEEPER }[i];
      MrSeatView no_pool = view;

      no_pool.pool_size = 0;
      assert_plays (level, &view, "R6");
      assert_plays (level, &out, "R6 K12 K13 J");
      assert_plays (level, &no_pool, "R6 K12 K13 J");
    }
}

static void
test_hard_sheds_points (void)
{
  MrSeatView view = view_of ("", "R1 R2 R4 R5 K12 K13 J", TRUE);

  view.rack_sizes[1] = 1;
  assert_plays (MR_LEVEL_GREEDY, &view, "R1 R2 R4 R5 J");
  assert_plays (MR_LEVEL_HARD, &view, "K12 K13 J");
  view.rack_sizes[1] = 3;
  assert_plays (MR_LEVEL_HARD, &view, "");
  assert_plays_under ("{'scoring': {'joker-value': 100}}", MR_LEVEL_HARD, &view, "K12 K13 J");
}

static void
test_opening_with_a_joker (void)
{
  MrSeatView view = view_of ("", "K12 K13 B1 J", FALSE);

  assert_plays (MR_LEVEL_JOKER_KEEPER, &view, "K12 K13 J");
  assert_plays (MR_LEVEL_MEDIUM, &view, "K12 K13 J");
  assert_plays (MR_LEVEL_HARD, &view, "");
  assert_plays_under ("{'must-play': {}}", MR_LEVEL_HARD, &view, "K12 K13 J");
  view.rack_sizes[1] = 3;
  assert_plays (MR_LEVEL_HARD, &view, "K12 K13 J");
}

static void
test_holding_back (void)
{
  MrSeatView view = view_of ("R3 R4 R5", "R2 R6 B1", TRUE);
  MrSeatView out = view_of ("R3 R4 R5", "R2 R6", TRUE);

  assert_plays (MR_LEVEL_HOARDER, &view, "");
  assert_plays (MR_LEVEL_COLLECTOR, &view, "");
  assert_plays (MR_LEVEL_HOARDER, &out, "R2 R6");
  assert_plays (MR_LEVEL_COLLECTOR, &out, "R2 R6");
  assert_plays_under ("{'must-play': {}}", MR_LEVEL_HOARDER, &view, "R2 R6");
  assert_plays_under ("{'must-play': {}}", MR_LEVEL_COLLECTOR, &view, "R2 R6");

  /* With the pool empty, the collector lets the rival show its tiles first. */
  view.pool_size = 0;
  assert_plays (MR_LEVEL_HOARDER, &view, "R2 R6");
  assert_plays (MR_LEVEL_COLLECTOR, &view, "");
}

/* Two collectors hold on until the pool is empty, and then each knows the other's rack. */
static void
test_collector_before_a_block (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  guint safe_tiles = 0;
  guint chosen_blocks = 0;

  for (guint64 seed = 0; seed < 10; seed++)
    {
      g_autoptr (MrMatch) match = match_of (referee, 2, 1, seed);
      MrRound *round = mr_match_get_current_round (match);
      gboolean fed_one_tile = FALSE;
      MrSeatView view;
      MrPlay play;

      do
        {
          mr_seat_view_init (&view, round);
          g_assert_true (mr_player_take_turn (MR_LEVEL_COLLECTOR, round, NULL, NULL, NULL));

          const MrMove *move = mr_round_get_move (round, mr_round_get_n_moves (round) - 1);

          g_assert_false (fed_one_tile && move->played.len == view.position.rack.len);
          fed_one_tile = view.passes == 1 && move->played.len == 1;
          safe_tiles += fed_one_tile;
        }
      while (!mr_round_get_state (round)->over);

      if (mr_round_get_result (round)->blocked
          && mr_referee_find_play (referee, &view.position, NULL, &play, NULL))
        {
          g_assert_true (mr_round_get_result (round)->won[view.seat]);
          chosen_blocks++;
        }
    }
  g_assert_cmpuint (safe_tiles, >, 0);
  g_assert_cmpuint (chosen_blocks, >, 0);
}

/* The collector would pass, and wait to be the one who decides. */
static void
test_expert_wins_blocked_rounds (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  const MrSimulation simulation = { 2, { MR_LEVEL_EXPERT, MR_LEVEL_COLLECTOR }, .rounds = 30 };
  MrTally tally;

  g_assert_true (mr_simulation_run (&simulation, referee, NULL, &tally, NULL));
  g_assert_cmpuint (tally.blocked, >, 15);
  g_assert_cmpuint (tally.players[0].wins, >=, 23);
}

static void
test_expert_outwaits_a_lurker (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  const MrSimulation simulation = { 2, { MR_LEVEL_EXPERT, MR_LEVEL_LURKER }, .rounds = 20 };
  MrTally tally;

  g_assert_true (mr_simulation_run (&simulation, referee, NULL, &tally, NULL));
  g_assert_cmpuint (tally.players[0].wins, >=, 10);
}

static void
test_collector_opens_late_and_small (void)
{
  MrSeatView view = view_of ("", "R1 R2 R3 K9 K10 K11 K12 B5 O7 J", FALSE);

  assert_plays (MR_LEVEL_COLLECTOR, &view, "");
  view.rack_sizes[1] = 3;
  assert_plays (MR_LEVEL_COLLECTOR, &view, "K10 K11 K12");
}

static void
test_collector_sheds_before_it_is_caught (void)
{
  MrSeatView view = view_of ("R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 | B1 B2 B3 B4 B5 B6 B7 B8"
                             " | R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 | B1 B2 B3 B4 B5 B6",
                             "B9 B10 K13 K13 K11 K11", TRUE);

  assert_plays (MR_LEVEL_COLLECTOR, &view, "");
  view.n_seats = 4;
  view.rack_sizes[2] = view.rack_sizes[3] = 2;
  assert_plays (MR_LEVEL_COLLECTOR, &view, "B9 B10");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/how-far-each-sees", test_how_far_each_level_sees);
  g_test_add_func ("/levels/fancies", test_fancies);
  g_test_add_func ("/levels/reserves", test_reserves);
  g_test_add_func ("/levels/expert-gives-little-away", test_expert_gives_little_away);
  g_test_add_func ("/levels/rack-limit", test_rack_limit);
  g_test_add_func ("/levels/answering-a-hoarder", test_answering_a_hoarder);
  g_test_add_func ("/levels/saving-jokers", test_saving_jokers);
  g_test_add_func ("/levels/hard-sheds-points", test_hard_sheds_points);
  g_test_add_func ("/levels/opening-with-a-joker", test_opening_with_a_joker);
  g_test_add_func ("/levels/holding-back", test_holding_back);
  g_test_add_func ("/levels/collector-before-a-block", test_collector_before_a_block);
  g_test_add_func ("/levels/expert-wins-blocked-rounds", test_expert_wins_blocked_rounds);
  g_test_add_func ("/levels/expert-outwaits-a-lurker", test_expert_outwaits_a_lurker);
  g_test_add_func ("/levels/collector-opens-late-and-small", test_collector_opens_late_and_small);
  g_test_add_func ("/levels/collector-sheds", test_collector_sheds_before_it_is_caught);
  return g_test_run ();
}
