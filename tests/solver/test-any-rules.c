/* The referee's search under rules that the sweep does not know. */

#include "mr-referee-search.h"
#include "mr-turn-facts.h"
#include "oracle.h"
#include "positions.h"
#include "test-support.h"

#define LONG_RUNS "{'whims': {'shortest-run': 4}}"
#define PAIRS "{'whims': {'pairs': 1}}"
#define NO_REARRANGING "{'whims': {'holds': 100}}"

typedef struct
{
  const char *name;
  const char *rules;
  const char *table;
  const char *rack;
  gboolean opened;
  const char *after;
} Example;

static const Example examples[] = {
  { "long-runs-borrow", LONG_RUNS, "R8 B8 K8 O8", "K9 K10 K11", TRUE, "R8 B8 O8 | K8 K9 K10 K11" },
  { "long-runs-opening", LONG_RUNS, "", "R11 R12 R13 B6 B7 B8 B9", FALSE, "B6 B7 B8 B9" },
  { "long-runs-no-opening", LONG_RUNS, "", "R11 R12 R13", FALSE, "" },
  { "plugin-that-expects-real-sets", "{'whims': {'brittle': 1}, 'six-players': {}}", "",
    "K9 K10 K11 R1", TRUE, "K9 K10 K11" },
  { "pairs", PAIRS, "R1 R2 R3 R4", "B4 K9 K9 O13", TRUE, "R1 R2 R3 | R4 B4 | K9 K9" },
  { "pairs-opening", PAIRS, "", "R13 B13 K2 K2 O7", FALSE, "R13 B13 | K2 K2" },
  { "pairs-taken-apart", PAIRS, "R5 R5", "R6 R7 B5", TRUE, "R5 B5 | R5 R6 R7" },
  { "no-rearranging", NO_REARRANGING, "R8 B8 K8 O8 | B1 B2 B3", "K9 K10 B4", TRUE,
    "R8 B8 K8 O8 | B1 B2 B3 B4" },
  { "no-rearranging-no-play", NO_REARRANGING, "R8 B8 K8 O8", "K9 K10", TRUE, "" },
  { "high-one", "{'wrap-around': {'high-one': 14}}", "", "R12 R13 R1", FALSE, "R12 R13 R1" },
  { "single-set", "{'opening-minimum': {'single-set': true}}", "", "R4 R5 R6 R7 R8 R9", FALSE,
    "R4 R5 R6 R7 R8 R9" },
  { "single-set-too-low", "{'opening-minimum': {'single-set': true}}", "", "R4 R5 R6 B7 B8 B9",
    FALSE, "" },
  { "joker-to-go-out", "{'joker-limits': {'to-go-out': false}}", "R1 R2 R3", "R4 J", TRUE,
    "R1 R2 R3 J=R4" },
  { "last-tile-a-joker", "{'joker-limits': {'to-go-out': false}}", "R1 R2 R3", "J", TRUE, "" },
  { "both-colours", "{'joker-exact': {'group-joker': 'both'}}", "R8 B8 J=K8", "K8 O1 O2", TRUE,
    "R8 B8 K8 J=O8" },
};

static void
assert_best (MrReferee *referee,
             const MrPosition *position,
             const MrQuery *query,
             const char *after)
{
  g_autoptr (GError) error = NULL;
  MrTable expected = table_of (after);
  gboolean exact;
  MrPlay play;

  if (mr_referee_search (referee, position, query, NULL, &play, &exact, &error))
    assert_sound (referee, position, &play);
  g_assert_no_error (error);
  g_assert_true (exact);
  if (!mr_table_same (&play.after, &expected))
    assert_table (&play.after, after);
}

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (MrReferee) referee = referee_of (example->rules);
  MrPosition position = position_of (example->table, example->rack, example->opened);

  assert_best (referee, &position, NULL, example->after);
}

/* The released long-runs is in Python, so the test of the command has it; here its twin does. */
static void
test_cases (void)
{
  g_autoptr (GPtrArray) cases = load_cases ("house-rule-plays.jsonl");
  g_autoptr (MrReferee) long_runs =
      referee_of ("{'whims': {'shortest-run': 4}, 'joker-rearrange': {}}");

  for (guint i = 0; i < cases->len; i++)
    {
      JsonObject *rules = json_object_get_object_member (cases->pdata[i], "rules");
      JsonObject *expect = json_object_get_object_member (cases->pdata[i], "expect");
      g_autoptr (MrReferee) referee = json_object_has_member (rules, "long-runs")
                                          ? g_object_ref (long_runs)
                                          : referee_of_case (cases->pdata[i]);
      MrPosition position = position_of_case (cases->pdata[i]);
      gboolean exact;
      MrPlay play;

      if (mr_referee_find_best_play (referee, &position, NULL, &play, &exact, NULL))
        assert_sound (referee, &position, &play);
      g_assert_cmpint (play.played.len, ==, json_object_get_int_member (expect, "tiles"));
      g_assert_cmpint (play.points, ==, json_object_get_int_member (expect, "points"));
      g_assert_true (exact);
    }
}

/* Branching on broken sets before the jokers' fates would meet the step cap here. */
static void
test_many_ways_to_free_jokers (void)
{
  g_autoptr (MrReferee) referee = referee_of (
      "{'six-players': {}, 'joker-exact': {'joker-set': 'add-only', 'replacement': 'anywhere'}}");
  MrPosition position = position_of (
      "B6 B7 B8 | R9 R10 R11 R12 | B8 B9 B10 B11 B12 | K7 J=K8 K9 K10 | O11 O12 O13 | R7 "
      "J=R8 R9 R10 | R5 B5 K5 O5 | K3 K4 K5 K6 K7 J=K8 K9 K10 | R4 B4 O4 | R2 B2 K2 O2 | B1 "
      "K1 O1 | K10 K11 K12 K13 | R4 B4 O4 | O2 O3 O4 O5 | R6 B6 O6 | R9 B9 K9 O9 | R13 B13 "
      "K13 O13 | B3 K3 O3 | R3 R4 R5 ",
      "B1 O7 O7 K11 O2 R3 O10 B2 B7 K3 O10 R12 K8 B12 K8", TRUE);
  gboolean exact;
  MrPlay play;

  g_assert_true (mr_referee_find_best_play (referee, &position, NULL, &play, &exact, NULL));
  assert_sound (referee, &position, &play);
  g_assert_cmpuint (play.played.len, ==, 14);
  g_assert_true (exact);
}

static void
test_queries (void)
{
  g_autoptr (MrReferee) referee = referee_of (LONG_RUNS);
  MrPosition position = position_of ("R8 B8 K8 O8 | B1 B2 B3 B4", "K9 K10 K11 B5", TRUE);
  MrTiles blacks = tiles_of ("K9 K10 K11");

  assert_best (referee, &position, &(MrQuery){ .rack = &blacks },
               "R8 B8 O8 | B1 B2 B3 B4 | K8 K9 K10 K11");
  assert_best (referee, &position, &(MrQuery){ .untouched = 1 }, "R8 B8 K8 O8 | B1 B2 B3 B4 B5");
  assert_best (referee, &position, &(MrQuery){ MR_SOLVE_KEEP_SETS },
               "R8 B8 K8 O8 | B1 B2 B3 B4 B5");
  assert_best (referee, &position, &(MrQuery){ .untouched = MR_ALL_SETS }, "");
  assert_best (referee, &position, &(MrQuery){ MR_SOLVE_WHOLE_RACK, .untouched = 2 }, "");
}

static void
test_seat_and_turn (void)
{
  g_autoptr (MrReferee) referee =
      referee_of ("{'handicap': {'opening-discount@2': 20}, 'drawing': {'then-play': true}}");
  MrTurnFacts facts = { .drawn = tiles_of ("B1") };
  g_autoptr (MrReferee) after_drawing = mr_referee_new_for_turn (referee, &facts);
  MrPosition position = position_of ("", "R3 R4 R5", FALSE);

  assert_best (mr_referee_for_seat (referee, 0), &position, NULL, "");
  assert_best (mr_referee_for_seat (referee, 1), &position, NULL, "R3 R4 R5");

  position = position_of ("", "R12 R13 J K1 B1", TRUE);
  assert_best (referee, &position, NULL, "J=R11 R12 R13");

  MrPlay play;

  g_assert_true (mr_referee_find_play (after_drawing, &position, NULL, &play, NULL));
  assert_tiles (&play.played, "B1 K1 J");
}

static void
test_must_play (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{'whims': {'shortest-run': 4}, 'must-play': {}}");
  MrPosition can = position_of ("R8 B8 K8 O8", "K9 K10 K11", TRUE);
  MrPosition cannot = position_of ("R8 B8 K8", "K9 K10 K11", TRUE);
  g_autoptr (MrRuling) refused = mr_referee_judge_draw (referee, &can, 10, NULL);
  g_autoptr (MrRuling) allowed = mr_referee_judge_draw (referee, &cannot, 10, NULL);

  g_assert_cmpstr (mr_ruling_get_code (refused), ==, "must-play");
  g_assert_true (mr_ruling_is_legal (allowed));
}

/* The pairs are found and played, but who knows what else such a plugin allows? */
static void
test_unlisted_sets (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{'whims': {'pairs': 2}}");
  MrPosition position = position_of ("", "R5 R5 B9", TRUE);
  gboolean exact;
  MrPlay play;

  g_assert_true (mr_referee_find_best_play (referee, &position, NULL, &play, &exact, NULL));
  assert_table (&play.after, "R5 R5");
  g_assert_false (exact);

  position = position_of ("", "R5 R5", TRUE);
  assert_best (referee, &position, NULL, "R5 R5");
}

static void
test_fix_beside_a_listed_set (void)
{
  g_autoptr (MrReferee) referee = referee_of (PAIRS);
  MrPosition position = position_of ("", "R2 J R8 R9 J", FALSE);
  MrTable refused = table_of ("R2 J | J R8 R9");
  MrTable fixed;

  g_assert_cmpstr (judge_play (referee, &position, &refused), ==, "opening-too-low");
  g_assert_true (mr_referee_find_fix (referee, &position, &refused, &fixed, NULL));
  assert_table (&fixed, "R2 J=R2 | J=R10 R8 R9");
}

static gpointer
search_with_copy (gpointer referee)
{
  g_autoptr (MrReferee) copy = mr_referee_copy (referee);
  MrPosition position = position_of (examples->table, examples->rack, TRUE);

  assert_best (copy, &position, NULL, examples->after);
  return NULL;
}

/* Once it is prepared, nothing is left to cancel. */
static void
test_prepared_once_for_all_copies (void)
{
  g_autoptr (MrReferee) referee = referee_of (LONG_RUNS);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GThread *threads[3];

  g_cancellable_cancel (cancelled);
  g_assert_false (mr_referee_prepare (referee, cancelled, &error));
  g_assert_no_error (error);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new (NULL, search_with_copy, referee);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    g_thread_join (threads[i]);
  g_assert_true (mr_referee_prepare (referee, cancelled, NULL));

  MrPosition position = position_of (examples->table, examples->rack, TRUE);
  gboolean exact;
  MrPlay play;

  g_assert_false (mr_referee_find_best_play (referee, &position, cancelled, &play, &exact, NULL));
  g_assert_false (exact);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mr_plugin_host_trust_all (mr_plugin_host_get_default ());
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *path = g_strconcat ("/any-rules/example/", examples[i].name, NULL);

      g_test_add_data_func (path, &examples[i], test_example);
    }
  g_test_add_func ("/any-rules/cases", test_cases);
  g_test_add_func ("/any-rules/many-ways-to-free-jokers", test_many_ways_to_free_jokers);
  g_test_add_func ("/any-rules/queries", test_queries);
  g_test_add_func ("/any-rules/seat-and-turn", test_seat_and_turn);
  g_test_add_func ("/any-rules/must-play", test_must_play);
  g_test_add_func ("/any-rules/unlisted-sets", test_unlisted_sets);
  g_test_add_func ("/any-rules/fix-beside-a-listed-set", test_fix_beside_a_listed_set);
  g_test_add_func ("/any-rules/prepared-once-for-all-copies", test_prepared_once_for_all_copies);
  return g_test_run ();
}
