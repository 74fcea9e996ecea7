/* Measures the ladder, and prints the tables of docs/strength.md. Fails if a target is missed.
 *
 *   bench-strength [ROUNDS [SECTION…]] */

#include "mr-player.h"
#include "mr-rating.h"
#include "strength-record.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

#define DEFAULT_ROUNDS 2000
#define PLACING_ROUNDS 30
#define BEGINNER_RATING 800

static const char *const joker_rules[] = { "{'joker-exact': {}}", "{'joker-rearrange': {}}" };

static guint rounds = DEFAULT_ROUNDS;
static guint missed;

static void
print_heading (const char *heading)
{
  g_print ("\n%s\n|", heading);
  for (const char *c = heading + 1; *c != '\0'; c++)
    g_print (*c == '|' ? "---|" : "");
  g_print ("\n");
}

static const char *
judge (Estimate estimate, double lowest, double highest)
{
  gboolean met = estimate.mean >= lowest && estimate.mean <= highest;

  missed += !met;
  return met ? "" : " MISSED";
}

static void
print_share (Estimate share, double lowest, double highest)
{
  g_print (" %.1f%% ± %.1f%s |", share.mean, share.margin, judge (share, lowest, highest));
}

static void
print_score (Estimate score, double lowest)
{
  g_print (" %+.1f ± %.1f%s |", score.mean, score.margin, judge (score, lowest, INFINITY));
}

/* A row of wins and scores under both joker rules. */
static void
print_duel (MrLevel level, MrLevel rival, double least_wins, double most_wins, double least_score)
{
  g_print ("| `%s` | `%s` |", mr_level_get_name (level), mr_level_get_name (rival));
  for (guint i = 0; i < G_N_ELEMENTS (joker_rules); i++)
    {
      const Record *record = record_table (joker_rules[i], level, rival, 2, rounds);

      print_share (record->wins, least_wins, most_wins);
      print_score (record->score, least_score);
    }
  g_print ("\n");
}

#define DUEL_HEADING "| Player | Rival | Won, exact | Score | Won, rearrange | Score |"

static void
measure_steps (void)
{
  print_heading (DUEL_HEADING);
  for (MrLevel rung = 1; rung < MR_N_RUNGS; rung++)
    print_duel (rung, rung - 1, 57, 75, -INFINITY);
  print_duel (MR_LEVEL_EXPERT, MR_LEVEL_HARD, 60, 100, 0);
}

static void
measure_hoarder (void)
{
  print_heading (DUEL_HEADING);
  for (MrLevel rung = MR_LEVEL_HARD; rung < MR_N_RUNGS; rung++)
    print_duel (rung, MR_LEVEL_HOARDER, 75, 100, 0);
}

static void
measure_manners (void)
{
  print_heading ("| Rung | Won, exact | Draws | Peak | Won, rearrange | Draws | Peak |");
  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    {
      g_print ("| `%s` |", mr_level_get_name (rung));
      for (guint i = 0; i < G_N_ELEMENTS (joker_rules); i++)
        {
          const Record *record = record_table (joker_rules[i], rung, MR_LEVEL_MEDIUM, 2, rounds);

          print_share (record->wins, 0, 100);
          print_share (record->draws, 0, 72);
          g_print (" %u%s |", record->median_peak,
                   judge ((Estimate){ record->median_peak }, 0, 20));
        }
      g_print ("\n");
    }
}

static void
measure_blocks (void)
{
  print_heading ("| Rung | Two, exact | Four, exact | Two, rearrange | Four, rearrange |");
  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    {
      g_print ("| `%s` |", mr_level_get_name (rung));
      for (guint i = 0; i < G_N_ELEMENTS (joker_rules); i++)
        for (guint n_seats = 2; n_seats <= 4; n_seats += 2)
          print_share (record_table (joker_rules[i], rung, rung, n_seats, rounds)->blocked, 0, 20);
      g_print ("\n");
    }
}

static void
measure_styles (void)
{
  print_heading ("| Rung | Opens on turn | Table in runs | Jokers laid early | Jokers freed "
                 "| Tiles a play | Their mean number | Tiles to go out |");
  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    {
      const Habits *habits = &record_table (joker_rules[0], rung, rung, 2, rounds)->habits;

      g_print ("| `%s` | %.1f | %.0f%% | %.2f | %.2f | %.1f | %.1f | %.1f |\n",
               mr_level_get_name (rung), ratio_get (habits->opening_turn),
               100 * ratio_get (habits->in_runs), ratio_get (habits->early_jokers),
               ratio_get (habits->freed_jokers), ratio_get (habits->play_size),
               ratio_get (habits->number), ratio_get (habits->last_play_size));
    }
}

static void
measure_tricks (void)
{
  static const MrLevel tricks[] = {
    MR_LEVEL_LURKER,  MR_LEVEL_DUMPER,    MR_LEVEL_SITTER,
    MR_LEVEL_CREEPER, MR_LEVEL_COLLECTOR, MR_LEVEL_MIMIC,
  };

  print_heading ("| Trick | Won | Score | Blocked |");
  for (guint i = 0; i < G_N_ELEMENTS (tricks); i++)
    {
      const Record *record = record_table (joker_rules[0], tricks[i], MR_LEVEL_EXPERT, 2, rounds);

      g_print ("| `%s` |", mr_level_get_name (tricks[i]));
      print_share (record->wins, 0, 100);
      print_score (record->score, -INFINITY);
      print_share (record->blocked, 0, 100);
      g_print ("\n");
    }
}

/* The order fails where a rung is shown to be weaker than the one below. */
static void
measure_order (void)
{
  static const struct
  {
    const char *rules;
    guint n_seats;
  } tables[] = { { "{}", 4 },
                 { "{'drawing': {'rack-limit': 20}}", 2 },
                 { "{'must-play': {}}", 2 } };

  print_heading ("| Rung | Four seats | `rack-limit=20` | `must-play` |");
  for (MrLevel rung = 1; rung < MR_N_RUNGS; rung++)
    {
      g_print ("| `%s` |", mr_level_get_name (rung));
      for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
        {
          Estimate wins =
              record_table (tables[i].rules, rung, rung - 1, tables[i].n_seats, rounds / 2)->wins;

          print_share (wins, 50 - wins.margin, 100);
        }
      g_print ("\n");
    }
}

/* The ratings under which the steps and the tables against medium are likeliest, by Zermelo's
 * iteration. */
static void
fit_ratings (void)
{
  double shares[MR_N_RUNGS][MR_N_RUNGS] = { 0 };
  double strengths[MR_N_RUNGS];

  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    {
      strengths[rung] = 1;
      for (MrLevel rival = 0; rival < rung; rival++)
        if (rival + 1 == rung || rival == MR_LEVEL_MEDIUM || rung == MR_LEVEL_MEDIUM)
          for (guint i = 0; i < G_N_ELEMENTS (joker_rules); i++)
            {
              double won = record_table (joker_rules[i], rung, rival, 2, rounds)->wins.mean;

              shares[rung][rival] += won;
              shares[rival][rung] += 100 - won;
            }
    }
  for (guint pass = 0; pass < 1000 * MR_N_RUNGS; pass++)
    {
      MrLevel rung = pass % MR_N_RUNGS;
      double won = 0, exposure = 0;

      for (MrLevel rival = 0; rival < MR_N_RUNGS; rival++)
        {
          won += shares[rung][rival];
          exposure +=
              (shares[rung][rival] + shares[rival][rung]) / (strengths[rung] + strengths[rival]);
        }
      strengths[rung] = won / exposure;
    }
  print_heading ("| Rung | Fitted | Listed |");
  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    g_print ("| `%s` | %.0f | %d |\n", mr_level_get_name (rung),
             BEGINNER_RATING + 400 * log10 (strengths[rung] / strengths[0]),
             mr_level_get_rating (rung));
}

/* Where a newcomer who plays as @rung does stands after some even matches of one round. */
static MrLevel
place (MrReferee *referee, MrLevel rung, guint64 seed)
{
  MrRating seats[2] = { mr_rating_for_newcomer () };

  for (guint i = 0; i < PLACING_ROUNDS; i++)
    {
      MrSimulation simulation = { 2, { rung }, .rounds = 1, .seed = mr_seed_derive (seed, i) };
      MrTally tally;

      mr_rating_choose_opponents (&seats[0], 1, &simulation.levels[1]);
      seats[1] = mr_rating_for_rung (simulation.levels[1]);
      g_assert_true (mr_simulation_run (&simulation, referee, NULL, &tally, NULL));
      mr_rating_record_round (
          seats, (gboolean[]){ tally.players[0].wins > 0, tally.players[1].wins > 0 }, 2);
    }
  return mr_rating_get_nearest_rung (&seats[0]);
}

static void
measure_placing (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  guint newcomers = MAX (1, rounds / 100) * MR_N_RUNGS;
  guint off[3] = { 0 };

  for (guint i = 0; i < newcomers; i++)
    {
      int rung = (int) (i % MR_N_RUNGS);
      int gap = abs ((int) place (referee, rung, mr_seed_derive (RECORD_SEED + 1, i)) - rung);

      off[MIN (gap, 2)]++;
    }
  g_print ("\nOf %u newcomers, %u are placed on their rung, %u one rung off and %u further.\n",
           newcomers, off[0], off[1], off[2]);
  missed += off[2] > newcomers / 10;
}

static void
measure_speed (void)
{
  static const char *const rules[] = { "{}", "{'six-players': {}}" };

  print_heading ("| Seats | Turns | Mean | Slowest |");
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (MrReferee) referee = referee_of (rules[i]);
      guint n_seats = mr_setup_get_max_seats (mr_referee_get_setup (referee));
      clock_t all = 0, slowest = 0;
      guint turns = 0;

      for (guint seed = 0; seed < rounds / 20; seed++)
        {
          g_autoptr (MrMatch) match = match_of (referee, n_seats, 1, seed);
          MrRound *round = mr_match_get_current_round (match);

          for (; !mr_round_get_state (round)->over; turns++)
            {
              MrLevel rung = (seed + mr_round_get_state (round)->seat) % MR_N_RUNGS;
              clock_t start = clock ();

              g_assert_true (mr_player_take_turn (rung, round, NULL, NULL, NULL));

              clock_t taken = clock () - start;

              all += taken;
              slowest = MAX (slowest, taken);
            }
        }
      g_print ("| %u | %u | %.2f ms | %.0f ms |\n", n_seats, turns,
               1000.0 * (double) all / CLOCKS_PER_SEC / MAX (1, turns),
               1000.0 * (double) slowest / CLOCKS_PER_SEC);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*measure) (void);
  } sections[] = {
    { "steps", measure_steps },   { "hoarder", measure_hoarder }, { "manners", measure_manners },
    { "ratings", fit_ratings },   { "tricks", measure_tricks },   { "order", measure_order },
    { "blocks", measure_blocks }, { "styles", measure_styles },   { "placing", measure_placing },
    { "speed", measure_speed },
  };

  setlocale (LC_CTYPE, "");
  if (argc > 1)
    rounds = CLAMP (strtoul (argv[1], NULL, 10), 16, 1000000) / 8 * 8;
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (argc <= 2 || g_strv_contains ((const char *const *) argv + 2, sections[i].name))
      sections[i].measure ();
  g_print ("\nTargets missed: %u\n", missed);
  return missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
