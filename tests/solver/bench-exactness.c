/* Plays rounds under mixes of the shipped plugins, and counts the answers that are not known to be
 * the best. The arguments are the number of positions, a million by default, and a seed. */

#include "mr-referee-search.h"
#include "positions.h"
#include "test-support.h"

#include <stdio.h>
#include <time.h>

#define SLOW_SECONDS 0.5

static const char *const extremes[] = {
  "{'six-players': {}, 'wrap-around': {'runs': 'right-round'}, 'sabra': {},"
  " 'opening-minimum': {'points': 100}}",
  "{'six-players': {}, 'wrap-around': {'runs': 'right-round', 'high-one': 14}, 'sabra': {},"
  " 'opening-minimum': {'points': 50, 'single-set': true}, 'joker-limits': {'per-set': 1},"
  " 'joker-exact': {'joker-set': 'add-only', 'group-joker': 'both', 'replacement': 'anywhere'}}",
  "{'six-players': {}, 'wrap-around': {'runs': 'right-round'}, 'joker-rearrange': {},"
  " 'joker-limits': {'per-set': 2, 'to-go-out': false}, 'drawing': {'then-play': true}}",
  "{'deal': {'jokers': '4'}, 'handicap': {'opening-discount@1': 20}, 'must-play': {},"
  " 'joker-exact': {'joker-set': 'closed', 'group-joker': 'either'}}",
};

typedef struct
{
  guint positions;
  guint inexact;
  double total;
  double slowest;
} Tally;

static gboolean
solve (MrRound *round, const char *rules, Tally *tally, MrPlay *play)
{
  g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (round);
  const MrState *state = mr_round_get_state (round);
  g_autoptr (GError) error = NULL;
  MrPosition position;
  gboolean exact;

  mr_state_get_position (state, state->seat, &position);

  clock_t start = clock ();
  gboolean found = mr_referee_search (referee, &position, NULL, NULL, play, &exact, &error);
  double time = (double) (clock () - start) / CLOCKS_PER_SEC;

  g_assert_no_error (error);
  tally->positions++;
  tally->inexact += !exact;
  tally->total += time;
  tally->slowest = MAX (tally->slowest, time);
  if (!exact || time > SLOW_SECONDS)
    {
      g_autofree char *description = describe_position (rules, &position);

      printf ("%s, %.2f s: %s\n", exact ? "slow" : "INEXACT", time, description);
      g_assert_cmpint (fflush (stdout), ==, 0);
    }
  return found;
}

/* In one round of four the players often hold back, so that racks and tables grow large. */
static void
play_round (const char *rules, MrRandom *random, Tally *tally)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  guint most_seats = mr_setup_get_max_seats (mr_referee_get_setup (referee));
  guint n_seats = MR_MIN_SEATS + mr_random_below (random, most_seats - 1);
  g_autoptr (MrMatch) match = match_of (referee, n_seats, 1, mr_random_below (random, G_MAXINT));
  MrRound *round = mr_match_get_round (match, 0);
  gboolean holds_back = mr_random_below (random, 4) == 0;

  g_assert_true (mr_referee_prepare (referee, NULL, NULL));
  while (!mr_round_get_state (round)->over)
    {
      MrPlay play;

      if (!solve (round, rules, tally, &play))
        g_assert_true (mr_round_draw (round, NULL));
      else if (!holds_back || mr_random_below (random, 2) == 0 || !mr_round_draw (round, NULL))
        g_assert_true (mr_round_play (round, &play.after, NULL));
    }
}

static void
print_tally (const char *name, const Tally *tally)
{
  printf ("%-14s %8u positions, %u inexact, mean %.2f ms, slowest %.2f s\n", name, tally->positions,
          tally->inexact, 1000 * tally->total / MAX (tally->positions, 1), tally->slowest);
  g_assert_cmpint (fflush (stdout), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  guint64 wanted = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 1000000;
  MrRandom random = { argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1 };
  Tally mixed = { 0 };
  Tally extreme = { 0 };

  for (guint i = 0; mixed.positions + extreme.positions < wanted; i++)
    {
      g_autofree char *rules = choose_rules (&random, NULL);

      play_round (rules, &random, &mixed);
      if (i % 20 == 0)
        play_round (extremes[i / 20 % G_N_ELEMENTS (extremes)], &random, &extreme);
      if (i % 1000 == 999)
        print_tally ("So far", &mixed);
    }
  print_tally ("Random mixes", &mixed);
  print_tally ("Extreme mixes", &extreme);
  return mixed.inexact + extreme.inexact > 0;
}
