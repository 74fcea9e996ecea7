#include "mr-review.h"
#include "store-support.h"

static MrRound *
round_of (const char *first_rack, const char *second_rack, const char *pool)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrDeal deal = { .n_seats = 2,
                  .racks = { tiles_of (first_rack), tiles_of (second_rack) },
                  .pool = tiles_of (pool) };

  return mr_round_new (referee, &deal);
}

static void
turn (MrRound *round, const char *after)
{
  g_autoptr (GError) error = NULL;
  MrTable table = table_of (after != NULL ? after : "");

  if (after != NULL)
    mr_round_play (round, &table, &error);
  else
    mr_round_draw (round, &error);
  g_assert_no_error (error);
}

static MrReview *
review_of (MrRound *round, guint seats)
{
  g_autoptr (GAsyncResult) result = NULL;

  mr_review_round_async (round, seats, NULL, keep_result, &result);
  return mr_review_round_finish (wait_for (&result), NULL);
}

/* Each chance as: its kind, its turns, the move that shows it, and the tiles that were missed. */
static void
assert_chances (const MrReview *review, const char *expected)
{
  static const char *const kinds[] = { "play", "more", "out" };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < review->chances->len; i++)
    {
      MrChance *chance = &g_array_index (review->chances, MrChance, i);

      mr_tiles_sort_by_color (&chance->missed);

      g_autofree char *missed = mr_tiles_to_string (&chance->missed);

      g_string_append_printf (text, "%s %u×%u-%u @%u %s; ", kinds[chance->kind], chance->n_turns,
                              chance->first_turn, chance->last_turn, chance->move, missed);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_kinds (void)
{
  g_autoptr (MrRound) round =
      round_of ("R10 R11 R12 B1 B2 B3 K7 K8", "O1 O3 O5", "R13 O7 O9 K9 B11 K2 R9 K5");

  turn (round, NULL); /* could have opened */
  turn (round, NULL);
  turn (round, "R10 R11 R12"); /* could have laid R13 and the blue run too */
  turn (round, NULL);
  turn (round, NULL); /* draws K9 */
  turn (round, NULL);
  turn (round, "R10 R11 R12 R13"); /* could have gone out */
  turn (round, NULL);
  turn (round, NULL); /* and again */
  turn (round, NULL);

  g_autoptr (MrReview) review = review_of (round, 1 << 0);
  const MrChance *lead = &g_array_index (review->chances, MrChance, 0);

  assert_chances (review, "out 2×7-9 @6 B1 B2 B3 K7 K8 K9; play 3×1-5 @0 R10 R11 R12 B1 B2 B3; ");
  g_assert_true (review->exact);
  assert_table (&lead->position.table, "R10 R11 R12");
  g_assert_cmpuint (lead->sets.n_sets, ==, 2);
  g_assert_cmpuint (lead->cost, ==, 30);
}

/* Few tiles that stayed on the rack matter more than many that went down later. */
static void
test_leads_with_the_cost (void)
{
  g_autoptr (MrRound) round =
      round_of ("B9 B10 B11 B12 K13 O13 K1", "O1 O3 O5", "O2 O7 O9 R13 B11 K2 R9 K5");

  turn (round, NULL);
  turn (round, NULL);
  turn (round, "B9 B10 B11 B12");
  turn (round, NULL);
  turn (round, NULL); /* draws R13 */
  turn (round, NULL);
  turn (round, NULL);

  g_autoptr (MrReview) review = review_of (round, 1 << 0);

  assert_chances (review, "play 1×7-7 @6 R13 K13 O13; play 1×1-1 @0 B9 B10 B11 B12; ");
}

/* A draw and what follows it are one turn, and a play after the draw is no missed chance. */
static void
test_draw_then_play (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{'drawing': {'then-play': true}}");
  MrDeal deal = { .n_seats = 2,
                  .racks = { tiles_of ("R10 R11 B1 B2 K7"), tiles_of ("O1 O3 O5") },
                  .pool = tiles_of ("R12 O7 B3 K9 O9") };
  g_autoptr (MrRound) round = mr_round_new (referee, &deal);

  turn (round, NULL);
  turn (round, "R10 R11 R12");
  while (mr_round_get_state (round)->seat == 1)
    turn (round, NULL);
  turn (round, NULL); /* draws B3 */
  turn (round, NULL); /* and keeps it */

  g_autoptr (MrReview) review = review_of (round, 1 << 0);
  g_autofree char *expected =
      g_strdup_printf ("play 1×3-3 @%u B1 B2 B3; ", mr_round_get_n_moves (round) - 1);

  assert_chances (review, expected);
}

static void
test_more (void)
{
  g_autoptr (MrRound) round = round_of ("R10 R11 R12 R13 K1", "O1 O2 O3", "B5 B9");

  turn (round, "R10 R11 R12");

  g_autoptr (MrReview) review = review_of (round, 1 << 0);

  assert_chances (review, "more 1×1-1 @0 R13; ");
}

/* Only the plugin's check_turn knows that no more than three tiles may be laid. */
static void
test_not_exact (void)
{
  mr_plugin_host_trust_all (mr_plugin_host_get_default ());

  g_autoptr (MrReferee) referee = referee_of ("{'picky': {'refuses': 'long-plays'}}");
  MrDeal deal = { .n_seats = 2,
                  .racks = { tiles_of ("R10 R11 R12 B11 B12 B13 K1"), tiles_of ("O1 O3 O5") },
                  .pool = tiles_of ("O7 O9") };
  g_autoptr (MrRound) round = mr_round_new (referee, &deal);

  turn (round, "R10 R11 R12");

  g_autoptr (MrReview) review = review_of (round, 1 << 0);

  assert_chances (review, "");
  g_assert_false (review->exact);
}

static void
test_nothing_missed (void)
{
  g_autoptr (MrRound) round = round_of ("R10 R11 R12 K1", "O1 O2 O3", "B5 B9");

  turn (round, "R10 R11 R12");
  turn (round, NULL); /* a run, but too low to open */
  turn (round, NULL);

  g_autoptr (MrReview) review = review_of (round, 1 << 0 | 1 << 1);

  assert_chances (review, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/kinds", test_kinds);
  g_test_add_func ("/review/nothing-missed", test_nothing_missed);
  g_test_add_func ("/review/leads-with-the-cost", test_leads_with_the_cost);
  g_test_add_func ("/review/draw-then-play", test_draw_then_play);
  g_test_add_func ("/review/more", test_more);
  g_test_add_func ("/review/not-exact", test_not_exact);
  return g_test_run ();
}
