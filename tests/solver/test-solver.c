#include "mr-meld.h"
#include "mr-query.h"
#include "oracle.h"
#include "positions.h"
#include "test-support.h"

#define ROUND "{'wrap-around': {'runs': 'right-round'}}"
#define HIGH_ONE "{'wrap-around': {'runs': 'one-after-13'}}"
#define REARRANGE "{'joker-rearrange': {}}"
#define N_THREADS 4

typedef struct
{
  const char *name;
  const char *rules;
  const char *table;
  const char *rack;
  gboolean opened;
  const char *after; /* empty if there is no play */
} Example;

static const Example examples[] = {
  { "old-sets-keep-their-order", "{}", "K9 O9 B9 | R5 R6 R7 | B1 B2 B3", "R8 K2 K3 K4 O1", TRUE,
    "B9 K9 O9 | R5 R6 R7 R8 | B1 B2 B3 | K2 K3 K4" },
  { "joker-stays-in-its-set", REARRANGE, "R5 J=R6 R7", "R6 B6 K6", TRUE, "R5 J=R6 R7 | R6 B6 K6" },
  { "joker-needs-its-tile", "{}", "R5 R6 R7 J=R8", "B1 B2", TRUE, "" },
  { "joker-moves-freely", REARRANGE, "R5 R6 R7 J=R8", "B1 B2", TRUE, "R5 R6 R7 | B1 B2 J=B3" },
  { "joker-is-retrieved", "{}", "R5 J=R6 R7", "R6 B1 B2", TRUE, "R5 R6 R7 | B1 B2 J=B3" },
  { "freed-joker-needs-a-new-set", "{}", "R5 J=R6 R7", "R6", TRUE, "" },
  { "freed-joker-in-any-set", "{'joker-exact': {'freed-joker': 'any-set'}}", "R1 J=R2 R3", "R2",
    TRUE, "R1 R2 R3 J=R4" },
  { "twin-of-an-old-set-is-new", "{}", "R1 R2 R3 | B5 J=B6 B7", "B6 R1 R2", TRUE,
    "R1 R2 R3 | B5 B6 B7 | R1 R2 J=R3" },
  { "group-of-three-becomes-four", "{}", "R5 B5 J=K5", "K5", TRUE, "R5 B5 K5 J=O5" },
  { "either-colour-frees-a-joker", "{'joker-exact': {'group-joker': 'either'}}", "R5 B5 J=K5",
    "O5 B1 B2", TRUE, "B1 B2 J=B3 | R5 B5 O5" },
  { "replacement-from-the-table", "{'joker-exact': {'replacement': 'anywhere'}}",
    "R5 J=R6 R7 | R6 B6 K6 O6", "B1 B2", TRUE, "R5 R6 R7 | B1 B2 J=B3 | B6 K6 O6" },
  { "joker-displaces-a-tile", "{}", "", "R10 B10 K10 O10 J", FALSE, "J=R10 B10 K10 O10" },
  { "jokers-alone-are-no-set", "{'six-players': {}}", "", "J J J", TRUE, "" },
  { "opening-too-low", "{}", "K1 K2 K3", "R8 R9 R10 K4", FALSE, "" },
  { "opening-leaves-the-table", "{}", "K1 K2 K3", "R9 R10 R11 K4", FALSE, "K1 K2 K3 | R9 R10 R11" },
  { "opening-needs-the-joker-high", "{}", "", "R1 R2 R3 B13 K13 J", FALSE,
    "R1 R2 R3 | J=R13 B13 K13" },
  { "sabra-uses-the-table", "{'sabra': {}}", "K1 K2 K3", "R9 R10 R11 K4", FALSE,
    "K1 K2 K3 K4 | R9 R10 R11" },
  { "sabra-ignores-extensions", "{'sabra': {}}", "K9 K10 K11", "R1 R2 R3 K12 K13", FALSE, "" },
  { "one-follows-13", HIGH_ONE, "R11 R12 R13", "R1 R2", TRUE, "R11 R12 R13 R1" },
  { "run-goes-round", ROUND, "R12 R13 R1", "R2 R3 R11", TRUE, "R11 R12 R13 R1 R2 R3" },
  { "jokers-bridge-the-seam", ROUND, "", "B13 J J B3", TRUE, "B13 J=B1 J=B2 B3" },
  { "jokers-lead-to-the-seam", ROUND, "", "R11 J J R1 R2", TRUE, "R11 J=R12 J=R13 R1 R2" },
  { "jokers-flank-the-seam", ROUND, "", "R12 J J R2", TRUE, "R12 J=R13 J=R1 R2" },
};

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (MrReferee) referee = referee_of (example->rules);
  MrPosition position = { table_of (example->table), tiles_of (example->rack), example->opened };
  MrPlay play;

  if (mr_solve (mr_referee_get_setup (referee), &position, NULL, &play))
    assert_sound (referee, &position, &play);
  assert_table (&play.after, example->after);
}

static void
test_cases (void)
{
  g_autoptr (GPtrArray) cases = load_cases ("best-plays.jsonl");

  for (guint i = 0; i < cases->len; i++)
    {
      JsonObject *expected = json_object_get_object_member (cases->pdata[i], "expect");
      g_autoptr (MrReferee) referee = referee_of_case (cases->pdata[i]);
      MrPosition position = position_of_case (cases->pdata[i]);
      MrPlay play;

      if (mr_solve (mr_referee_get_setup (referee), &position, NULL, &play))
        {
          assert_sound (referee, &position, &play);
          g_assert_cmpint (play.kept, ==, json_object_get_int_member (expected, "kept"));
        }
      g_assert_cmpint (play.played.len, ==, json_object_get_int_member (expected, "tiles"));
      g_assert_cmpint (play.points, ==, json_object_get_int_member (expected, "points"));
    }
}

static MrSetup *
copy_setup_of (const char *rules)
{
  g_autoptr (MrReferee) referee = referee_of (rules);

  return mr_setup_copy (mr_referee_get_setup (referee));
}

static void
assert_solution (const MrSetup *setup, MrPosition position, MrSolveFlags flags, const char *after)
{
  MrPlay play;

  g_assert_cmpint (mr_solve_full (setup, &position, flags, NULL, NULL, &play), ==, *after != '\0');
  assert_table (&play.after, after);
}

static void
test_faces_are_tiles (void)
{
  for (guint color = 0; color < MR_N_COLORS; color++)
    for (guint number = 1; number <= MR_N_NUMBERS; number++)
      g_assert_cmpuint (mr_face (color, number), ==, mr_tile_new (color, number));
}

static void
test_unreadable_sets_stand (void)
{
  g_autoptr (MrSetup) setup = copy_setup_of (REARRANGE);
  MrPosition position = { table_of ("R2 R4 J=R6 R8 | B1 B2 B3 | K5 K5"), tiles_of ("B4 R1 R3"),
                          TRUE };
  MrPlay play;

  g_assert_true (mr_solve (setup, &position, NULL, &play));
  assert_table (&play.after, "R2 R4 J=R6 R8 | B1 B2 B3 B4 | K5 K5");
  g_assert_cmpuint (play.kept, ==, 3);
}

static void
test_opening_without_jokers (void)
{
  g_autoptr (MrSetup) setup = copy_setup_of ("{}");

  mr_setup_set_opening_uses_jokers (setup, FALSE);
  assert_solution (setup, position_of ("", "R11 R12 J", FALSE), MR_SOLVE_DEFAULT, "");
  assert_solution (setup, position_of ("", "R10 R11 R12 J", FALSE), MR_SOLVE_DEFAULT,
                   "R10 R11 R12");
  assert_solution (setup, position_of ("", "R11 R12 J", TRUE), MR_SOLVE_DEFAULT, "R11 R12 J=R13");
}

static void
test_flags (void)
{
  g_autoptr (MrSetup) setup = copy_setup_of ("{}");
  MrPosition position = position_of ("", "R1 R2 R4 B13 K13 J", TRUE);

  assert_solution (setup, position, MR_SOLVE_DEFAULT, "R1 R2 J=R3 R4");
  assert_solution (setup, position, MR_SOLVE_POINTS_FIRST, "J=R13 B13 K13");
  assert_solution (setup, position, MR_SOLVE_HOLD_JOKERS, "");
  assert_solution (setup, position, MR_SOLVE_WHOLE_RACK, "");
  assert_solution (setup, position_of ("", "R1 R2 R4 J", TRUE), MR_SOLVE_WHOLE_RACK,
                   "R1 R2 J=R3 R4");
}

static void
test_impossible_tiles (void)
{
  g_autoptr (MrSetup) setup = copy_setup_of ("{}");
  MrPosition position = position_of ("", "R2 R3", TRUE);

  while (position.rack.len < MR_MAX_TILES)
    mr_tiles_append (&position.rack, mr_tile_new (MR_COLOR_RED, 1));
  assert_solution (setup, position, MR_SOLVE_DEFAULT, "");
  assert_solution (setup, position_of ("", "R1 J J J J J", TRUE), MR_SOLVE_DEFAULT, "");
  assert_solution (setup, position_of ("R1 R2 R3", "", TRUE), MR_SOLVE_DEFAULT, "");
}

static void
test_whole_deck (void)
{
  static const char *const rules[] = { "{}", "{'six-players': {}, 'sabra': {}}", ROUND };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (MrReferee) referee = referee_of (rules[i]);
      MrPosition position = { 0 };
      MrBag deck;
      MrPlay play;

      mr_setup_get_deck (mr_referee_get_setup (referee), &deck);
      mr_bag_list (&deck, &position.rack);
      g_assert_true (mr_solve (mr_referee_get_setup (referee), &position, NULL, &play));
      g_assert_cmpuint (play.played.len, ==, position.rack.len);
      assert_sound (referee, &position, &play);
    }
}

static void
test_cancel (void)
{
  g_autoptr (MrSetup) setup = copy_setup_of ("{}");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MrPosition position =
      deal_position (setup, (Recipe){ 60, 30, MR_N_NUMBERS, MR_N_COLORS, 20 }, &(MrRandom){ 1 });
  guint64 full_work = 0;
  guint64 work = 0;
  MrPlay play;

  g_assert_true (
      mr_solve_full (setup, &position, MR_SOLVE_DEFAULT, cancellable, &full_work, &play));
  g_cancellable_cancel (cancellable);
  g_assert_false (mr_solve_full (setup, &position, MR_SOLVE_DEFAULT, cancellable, &work, &play));
  g_assert_cmpuint (play.played.len + play.after.n_sets + play.points + play.kept, ==, 0);
  g_assert_cmpuint (work, <, full_work / 2);
}

static gpointer
describe_many_plays (gpointer setup)
{
  GString *text = g_string_new (NULL);
  MrRandom random = { 7 };

  for (guint i = 0; i < 100; i++)
    {
      MrPosition position =
          deal_position (setup, (Recipe){ 40, 14, MR_N_NUMBERS, MR_N_COLORS, 30 }, &random);
      guint64 work = 0;
      MrPlay play;

      mr_solve_full (setup, &position, MR_SOLVE_DEFAULT, NULL, &work, &play);

      g_autofree char *after = mr_table_to_string (&play.after);

      g_string_append_printf (text, "%s %" G_GUINT64_FORMAT "\n", after, work);
    }
  return g_string_free (text, FALSE);
}

static void
test_threads_agree (void)
{
  g_autoptr (MrSetup) setup = copy_setup_of ("{}");
  g_autofree char *expected = describe_many_plays (setup);
  GThread *threads[N_THREADS];

  for (guint i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new ("solver", describe_many_plays, setup);
  for (guint i = 0; i < N_THREADS; i++)
    {
      g_autofree char *plays = g_thread_join (threads[i]);

      g_assert_cmpstr (plays, ==, expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *path = g_strconcat ("/solver/examples/", examples[i].name, NULL);

      g_test_add_data_func (path, &examples[i], test_example);
    }
  g_test_add_func ("/solver/cases", test_cases);
  g_test_add_func ("/solver/faces-are-tiles", test_faces_are_tiles);
  g_test_add_func ("/solver/unreadable-sets-stand", test_unreadable_sets_stand);
  g_test_add_func ("/solver/opening-without-jokers", test_opening_without_jokers);
  g_test_add_func ("/solver/flags", test_flags);
  g_test_add_func ("/solver/impossible-tiles", test_impossible_tiles);
  g_test_add_func ("/solver/whole-deck", test_whole_deck);
  g_test_add_func ("/solver/cancel", test_cancel);
  g_test_add_func ("/solver/threads-agree", test_threads_agree);
  return g_test_run ();
}
