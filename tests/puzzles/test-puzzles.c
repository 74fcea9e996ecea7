#include "mr-puzzle-private.h"
#include "mr-query.h"
#include "test-support.h"

/* How many of @before's sets are not held by a set of their own in @after. */
static guint
count_disturbed (const MrTable *before, const MrTable *after, guint first, guint taken)
{
  MrTiles old;

  if (first == before->n_sets)
    return 0;
  mr_table_get_set (before, first, &old);

  guint fewest = 1 + count_disturbed (before, after, first + 1, taken);

  for (guint i = 0; i < after->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (after, i, &set);
      if ((taken & 1U << i) == 0 && mr_set_holds (&set, &old))
        {
          guint disturbed = count_disturbed (before, after, first + 1, taken | 1U << i);

          fewest = MIN (fewest, disturbed);
        }
    }
  return fewest;
}

static void
assert_sound (MrReferee *referee, const MrPuzzle *puzzle)
{
  const MrPosition *position = &puzzle->position;
  g_autofree char *table = mr_table_to_string (&position->table);
  g_autofree char *rack = mr_tiles_to_string (&position->rack);
  g_autoptr (GError) error = NULL;
  MrPuzzle again = *puzzle;
  MrPosition parsed;
  MrPlay best;

  g_test_message ("%s: %s with %s", puzzle->id, table, rack);
  mr_referee_parse_position (referee, table, rack, TRUE, &parsed, &error);
  g_assert_no_error (error);

  g_assert_cmpstr (judge_play (referee, position, &puzzle->solution), ==, "legal");
  g_assert_cmpuint (puzzle->solution.all.len, ==, position->table.all.len + position->rack.len);
  g_assert_cmpuint (count_disturbed (&position->table, &puzzle->solution, 0, 0), ==,
                    puzzle->disturbed);
  g_assert_cmpuint (mr_puzzle_rate (puzzle), ==, puzzle->grade);

  /* Nothing simpler will do, and least of all laying and extending, which disturbs no set. */
  g_assert_cmpuint (puzzle->disturbed, >, 0);
  g_assert_true (mr_puzzle_solve (&again, MR_PUZZLE_MAX_SETS));
  g_assert_cmpuint (again.disturbed, ==, puzzle->disturbed);
  g_assert_true (mr_solve_full (mr_referee_get_setup (referee), position, MR_SOLVE_WHOLE_RACK, NULL,
                                NULL, &best));
  g_assert_cmpuint (count_disturbed (&position->table, &best.after, 0, 0), >=, puzzle->disturbed);
}

static MrReferee *
new_referee (void)
{
  g_autoptr (MrRules) rules = mr_puzzle_dup_rules ();

  return mr_referee_new (rules, NULL);
}

static void
test_shipped (void)
{
  g_autoptr (MrReferee) referee = new_referee ();
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  guint per_grade[MR_PUZZLE_N_GRADES + 1] = { 0 };

  for (guint i = 0; i < mr_puzzle_count_shipped (); i++)
    {
      const MrPuzzle *puzzle = mr_puzzle_get_shipped (i);

      assert_sound (referee, puzzle);
      g_assert_true (g_hash_table_add (ids, (gpointer) puzzle->id));
      g_assert_true (i == 0 || mr_puzzle_get_shipped (i - 1)->grade <= puzzle->grade);
      per_grade[puzzle->grade]++;
    }
  for (guint grade = 1; grade <= MR_PUZZLE_N_GRADES; grade++)
    g_assert_cmpuint (per_grade[grade], >=, 15);
}

static void
test_generated (void)
{
  g_autoptr (MrReferee) referee = new_referee ();
  guint table_jokers = 0;
  guint rack_jokers = 0;

  for (guint grade = 1; grade <= MR_PUZZLE_N_GRADES; grade++)
    for (guint64 seed = 0; seed < (grade < MR_PUZZLE_N_GRADES ? 60 : 8); seed++)
      {
        MrPuzzle puzzle;

        g_assert_true (mr_puzzle_generate (&puzzle, seed, grade, NULL));
        g_assert_cmpuint (puzzle.grade, ==, grade);
        assert_sound (referee, &puzzle);
        table_jokers += mr_tiles_count_jokers (&puzzle.position.table.all);
        rack_jokers += mr_tiles_count_jokers (&puzzle.position.rack);
      }
  g_assert_cmpuint (table_jokers, >, 0);
  g_assert_cmpuint (rack_jokers, >, 0);
}

static int
disturbance_of (const char *table, const char *rack)
{
  MrPuzzle puzzle = { .position = position_of (table, rack, TRUE) };

  return mr_puzzle_solve (&puzzle, MR_PUZZLE_MAX_SETS) ? (int) puzzle.disturbed : -1;
}

static void
test_disturbance (void)
{
  g_assert_cmpint (disturbance_of ("R3 R4 R5 | B1 K1 O1", "R1 R6 R7 K9 K10 K11 K12"), ==, 0);
  g_assert_cmpint (disturbance_of ("R3 R4 R5", "R7 J"), ==, 0);
  g_assert_cmpint (disturbance_of ("R3 R4 R5", "J"), ==, 0);
  g_assert_cmpint (disturbance_of ("B7 J=B8 B9", "B8 R1 R2"), ==, 0);
  g_assert_cmpint (disturbance_of ("R3 R4 R5 R6 R7", "R5"), ==, 1);
  g_assert_cmpint (disturbance_of ("R3 R4 R5 | B3 B4 B5", "K3 O4 K5"), ==, 2);
  g_assert_cmpint (disturbance_of ("R3 R4 R5", "K9"), ==, -1);
  /* The freed joker would have no new set to go to. */
  g_assert_cmpint (disturbance_of ("B7 J=B8 B9", "B8"), ==, -1);
}

/* Everyone's daily puzzle rests on these staying as they are, on every machine and in every
 * release. */
static void
test_daily (void)
{
  g_autoptr (GDate) date = g_date_new_dmy (31, G_DATE_JANUARY, 2027);
  MrPuzzle puzzle;

  g_assert_true (mr_puzzle_generate_daily (&puzzle, date, NULL));
  g_assert_cmpstr (puzzle.id, ==, "daily-2027-01-31");
  g_assert_cmpuint (puzzle.grade, ==, 4);
  assert_tiles (&puzzle.position.rack, "B5 B5 B6 B8 B11 K8");

  g_date_add_days (date, 1);
  g_assert_true (mr_puzzle_generate_daily (&puzzle, date, NULL));
  g_assert_cmpstr (puzzle.id, ==, "daily-2027-02-01");
  g_assert_cmpuint (puzzle.grade, ==, 1);
  assert_table (&puzzle.position.table, "R13 B13 K13 O13 | R7 B7 O7 | R5 B5 K5");
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MrPuzzle puzzle;

  g_cancellable_cancel (cancellable);
  g_assert_false (mr_puzzle_generate (&puzzle, 1, 4, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/disturbance", test_disturbance);
  g_test_add_func ("/puzzles/shipped", test_shipped);
  g_test_add_func ("/puzzles/generated", test_generated);
  g_test_add_func ("/puzzles/cancelled", test_cancelled);
  g_test_add_func ("/puzzles/daily", test_daily);
  return g_test_run ();
}
