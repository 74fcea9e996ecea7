/* Runs with a user's plugin that misbehaves on request, and a folder of broken ones. */

#include "test-support.h"

static MrPlugin *
find_plugin (const char *id)
{
  return mr_plugin_host_find (mr_plugin_host_get_default (), id);
}

static MrReferee *
new_faulty_referee (const char *fault, GError **error)
{
  g_autoptr (MrRules) rules = rules_of ("{'sabra': {}}");

  g_assert_true (mr_plugin_load (find_plugin ("faulty"), NULL));
  mr_rules_set_value (rules, "faulty", "fault", g_variant_new_string (fault));
  return mr_referee_new (rules, error);
}

/* Draws and passes until the round ends or a turn fails. */
static void
draw_to_the_end (MrRound *round, GError **error)
{
  while (!mr_round_get_state (round)->over && mr_round_draw (round, error))
    continue;
}

static void
test_user_plugin_waits_for_consent (void)
{
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, 0);
      g_test_trap_assert_passed ();
      return;
    }

  g_autoptr (MrRules) rules = rules_of ("{'faulty': {}, 'sabra': {}}");
  g_autoptr (GError) error = NULL;

  g_assert_null (mr_referee_new (rules, &error));
  assert_error_says (error, MR_ERROR_PLUGIN_UNTRUSTED, "faulty");
  g_assert_cmpstr (mr_plugin_get_name (find_plugin ("faulty")), ==, "Faulty");
  g_assert_cmpuint (g_type_from_name ("Faulty"), ==, G_TYPE_INVALID);
  g_assert_true (mr_plugin_load (mr_plugin_host_take_wanted (mr_plugin_host_get_default ()), NULL));

  g_autoptr (MrReferee) referee = mr_referee_new (rules, NULL);

  g_assert_nonnull (referee);
}

static void
test_broken_plugins_give_their_reason (void)
{
  static const char *const cases[][2] = {
    { "wrong-abi", "ABI 99" },       { "no-abi", "X-Meldrack-ABI=1" },
    { "no-module", "missing" },      { "not-a-library", "failed to load" },
    { "garbled", "cannot be read" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (mr_plugin_load (find_plugin (cases[i][0]), &error));
      assert_error_says (error, MR_ERROR_PLUGIN_MISSING, cases[i][0]);
      assert_error_says (error, MR_ERROR_PLUGIN_MISSING, cases[i][1]);
    }
}

static void
test_repeated_id_loses (void)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  guint repeats = 0;

  for (guint i = 0; i < plugins->len; i++)
    if (g_str_equal (mr_plugin_get_id (plugins->pdata[i]), "sabra")
        && !mr_plugin_is_shipped (plugins->pdata[i]))
      {
        g_assert_nonnull (strstr (mr_plugin_get_error (plugins->pdata[i]), "already taken"));
        repeats++;
      }
  g_assert_cmpuint (repeats, ==, 1);
  g_assert_true (mr_plugin_is_loaded (find_plugin ("sabra")));
}

static void
test_dependencies_and_conflicts (void)
{
  static const char *const cases[][2] = {
    { "{'faulty': {}}", "together with “Sabra opening”" },
    { "{'faulty': {}, 'sabra': {}, 'must-play': {}}", "(must-play) cannot both" },
  };

  g_assert_true (mr_plugin_load (find_plugin ("faulty"), NULL));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MrRules) rules = rules_of (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (mr_rules_resolve (rules, &error));
      assert_error_says (error, MR_ERROR_RULES, cases[i][1]);
    }
}

static void
test_failed_hook_is_no_ruling (void)
{
  static const char *const cases[][2] = {
    { "bad-setup", "set_up" },
    { "set-fails", "check_set" },
    { "empty-refusal", "check_turn" },
    { "negative-time", "time_turn" },
  };
  MrPosition position = position_of ("", "R1 R2 R3", TRUE);
  MrTable after = table_of ("R1 R2 R3");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MrReferee) referee = new_faulty_referee (cases[i][0], &error);
      g_autoptr (MrRuling) ruling =
          referee != NULL ? mr_referee_judge_play (referee, &position, &after, &error) : NULL;

      if (ruling != NULL)
        g_assert_null (mr_referee_time_turn (referee, &position, NULL, &error));
      assert_error_says (error, MR_ERROR_PLUGIN_FAILED, "“faulty”");
      assert_error_says (error, MR_ERROR_PLUGIN_FAILED, cases[i][1]);
    }
}

static void
test_refusal_without_a_message_is_no_ruling (void)
{
  g_autoptr (MrReferee) referee = new_faulty_referee ("null-refusal", NULL);
  MrPosition position = position_of ("", "R1 R2 R3", TRUE);
  MrTable after = table_of ("R1 R2 R3");
  g_autoptr (GError) error = NULL;

  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*message != NULL*");
  g_assert_null (mr_referee_judge_play (referee, &position, &after, &error));
  g_test_assert_expected_messages ();
  assert_error_says (error, MR_ERROR_PLUGIN_FAILED, "impossible answer");
}

static void
test_failed_scoring_keeps_the_round (void)
{
  g_autoptr (MrReferee) referee = new_faulty_referee ("missing-seat", NULL);
  g_autoptr (MrMatch) match = match_of (referee, 2, 1, 1);
  MrRound *round = mr_match_get_current_round (match);
  g_autoptr (GError) error = NULL;

  draw_to_the_end (round, &error);
  assert_error_says (error, MR_ERROR_PLUGIN_FAILED, "score_round");
  g_assert_cmpuint (mr_round_get_n_moves (round), ==, 78 + 1);
  g_assert_null (mr_round_get_result (round));
}

static void
test_failed_decision_keeps_the_scores (void)
{
  g_autoptr (MrReferee) referee = new_faulty_referee ("match-fails", NULL);
  g_autoptr (MrMatch) match = match_of (referee, 2, 1, 1);
  g_autoptr (GError) error = NULL;

  draw_to_the_end (mr_match_get_current_round (match), NULL);
  g_assert_cmpuint (mr_standings_get_rounds_played (mr_match_get_standings (match)), ==, 1);
  g_assert_false (mr_match_is_over (match));
  g_assert_null (mr_match_start_round (match, NULL, &error));
  assert_error_says (error, MR_ERROR_PLUGIN_FAILED, "decide_match");
}

static void
test_a_match_is_decided_again (void)
{
  g_autoptr (MrReferee) referee = new_faulty_referee ("match-fails-once", NULL);
  g_autoptr (MrMatch) match = match_of (referee, 2, 2, 1);
  MrRound *round = mr_match_get_current_round (match);

  while (mr_round_get_result (round) == NULL)
    g_assert_true (mr_round_draw (round, NULL));
  g_assert_nonnull (mr_match_start_round (match, NULL, NULL));
}

static void
test_a_draw_is_left_when_all_is_refused (void)
{
  g_autoptr (MrReferee) referee = new_faulty_referee ("refuses-all", NULL);
  MrPosition position = position_of ("R1 R2 R3", "R4 B7 B8 B9", TRUE);
  g_autoptr (MrRuling) ruling = mr_referee_judge_draw (referee, &position, 5, NULL);
  MrPlay play;

  g_assert_false (mr_referee_find_play (referee, &position, NULL, &play, NULL));
  g_assert_true (mr_ruling_is_legal (ruling));
}

static void
test_no_plugin_can_make_or_lose_tiles (void)
{
  g_autoptr (MrReferee) referee = new_faulty_referee ("accepts-all", NULL);
  MrPosition position = position_of ("R1 R2 R3", "K9", TRUE);
  MrTable loose = table_of ("R1 R2 R3 | K9");
  MrTable made = table_of ("R1 R2 R3 R4");
  MrTable lost = table_of ("R1 R2 K9");

  g_assert_cmpstr (judge_play (referee, &position, &loose), ==, "legal");
  g_assert_cmpstr (judge_play (referee, &position, &made), ==, "tile-not-held");
  g_assert_cmpstr (judge_play (referee, &position, &lost), ==, "table-tile-removed");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plugin-faults/user-plugin-waits-for-consent",
                   test_user_plugin_waits_for_consent);
  g_test_add_func ("/plugin-faults/broken-plugins-give-their-reason",
                   test_broken_plugins_give_their_reason);
  g_test_add_func ("/plugin-faults/repeated-id-loses", test_repeated_id_loses);
  g_test_add_func ("/plugin-faults/dependencies-and-conflicts", test_dependencies_and_conflicts);
  g_test_add_func ("/plugin-faults/failed-hook-is-no-ruling", test_failed_hook_is_no_ruling);
  g_test_add_func ("/plugin-faults/refusal-without-a-message-is-no-ruling",
                   test_refusal_without_a_message_is_no_ruling);
  g_test_add_func ("/plugin-faults/failed-scoring-keeps-the-round",
                   test_failed_scoring_keeps_the_round);
  g_test_add_func ("/plugin-faults/failed-decision-keeps-the-scores",
                   test_failed_decision_keeps_the_scores);
  g_test_add_func ("/plugin-faults/a-draw-is-left-when-all-is-refused",
                   test_a_draw_is_left_when_all_is_refused);
  g_test_add_func ("/plugin-faults/no-plugin-can-make-or-lose-tiles",
                   test_no_plugin_can_make_or_lose_tiles);
  g_test_add_func ("/plugin-faults/a-match-is-decided-again", test_a_match_is_decided_again);
  return g_test_run ();
}
