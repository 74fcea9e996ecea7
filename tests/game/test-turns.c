/* The turns of one round: plays, draws, time and scores. */

#include "test-support.h"

#define FULL_RACK "R1 R3 R5 R7 R9 R11 R13 B2 B4 B6 B8 B10 B12"

/* A round in which the first seat starts, with these racks and this pool. */
static MrRound *
round_of (const char *rules, const char *first, const char *second, const char *pool)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  MrDeal deal = { .n_seats = 2,
                  .racks = { tiles_of (first), tiles_of (second) },
                  .pool = tiles_of (pool) };

  return mr_round_new (referee, &deal);
}

static gboolean
play (MrRound *round, const char *after)
{
  MrTable table = table_of (after);

  return mr_round_play (round, &table, NULL);
}

static void
assert_last_move (MrRound *round, MrAction action, const char *drawn, guint next_seat)
{
  const MrMove *move = mr_round_get_move (round, mr_round_get_n_moves (round) - 1);

  g_assert_cmpint (move->action, ==, action);
  assert_tiles (&move->drawn, drawn);
  g_assert_cmpuint (mr_round_get_state (round)->seat, ==, next_seat);
}

static void
assert_draw (MrRound *round, MrAction action, const char *drawn, guint next_seat)
{
  g_assert_true (mr_round_draw (round, NULL));
  assert_last_move (round, action, drawn, next_seat);
}

/* As a saved match is replayed: each move is judged again, and then restored. */
static void
assert_replays (MrRound *round)
{
  g_autoptr (MrRound) again =
      mr_round_new (mr_round_get_referee (round), mr_round_get_deal (round));
  MrResult result;

  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      mr_round_set_time_used (again, mr_round_get_move_time (round, i));
      g_assert_true (mr_round_judge_move (again, mr_round_get_move (round, i), NULL));
      g_assert_true (mr_round_restore_move (again, mr_round_get_move (round, i), NULL));
    }
  if (mr_round_get_result (round) == NULL)
    return;
  g_assert_true (mr_round_judge_result (again, &result, NULL));
  g_assert_cmpmem (&result, sizeof result, mr_round_get_result (round), sizeof result);
}

static void
test_going_out (void)
{
  g_autoptr (MrRound) round = round_of ("{}", "R10 R11 J R13", "B1 B2", "K5 K6");
  const MrState *state = mr_round_get_state (round);

  g_assert_true (play (round, "R10 R11 J"));
  assert_table (&state->table, "R10 R11 J=R12");
  g_assert_true (state->opened[0]);
  g_assert_true (mr_round_draw (round, NULL));
  assert_tiles (&state->racks[1], "B1 B2 K5");
  g_assert_true (play (round, "R10 R11 J R13"));
  g_assert_cmpint (mr_round_get_result (round)->scores[0], ==, 8);
  g_assert_false (mr_round_get_result (round)->blocked);
  g_assert_false (mr_round_draw (round, NULL));
}

static void
test_refusal_changes_nothing (void)
{
  g_autoptr (MrRound) round = round_of ("{}", "R8 R9 R10 K1", "B1 B2", "K5");
  MrTable low = table_of ("R8 R9 R10");
  g_autoptr (GError) error = NULL;

  g_assert_false (mr_round_play (round, &low, &error));
  assert_error_says (error, MR_ERROR_REFUSED, "only 27");
  g_assert_cmpuint (mr_round_get_n_moves (round), ==, 0);
  assert_tiles (&mr_round_get_state (round)->racks[0], "R8 R9 R10 K1");
}

static void
test_blocked_only_after_passes_in_a_row (void)
{
  g_autoptr (MrRound) round = round_of ("{}", "R10 R11 R12 K1", "B1 B2", "K5");

  g_assert_true (mr_round_draw (round, NULL));
  g_assert_true (mr_round_draw (round, NULL));
  g_assert_true (play (round, "R10 R11 R12"));
  g_assert_true (mr_round_draw (round, NULL));
  g_assert_null (mr_round_get_result (round));
  g_assert_true (mr_round_draw (round, NULL));
  g_assert_true (mr_round_get_result (round)->blocked);
  g_assert_cmpint (mr_round_get_result (round)->scores[1], ==, 3);
}

static void
test_time_outs (void)
{
  static const char *const cases[][3] = {
    { "{'timed-turns': {}}", "R10 R11 R12", "R10 R11 R12 K1 O1" },
    { "{'timed-turns': {'penalty-tiles': 10}}", "", "R10 R11 R12 K1 O1 O2 O3 O4" },
    { "{'timed-turns': {'moved-penalty-tiles': 3}}", "", "R10 R11 R12 K1 O1" },
    { "{'timed-turns': {'moved-penalty-tiles': 3}}", "R10", "R10 R11 R12 K1 O1 O2 O3" },
    { "{'timed-turns': {'legal-table-stands': true}}", "R10 R11", "R10 R11 R12 K1 O1" },
    { "{'timed-turns': {'legal-table-stands': true}}", "R10 R11 R12", "K1" },
    { "{'timed-turns': {}, 'must-play': {}}", "", "R10 R11 R12 K1 O1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MrRound) round = round_of (cases[i][0], "R10 R11 R12 K1", "B1", "O1 O2 O3 O4");
      g_autoptr (MrRound) again = round_of (cases[i][0], "R10 R11 R12 K1", "B1", "O1 O2 O3 O4");
      MrTable moved = table_of (cases[i][1]);

      g_assert_true (mr_round_time_out (round, &moved, NULL));
      assert_tiles (&mr_round_get_state (round)->racks[0], cases[i][2]);
      g_assert_true (mr_round_judge_move (again, mr_round_get_move (round, 0), NULL));
    }
}

static void
test_time_out_with_an_empty_pool_passes (void)
{
  g_autoptr (MrRound) timed = round_of ("{'timed-turns': {}}", "R1", "B2", "");
  g_autoptr (MrRound) untimed = round_of ("{}", "R1", "B2", "");

  g_assert_true (mr_round_time_out (timed, NULL, NULL));
  g_assert_true (mr_round_draw (timed, NULL));
  g_assert_true (mr_round_get_result (timed)->blocked);
  g_assert_false (mr_round_time_out (untimed, NULL, NULL));
}

static void
test_restoring_checks_only_the_tiles (void)
{
  g_autoptr (MrRound) round = round_of ("{}", "R1 R2 K9", "B1", "O1 O2");
  MrMove wrong_tile = { .action = MR_ACTION_DRAW, .drawn = tiles_of ("O2") };
  MrMove wrong_seat = { .seat = 1, .action = MR_ACTION_DRAW, .drawn = tiles_of ("O1") };
  MrMove not_held = { .after = table_of ("R1 R2 R3"), .played = tiles_of ("R1 R2 R3") };
  MrMove disputed = { .after = table_of ("R1 R2"), .played = tiles_of ("R1 R2") };

  g_assert_false (mr_round_restore_move (round, &wrong_tile, NULL));
  g_assert_false (mr_round_restore_move (round, &wrong_seat, NULL));
  g_assert_false (mr_round_restore_move (round, &not_held, NULL));
  g_assert_false (mr_round_judge_move (round, &disputed, NULL));
  g_assert_true (mr_round_restore_move (round, &disputed, NULL));
}

static void
test_then_play (void)
{
  g_autoptr (MrRound) round =
      round_of ("{'drawing': {'then-play': true}}", "R10 R11 R12 K1", "B1", "R13 O5");
  MrMove keep = { .action = MR_ACTION_KEEP };

  g_assert_false (mr_round_judge_move (round, &keep, NULL));
  g_assert_false (mr_round_restore_move (round, &keep, NULL));
  assert_draw (round, MR_ACTION_DRAW_AND_STAY, "R13", 0);
  assert_tiles (mr_round_get_drawn (round), "R13");
  g_assert_false (play (round, "R10 R11 R12"));
  g_assert_true (play (round, "R11 R12 R13"));

  /* Keeping the last tile of the pool is no pass, so two passes are still to come. */
  assert_draw (round, MR_ACTION_DRAW_AND_STAY, "O5", 1);
  assert_draw (round, MR_ACTION_KEEP, "", 0);
  assert_draw (round, MR_ACTION_DRAW, "", 1);
  g_assert_null (mr_round_get_result (round));
  assert_draw (round, MR_ACTION_DRAW, "", 1);
  g_assert_true (mr_round_get_result (round)->blocked);
  assert_replays (round);
}

static void
test_until_play (void)
{
  g_autoptr (MrRound) round =
      round_of ("{'drawing': {'until-play': 3}}", "R10 R11", "B1", "K1 R12 O2 O4 O6 O8 O10");

  assert_draw (round, MR_ACTION_DRAW, "K1 R12", 1);
  assert_draw (round, MR_ACTION_DRAW, "O2 O4 O6", 0);
  /* This player has a play already. */
  assert_draw (round, MR_ACTION_DRAW, "O8", 1);
  assert_draw (round, MR_ACTION_DRAW, "O10", 0);
  assert_replays (round);
}

static void
test_moved_penalty (void)
{
  g_autoptr (MrRound) round = round_of ("{'drawing': {'moved-penalty-tiles': 3}}", "R10 R11 R12 K1",
                                        "B1", "O1 O3 O5 O7 O9");
  MrTable laid = table_of ("R10 R11 R12 | B1");
  MrTable changed = table_of ("R10 R11 | R12");

  g_assert_true (play (round, "R10 R11 R12"));
  g_assert_true (mr_round_draw_full (round, &laid, NULL));
  assert_last_move (round, MR_ACTION_DRAW, "O1", 0);

  g_autoptr (MrDraw) preview = mr_round_preview_draw (round, &changed, NULL);

  g_assert_cmpuint (mr_draw_get_tiles (preview), ==, 3);
  g_assert_true (mr_round_draw_full (round, &changed, NULL));
  assert_last_move (round, MR_ACTION_DRAW, "O3 O5 O7", 1);
  assert_table (&mr_round_get_state (round)->table, "R10 R11 R12");
  assert_replays (round);
}

static void
test_rack_limit (void)
{
  const char *rules = "{'drawing': {'rack-limit': 14}, 'timed-turns': {'penalty-tiles': 3}}";
  g_autoptr (MrRound) round = round_of (rules, FULL_RACK, FULL_RACK " K1", "K3 K5 K7");
  g_autoptr (MrRound) able = round_of (rules, FULL_RACK " R12", "B1", "K3");

  g_assert_true (mr_round_time_out (round, NULL, NULL));
  assert_last_move (round, MR_ACTION_TIME_OUT, "K3", 1);
  assert_draw (round, MR_ACTION_DRAW, "", 0);
  assert_draw (round, MR_ACTION_DRAW, "", 0);
  g_assert_true (mr_round_get_result (round)->blocked);
  assert_tiles (&mr_round_get_state (round)->pool, "K5 K7");
  assert_replays (round);

  g_assert_false (mr_round_draw (able, NULL));
  g_assert_true (play (able, "R11 R12 R13"));
}

static void
assert_time (MrRound *round, guint turn_ms, guint bank_ms)
{
  guint turn = 0;
  guint bank = 0;

  g_assert_true (mr_round_time_turn (round, &turn, &bank, NULL));
  g_assert_cmpuint (turn, ==, turn_ms);
  g_assert_cmpuint (bank, ==, bank_ms);
}

static void
test_time_bank (void)
{
  g_autoptr (MrRound) round = round_of (
      "{'timed-turns': {'seconds': 10, 'bank-seconds': 30}, 'drawing': {'then-play': true}, "
      "'handicap': {'extra-seconds@2': 5}}",
      "R1", "B1", "K1 K3 K5 K7 K9");

  assert_time (round, 10000, 30000);
  mr_round_set_time_used (round, 12000);
  assert_draw (round, MR_ACTION_DRAW_AND_STAY, "K1", 0);
  assert_time (round, 10000, 30000);
  mr_round_set_time_used (round, 17500);
  assert_draw (round, MR_ACTION_KEEP, "", 1);

  assert_time (round, 15000, 30000);
  assert_draw (round, MR_ACTION_DRAW_AND_STAY, "K3", 1);
  mr_round_set_time_used (round, 45000);
  g_assert_true (mr_round_time_out (round, NULL, NULL));
  assert_last_move (round, MR_ACTION_KEEP, "", 0);

  assert_time (round, 10000, 22500);
  g_assert_true (mr_round_time_out (round, NULL, NULL));
  assert_time (round, 15000, 0);
  assert_replays (round);
}

static void
test_out_in_one (void)
{
  const char *rules = "{'scoring': {'out-in-one': 3}}";
  g_autoptr (MrRound) quick = round_of (rules, "R10 R11 R12 R13", "B5", "");
  g_autoptr (MrRound) slow = round_of (rules, "R10 R11 R12 R13", "B5", "");

  g_assert_true (play (quick, "R10 R11 R12 R13"));
  g_assert_cmpint (mr_round_get_result (quick)->scores[0], ==, 15);
  g_assert_cmpint (mr_round_get_result (quick)->scores[1], ==, -15);
  assert_replays (quick);

  g_assert_true (play (slow, "R10 R11 R12") && mr_round_draw (slow, NULL)
                 && play (slow, "R10 R11 R12 R13"));
  g_assert_cmpint (mr_round_get_result (slow)->scores[0], ==, 5);
}

static void
test_fewer_tiles_for_one_seat (void)
{
  g_autoptr (MrReferee) referee =
      referee_of ("{'handicap': {'fewer-tiles@2': 4, 'fewer-tiles@3': 23}}");
  g_autoptr (MrMatch) match = match_of (referee, 3, 1, 7);
  const MrDeal *deal = mr_round_get_deal (mr_match_get_current_round (match));

  g_assert_cmpuint (deal->racks[0].len, ==, 14);
  g_assert_cmpuint (deal->racks[1].len, ==, 10);
  g_assert_cmpuint (deal->racks[2].len, ==, 3);
  g_assert_true (mr_deal_check (deal, mr_referee_get_setup (referee), NULL));
}

static void
test_everything_at_once (void)
{
  g_autoptr (MrReferee) referee = referee_of (
      "{'joker-exact': {'joker-set': 'add-only', 'group-joker': 'both'}, 'must-play': {}, "
      "'joker-limits': {'per-set': 1, 'in-opening': false, 'to-go-out': false}, "
      "'opening-minimum': {'single-set': true}, 'wrap-around': {'high-one': 14}, "
      "'drawing': {'then-play': true, 'until-play': 3, 'rack-limit': 20}, "
      "'handicap': {'opening-discount@1': 20}, 'scoring': {'out-in-one': 2}}");

  for (guint64 seed = 1; seed <= 8; seed++)
    {
      g_autoptr (MrMatch) match = match_of (referee, 3, 1, seed);
      MrRound *round = mr_match_get_current_round (match);
      const MrState *state = mr_round_get_state (round);

      while (!state->over)
        {
          g_autoptr (MrReferee) now = mr_round_dup_turn_referee (round);
          MrPosition position;
          MrPlay best;

          mr_state_get_position (state, state->seat, &position);
          g_assert_cmpuint (position.rack.len, <=, 20);
          g_assert_true (mr_referee_find_play (now, &position, NULL, &best, NULL)
                             ? mr_round_play (round, &best.after, NULL)
                             : mr_round_draw (round, NULL));
        }
      assert_replays (round);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mr_init ();
  g_test_add_func ("/turns/going-out", test_going_out);
  g_test_add_func ("/turns/refusal-changes-nothing", test_refusal_changes_nothing);
  g_test_add_func ("/turns/blocked-only-after-passes-in-a-row",
                   test_blocked_only_after_passes_in_a_row);
  g_test_add_func ("/turns/time-outs", test_time_outs);
  g_test_add_func ("/turns/time-out-with-an-empty-pool-passes",
                   test_time_out_with_an_empty_pool_passes);
  g_test_add_func ("/turns/restoring-checks-only-the-tiles", test_restoring_checks_only_the_tiles);
  g_test_add_func ("/turns/then-play", test_then_play);
  g_test_add_func ("/turns/until-play", test_until_play);
  g_test_add_func ("/turns/moved-penalty", test_moved_penalty);
  g_test_add_func ("/turns/rack-limit", test_rack_limit);
  g_test_add_func ("/turns/time-bank", test_time_bank);
  g_test_add_func ("/turns/out-in-one", test_out_in_one);
  g_test_add_func ("/turns/fewer-tiles-for-one-seat", test_fewer_tiles_for_one_seat);
  g_test_add_func ("/turns/everything-at-once", test_everything_at_once);
  return g_test_run ();
}
