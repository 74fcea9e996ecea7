/* What the rules say, and in whose language. */

#include "mr-advice.h"
#include "mr-language.h"
#include "test-support.h"

static char *
dup_all_sentences (const char *rules)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  g_autoptr (GPtrArray) texts = mr_referee_list_sentences (referee, NULL);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < texts->len; i++)
    {
      const MrRuleText *rule = texts->pdata[i];

      g_string_append_printf (all, "%s: %s\n", rule->title, rule->text);
    }
  return g_string_free (all, FALSE);
}

static void
test_a_later_plugin_replaces_a_sentence (void)
{
  g_autofree char *text =
      dup_all_sentences ("{'scoring': {'joker-value': 50, 'match-winner': 'rounds'}}");

  g_assert_nonnull (strstr (text, "Scoring: A joker left on a rack costs 50 points."));
  g_assert_true (strstr (text, "rack costs") == g_strrstr (text, "rack costs"));
  g_assert_null (strstr (text, "The highest total"));
}

static gboolean
says_in (const char *language, const char *words)
{
  mr_language_enter (language);

  g_autofree char *text = dup_all_sentences ("{}");

  mr_language_leave ();
  return strstr (text, words) != NULL;
}

static void
test_a_guests_language (void)
{
  static const char *const own_languages[] = { "", "fr" };

  for (guint i = 0; i < G_N_ELEMENTS (own_languages); i++)
    {
      g_setenv ("LANGUAGE", own_languages[i], TRUE);
      g_assert_true (says_in ("de-AT", "Standardregeln"));
      g_assert_true (says_in ("../de", "Standard rules"));
      g_assert_true (says_in ("de_DE.UTF-8", "Gruppen"));
      g_assert_true (says_in ("en", "Lay groups"));
      g_assert_false (says_in (NULL, "Standardregeln"));
      g_assert_cmpstr (g_getenv ("LANGUAGE"), ==, own_languages[i]);
    }
  g_setenv ("LANGUAGE", "", TRUE);
}

static void
test_every_missing_plugin_is_named (void)
{
  g_autoptr (MrRules) rules =
      rules_of ("{'tile-values': {}, 'sabra': {}, 'sabre': {}, 'teams': {}}");
  g_autoptr (GError) error = NULL;

  g_assert_null (mr_rules_resolve (rules, &error));
  g_assert_cmpstr (error->message, ==,
                   "The plugin “tile-values” is not installed. "
                   "The plugin “sabre” is not installed. The nearest name is “sabra”. "
                   "The plugin “teams” is not installed.");
}

static void
test_a_jumbled_table_is_rebuilt (void)
{
  static const char *const cases[][2] = {
    { "R1 B4 R2 K4 R3 O4", "would make this table: " },
    { "R1 R2 R3 B4 K4", "put “|” between them" },
  };
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrPosition position;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (
          mr_referee_parse_position (referee, cases[i][0], "K1", TRUE, &position, &error));
      assert_error_says (error, MR_ERROR_POSITION, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mr_init ();
  g_test_add_func ("/words/a-later-plugin-replaces-a-sentence",
                   test_a_later_plugin_replaces_a_sentence);
  g_test_add_func ("/words/a-guests-language", test_a_guests_language);
  g_test_add_func ("/words/every-missing-plugin-is-named", test_every_missing_plugin_is_named);
  g_test_add_func ("/words/a-jumbled-table-is-rebuilt", test_a_jumbled_table_is_rebuilt);
  return g_test_run ();
}
