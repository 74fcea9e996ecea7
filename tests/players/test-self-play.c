#include "mr-simulation.h"
#include "test-support.h"

static void
assert_whole_deck (const MrSetup *setup, const MrState *state)
{
  MrBag deck;
  MrBag found = { 0 };

  mr_setup_get_deck (setup, &deck);
  mr_bag_add (&found, &state->pool);
  mr_bag_add (&found, &state->table.all);
  for (guint seat = 0; seat < state->n_seats; seat++)
    mr_bag_add (&found, &state->racks[seat]);
  g_assert_true (mr_bag_equal (&found, &deck));
}

static void
check_round (MrRound *round, guint index, const guint *players, gpointer setup)
{
  const MrResult *result = mr_round_get_result (round);
  int sum = 0;

  g_assert_true (mr_round_get_state (round)->over);
  assert_whole_deck (setup, mr_round_get_state (round));
  for (guint seat = 0; seat < result->n_seats; seat++)
    sum += result->scores[seat];
  g_assert_cmpint (sum, ==, 0);
}

/* Plays every level, at tables from two seats up to the most that the rules allow. */
static void
play_under (MrReferee *referee)
{
  static guint next_level;
  static guint64 seed;
  const MrSetup *setup = mr_referee_get_setup (referee);
  guint64 openings = 0;

  for (guint n_seats = MR_MIN_SEATS; n_seats <= mr_setup_get_max_seats (setup); n_seats++)
    {
      MrSimulation simulation = { n_seats, .rounds = g_test_thorough () ? 100 : 2, .seed = ++seed,
                                  .on_round = check_round, .user_data = (gpointer) setup };
      g_autoptr (GError) error = NULL;
      MrTally tally;

      for (guint seat = 0; seat < n_seats; seat++)
        simulation.levels[seat] = next_level++ % MR_N_LEVELS;
      mr_simulation_run (&simulation, referee, NULL, &tally, &error);
      g_assert_no_error (error);
      g_assert_cmpuint (tally.rounds, ==, simulation.rounds);
      openings += tally.openings;
    }
  g_assert_cmpuint (openings, >, 0);
}

static void
play_under_json (const char *rules)
{
  g_autoptr (MrReferee) referee = referee_of (rules);

  g_test_message ("%s", rules);
  play_under (referee);
}

static void
test_six_plugins (void)
{
  for (guint mix = 0; mix < 16; mix++)
    {
      g_autofree char *rules = g_strconcat (
          mix & 1 ? "{'joker-rearrange': {}" : "{'joker-exact': {}", mix & 2 ? ", 'sabra': {}" : "",
          mix & 4 ? ", 'opening-minimum': {'points': 50}" : "",
          mix & 8 ? ", 'timed-turns': {}" : "", "}", NULL);

      play_under_json (rules);
    }
}

static void
test_further_plugins (void)
{
  static const char *const cases[] = {
    "{'joker-exact': {'group-joker': 'either'}}",
    "{'joker-exact': {'replacement': 'anywhere'}}",
    "{'joker-exact': {'freed-joker': 'any-set'}}",
    "{'timed-turns': {'moved-penalty-tiles': 3, 'legal-table-stands': true}}",
    "{'scoring': {'joker-value': 0, 'never-opened': 100, 'could-have-opened': 200}}",
    "{'deal': {'tiles': 3, 'jokers': '0'}, 'opening-minimum': {'points': 0}}",
    "{'deal': {'tiles': 26, 'jokers': '4'}, 'opening-minimum': {'points': 100}}",
    "{'six-players': {}}",
    "{'wrap-around': {}}",
    "{'wrap-around': {'runs': 'right-round'}}",
    "{'must-play': {}}",
    "{'joker-exact': {'joker-set': 'closed', 'group-joker': 'both'}}",
    "{'joker-limits': {'per-set': 1, 'in-opening': false, 'to-go-out': false}}",
    "{'opening-minimum': {'single-set': true}, 'wrap-around': {'high-one': 14}}",
    "{'drawing': {'then-play': true, 'until-play': 3}}",
    "{'drawing': {'then-play': true, 'rack-limit': 14}}",
    "{'handicap': {'opening-discount@1': 20, 'fewer-tiles@2': 4}}",
    "{'must-play': {}, 'sabra': {}, 'wrap-around': {}, 'joker-rearrange': {}}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    play_under_json (cases[i]);
}

static void
count_plays_after_drawing (MrRound *round, guint index, const guint *players, gpointer count)
{
  for (guint i = 1; i < mr_round_get_n_moves (round); i++)
    *(guint *) count += mr_round_get_move (round, i - 1)->action == MR_ACTION_DRAW_AND_STAY
                        && mr_round_get_move (round, i)->action == MR_ACTION_PLAY;
}

static void
test_drawn_tiles_are_played (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{'drawing': {'then-play': true}}");

  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    {
      guint count = 0;
      const MrSimulation simulation = {
        2, { rung, rung }, .rounds = 1, .on_round = count_plays_after_drawing, .user_data = &count
      };
      MrTally tally;

      g_assert_true (mr_simulation_run (&simulation, referee, NULL, &tally, NULL));
      g_assert_cmpuint (count, >, 0);
    }
}

static void
test_presets (void)
{
  g_auto (GStrv) ids = mr_rules_dup_preset_ids ();

  g_assert_nonnull (ids[0]);
  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (MrRules) rules = mr_rules_new_preset (ids[i]);
      g_autoptr (MrReferee) referee = mr_referee_new (rules, NULL);

      g_test_message ("%s", ids[i]);
      play_under (referee);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/self-play/six-plugins", test_six_plugins);
  g_test_add_func ("/self-play/further-plugins", test_further_plugins);
  g_test_add_func ("/self-play/drawn-tiles-are-played", test_drawn_tiles_are_played);
  g_test_add_func ("/self-play/presets", test_presets);
  return g_test_run ();
}
