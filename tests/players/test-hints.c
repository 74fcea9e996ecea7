#include "mr-hint.h"
#include "test-support.h"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static MrHint *
hint_for (const char *table, const char *rack, gboolean opened)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  g_autoptr (GAsyncResult) result = NULL;
  MrPosition position = position_of (table, rack, opened);

  mr_hint_new_async (referee, &position, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return mr_hint_new_finish (result, NULL);
}

static void
assert_advice (
    const MrHint *hint, const char *laid, gboolean legal, gboolean names, const char *expected)
{
  MrTiles tiles = tiles_of (laid);
  g_autofree char *advice = mr_hint_dup_advice (hint, &tiles, legal, names);
  g_autoptr (GString) plain = g_string_new (advice);

  g_string_replace (plain, "\u00a0", " ", 0);
  g_assert_cmpstr (plain->str, ==, expected);
}

static void
test_summaries (void)
{
  g_autoptr (MrHint) some = hint_for ("R3 R4 R5 R6 R7", "K1 R5 R8", TRUE);
  g_autoptr (MrHint) all = hint_for ("R3 R4 R5", "R6", TRUE);
  g_autoptr (MrHint) none = hint_for ("R3 R4 R5", "R7", TRUE);
  g_autoptr (MrHint) shut = hint_for ("R3 R4 R5", "R6 B8 B9 B10", FALSE);

  g_assert_true (some->has_play && some->exact);
  g_assert_cmpstr (some->summary, ==, "You can lay 2 tiles.");
  g_assert_cmpuint (some->steps->len, ==, 2);
  g_assert_cmpstr (all->summary, ==, "You can go out this turn.");
  g_assert_false (none->has_play);
  g_assert_cmpstr (none->summary, ==, "There is no play this turn.");
  g_assert_cmpuint (none->steps->len, ==, 0);
  g_assert_cmpstr (shut->summary, ==, "You cannot open yet.");
}

static void
test_advice_follows_the_draft (void)
{
  g_autoptr (MrHint) hint = hint_for ("R3 R4 R5 R6 R7", "K1 R5 R8", TRUE);
  g_autoptr (MrHint) none = hint_for ("R3 R4 R5", "R7", TRUE);

  assert_advice (hint, "", FALSE, TRUE, "From your rack, play red 5 and red 8.");
  assert_advice (hint, "R8", TRUE, FALSE, "You can lay 1 more tile.");
  assert_advice (hint, "R8", TRUE, TRUE, "From your rack, play red 5.");
  assert_advice (hint, "K1", FALSE, FALSE, "You can lay 2 tiles.");
  assert_advice (hint, "R5 R8", FALSE, TRUE,
                 "You have laid the right tiles. Now make every set valid.");
  assert_advice (hint, "R5 R8", TRUE, TRUE, "No play lays more tiles than yours.");
  assert_advice (none, "R7", FALSE, TRUE, "There is no play this turn.");
}

static void
test_inexact_claims_nothing (void)
{
  MrPosition position = position_of ("R3 R4 R5", "R6 K1", TRUE);
  MrTable after = table_of ("R3 R4 R5 R6");
  g_autoptr (MrHint) some = mr_hint_new_for_play (&position, &after, MR_WRAP_NONE, FALSE);
  g_autoptr (MrHint) none = mr_hint_new_for_play (&position, NULL, MR_WRAP_NONE, FALSE);

  assert_advice (some, "", FALSE, FALSE,
                 "You can lay 1 tile, and with these house rules maybe more.");
  assert_advice (some, "R6", TRUE, FALSE, "Hint found no play that lays more tiles than yours.");
  assert_advice (none, "", FALSE, FALSE,
                 "Hint found no play, but with these house rules it can miss one.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hints/summaries", test_summaries);
  g_test_add_func ("/hints/advice-follows-the-draft", test_advice_follows_the_draft);
  g_test_add_func ("/hints/inexact-claims-nothing", test_inexact_claims_nothing);
  return g_test_run ();
}
