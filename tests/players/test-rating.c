#include "mr-random.h"
#include "mr-rating.h"
#include "test-support.h"

#include <math.h>

/* Worked from Glicko's formulas: g is 0.9955, and the expected score 0.639. */
static void
test_two_seats_are_glicko (void)
{
  MrRating seats[] = { { 1500, 200 }, { 1400, 30 } };

  g_assert_cmpfloat_with_epsilon (mr_rating_get_chance (seats, 2, 0), 0.639, 0.001);
  mr_rating_record_round (seats, (gboolean[]){ TRUE, FALSE }, 2);
  g_assert_cmpfloat_with_epsilon (seats[0].value, 1563.4, 0.1);
  g_assert_cmpfloat_with_epsilon (seats[0].deviation, 175.2, 0.1);
  g_assert_cmpfloat (seats[1].value, <, 1400);
}

static void
test_larger_tables (void)
{
  for (guint n_seats = MR_MIN_SEATS; n_seats <= MR_MAX_SEATS; n_seats++)
    {
      const MrRating start = mr_rating_for_newcomer ();
      MrRating seats[MR_MAX_SEATS] = { start, start, start, start, start, start };
      gboolean all[MR_MAX_SEATS] = { TRUE, TRUE, TRUE, TRUE, TRUE, TRUE };
      gboolean first[MR_MAX_SEATS] = { TRUE };

      mr_rating_record_round (seats, all, n_seats);
      g_assert_cmpfloat_with_epsilon (seats[0].value, start.value, 1e-9);
      mr_rating_record_round (seats, first, n_seats);
      g_assert_cmpfloat (seats[0].value, >, start.value);
      g_assert_cmpfloat_with_epsilon (seats[0].value - start.value,
                                      (n_seats - 1) * (start.value - seats[1].value), 1e-6);
    }
}

static void
test_rungs_stay_put (void)
{
  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    {
      MrRating seats[] = { mr_rating_for_rung (rung), mr_rating_for_newcomer () };

      mr_rating_rest (&seats[0], 1000);
      mr_rating_record_round (seats, (gboolean[]){ FALSE, TRUE }, 2);
      g_assert_cmpfloat (seats[0].value, ==, mr_level_get_rating (rung));
      g_assert_cmpint (mr_rating_get_nearest_rung (&seats[0]), ==, rung);
      g_assert_true (rung == 0 || mr_level_get_rating (rung) > mr_level_get_rating (rung - 1));
    }
}

static void
test_even_matches (void)
{
  MrLevel three[3], five[5];

  mr_rating_choose_opponents (&(MrRating){ mr_level_get_rating (MR_LEVEL_MEDIUM) + 20 }, 3, three);
  g_assert_cmpint (three[0], ==, MR_LEVEL_CASUAL);
  g_assert_cmpint (three[2], ==, MR_LEVEL_SKILLED);
  mr_rating_choose_opponents (&(MrRating){ 0 }, 5, five);
  g_assert_cmpint (five[0], ==, MR_LEVEL_BEGINNER);
  mr_rating_choose_opponents (&(MrRating){ 3000 }, 5, five);
  g_assert_cmpint (five[4], ==, MR_LEVEL_EXPERT);
}

/* The strength benchmark does the same with rounds that are really played. */
static void
test_newcomers_are_placed (void)
{
  const guint newcomers = 100 * MR_N_RUNGS;
  MrRandom random = { 1 };
  guint near = 0;

  for (guint i = 0; i < newcomers; i++)
    {
      int rung = (int) (i % MR_N_RUNGS);
      MrRating seats[2] = { mr_rating_for_newcomer () };

      g_assert_true (mr_rating_is_provisional (&seats[0]));
      for (guint round = 0; round < 30; round++)
        {
          seats[1] = mr_rating_for_rung (mr_rating_get_nearest_rung (&seats[0]));

          double chance = 1 / (1 + pow (10, (seats[1].value - mr_level_get_rating (rung)) / 400));
          gboolean won = mr_random_below (&random, 1000) < 1000 * chance;

          mr_rating_record_round (seats, (gboolean[]){ won, !won }, 2);
        }
      near += ABS ((int) mr_rating_get_nearest_rung (&seats[0]) - rung) <= 1;
      g_assert_false (mr_rating_is_provisional (&seats[0]));
      mr_rating_rest (&seats[0], 400);
      g_assert_true (mr_rating_is_provisional (&seats[0]));
    }
  g_assert_cmpuint (near, >=, newcomers * 9 / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rating/two-seats-are-glicko", test_two_seats_are_glicko);
  g_test_add_func ("/rating/larger-tables", test_larger_tables);
  g_test_add_func ("/rating/rungs-stay-put", test_rungs_stay_put);
  g_test_add_func ("/rating/even-matches", test_even_matches);
  g_test_add_func ("/rating/newcomers-are-placed", test_newcomers_are_placed);
  return g_test_run ();
}
