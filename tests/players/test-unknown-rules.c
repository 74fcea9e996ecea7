/* The computer and the hints under a plugin that they were not written for. */

#include "mr-hint.h"
#include "mr-simulation.h"
#include "test-support.h"

static MrReferee *
new_picky_referee (const char *refuses, gboolean must_play)
{
  g_autofree char *rules = g_strdup_printf ("{'picky': {'refuses': '%s'}%s}", refuses,
                                            must_play ? ", 'must-play': {}" : "");

  mr_plugin_host_trust_all (mr_plugin_host_get_default ());
  return referee_of (rules);
}

static gboolean
simulate (const char *refuses, gboolean must_play, MrTally *tally, GError **error)
{
  g_autoptr (MrReferee) referee = new_picky_referee (refuses, must_play);
  const MrSimulation simulation = {
    4,
    { MR_LEVEL_EASY, MR_LEVEL_MEDIUM, MR_LEVEL_HARD, MR_LEVEL_EXPERT },
    .rounds = 1,
  };

  return mr_simulation_run (&simulation, referee, NULL, tally, error);
}

static void
test_most_plays_refused (void)
{
  static const char *const cases[] = { "groups", "long-plays" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      MrTally tally;

      simulate (cases[i / 2], i % 2, &tally, &error);
      g_assert_no_error (error);
      g_assert_cmpuint (tally.rounds, ==, 1);
      g_assert_cmpuint (tally.openings, >=, 2);
    }
}

static void
test_all_plays_refused (void)
{
  static const char *const cases[] = { "plays", "everything" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      MrTally tally;

      simulate (cases[i], FALSE, &tally, &error);
      g_assert_no_error (error);
      g_assert_cmpuint (tally.blocked, ==, 1);
      g_assert_cmpuint (tally.openings, ==, 0);
    }
}

static void
test_no_ruling_is_an_error (void)
{
  static const char *const cases[] = { "to-judge-plays", "to-judge-draws" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      MrTally tally;

      g_assert_false (simulate (cases[i], FALSE, &tally, &error));
      assert_error_says (error, MR_ERROR_PLUGIN_FAILED, "picky");
    }
}

static void
test_hints (void)
{
  g_autoptr (MrReferee) no_groups = new_picky_referee ("groups", FALSE);
  g_autoptr (MrReferee) failing = new_picky_referee ("to-judge-plays", FALSE);
  MrPosition position = position_of ("", "R9 B9 K9 O9 B1 B2 B3 K13", TRUE);
  g_autoptr (MrHint) hint = mr_hint_new (no_groups, &position, NULL, NULL);
  g_autoptr (GError) error = NULL;

  assert_tiles (&hint->played, "B1 B2 B3");
  g_assert_null (mr_hint_new (failing, &position, NULL, &error));
  g_assert_error (error, MR_ERROR, MR_ERROR_PLUGIN_FAILED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/unknown-rules/most-plays-refused", test_most_plays_refused);
  g_test_add_func ("/unknown-rules/all-plays-refused", test_all_plays_refused);
  g_test_add_func ("/unknown-rules/no-ruling-is-an-error", test_no_ruling_is_an_error);
  g_test_add_func ("/unknown-rules/hints", test_hints);
  return g_test_run ();
}
