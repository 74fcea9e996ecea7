/* The locked joker, limits on jokers, further openings, settings by seat, and the referee's advice. */

#include "mr-advice.h"
#include "test-support.h"

#define ADD_ONLY "{'joker-exact': {'joker-set': 'add-only'}}"
#define CLOSED "{'joker-exact': {'joker-set': 'closed'}}"
#define BOTH "{'joker-exact': {'group-joker': 'both'}}"
#define LIMITS "{'joker-limits': {'per-set': 1, 'in-opening': false, 'to-go-out': false}}"

typedef struct
{
  const char *rules;
  const char *table;
  const char *rack;
  gboolean opened;
  const char *after;
  const char *expected;
} Case;

typedef char *(*Ask) (MrReferee *referee, const MrPosition *position, const MrTable *after);

static void
assert_cases (const Case *cases, guint count, Ask ask)
{
  for (const Case *one = cases; one < cases + count; one++)
    {
      g_autoptr (MrReferee) referee = referee_of (one->rules);
      MrPosition position = position_of (one->table, one->rack, one->opened);
      MrTable after = table_of (one->after);
      g_autofree char *answer = ask (referee, &position, &after);

      g_test_message ("%s under %s", one->after, one->rules);
      g_assert_cmpstr (answer, ==, one->expected);
    }
}

static char *
ask_for_ruling (MrReferee *referee, const MrPosition *position, const MrTable *after)
{
  return g_strdup (judge_play (referee, position, after));
}

static void
test_rulings (void)
{
  static const Case cases[] = {
    { ADD_ONLY, "R4 J=R5 R6 R7", "B7 K7", TRUE, "R4 J=R5 R6 | R7 B7 K7", "joker-set-locked" },
    { "{}", "R4 J=R5 R6 R7", "B7 K7", TRUE, "R4 J=R5 R6 | R7 B7 K7", "legal" },
    { ADD_ONLY, "R4 J=R5 R6 R7", "R8", TRUE, "R4 J=R5 R6 R7 R8", "legal" },
    { CLOSED, "R4 J=R5 R6 R7", "R8", TRUE, "R4 J=R5 R6 R7 R8", "joker-set-locked" },
    { CLOSED, "R4 J=R5 R6 R7", "R5 R8 B1 K1", TRUE, "R4 R5 R6 R7 R8 | B1 K1 J=O1", "legal" },
    { CLOSED, "R4 J=R5 R6 R7", "R5 B5 K5 R8", TRUE, "R4 J=R5 R6 R7 R8 | R5 B5 K5", "legal" },
    { CLOSED, "R4 J=R5 R6 | J=R5 B5 K5", "R5 R3 R7 R6 R7 O5", TRUE,
      "R3 R4 J=R5 R6 R7 | J=R5 B5 K5 O5 | R5 R6 R7", "joker-set-locked" },
    { ADD_ONLY, "R4 J=R5 R6 R7", "B7 K7", TRUE, "R4 J=R5 R6 R7 | B7 K7", "invalid-set" },
    { ADD_ONLY, "J=R3 R4 R5 R6", "B1 K1", TRUE, "R4 R5 R6 | B1 K1 J=O1", "joker-not-replaced" },
    { ADD_ONLY, "R4 J=R5 R6 R7 | R5 B5 K5", "B7 K7", TRUE, "R4 J=R5 R6 | R7 B7 K7 | R5 B5 K5",
      "joker-set-locked" },
    { "{'joker-exact': {'joker-set': 'add-only', 'replacement': 'anywhere'}}",
      "R4 J=R5 R6 R7 | R5 B5 K5", "B7 K7", TRUE, "R4 J=R5 R6 | R7 B7 K7 | R5 B5 K5", "legal" },
    { BOTH, "R8 B8 J=K8", "K8 R1 R2", TRUE, "R8 B8 K8 | R1 R2 J=R3", "joker-not-replaced" },
    { BOTH, "R8 B8 J=K8", "K8 O8 R1 R2", TRUE, "R8 B8 K8 O8 | R1 R2 J=R3", "legal" },
    { BOTH, "R8 B8 J=K8", "K8", TRUE, "R8 B8 K8 J=O8", "legal" },
    { BOTH, "R8 B8 O8 J=K8", "K8 R1 R2", TRUE, "R8 B8 K8 O8 | R1 R2 J=R3", "legal" },
    { LIMITS, "", "R5 J J K1", TRUE, "R5 J J", "too-many-jokers" },
    { LIMITS, "", "R5 R6 J K1", TRUE, "R5 R6 J", "legal" },
    { LIMITS, "", "R5 R6 J", TRUE, "R5 R6 J", "joker-to-go-out" },
    { LIMITS, "R5 R6 J=R7", "R8", TRUE, "R5 R6 J=R7 R8", "legal" },
    { LIMITS, "", "R10 R11 J K1", FALSE, "R10 R11 J", "joker-in-opening" },
    { "{'sabra': {}, 'joker-limits': {'in-opening': false}}", "B1 B2 B3", "R10 R11 R12 J K1", FALSE,
      "R10 R11 R12 | B1 B2 B3 J", "joker-in-opening" },
    { "{'opening-minimum': {'single-set': true}}", "", "R5 R6 R7 B5 B6 B7", FALSE,
      "R5 R6 R7 | B5 B6 B7", "opening-too-low" },
    { "{'opening-minimum': {'single-set': true}}", "", "R9 R10 R11 B1 B2 B3", FALSE,
      "R9 R10 R11 | B1 B2 B3", "legal" },
    { "{'sabra': {}, 'opening-minimum': {'single-set': true}}", "", "R5 R6 R7 B5 B6 B7", FALSE,
      "R5 R6 R7 | B5 B6 B7", "opening-too-low" },
    { "{'sabra': {}, 'opening-minimum': {'single-set': true}}", "R6 R7 R8", "R9 R10 R11", FALSE,
      "R6 R7 R8 R9 R10 R11", "legal" },
    { "{'wrap-around': {'high-one': 4}}", "", "R12 R13 R1", FALSE, "R12 R13 R1",
      "opening-too-low" },
    { "{'wrap-around': {'high-one': 5}}", "", "R12 R13 R1", FALSE, "R12 R13 R1", "legal" },
    { "{'sabra': {}, 'wrap-around': {'high-one': 5}}", "", "R12 R13 J", FALSE, "R12 R13 J=R1",
      "legal" },
    { "{'wrap-around': {'high-one': 14}}", "", "R1 R2 R3 R4 R5 R6", FALSE, "R1 R2 R3 R4 R5 R6",
      "opening-too-low" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases), ask_for_ruling);
}

static char *
ask_for_warning (MrReferee *referee, const MrPosition *position, const MrTable *after)
{
  g_autoptr (MrRuling) ruling = mr_referee_judge_move_so_far (referee, position, after, NULL);

  return g_strdup (mr_ruling_get_code (ruling));
}

static void
test_moves_that_can_never_stand (void)
{
  static const Case cases[] = {
    { "{}", "R1 R2 R3", "R4 K9", FALSE, "R1 R2 R3 R4", "opening-touches-table" },
    { "{}", "R1 R2 R3", "R4 K9", FALSE, "R1 R2 R3 | R4", NULL },
    { "{}", "R1 R2 R3", "R4 K9", TRUE, "R1 R2 | R3", NULL },
    { "{'sabra': {}}", "R1 R2 R3", "R4 K9", FALSE, "R1 R2 R3 R4", NULL },
    { LIMITS, "", "J K9", FALSE, "J", "joker-in-opening" },
    { ADD_ONLY, "R4 J=R5 R6 R7", "B7", TRUE, "R4 J=R5 R6 | R7", "joker-set-locked" },
    { ADD_ONLY, "R4 J=R5 R6 R7", "B7 R5", TRUE, "R4 J=R5 R6 | R7", NULL },
    { ADD_ONLY, "R4 J=R5 R6 R7", "R9", TRUE, "R4 J=R5 R6 R7 R9", NULL },
  };

  assert_cases (cases, G_N_ELEMENTS (cases), ask_for_warning);
}

#define ALLOWED_WITH(words) "This play would be allowed with the house rule " words "."

static void
test_the_setting_that_would_allow_it (void)
{
  static const Case cases[] = {
    { "{}", "R8 B8 J=K8", "O8 R1 R2", TRUE, "R8 B8 O8 | R1 R2 J=R3",
      ALLOWED_WITH ("“What frees a joker in a group” set to “Either missing colour”") },
    { "{}", "R8 B8 J=K8 | B1 B2 B3", "K8", TRUE, "R8 B8 K8 | B1 B2 B3 J=B4",
      ALLOWED_WITH ("“Where a freed joker may go” set to “Any set”") },
    { "{}", "J=R3 R4 R5 R6", "B1 K1", TRUE, "R4 R5 R6 | B1 K1 J=O1",
      ALLOWED_WITH ("“Move jokers freely”") },
    { CLOSED, "R4 J=R5 R6", "R7", TRUE, "R4 J=R5 R6 R7",
      ALLOWED_WITH ("“A set that holds a joker” set to “May be taken apart”") },
    { LIMITS, "", "R5 J J K1", TRUE, "R5 J J",
      ALLOWED_WITH ("“Most jokers in one set” set to “2”") },
    { LIMITS, "", "R5 R6 J", TRUE, "R5 R6 J", ALLOWED_WITH ("“A joker may help you go out”") },
    { "{}", "", "R1 R2 J", FALSE, "R1 R2 J", NULL },
    { "{}", "", "R1 R2 J", TRUE, "R1 R2 J", NULL },
  };

  assert_cases (cases, G_N_ELEMENTS (cases), mr_referee_dup_allowing_setting);
}

static void
test_settings_by_seat (void)
{
  g_autoptr (MrReferee) referee =
      referee_of ("{'opening-minimum': {'points': 40}, 'handicap': {'Opening_Discount@2': 25}}");
  g_autoptr (MrReferee) copy = mr_referee_copy (mr_referee_for_seat (referee, 1));
  g_autofree char *text = mr_referee_describe (referee, "handicap", NULL);
  MrPosition position = position_of ("", "R4 R5 R6 K1", FALSE);
  MrTable after = table_of ("R4 R5 R6");
  MrPlay play;

  g_assert_cmpstr (judge_play (referee, &position, &after), ==, "opening-too-low");
  g_assert_cmpstr (judge_play (copy, &position, &after), ==, "legal");
  g_assert_cmpstr (judge_play (mr_referee_for_seat (copy, 0), &position, &after), ==,
                   "opening-too-low");
  g_assert_true (mr_referee_find_play (copy, &position, NULL, &play, NULL));
  g_assert_true (g_str_has_suffix (text, "\nSeat 2: An opening needs 15 points."));

  g_autofree char *file = mr_rules_to_text (mr_referee_get_rules (referee));
  g_autoptr (GBytes) bytes = g_bytes_new (file, strlen (file));
  g_autoptr (MrRules) read = mr_rules_new_from_bytes (bytes, NULL, NULL);

  g_assert_true (mr_rules_equal (read, mr_referee_get_rules (referee)));
}

static void
test_mistakes_in_rules (void)
{
  static const char *const cases[][2] = {
    { "{'handicap': {'fewer-tiles@7': 1}}", "a seat from 1 to 6" },
    { "{'handicap': {'fewer-tiles@': 1}}", "a seat from 1 to 6" },
    { "{'deal': {'tiles@1': 10}}", "cannot differ by seat" },
    { "{'drawing': {'rack-limit': 13}}", "0, or a whole number from 14 to 60" },
    { "{'drawing': {'colour': 1}}", "It has then-play" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MrRules) rules = rules_of (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (mr_referee_new (rules, &error));
      assert_error_says (error, MR_ERROR_RULES, cases[i][1]);
    }
}

static void
test_setup_as_data (void)
{
  g_autoptr (MrReferee) referee = referee_of (CLOSED);
  g_autoptr (GVariant) facts = mr_setup_serialize (mr_referee_get_setup (referee));
  g_autoptr (MrSetup) setup = mr_setup_deserialize (facts);
  g_autoptr (GVariant) again = mr_setup_serialize (setup);
  g_autoptr (GVariant) bad = g_variant_ref_sink (
      g_variant_new_parsed ("{'copies': uint32 9, 'rack_size': 14, 'max_seats': 4}"));

  g_assert_cmpint (mr_setup_get_joker_set (setup), ==, MR_HOLD_CLOSED);
  g_assert_cmpvariant (facts, again);
  g_assert_null (mr_setup_deserialize (bad));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mr_init ();
  g_test_add_func ("/more-variants/rulings", test_rulings);
  g_test_add_func ("/more-variants/moves-that-can-never-stand", test_moves_that_can_never_stand);
  g_test_add_func ("/more-variants/the-setting-that-would-allow-it",
                   test_the_setting_that_would_allow_it);
  g_test_add_func ("/more-variants/settings-by-seat", test_settings_by_seat);
  g_test_add_func ("/more-variants/mistakes-in-rules", test_mistakes_in_rules);
  g_test_add_func ("/more-variants/setup-as-data", test_setup_as_data);
  return g_test_run ();
}
